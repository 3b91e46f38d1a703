package quake

import "example.com/heist/heist/enum"

// Phase is what the game is asking for.
type Phase uint8

// The phases. A state that the game did not make is in PhaseOver.
const (
	PhaseOver       Phase = iota // nothing: the game has ended
	PhaseDraft                   // a piece of equipment, or a pass
	PhaseDeploy                  // an exit for a thief to start on
	PhaseRubble                  // a street for rubble
	PhaseFire                    // a room for fire
	PhasePortcullis              // an exit to close
	PhaseDrop                    // a room for a burnt thief's treasure
	PhaseMilitia                 // which militiaman to roll for
	PhasePatrol                  // where that militiaman goes
	PhaseAct                     // the gang's actions
	PhaseGamble                  // one more roll in the Den, or a pass
	PhaseReroll                  // the scroll's second roll, or a pass
	PhaseEmerge                  // where the Secret Chamber puts the thief
	PhaseAttack                  // the attacker's fight card, or a pass
	PhaseDefend                  // the defender's fight card, or a pass
	PhaseSpoils                  // what the winner takes
	PhasePush                    // where the loser flees
	PhaseGas                     // a Run card to roll again in the gas, or a pass
	PhaseExcess                  // a room for one of a thief's four treasures
)

type phaseRow struct {
	name    string
	accepts moveKindSet
	// acting is true once the turn's gang has its action points.
	acting bool
}

var phaseRows = [...]phaseRow{
	PhaseOver:       {name: "over"},
	PhaseDraft:      {name: "draft", accepts: kinds(MoveEquip, MovePass)},
	PhaseDeploy:     {name: "deploy", accepts: kinds(MoveDeploy)},
	PhaseRubble:     {name: "rubble", accepts: kinds(MoveRubble)},
	PhaseFire:       {name: "fire", accepts: kinds(MoveFire)},
	PhasePortcullis: {name: "portcullis", accepts: kinds(MovePortcullis)},
	PhaseDrop:       {name: "drop", accepts: kinds(MoveDrop)},
	PhaseMilitia:    {name: "militia", acting: true, accepts: kinds(MoveActivate)},
	PhasePatrol:     {name: "patrol", acting: true, accepts: kinds(MoveGo, MoveAttack, MovePass)},
	PhaseAct: {name: "act", acting: true, accepts: kinds(MoveActivate, MoveSell, MovePlay, MoveEnd,
		MoveGo, MoveAttack, MoveEscape, MoveStand, MovePick, MoveBash, MoveGamble, MoveStudy, MoveSearch)},
	PhaseGamble: {name: "gamble", acting: true, accepts: kinds(MoveGamble, MovePass)},
	PhaseReroll: {name: "reroll", acting: true, accepts: kinds(MoveReroll, MovePass)},
	PhaseEmerge: {name: "emerge", acting: true, accepts: kinds(MoveEmerge)},
	PhaseAttack: {name: "attack", acting: true, accepts: kinds(MovePlay, MovePass)},
	PhaseDefend: {name: "defend", acting: true, accepts: kinds(MovePlay, MovePass)},
	PhaseSpoils: {name: "spoils", acting: true, accepts: kinds(MoveTake, MoveRob)},
	PhasePush:   {name: "push", acting: true, accepts: kinds(MovePush)},
	PhaseGas:    {name: "gas", acting: true, accepts: kinds(MovePlay, MovePass)},
	PhaseExcess: {name: "excess", acting: true, accepts: kinds(MoveDrop)},
}

var phases = enum.Of[Phase]("phase", phaseRows[:], func(row phaseRow) string { return row.name })

func (p Phase) inSetup() bool    { return p == PhaseDraft || p == PhaseDeploy }
func (p Phase) beforeRoll() bool { return p == PhaseAttack || p == PhaseDefend }
func (p Phase) afterRoll() bool  { return p == PhaseSpoils || p == PhasePush }

package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// env is what a rule needs besides the state: the game, the dice and the log.
// The state is passed apart, since a pointer stored beside an interface would
// move it to the heap.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

func (e *env) roll(what string) int { return dice.D6(e.chance, what) }

func (e *env) tell(event Event) { e.log.Add(heist.Public, event) }

// tellOf tells what a figure did or suffered where it stands.
func (e *env) tellOf(s *State, f Figure, kind EventKind) { e.tellRoll(s, f, kind, 0) }

// tellRoll tells what a figure rolled where it stands.
func (e *env) tellRoll(s *State, f Figure, kind EventKind, roll dice.Roll) {
	e.tell(Event{Kind: kind, Seat: f.Seat(), Figure: f, At: s.at[f], Roll: roll})
}

// rollFor rolls one die for a thief, and tells of it.
func (e *env) rollFor(s *State, f Figure, kind EventKind, what string) int {
	die := e.roll(what)
	e.tellRoll(s, f, kind, dice.Of(die))
	return die
}

// step is the one path by which a move changes a state: check, pay, apply.
func (e *env) step(s *State, seat heist.Seat, m Move) error {
	cost, refusal := e.refusal(s, seat, m)
	if refusal != nil {
		return refusal
	}
	if e.chance == nil {
		return heist.ErrNoChance
	}
	s.points -= uint8(cost)
	e.apply(s, m, cost)
	s.due = e.seatAsked(s)
	return e.chance.Err()
}

// apply carries out a legal move whose cost has been paid.
func (e *env) apply(s *State, m Move, cost int) {
	switch m.Kind {
	case MoveEquip:
		e.equip(s, m.Figure, m.Item)
	case MoveDeploy:
		e.deploy(s, m.Figure, m.At)
	case MoveRubble:
		e.placeToken(s, EventRubble, m.At)
	case MoveFire:
		e.placeToken(s, EventFire, m.At)
	case MovePortcullis:
		e.closeExit(s, m.At)
	case MoveDrop:
		if s.phase == PhaseExcess {
			e.dropExcess(s, m.Item, m.At)
		} else {
			e.dropSpilled(s, m.Item, m.At)
		}
	case MoveActivate:
		if s.phase == PhaseMilitia {
			e.rollMilitia(s, m.Figure)
		} else {
			e.activate(s, m.Figure)
		}
	case MoveGo, MoveAttack:
		if s.phase == PhasePatrol {
			e.patrol(s, m)
		} else {
			e.walk(s, m, cost)
		}
	case MoveEscape:
		e.escape(s, s.activation.thief)
		e.resumeActions(s)
	case MoveStand:
		e.stand(s)
	case MovePick, MoveBash, MoveGamble, MoveStudy, MoveSearch:
		e.act(s, m.Kind)
	case MoveReroll:
		e.settleSearch(s, e.rollSearch(s))
	case MoveEmerge:
		e.emerge(s, m.At)
	case MoveSell:
		e.sell(s, m.Item)
	case MovePlay:
		e.playCard(s, m.Item, m.At)
	case MoveTake:
		e.takeTreasure(s, m.Item)
	case MoveRob:
		e.takeDucats(s)
	case MovePush:
		e.push(s, m.At)
	case MovePass:
		e.pass(s)
	case MoveEnd:
		e.endTurn(s)
	}
}

// pass declines whatever the phase offers.
func (e *env) pass(s *State) {
	switch s.phase {
	case PhaseDraft:
		e.tell(Event{Kind: EventDecline, Seat: s.due})
		e.nextPick(s)
	case PhasePatrol:
		e.militiamanStays(s)
	case PhaseGas:
		e.tell(Event{Kind: EventNoRun, Seat: s.due, Figure: s.activation.thief})
		e.haltInGas(s)
	case PhaseGamble:
		e.leaveDen(s)
	case PhaseReroll:
		e.settleSearch(s, int(s.die))
	case PhaseAttack, PhaseDefend:
		e.tell(Event{Kind: EventNoCard, Seat: s.due})
		e.answerFight(s, nothing)
	}
}

package quake

import "example.com/heist/heist/enum"

// Move is one choice. The fields that its Kind does not use must be zero.
type Move struct {
	Kind   MoveKind `json:"kind"`
	Figure Figure   `json:"figure,omitempty"`
	// Item is an index into the config: Equipment for MoveEquip, Arcana for
	// MovePlay, and Treasures for MoveDrop, MoveSell and MoveTake.
	Item uint8 `json:"item"`
	At   Space `json:"at,omitempty"`
}

// MoveKind is what a move does. Its name is the first word of the move's text.
type MoveKind uint8

// The kinds of move.
const (
	MoveEquip      MoveKind = iota + 1 // draft the piece Item for the thief Figure
	MoveDeploy                         // start the thief Figure on the exit At
	MoveRubble                         // put rubble on At
	MoveFire                           // put fire in At
	MovePortcullis                     // close the exit At
	MoveDrop                           // put a burnt thief's treasure Item in the room At
	MoveActivate                       // roll for the militiaman Figure, or start to act with the thief Figure
	MoveGo                             // walk the active figure to At
	MoveAttack                         // walk the active figure into a rival thief's space At
	MoveEscape                         // walk the active thief out by an open exit
	MoveStand                          // stand the active thief up
	MovePick                           // pick the lock in the active thief's room
	MoveBash                           // bash the chest in the active thief's room
	MoveGamble                         // start to gamble in the Den, or roll once more
	MoveStudy                          // draw a card in the Scriptorium
	MoveSearch                         // roll in the Secret Chamber
	MoveReroll                         // use a scroll to roll there again
	MoveEmerge                         // come out of the Secret Chamber on At
	MoveSell                           // fulfil a mission for the treasure Item
	MovePlay                           // play the card Item; At is the rubble, for a card that clears one
	MoveTake                           // take the treasure Item from a fight's loser
	MoveRob                            // take ducats from a fight's loser
	MovePush                           // make a fight's loser flee to At
	MovePass                           // draft nothing, leave the militiaman, play no fight card, stop gambling, or keep the roll
	MoveEnd                            // end the turn
	moveKindCount
)

var moveKinds = enum.New[MoveKind]("move", "", "equip", "deploy", "rubble", "fire", "portcullis", "drop",
	"activate", "go", "attack", "escape", "stand", "pick", "bash", "gamble", "study", "search", "reroll", "emerge",
	"sell", "play", "take", "rob", "push", "pass", "end")

// String returns the kind's name, such as "bash".
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText writes the kind's name.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveKinds.Unmarshal(k, text) }

// form is the fields that a kind of move uses, and the phases that ask for it.
type form struct {
	phases           uint32
	item, figure, at bool
}

const inFightCards = 1<<PhaseAttack | 1<<PhaseDefend

var forms = [moveKindCount]form{
	MoveEquip:      {phases: 1 << PhaseDraft, item: true, figure: true},
	MoveDeploy:     {phases: 1 << PhaseDeploy, figure: true, at: true},
	MoveRubble:     {phases: 1 << PhaseRubble, at: true},
	MoveFire:       {phases: 1 << PhaseFire, at: true},
	MovePortcullis: {phases: 1 << PhasePortcullis, at: true},
	MoveDrop:       {phases: 1 << PhaseDrop, item: true, at: true},
	MoveActivate:   {phases: 1<<PhaseMilitia | 1<<PhaseAct, figure: true},
	MoveGo:         {phases: 1<<PhasePatrol | 1<<PhaseAct, at: true},
	MoveAttack:     {phases: 1<<PhasePatrol | 1<<PhaseAct, at: true},
	MoveEscape:     {phases: 1 << PhaseAct},
	MoveStand:      {phases: 1 << PhaseAct},
	MovePick:       {phases: 1 << PhaseAct},
	MoveBash:       {phases: 1 << PhaseAct},
	MoveGamble:     {phases: 1<<PhaseAct | 1<<PhaseGamble},
	MoveStudy:      {phases: 1 << PhaseAct},
	MoveSearch:     {phases: 1 << PhaseAct},
	MoveReroll:     {phases: 1 << PhaseReroll},
	MoveEmerge:     {phases: 1 << PhaseEmerge, at: true},
	MoveSell:       {phases: 1 << PhaseAct, item: true},
	MovePlay:       {phases: 1<<PhaseAct | inFightCards, item: true, at: true},
	MoveTake:       {phases: 1 << PhaseSpoils, item: true},
	MoveRob:        {phases: 1 << PhaseSpoils},
	MovePush:       {phases: 1 << PhasePush, at: true},
	MovePass:       {phases: 1<<PhaseDraft | 1<<PhasePatrol | 1<<PhaseGamble | 1<<PhaseReroll | inFightCards},
	MoveEnd:        {phases: 1 << PhaseAct},
}

// catalogOf returns the list that the Item of a kind of move indexes.
func (g *Game) catalogOf(k MoveKind) *catalog {
	switch k {
	case MoveEquip:
		return &g.equipment
	case MovePlay:
		return &g.arcana.catalog
	default:
		return &g.treasures.catalog
	}
}

// wellFormed reports whether a move fills just the fields of its kind, and
// with things that exist.
func (g *Game) wellFormed(m Move) bool {
	if m.Kind == 0 || m.Kind >= moveKindCount || m.Figure >= figures || m.At > SecretChamber {
		return false
	}
	f := forms[m.Kind]
	if !f.item {
		return m.Item == 0 && f.figure == (m.Figure != NoFigure) && f.at == (m.At != NoSpace)
	}
	if int(m.Item) >= len(g.catalogOf(m.Kind).names) {
		return false
	}
	if m.Kind == MovePlay {
		f.at = g.config.Arcana[m.Item].Effect == EffectClearRubble
	}
	return f.figure == (m.Figure != NoFigure) && f.at == (m.At != NoSpace)
}

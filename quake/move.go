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
	MoveDrop                           // put the treasure Item of a burnt or overloaded thief in the room At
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
	MovePass                           // draft nothing, leave the militiaman, play no card, stop gambling, or keep the roll
	MoveEnd                            // end the turn
)

// moveRow is a kind's name, and the fields that it uses.
type moveRow struct {
	name             string
	item, figure, at bool
}

var moveRows = [...]moveRow{
	MoveEquip:      {name: "equip", item: true, figure: true},
	MoveDeploy:     {name: "deploy", figure: true, at: true},
	MoveRubble:     {name: "rubble", at: true},
	MoveFire:       {name: "fire", at: true},
	MovePortcullis: {name: "portcullis", at: true},
	MoveDrop:       {name: "drop", item: true, at: true},
	MoveActivate:   {name: "activate", figure: true},
	MoveGo:         {name: "go", at: true},
	MoveAttack:     {name: "attack", at: true},
	MoveEscape:     {name: "escape"},
	MoveStand:      {name: "stand"},
	MovePick:       {name: "pick"},
	MoveBash:       {name: "bash"},
	MoveGamble:     {name: "gamble"},
	MoveStudy:      {name: "study"},
	MoveSearch:     {name: "search"},
	MoveReroll:     {name: "reroll"},
	MoveEmerge:     {name: "emerge", at: true},
	MoveSell:       {name: "sell", item: true},
	MovePlay:       {name: "play", item: true}, // and at, if the card's target is rubble
	MoveTake:       {name: "take", item: true},
	MoveRob:        {name: "rob"},
	MovePush:       {name: "push", at: true},
	MovePass:       {name: "pass"},
	MoveEnd:        {name: "end"},
}

var moveKinds = enum.Of[MoveKind]("move", moveRows[:], func(row moveRow) string { return row.name })

// Fields returns the JSON keys, besides "kind", that count in a move of this
// kind. Schemas are made from it.
func (k MoveKind) Fields() (keys []string) {
	if int(k) >= len(moveRows) {
		return nil
	}
	if moveRows[k].figure {
		keys = append(keys, "figure")
	}
	if moveRows[k].item {
		keys = append(keys, "item")
	}
	if moveRows[k].at || k == MovePlay {
		keys = append(keys, "at")
	}
	return keys
}

// moveKindSet is a set of kinds of move.
type moveKindSet uint64

func kinds(list ...MoveKind) moveKindSet {
	var set moveKindSet
	for _, kind := range list {
		set |= 1 << kind
	}
	return set
}

func (set moveKindSet) has(kind MoveKind) bool { return set&(1<<kind) != 0 }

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
	if m.Kind == 0 || int(m.Kind) >= len(moveRows) || m.Figure >= figures || m.At > SecretChamber {
		return false
	}
	row := &moveRows[m.Kind]
	if m.Item != 0 && (!row.item || int(m.Item) >= len(g.catalogOf(m.Kind).names)) {
		return false
	}
	needsSpace := row.at || m.Kind == MovePlay && g.cardRow(m.Item).target == rubbleToken
	return row.figure == (m.Figure != NoFigure) && needsSpace == (m.At != NoSpace)
}

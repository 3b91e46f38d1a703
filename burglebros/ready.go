package burglebros

import "math/bits"

// This file holds parts of the list of moves that are made once, for the blank
// table's walls. A block copy is quicker than a loop over a few rooms, which
// would mispredict its end on most lists. A buffer with no room for the block
// gets the loop, which is the oracle.

// An opening is how most lists begin: a Move to each adjacent room, and a Peek
// at each of those that is face down.
type opening struct {
	moves [maxOpening]Move
	len   uint8
}

// A flight is the Raven's moves from one room, with the crow in one place.
type flight struct {
	moves [maxPerches]Move
	len   uint8
}

const (
	maxOpening = 8  // a Move and a Peek on each side
	maxPerches = 13 // the rooms within two steps of one
)

type readyLists struct {
	// sides turns some neighbours of a cell, shifted so that the northern one
	// is bit 0, into a number below 16.
	sides     [2 << (2 * maxSide)]uint8
	openings  [64][16]opening
	entrances []Move
	// perch numbers the rooms within the Raven's reach from 1. It is 0 for a
	// crow that is elsewhere, and is the second index of flights.
	perch   [64][64]uint8
	flights [64][maxPerches + 1]flight
}

func (g *Game) readyTheLists() {
	side := int(g.side)
	g.ready.entrances = g.appendRooms(nil, MoveEnter, g.blank.choices(g).rooms)
	for sides := range uint8(16) {
		var around cells
		for i, bit := range [...]int{0, side - 1, side + 1, 2 * side} {
			around |= cells(sides>>i&1) << bit
		}
		g.ready.sides[around] = sides
		for c := range g.every.all() {
			o := &g.ready.openings[c][sides]
			walks := g.appendRooms(o.moves[:0], MoveGo, g.exits[c])
			o.len = uint8(len(g.appendRooms(walks, MovePeek, around<<c>>side&g.exits[c])))
		}
	}
	for c := range g.every.all() {
		n := uint8(0)
		for crow := range (g.twoSteps[c] | nowhere.bit()).all() {
			if crow != nowhere {
				n++
				g.ready.perch[c][crow] = n
			}
			f := &g.ready.flights[c][g.ready.perch[c][crow]]
			f.len = uint8(len(g.appendRooms(f.moves[:0], MoveCrow, g.twoSteps[c]&^crow.bit())))
		}
	}
}

// opening returns the one for a cell, given which of its exits are face down.
func (g *Game) opening(c cell, peeks cells) *opening {
	around := bits.RotateLeft64(uint64(peeks), int(g.side)-int(c)) % uint64(len(g.ready.sides))
	return &g.ready.openings[c&63][g.ready.sides[around]&15]
}

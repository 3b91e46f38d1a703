package burglebros

// An opening is how most lists of moves begin: a Move to each adjacent room,
// and a Peek at each of those that is face down. It is made once and copied,
// since loops over so few rooms would mispredict their ends on most lists.
type opening struct {
	moves [8]Move
	len   uint8
}

// openings holds the openings of the blank table's walls.
type openings struct {
	// sides turns some neighbours of a cell, shifted so that the northern one
	// is bit 0, into a number below 16.
	sides [2 << (2 * maxSide)]uint8
	of    [64][16]opening
}

func (g *Game) listOpenings() {
	side := int(g.side)
	for sides := range uint8(16) {
		var around cells
		for i, bit := range [...]int{0, side - 1, side + 1, 2 * side} {
			around |= cells(sides>>i&1) << bit
		}
		g.openings.sides[around] = sides
		for c := range g.every.all() {
			o := &g.openings.of[c][sides]
			walks := g.appendRooms(o.moves[:0], MoveGo, g.exits[c])
			o.len = uint8(len(g.appendRooms(walks, MovePeek, around<<c>>side&g.exits[c])))
		}
	}
}

// opening returns the one for a cell, given which of its exits are face down.
func (g *Game) opening(c cell, peeks cells) *opening {
	around := peeks << (g.side & 7) >> (c & 63) % cells(len(g.openings.sides))
	return &g.openings.of[c&63][g.openings.sides[around]&15]
}

package burglebros

import (
	"iter"
	"math/bits"
)

// cell numbers the rooms of one job with no gaps in the count, so that the
// whole building fits the bits of a word. A Room cannot, since it means the
// same in every job.
type cell uint8

const (
	maxCells      = 50
	nowhere  cell = maxCells
	roof     cell = maxCells + 1
)

// cells is a set of cells. It never holds nowhere.
type cells uint64

const (
	inside     cells = 1<<maxCells - 1
	roofOnly   cells = 1 << roof
	everywhere       = ^cells(0)
)

// only returns the set of just c, which is empty unless c is in the building.
func (c cell) only() cells { return c.bit() & inside }

// bit is only, but with a bit for nowhere and for the roof too.
func (c cell) bit() cells { return 1 << (c & 63) }

func (m cells) has(c cell) bool { return m>>(c&63)&1 != 0 }
func (m cells) first() cell     { return cell(bits.TrailingZeros64(uint64(m))) }
func (m cells) len() int        { return bits.OnesCount64(uint64(m)) }
func (m cells) several() bool   { return m&(m-1) != 0 }

func (m cells) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for rest := m; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

// ways holds the cells from which a step east, and a step south, is open.
type ways struct{ east, south cells }

// without shuts every way into the given cells.
func (w ways) without(b *building, m cells) ways {
	return ways{w.east &^ (m | m>>1), w.south &^ (m | m>>b.side)}
}

// building is the shape of a job, as tables.
type building struct {
	floors     int
	side, area uint8
	every      cells
	rim        cells // the cells on an outer wall
	unwalled   ways
	floor      [maxFloors]cells
	floorOf    [64]uint8
	up, down   [64]cell
	beside     [64]cells // the next cells, whatever the walls
	line       [64]cells // the rest of a cell's row and column
	shaft      [64]cells // a cell, and all that are over and under it
	roomOf     [64]Room
	cellOf     [256]cell
}

func newBuilding(floors, side int) building {
	b := building{floors: floors, side: uint8(side), area: uint8(side * side)}
	for i := range b.cellOf {
		b.cellOf[i], b.up[i%64], b.down[i%64] = nowhere, nowhere, nowhere
	}
	b.roomOf[roof], b.cellOf[Roof] = Roof, roof
	at := func(floor, col, row int) cell { return cell((floor*side+row)*side + col) }
	for c := range at(floors, 0, 0) {
		floor, col, row := int(c)/(side*side), int(c)%side, int(c)/side%side
		b.roomOf[c], b.cellOf[RoomAt(floor, col, row)] = RoomAt(floor, col, row), c
		b.floorOf[c], b.up[c] = uint8(floor), roof
		b.every |= c.only()
		b.floor[floor] |= c.only()
		if floor < floors-1 {
			b.up[c] = at(floor+1, col, row)
		}
		if floor > 0 {
			b.down[c] = at(floor-1, col, row)
		}
		if col < side-1 {
			b.unwalled.east |= c.only()
		}
		if row < side-1 {
			b.unwalled.south |= c.only()
		}
		if min(col, row) == 0 || max(col, row) == side-1 {
			b.rim |= c.only()
		}
		for i := range side {
			b.line[c] |= (at(floor, i, row).only() | at(floor, col, i).only()) &^ c.only()
		}
		for f := range floors {
			b.shaft[c] |= at(f, col, row).only()
		}
	}
	for c := range b.every.all() {
		b.beside[c] = b.around(b.unwalled, c.only())
	}
	return b
}

// around returns the cells that are one step from any of m.
func (b *building) around(w ways, m cells) cells {
	side := b.side & 7
	return m&w.east<<1 | m>>1&w.east | m&w.south<<side | m>>side&w.south
}

// spread returns m, and the cells that are one step from it.
func (b *building) spread(w ways, m cells) cells { return m | b.around(w, m) }

// vertical returns the cells just above and below c.
func (b *building) vertical(c cell) cells { return b.up[c&63].only() | b.down[c&63].only() }

// nearest returns those of the targets that are the fewest steps from a cell.
func (b *building) nearest(w ways, from cell, targets cells) cells {
	ring := from.only()
	for seen := ring; ring != 0 && ring&targets == 0; seen |= ring {
		ring = b.around(w, ring) &^ seen
	}
	return ring & targets
}

// sealed returns those of the rooms that cannot be walked to from the first.
func (b *building) sealed(w ways, rooms cells) cells {
	for ring := rooms.first().only(); ring != 0; ring = b.around(w, ring) & rooms {
		rooms &^= ring
	}
	return rooms
}

// toward returns the first step of the clockwise shortest path between two
// different cells of a floor (PATH-2). It is grid.Path on one word, for the
// walls that change during a game.
func (b *building) toward(w ways, from, to cell) cell {
	var rings [maxSide * maxSide]cells
	n := 0
	for ring, seen := to.only(), to.only(); !ring.has(from); n++ {
		rings[n] = ring
		ring = b.around(w, ring) &^ seen
		seen |= ring
	}
	if first := b.around(w, from.only()) & rings[n-1]; !first.several() {
		return first.first()
	}
	rings[n] = from.only()
	for i := n - 1; i > 0; i-- {
		rings[i] &= b.around(w, rings[i+1])
	}
	var score [64]int8
	var next cell
	for i := 1; i <= n; i++ {
		for c := range rings[i].all() {
			score[c] = -128
			for step := range (b.around(w, c.only()) & rings[i-1]).all() {
				if total := score[step] + b.turning(c, step); total > score[c] {
					score[c], next = total, step
				}
			}
		}
	}
	return next
}

// turning scores one step: its column's number going south, and less that going north.
func (b *building) turning(from, to cell) int8 {
	column := int8(b.roomOf[from&63].Cell().Col() + 1)
	switch to {
	case from + cell(b.side):
		return column
	case from - cell(b.side):
		return -column
	}
	return 0
}

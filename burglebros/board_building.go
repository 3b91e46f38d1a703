package burglebros

// building is the shape of a job, as tables.
type building struct {
	floors       int
	side, area   uint8
	every        cells
	rim          cells // the cells on an outer wall
	unwalled     ways
	floor        [maxFloors]cells
	floorOf      [cellCount]int
	up, down     [cellCount]cell  // the roof is up from the top floor
	above, below [cellCount]cells // the same, as sets
	vertical     [cellCount]cells // the rooms just above and below
	beside       [cellCount]cells // the next cells, whatever the walls
	shaft        [cellCount]cells // a cell, and all that are over and under it
	roomOf       [cellCount]Room
	cellOf       [256]cell
}

func newBuilding(floors, side int) building {
	b := building{floors: floors, side: uint8(side), area: uint8(side * side)}
	for r := range b.cellOf {
		b.cellOf[r] = nowhere
	}
	for c := range b.up {
		b.up[c], b.down[c] = nowhere, nowhere
	}
	b.roomOf[roof], b.cellOf[Roof] = Roof, roof
	for f := range floors {
		b.roomOf[lostVisual(f)] = LostVisual
		for i := range side * side {
			b.addRoom(f, i%side, i/side)
		}
	}
	for c := range b.every.all() {
		b.beside[c] = b.around(b.unwalled, c.only())
		b.above[c], b.below[c] = b.up[c].only(), b.down[c].only()
		b.vertical[c] = (b.above[c] | b.below[c]) & inside
	}
	return b
}

func (b *building) addRoom(floor, col, row int) {
	side := int(b.side)
	onFloor := func(f int) cell { return cell((f*side+row)*side + col) }
	c, room := onFloor(floor), RoomAt(floor, col, row)
	b.roomOf[c], b.cellOf[room] = room, c
	b.floorOf[c] = floor
	b.every |= c.only()
	b.floor[floor] |= c.only()
	b.unwalled.east |= c.only().when(col < side-1)
	b.unwalled.south |= c.only().when(row < side-1)
	b.rim |= c.only().when(min(col, row) == 0 || max(col, row) == side-1)
	b.up[c] = roof
	if floor < b.floors-1 {
		b.up[c] = onFloor(floor + 1)
	}
	if floor > 0 {
		b.down[c] = onFloor(floor - 1)
	}
	for f := range b.floors {
		b.shaft[c] |= onFloor(f).only()
	}
}

// ways holds the cells from which a step east, and a step south, is open.
type ways struct{ east, south cells }

// shut returns the ways without any that lead into or out of the given cells.
func (b *building) shut(w ways, m cells) ways {
	return ways{w.east &^ (m | m>>1), w.south &^ (m | m>>b.side)}
}

// around returns the cells that are one step from any of m. A step east is
// the next bit, and a step south is a row of bits on.
func (b *building) around(w ways, m cells) cells {
	row := b.side % cellCount
	return m&w.east<<1 | m>>1&w.east | m&w.south<<row | m>>row&w.south
}

// spread returns m, and the cells that are one step from it.
func (b *building) spread(w ways, m cells) cells { return m | b.around(w, m) }

// nearest returns those of the targets that are the fewest steps from any of the starts.
func (b *building) nearest(w ways, starts, targets cells) cells {
	ring := starts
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

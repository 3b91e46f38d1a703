package burglebros

import (
	"math/bits"
	"slices"
)

func (l *loader) loadRooms(rooms []RoomState) {
	g := l.g
	var listed, gaps cells
	var walls ways
	l.patrol = g.every
	for i := range rooms {
		r := &rooms[i]
		c := l.cell("a room", r.At, g.every&^listed, "a room of this building that is listed once")
		if l.err != nil {
			return
		}
		bit := c.only()
		listed |= bit
		gaps |= flag(r.Gap, bit)
		walls.east |= flag(r.WallEast, bit)
		walls.south |= flag(r.WallSouth, bit)
		l.patrol &^= flag(r.Patrolled, bit)
		if r.Hole {
			l.breach(g, c)
		}
		if r.Tile != TileHidden {
			l.loadTile(c, r)
		} else if r.Digit|r.Dice|r.Hacks|r.Stealth|r.Failures != 0 || r.Alarm || r.Marked || r.Open || r.Disabled {
			l.failf("room %v is face down, so it has no digit, token or mark", r.At)
		}
	}
	if g.config.RandomWalls && jobs[g.config.Job].gap != NoRoom {
		l.need(gaps != 0, "Fort Knox has a gap")
		l.gap = (g.shaft[gaps.first()&63] | 1<<nowhere).first()
	}
	shaft := g.shaft[l.gap]
	l.need(gaps&^shaft == 0, "a gap is marked where the building has none")
	l.need((l.holes|l.marked)&shaft == 0 && l.tiles[l.gap] == 0 && l.tiles[g.up[l.gap]] == 0, "the gap has no tile and no stairs")
	l.hidden &^= shaft
	l.patrol &^= shaft
	l.loadWalls(walls)
}

func flag(on bool, bit cells) cells {
	if on {
		return bit
	}
	return 0
}

func (l *loader) loadWalls(walls ways) {
	g := l.g
	inner := g.unwalled.without(&g.building, g.shaft[l.gap])
	l.open = ways{inner.east &^ walls.east, inner.south &^ walls.south}
	l.rebuilt = l.open != g.blank.open
	stray := walls.east&^inner.east | walls.south&^inner.south
	if !g.config.RandomWalls {
		stray |= walls.east&g.blank.open.east | walls.south&g.blank.open.south
	}
	if stray != 0 {
		l.failf("room %v has a wall that this building cannot have", g.roomOf[stray.first()])
	}
	for f := 0; f < g.floors && g.config.RandomWalls; f++ {
		if cut := g.sealed(l.open, l.rooms(g)&g.floor[f]); cut != 0 {
			l.failf("walls cut room %v off from the first room of its floor", g.roomOf[cut.first()])
		}
	}
}

func (l *loader) loadTile(c cell, r *RoomState) {
	var copies uint64
	if r.Tile < tileKinds {
		copies = l.unseen & copiesOf[r.Tile]
	}
	for copies != 0 && box[bits.TrailingZeros64(copies)].digit != r.Digit {
		copies &= copies - 1
	}
	if copies == 0 {
		l.failf("room %v is %v, and this job has no such tile left", r.At, Face{r.Tile, r.Digit})
		return
	}
	l.lay(l.g, c, bits.TrailingZeros64(copies))
	bit := c.only()
	l.alarms |= flag(r.Alarm, bit)
	l.marked |= flag(r.Marked, bit)
	l.opened |= flag(r.Open, bit)
	l.disabled |= flag(r.Disabled, bit)
	l.setTokens(c, l.number("a room's stealth", int(r.Stealth), 0, maxRoomTokens))
	rest := *r
	switch {
	case r.Tile == TileSafe:
		l.tiles[c] += face(l.number("a Safe's dice", int(r.Dice), 0, maxSafeDice))
		l.safesOpen += uint8(flag(r.Open, 1))
		rest.Dice, rest.Open = 0, false
	case r.Tile == TileKeypad:
		*l.failuresAt(c) = l.number("a Keypad's failures", int(r.Failures), 0, maxFailures)
		rest.Failures, rest.Open = 0, false
	case r.Tile == TileLaboratory:
		rest.Open = false
	case computers.has(r.Tile):
		*l.hacksOn(r.Tile) = l.number("a Computer's hacks", int(r.Hacks), 0, maxHacks)
		rest.Hacks = 0
	}
	if rest.Dice|rest.Hacks|rest.Failures != 0 || rest.Open {
		l.failf("room %v has dice, hacks, failures or an open mark that a %v cannot have", r.At, r.Tile)
	}
}

// loadSlots works out which of its own tiles each floor still hides.
func (l *loader) loadSlots(spares []Room) {
	g := l.g
	var spare cells
	for _, r := range spares[:min(len(spares), maxCells)] {
		spare |= l.cell("a spare", r, l.find(g, 1<<TileSafe|1<<TileStairs), "a face-up Safe or Stairs").only()
	}
	for c := range (l.faceUp(g) &^ spare).all() {
		if slot := slices.Index(slotTiles[:], l.tile(c)); slot >= 0 {
			l.owed[g.floorOf[c]] &^= 1 << slot
		}
	}
	for f := range g.floors {
		if l.poolPlaces(g, f) < 0 {
			l.failf("floor %d has too few face-down rooms left for its own Safe and Stairs", f+1)
		}
	}
	for slot, tile := range slotTiles {
		if l.spares(slot) < 0 {
			l.failf("one floor has so many %v tiles that another can have none", tile)
		}
	}
}

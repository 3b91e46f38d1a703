package burglebros

import (
	"slices"

	"example.com/heist/heist/deck"
)

func (l *loader) loadRooms(rooms []RoomState) {
	var listed, gaps cells
	var walls ways
	for i := range rooms {
		r := &rooms[i]
		l.Enter("rooms", i)
		if c := l.cell("at", r.At, l.g.every&^listed, "a room of this building that is listed once"); c != nowhere {
			listed |= c.only()
			gaps |= c.only().when(r.Gap)
			walls.east |= c.only().when(r.WallEast)
			walls.south |= c.only().when(r.WallSouth)
			l.loadRoom(c, r)
		}
		l.Leave()
	}
	l.loadGap(gaps)
	l.loadWalls(walls)
}

func (l *loader) loadRoom(c cell, r *RoomState) {
	l.patrol &^= c.only().when(r.Patrolled)
	l.holes |= c.only().when(r.Hole)
	if r.Tile == TileHidden {
		if r.Digit|r.Dice|r.Hacks|r.Stealth|r.Failures != 0 || r.Alarm || r.Marked || r.Open || r.Disabled {
			l.Failf("", "room %v is face down, so it has no digit, token or mark", r.At)
		}
		return
	}
	switch {
	case r.Tile.row().rule == "":
		l.Failf("tile", "%v is not a kind of tile", r.Tile)
	case l.lay(l.g, c, Face{r.Tile, r.Digit}):
		l.loadTokens(c, r)
	default:
		l.failTile(r)
	}
}

// failTile says why the box does not have a room's tile.
func (l *loader) failTile(r *RoomState) {
	var digits []int
	for id := range deck.Cards(l.g.copiesOf[r.Tile]) {
		digits = append(digits, int(l.g.faces[id].Digit))
	}
	switch {
	case len(digits) == 0:
		l.Failf("tile", "room %v is a %v, and this game has none", r.At, r.Tile)
	case slices.Contains(digits, int(r.Digit)):
		l.Failf("tile", "room %v is %v, and every such tile of this game lies elsewhere", r.At, Face{r.Tile, r.Digit})
	case r.Tile == TileSafe:
		l.Failf("digit", "room %v is a safe, which has no digit", r.At)
	case r.Digit == 0:
		l.Failf("digit", "the %v in %v needs its digit: use one of %v", r.Tile, r.At, digits)
	default:
		l.Failf("digit", "the %v in %v has the digit %d: use one of %v", r.Tile, r.At, r.Digit, digits)
	}
}

func (l *loader) loadTokens(c cell, r *RoomState) {
	l.alarms |= c.only().when(r.Alarm)
	l.marked |= c.only().when(r.Marked)
	l.opened |= c.only().when(r.Open)
	l.disabled |= c.only().when(r.Disabled)
	l.spaces[c].setStealth(l.number("stealth", int(r.Stealth), 0, maxRoomTokens))
	if r.Open && r.Tile != TileSafe && r.Tile != TileKeypad && r.Tile != TileLaboratory {
		l.Failf("open", "room %v is a %v: only a safe, keypad or laboratory is ever open", r.At, r.Tile)
	}
	if r.Open && r.Tile == TileSafe {
		l.safesOpen++
	}
	l.loadCount(c, r, "dice", &r.Dice, maxSafeDice)
	l.loadCount(c, r, "hacks", &r.Hacks, maxHacks)
	l.loadCount(c, r, "failures", &r.Failures, maxFailures)
	l.turn.keypadFailed = l.turn.keypadFailed || r.Failures > 0
}

func (l *loader) loadCount(c cell, r *RoomState, field string, count *uint8, most int) {
	switch {
	case *count == 0:
	case count == r.count():
		l.spaces[c].setCount(l.number(field, int(*count), 0, most))
	default:
		l.Failf(field, "room %v is a %v, which has no %s", r.At, r.Tile, field)
	}
}

func (l *loader) loadGap(gaps cells) {
	g := l.g
	if g.config.RandomWalls && g.job.gap != NoRoom && l.Require(gaps != 0, "rooms", "Fort Knox has a gap") {
		l.gap = g.shaft[gaps.first()].first()
	}
	shaft := g.shaft[l.gap]
	l.Require(gaps&^shaft == 0, "rooms", "a gap is marked where the building has none")
	l.Require(l.holes&shaft == 0 && l.among(shaft, ^TileHidden.only()) == 0, "rooms", "the gap has no tile and no stairs")
	l.hidden &^= shaft
	l.patrol &^= shaft
}

func (l *loader) loadWalls(walls ways) {
	g := l.g
	inner := g.shut(g.unwalled, g.shaft[l.gap])
	l.open = ways{inner.east &^ walls.east, inner.south &^ walls.south}
	stray := walls.east&^inner.east | walls.south&^inner.south
	if !g.config.RandomWalls {
		stray |= walls.east&g.blank.open.east | walls.south&g.blank.open.south
	}
	for c := range stray.all() {
		l.Failf("rooms", "room %v has a wall that this building cannot have", g.roomOf[c])
	}
	for f := 0; f < g.floors && g.config.RandomWalls; f++ {
		if cut := g.sealed(l.open, l.rooms(g)&g.floor[f]); cut != 0 {
			l.Failf("rooms", "walls cut room %v off from the first room of its floor", g.roomOf[cut.first()])
		}
	}
}

// loadSpares works out which of its own tiles each floor still hides.
func (l *loader) loadSpares(spares []Room) {
	g := l.g
	own := l.faceUp(g)
	for _, r := range spares[:min(len(spares), maxCells)] {
		own &^= l.cell("spares", r, l.find(g, TileSafe.only()|TileStairs.only()), "a face-up Safe or Stairs").only()
	}
	for c := range own.all() {
		if slot := slices.Index(slotTiles[:], l.tile(c)); slot >= 0 {
			l.owed[g.floorOf[c]].remove(slot)
		}
	}
	for f := range g.floors {
		if l.poolPlaces(g, f) < 0 {
			l.Failf("rooms", "floor %d has too few face-down rooms left for its own Safe and Stairs", f+1)
		}
	}
	for slot, tile := range slotTiles {
		if l.spares(g, slot) < 0 {
			l.Failf("rooms", "one floor has so many %v tiles that another can have none", tile)
		}
	}
}

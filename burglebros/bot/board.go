package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// Limits on the figures of a view, which keep a damaged one from doing harm.
const (
	maxActions = 7
	maxDice    = 6
	maxHacks   = 6
	maxStealth = 12
)

type burglar struct {
	character bb.Character
	at        cell
	stealth   int
	cards     bb.Cards
	token     bool
}

func (b *burglar) inside() bool            { return b.at < roof }
func (b *burglar) holds(card bb.Card) bool { return b.cards.Has(card) }

type guard struct {
	at  cell // nowhere while he sleeps
	die int
	// steps is what is left of a phase that a choice has interrupted.
	steps int
	// next is his known next card. After it come unknown cards, out of deck, before a reshuffle.
	next    cell
	unknown int
	deck    cells
}

// scene is all that a plan can change about where the guards will go.
type scene struct {
	alarms cells
	goal   [maxFloors]cell
	crow   cell
	donuts uint8 // a bit for each floor
	faster uint8 // how many floors, from the lowest, an opened safe has sped up
	hushed bool  // the E.M.P. is in force
}

// board is a view in the bot's own terms. To weigh a change that a plan cannot
// make, such as a wall blown away, the bot alters a copy.
type board struct {
	*building
	view   *bb.View
	me     heist.Seat // the active burglar
	size   heist.Seat
	crew   [maxCrew]burglar
	guards [maxFloors]guard
	scene  scene
	open   ways
	beside [cellCount]cells // the rooms adjacent to each

	tile                            [cellCount]bb.Tile
	kind                            [bb.TileWalkway + 1]cells
	rooms, opened, disabled, holes  cells
	hidden, guarded, shelters, gaps cells
	// shyness is what a new alarm costs in this one decision, over its usual cost.
	shyness float32
	// hacks holds the tokens for Fingerprint, Laser and Motion tiles.
	hacks [3]int8
}

func clamp(n, most int) int { return min(max(n, 0), most) }

// read fills the board from its view. It returns false if the view is not of this game.
func (b *board) read() bool {
	v := b.view
	if len(v.Rooms) != b.floors*b.area || len(v.Floors) != b.floors ||
		len(v.Burglars) > maxCrew || v.Turn.Seat < 0 || int(v.Turn.Seat) >= len(v.Burglars) {
		return false
	}
	b.me, b.size = v.Turn.Seat, heist.Seat(len(v.Burglars))
	b.scene = scene{crow: b.cellOf[v.Crow], hushed: v.Effects.Has(bb.CardEMP)}
	unpatrolled := b.readRooms()
	for i := range v.Burglars {
		who := &v.Burglars[i]
		b.crew[i] = burglar{who.Character, b.cellOf[who.At], clamp(who.Stealth, maxStealth), who.Cards, who.Token}
	}
	for f := range v.Floors {
		b.readGuard(f, unpatrolled)
	}
	return v.Phase == bb.PhaseEntrance || b.active().inside()
}

func (b *board) readRooms() (unpatrolled cells) {
	var walls ways
	for i := range b.view.Rooms {
		r, here := &b.view.Rooms[i], cell(i).only()
		if r.Gap {
			b.gaps |= here
			continue
		}
		tile := min(r.Tile, bb.TileWalkway)
		b.tile[i] = tile
		b.kind[tile] |= here
		b.rooms |= here
		walls.east |= here.when(r.WallEast)
		walls.south |= here.when(r.WallSouth)
		b.holes |= here.when(r.Hole)
		unpatrolled |= here.when(!r.Patrolled)
		if tile == bb.TileHidden {
			continue
		}
		b.scene.alarms |= here.when(r.Alarm)
		b.opened |= here.when(r.Open)
		b.disabled |= here.when(r.Disabled)
		b.shelters |= here.when(r.Stealth > 0)
		if isComputer(tile) {
			hacks := &b.hacks[tile-bb.TileFingerprintComputer]
			*hacks = min(*hacks+int8(min(r.Hacks, maxHacks)), maxHacks)
		}
	}
	b.hidden = b.kind[bb.TileHidden]
	b.setOpen(ways{
		east:  b.unwalled.east &^ (walls.east | b.gaps | b.gaps>>1),
		south: b.unwalled.south &^ (walls.south | b.gaps | b.gaps>>b.side),
	})
	return unpatrolled
}

func (s cells) when(yes bool) cells {
	if yes {
		return s
	}
	return 0
}

func (b *board) readGuard(f int, unpatrolled cells) {
	floor := &b.view.Floors[f]
	onFloor := func(r bb.Room) cell { return (b.cellOf[r].only() & b.floor[f]).first() }
	g := guard{
		at: onFloor(floor.Guard), die: max(clamp(floor.Die, maxDice), 1), steps: clamp(floor.Steps, 2*maxDice),
		next: onFloor(floor.NextPatrol), unknown: clamp(floor.PatrolLeft-len(floor.BuriedPatrol), maxArea), deck: unpatrolled & b.floor[f],
	}
	switch {
	case g.next != nowhere:
		g.unknown--
	case g.unknown == 0 && len(floor.BuriedPatrol) > 0:
		g.next = onFloor(floor.BuriedPatrol[0])
	}
	b.guards[f], b.scene.goal[f] = g, onFloor(floor.Destination)
	b.guarded |= g.at.only()
	if floor.Donuts {
		b.scene.donuts |= 1 << f
	}
}

func isComputer(t bb.Tile) bool {
	return t >= bb.TileFingerprintComputer && t <= bb.TileMotionComputer
}

func (b *board) active() *burglar { return &b.crew[b.me] }

// playing returns the seat of a character, or -1.
func (b *board) playing(c bb.Character) heist.Seat {
	for seat := range b.size {
		if b.crew[seat].character == c {
			return seat
		}
	}
	return -1
}

// working returns the face-up tiles of a kind that the Crowbar has spared.
func (b *board) working(t bb.Tile) cells { return b.kind[t] &^ b.disabled }

func (b *board) locked() cells { return b.working(bb.TileKeypad) &^ b.opened }

func (b *board) adjacent(c cell) cells { return b.beside[c] }

// setOpen gives the board its open ways, and works out each room's adjacent ones.
func (b *board) setOpen(open ways) {
	b.open = open
	for c := range cell(b.floors * b.area) {
		b.beside[c] = b.around(open, c.only())
	}
}

// flights returns the rooms that have stairs of any lasting kind up from them.
func (b *board) flights() cells { return b.kind[bb.TileStairs] | b.holes }

// junctions returns the rooms from which a Move may lead to another floor.
func (b *board) junctions() cells {
	return (b.flights() | b.flights()<<b.area | b.kind[bb.TileWalkway] | b.kind[bb.TileServiceDuct]) & b.rooms
}

// stairs returns where stairs lead from c, the roof included.
func (b *board) stairs(c cell) (to cells) {
	flights := b.flights()
	if flights.has(c) {
		to = b.above(c).only()
	}
	return to | b.below(c).only()&flights
}

// links returns where a Move can take a burglar from c, leaving out stairs.
func (b *board) links(who *burglar, c cell) cells {
	to := b.adjacent(c)
	if b.tile[c] == bb.TileWalkway {
		to |= b.below(c).only()
	}
	if who.holds(bb.CardPainting) {
		return to
	}
	if b.tile[c] == bb.TileServiceDuct {
		to |= b.kind[bb.TileServiceDuct] &^ c.only()
	}
	return to | b.kind[bb.TileSecretDoor]&b.around(b.unwalled, c.only())
}

// climbs returns where the advanced Acrobat can climb to from c.
func (b *board) climbs(who *burglar, c cell) cells {
	if who.character != bb.AcrobatAdvanced || !(b.rim | b.around(b.unwalled, b.gaps)).has(c) {
		return 0
	}
	return b.vertical(c) &^ b.working(bb.TileDeadbolt) &^ b.locked()
}

// watchers returns the rooms from which a guard sees into c.
func (b *board) watchers(c cell) cells {
	switch b.tile[c] {
	case bb.TileFoyer:
		return c.only() | b.adjacent(c)
	case bb.TileAtrium:
		return c.only() | b.vertical(c)
	}
	return c.only()
}

// tokens returns the stealth tokens that lie in a room.
func (b *board) tokens(c cell) float32 {
	if !b.shelters.has(c) {
		return 0
	}
	return float32(b.view.Rooms[c].Stealth)
}

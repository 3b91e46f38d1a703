// Package bot plays City Alarm by reasoning from the view.
package bot

import (
	"math"
	"math/bits"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
)

// Smart returns a bot for either side. It looks one turn ahead, and counts the
// bricks: the thieves weigh a theft against the odds of an arrest, and the
// police catch when they can and otherwise stand where the next brick may.
func Smart(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] {
	layout := g.Layout()
	b := &smart{config: g.Config(), buildings: layout.Buildings}
	for cell := range b.street {
		b.street[cell] = nowhere
	}
	streets := slices.Collect(layout.Streets.All())
	for i, cell := range streets {
		b.street[cell] = uint8(i)
	}
	for from, cell := range streets {
		for brick := range legocity.AllBricks.All() {
			b.reach[from][brick] = b.mask(g.Destinations(cell, brick))
			for to := range g.Destinations(cell, brick).All() {
				b.hits[from][b.street[to]] |= legocity.BricksOf(brick)
			}
		}
	}
	var sites grid.Set
	for _, building := range layout.Buildings {
		b.doors[building.At], sites = b.mask(building.Doors), sites.With(building.At)
	}
	b.everyDoor, b.doubleDoors = b.doorsOf(sites)
	if !b.config.MoneyOnBuildings {
		b.chartCovers()
	}
	b.stations, b.jailDoor = b.mask(layout.Stations), b.mask(layout.JailDoor)
	return b
}

// nowhere is the street of a thief that is off the board. Its bit is 0.
const nowhere = 64

type smart struct {
	config                 legocity.Config
	buildings              []legocity.Building
	street                 [256]uint8    // by cell
	doors                  [256]uint64   // by a building's first cell
	outlooks               [256]*outlook // likewise, and nil under MoneyOnBuildings
	stations, jailDoor     uint64
	everyDoor, doubleDoors uint64
	reach                  [nowhere + 1][legocity.Train + 1]uint64
	hits                   [nowhere + 1][nowhere + 1]legocity.Bricks // the bricks that lead from one street to another
}

func (b *smart) mask(cells grid.Set) (streets uint64) {
	for cell := range cells.All() {
		streets |= 1 << b.street[cell]
	}
	return streets
}

// outlook is what a helicopter on one building means to a thief on each street:
// the bricks that lead to the doors which it denies, and to any others.
type outlook [nowhere + 1]struct{ denied, left legocity.Bricks }

// chartCovers works out every outlook, which it can while no building runs out of money.
func (b *smart) chartCovers() {
	for _, building := range b.buildings {
		o, denied := new(outlook), b.doors[building.At]&^b.doubleDoors
		for street := range uint8(nowhere) {
			o[street].denied, o[street].left = b.within(street, denied), b.within(street, b.everyDoor&^denied)
		}
		b.outlooks[building.At] = o
	}
}

// gang is some thieves: their streets, and the bricks with which an officer lands on one.
type gang struct {
	streets uint64
	threats legocity.Bricks
}

func (g gang) and(h gang) gang { return gang{g.streets | h.streets, g.threats | h.threats} }

// table is a view in the bot's own numbering.
type table struct {
	*smart
	view         *legocity.View
	thieves      [4]uint8
	officers     [2]uint8
	occupied     uint64                     // the thieves' streets
	exposed      legocity.Bricks            // the bricks with which an officer lands on one
	rest         [4]gang                    // all thieves but each
	free         int                        // thieves on the board
	next         legocity.Bricks            // what the next turn's brick may be
	share        int                        // the chance of each of them
	loot         uint64                     // streets from which a theft can be tried
	lootBy       [legocity.Train + 1]uint64 // loot for each brick of next, and else none
	guarded      uint64                     // streets next to the helicopter
	rich, shared uint64                     // streets next to a building with money, and next to two
	helicopter   *legocity.Building
	outlook      *outlook // of the helicopter, or nil
	// top is the best score so far. A move that cannot reach it is not scored in full.
	top int
}

// Choose returns the move with the best score, and picks at random among equals.
func (b *smart) Choose(v legocity.View, _ heist.Seat, moves []legocity.Move, r *heist.Rand) (legocity.Move, error) {
	switch len(moves) {
	case 0:
		return legocity.Move{}, heist.ErrNoMoves
	case 1:
		return moves[0], nil
	}
	t := table{smart: b, view: &v, top: math.MinInt}
	t.read()
	police := v.Status.Due.Has(legocity.Police)
	best, ties := moves[0], 0
	for _, m := range moves {
		var score int
		switch plain := m.Kind == legocity.MoveGo; {
		case plain && police:
			score = t.posting(m.Figure, t.street[m.At])
		case plain && !t.config.RideTheTrain:
			score = t.landing(int(m.Figure-legocity.Thief1)&3, t.street[m.At])
		case police:
			score = t.policeScore(m)
		default:
			score = t.thiefScore(m)
		}
		switch {
		case score > t.top:
			best, t.top, ties = m, score, 1
		case score == t.top:
			if ties++; r.IntN(ties) == 0 {
				best = m
			}
		}
	}
	return best, nil
}

func (t *table) read() {
	v := t.view
	t.officers = [2]uint8{t.street[v.Officers[0]], t.street[v.Officers[1]]}
	var own [4]gang
	for i := range v.Thieves {
		at := uint8(nowhere)
		if thief := &v.Thieves[i]; thief.OnBoard() {
			at = t.street[thief.At]
			t.free++
		}
		t.thieves[i], own[i] = at, gang{1 << at, t.threats(at)}
	}
	low, high := own[0].and(own[1]), own[2].and(own[3])
	t.rest = [4]gang{own[1].and(high), own[0].and(high), low.and(own[3]), low.and(own[2])}
	t.occupied, t.exposed = low.streets|high.streets, low.threats|high.threats
	if t.next = v.FaceDown & legocity.AllBricks; t.next == 0 {
		t.next = legocity.AllBricks
	}
	t.share = share[t.next.Len()]
	t.readBuildings()
	if v.Status.Due.Has(legocity.Police) {
		for brick := range t.lootBy {
			t.lootBy[brick] = t.loot * uint64(t.next>>brick&1)
		}
	}
}

func (t *table) readBuildings() {
	if t.rich, t.shared = t.everyDoor, t.doubleDoors; t.config.MoneyOnBuildings {
		t.rich, t.shared = t.doorsOf(t.view.Money)
	}
	t.loot = t.rich
	for i := range t.buildings {
		if building := &t.buildings[i]; building.Name == t.view.Helicopter {
			t.guarded, t.helicopter, t.outlook = t.doors[building.At], building, t.outlooks[building.At]
			if t.hasMoney(building.At) {
				t.loot &^= t.guarded &^ t.shared
			}
			return
		}
	}
}

// doorsOf returns the streets next to any of some buildings, and next to two.
func (b *smart) doorsOf(sites grid.Set) (once, twice uint64) {
	for i := range b.buildings {
		if site := b.buildings[i].At; sites.Has(site) {
			twice |= once & b.doors[site]
			once |= b.doors[site]
		}
	}
	return once, twice
}

func (t *table) hasMoney(building grid.Cell) bool {
	return !t.config.MoneyOnBuildings || t.view.Money.Has(building)
}

// certain is a probability of 1. Every number of bricks divides it.
const certain = 420

// odds is the chance that the next brick is one of these.
func (t *table) odds(bricks legocity.Bricks) int {
	return (bricks & t.next).Len() * t.share
}

var share = [9]int{1: certain, certain / 2, certain / 3, certain / 4, certain / 5, certain / 6, certain / 7}

// threats is the bricks with which an officer lands on a street.
func (t *table) threats(street uint8) legocity.Bricks {
	return t.hits[t.officers[0]][street] | t.hits[t.officers[1]][street]
}

// within is the bricks that take a figure from a street to one of the goals.
func (b *smart) within(from uint8, goals uint64) legocity.Bricks {
	r := &b.reach[from]
	return some(r[1]&goals)<<1 | some(r[2]&goals)<<2 | some(r[3]&goals)<<3 | some(r[4]&goals)<<4 |
		some(r[5]&goals)<<5 | some(r[6]&goals)<<6 | some(r[legocity.Train]&goals)<<legocity.Train
}

// some is 1 for a set that is not empty. It does not branch.
func some(streets uint64) legocity.Bricks { return legocity.Bricks((streets | -streets) >> 63) }

func has(streets uint64, street uint8) bool { return streets>>street&1 != 0 }

func count(streets uint64) int { return bits.OnesCount64(streets) }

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
	for _, building := range layout.Buildings {
		b.doors[building.At] = b.mask(building.Doors)
	}
	b.stations, b.jailDoor = b.mask(layout.Stations), b.mask(layout.JailDoor)
	return b
}

// nowhere is the street of a thief that is off the board. Its bit is 0.
const nowhere = 64

type smart struct {
	config             legocity.Config
	buildings          []legocity.Building
	street             [256]uint8  // by cell
	doors              [256]uint64 // by a building's first cell
	stations, jailDoor uint64
	reach              [nowhere + 1][legocity.Train + 1]uint64
	hits               [nowhere + 1][nowhere + 1]legocity.Bricks // the bricks that lead from one street to another
}

func (b *smart) mask(cells grid.Set) (streets uint64) {
	for cell := range cells.All() {
		streets |= 1 << b.street[cell]
	}
	return streets
}

// table is a view in the bot's own numbering.
type table struct {
	*smart
	view         *legocity.View
	thieves      [4]uint8
	officers     [2]uint8
	free         int             // thieves on the board
	next         legocity.Bricks // what the next turn's brick may be
	loot         uint64          // streets from which a theft can be tried
	guarded      uint64          // streets next to the helicopter
	rich, shared uint64          // streets next to a building with money, and next to two
	helicopter   *legocity.Building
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
		if police {
			score = t.policeScore(m)
		} else {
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
	for i, thief := range v.Thieves {
		if t.thieves[i] = nowhere; thief.OnBoard() {
			t.thieves[i] = t.street[thief.At]
			t.free++
		}
	}
	t.officers = [2]uint8{t.street[v.Officers[0]], t.street[v.Officers[1]]}
	if t.next = v.FaceDown & legocity.AllBricks; t.next == 0 {
		t.next = legocity.AllBricks
	}
	for i := range t.buildings {
		building := &t.buildings[i]
		doors := t.doors[building.At]
		if building.Name == v.Helicopter {
			t.guarded, t.helicopter = doors, building
		} else if t.hasMoney(building.At) {
			t.loot |= doors
		}
		if t.hasMoney(building.At) {
			t.shared |= t.rich & doors
			t.rich |= doors
		}
	}
}

func (t *table) hasMoney(building grid.Cell) bool {
	return !t.config.MoneyOnBuildings || t.view.Money.Has(building)
}

// certain is a probability of 1. Every number of bricks divides it.
const certain = 420

// odds is the chance that the next brick is one of these.
func (t *table) odds(bricks legocity.Bricks) int {
	return (bricks & t.next).Len() * share[t.next.Len()]
}

var share = [9]int{1: certain, certain / 2, certain / 3, certain / 4, certain / 5, certain / 6, certain / 7}

// threats is the bricks with which an officer lands on a street.
func (t *table) threats(officers [2]uint8, street uint8) legocity.Bricks {
	return t.hits[officers[0]][street] | t.hits[officers[1]][street]
}

// within is the bricks that take a figure from a street to one of the goals.
func (t *table) within(from uint8, goals uint64) legocity.Bricks {
	r := &t.reach[from]
	return some(r[1]&goals)<<1 | some(r[2]&goals)<<2 | some(r[3]&goals)<<3 | some(r[4]&goals)<<4 |
		some(r[5]&goals)<<5 | some(r[6]&goals)<<6 | some(r[legocity.Train]&goals)<<legocity.Train
}

// some is 1 for a set that is not empty. It does not branch.
func some(streets uint64) legocity.Bricks { return legocity.Bricks((streets | -streets) >> 63) }

func has(streets uint64, street uint8) bool { return streets>>street&1 != 0 }

func count(streets uint64) int { return bits.OnesCount64(streets) }

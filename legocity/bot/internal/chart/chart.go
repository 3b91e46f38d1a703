// Package chart holds a City Alarm map, and a view of it, in the form that the
// bots reason in: numbered streets, and sets of them in one word.
package chart

import (
	"math/bits"
	"slices"

	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
)

// Street is a street's number, in reading order.
type Street uint8

// Nowhere is the street of a thief that is off the board. No set holds it.
const Nowhere Street = 64

// Streets is a set of streets: bit n is Street n.
type Streets uint64

// Only returns the set that holds just this street.
func (s Street) Only() Streets { return 1 << s }

// Has reports whether the street is in the set.
func (s Streets) Has(street Street) bool { return s&street.Only() != 0 }

// Len counts the streets.
func (s Streets) Len() int { return bits.OnesCount64(uint64(s)) }

const cells = grid.MaxSide * grid.MaxSide

// Chart is what never changes in a game.
type Chart struct {
	Config                      legocity.Config
	Streets, Stations, JailDoor Streets
	// StreetAt is indexed by cell, and Doors by a building's first cell.
	StreetAt [cells]Street
	Doors    [cells]Streets
	// Reach holds where each brick leads from a street.
	Reach [Nowhere + 1][legocity.Train + 1]Streets
	// Hits holds the bricks that lead from one street to another.
	Hits [Nowhere + 1][Nowhere + 1]legocity.Bricks

	buildings []legocity.Building
	sites     grid.Set // every building's first cell
	pileLoot  [OffBoard + 1]Loot
}

// New charts a game's map.
func New(g *legocity.Game) *Chart {
	layout := g.Layout()
	c := &Chart{Config: g.Config(), buildings: layout.Buildings}
	for cell := range c.StreetAt {
		c.StreetAt[cell] = Nowhere
	}
	streets := slices.Collect(layout.Streets.All())
	for i, cell := range streets {
		c.StreetAt[cell] = Street(i)
	}
	for from, cell := range streets {
		for brick := range legocity.AllBricks.All() {
			for to := range g.Destinations(cell, brick).All() {
				c.Reach[from][brick] |= c.StreetAt[to].Only()
				c.Hits[from][c.StreetAt[to]] |= legocity.BricksOf(brick)
			}
		}
	}
	for _, b := range layout.Buildings {
		c.Doors[b.At] = c.streetsIn(b.Doors)
		c.sites = c.sites.With(b.At)
	}
	c.chartPileLoot(OffBoard)
	for site := range c.sites.All() {
		c.chartPileLoot(Site(site))
	}
	c.Streets = c.streetsIn(layout.Streets)
	c.Stations = c.streetsIn(layout.Stations)
	c.JailDoor = c.streetsIn(layout.JailDoor)
	return c
}

func (c *Chart) streetsIn(cells grid.Set) (streets Streets) {
	for cell := range cells.All() {
		streets |= c.StreetAt[cell].Only()
	}
	return streets
}

// Toward returns the bricks that take a figure from a street to one of the goals.
func (c *Chart) Toward(from Street, goals Streets) (bricks legocity.Bricks) {
	for brick, ends := range &c.Reach[from] {
		var leads legocity.Bricks
		if ends&goals != 0 {
			leads = 1
		}
		bricks |= leads << brick
	}
	return bricks
}

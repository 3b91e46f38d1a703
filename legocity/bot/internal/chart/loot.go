package chart

import (
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
)

// Loot is where thefts can be tried, given the money and the helicopter.
type Loot struct {
	// Open holds the streets from which a theft can be tried.
	Open Streets
	// Denied holds those that would be open, but for the helicopter.
	Denied Streets
	// Guarded holds the streets next to the helicopter's building.
	Guarded Streets

	// ways is Toward for Open and for Denied from every street, or nil.
	ways *[Nowhere + 1]struct{ open, denied legocity.Bricks }
}

// Site is the helicopter's place: a building's first cell, or OffBoard.
type Site int

// OffBoard is the Site of a helicopter that is on no building.
const OffBoard Site = cells

// HelicopterSite finds the building that a view names.
func (c *Chart) HelicopterSite(v *legocity.View) Site {
	if v.Helicopter == "" {
		return OffBoard
	}
	for i := range c.buildings {
		if c.buildings[i].Name == v.Helicopter {
			return Site(c.buildings[i].At)
		}
	}
	return OffBoard
}

// LootUnder returns the loot of a view, were the helicopter on a site.
func (c *Chart) LootUnder(v *legocity.View, site Site) Loot {
	if c.Config.MoneyOnBuildings {
		return c.findLoot(v.Money, site)
	}
	return c.pileLoot[site]
}

func (c *Chart) findLoot(money grid.Set, site Site) (loot Loot) {
	var rich Streets
	for at := range money.All() {
		rich |= c.Doors[at]
		if Site(at) != site {
			loot.Open |= c.Doors[at]
		}
	}
	loot.Denied = rich &^ loot.Open
	if site != OffBoard {
		loot.Guarded = c.Doors[site]
	}
	return loot
}

// chartPileLoot works out the loot for a site once, which it can while the money
// is in one pile.
func (c *Chart) chartPileLoot(site Site) {
	loot := c.findLoot(c.sites, site)
	loot.ways = new([Nowhere + 1]struct{ open, denied legocity.Bricks })
	for from := range Nowhere {
		loot.ways[from].open = c.Toward(from, loot.Open)
		loot.ways[from].denied = c.Toward(from, loot.Denied)
	}
	c.pileLoot[site] = loot
}

// ToOpen returns the bricks that lead from a street to a theft.
func (c *Chart) ToOpen(from Street, loot *Loot) legocity.Bricks {
	if loot.ways != nil {
		return loot.ways[from].open
	}
	return c.Toward(from, loot.Open)
}

// ToDenied returns the bricks that lead from a street to a theft that the helicopter denies.
func (c *Chart) ToDenied(from Street, loot *Loot) legocity.Bricks {
	if loot.ways != nil {
		return loot.ways[from].denied
	}
	return c.Toward(from, loot.Denied)
}

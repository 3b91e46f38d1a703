package chart

import "example.com/heist/legocity"

// Table is how a game stands.
type Table struct {
	Thieves  [4]Street
	Officers [2]Street
	// Occupied holds the thieves' streets, and Free counts the thieves on them.
	Occupied Streets
	Free     int
	// Next holds what the next turn's brick may be.
	Next legocity.Bricks
	Loot Loot
}

// Read fills the table from a view.
func (t *Table) Read(c *Chart, v *legocity.View) {
	t.Occupied, t.Free = 0, 0
	for i := range v.Thieves {
		t.Thieves[i] = Nowhere
		if thief := &v.Thieves[i]; thief.OnBoard() {
			t.Thieves[i] = c.StreetAt[thief.At]
			t.Occupied |= t.Thieves[i].Only()
			t.Free++
		}
	}
	t.Officers[0] = c.StreetAt[v.Officers[0]]
	t.Officers[1] = c.StreetAt[v.Officers[1]]
	t.Next = v.FaceDown & legocity.AllBricks
	if t.Next == 0 {
		t.Next = legocity.AllBricks
	}
	t.Loot = c.LootUnder(v, c.HelicopterSite(v))
}

// At returns a figure's street, or Nowhere if it has none.
func (t *Table) At(f legocity.Figure) Street {
	switch f.Side() {
	case legocity.Thieves:
		return t.Thieves[f-legocity.Thief1]
	case legocity.Police:
		return t.Officers[f-legocity.Officer1]
	}
	return Nowhere
}

// Threats returns the bricks with which one of a table's officers lands on a street.
func (c *Chart) Threats(t *Table, street Street) legocity.Bricks {
	return c.Hits[t.Officers[0]][street] | c.Hits[t.Officers[1]][street]
}

package legocity

import (
	"slices"

	"example.com/heist/heist/grid"
)

// city is a map as tables. One that is indexed by street or building has room
// for noStreet or noBuilding, whose entry is empty.
type city struct {
	layout     Layout
	walls      grid.Grid
	streetAt   [grid.MaxSide * grid.MaxSide]street
	buildingAt [grid.MaxSide * grid.MaxSide]building // by its first cell alone
	cellOf     [noStreet + 1]grid.Cell
	siteOf     [noBuilding + 1]grid.Cell // its first cell
	nameOf     [noBuilding + 1]string

	stations, jailDoor set[street]
	buildings          set[building]
	starts             []street

	neighbours [noStreet + 1]set[street]
	beside     [noStreet + 1]set[building]
	doors      [noBuilding + 1]set[street]
	reach      [noStreet + 1][Train + 1]set[street] // where each brick leads
	// goMoves is reach as ready lists of moves, which most steps of a game ask for.
	goMoves [Officer2 + 1][noStreet + 1][Train + 1][]Move
}

// newCity fills the tables. The grid says what is next to what, and has no
// diagonals (MOVE-5).
func newCity(layout Layout, walls grid.Grid) *city {
	c := &city{layout: layout, walls: walls}
	for cell := range c.streetAt {
		c.streetAt[cell] = noStreet
		c.buildingAt[cell] = noBuilding
	}
	for i, cell := range slices.Collect(layout.Streets.All()) {
		c.streetAt[cell] = street(i)
		c.cellOf[i] = cell
	}
	for i, b := range layout.Buildings {
		c.buildingAt[b.At] = building(i)
		c.siteOf[i] = b.At
		c.nameOf[i] = b.Name
		c.buildings |= setOf(building(i))
		c.doors[i] = c.streetsIn(b.Doors)
		for door := range c.doors[i].all() {
			c.beside[door] |= setOf(building(i))
		}
	}
	c.stations = c.streetsIn(layout.Stations)
	c.jailDoor = c.streetsIn(layout.JailDoor)
	c.starts = slices.Collect(c.streetsIn(layout.Starts).all())

	streets := c.streetsIn(layout.Streets)
	for from := range streets.all() {
		c.neighbours[from] = c.streetsIn(walls.Neighbours(grid.SetOf(c.cellOf[from])))
	}
	for from := range streets.all() {
		for steps := Brick(1); steps < Train; steps++ {
			c.reach[from][steps] = c.walkEnds(from, setOf(from), steps)
		}
		c.reach[from][Train] = c.trainEnds(from)
		for f := Thief1; f <= Officer2; f++ {
			for brick, ends := range c.reach[from] {
				c.goMoves[f][from][brick] = c.appendStreets(make([]Move, 0, ends.len()), MoveGo, f, ends)
			}
		}
	}
	return c
}

func (c *city) streetsIn(cells grid.Set) (streets set[street]) {
	for cell := range cells.All() {
		streets |= setOf(c.streetAt[cell])
	}
	return streets
}

package legocity

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Layout is what a map says, for bots and front ends.
type Layout struct {
	// Streets holds every space that a figure can stand on. The next three
	// are parts of it.
	Streets  grid.Set `json:"streets"`
	Stations grid.Set `json:"stations"`
	// Starts holds the two spaces that the officers start on.
	Starts grid.Set `json:"starts"`
	// JailDoor holds the space next to the jail. It is empty without JailBreak.
	JailDoor grid.Set `json:"jail_door"`
	// Buildings are in the reading order of their first cells.
	Buildings []Building `json:"buildings"`
}

// Building is a place to rob.
type Building struct {
	// Name is its word on the map, with spaces for hyphens: "post office".
	Name string `json:"name"`
	// At is its first cell in reading order, which stands for it in a Move.
	At    grid.Cell `json:"at"`
	Cells grid.Set  `json:"cells"`
	// Doors holds the streets that are next to it.
	Doors grid.Set `json:"doors"`
}

// Layout returns a new copy of the city's fixed layout.
func (g *Game) Layout() Layout {
	layout := g.layout
	layout.Buildings = slices.Clone(layout.Buildings)
	return layout
}

// Board lists the streets in reading order, and then each building's cells.
// The kinds are "street", "station" and "building". Under JailBreak one street
// is named "jail door". A space tells of the map's walls on its sides.
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"City"}}
	space := func(c grid.Cell, kind, name string) heist.Space {
		return heist.Space{ID: c.String(), Kind: kind, Name: name, X: c.Col(), Y: c.Row(), Walls: g.walledOff(c)}
	}
	for c := range g.layout.Streets.All() {
		street := space(c, "street", "")
		if g.layout.Stations.Has(c) {
			street.Kind = "station"
		}
		if g.layout.JailDoor.Has(c) {
			street.Name = "jail door"
		}
		for next := range g.Destinations(c, 1).All() {
			street.Next = append(street.Next, next.String())
		}
		board.Spaces = append(board.Spaces, street)
	}
	for _, b := range g.layout.Buildings {
		for c := range b.Cells.All() {
			board.Spaces = append(board.Spaces, space(c, "building", b.Name))
		}
	}
	return board
}

// walledOff lists the cells beside one that a wall parts it from.
func (c *city) walledOff(cell grid.Cell) (ids []string) {
	for d := range grid.Dirs {
		if c.walls.Wall(cell, d) {
			next, _ := cell.Beside(d)
			ids = append(ids, next.String())
		}
	}
	return ids
}

// Visit gives the street that an event brings a figure to.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch e.Kind {
	case EventPlace, EventMove, EventTrain, EventRide, EventRaid, EventFree:
		if at := g.streetAt[e.At]; at != noStreet {
			return int(at), true
		}
	}
	return 0, false
}

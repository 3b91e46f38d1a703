package robnrun

import (
	"fmt"

	"example.com/heist/heist"
)

// Board returns the route, from R0 to the airport, and then the buildings from
// B1. The route is the middle of three rows, with two quarters on either side.
// Its kinds of space are "station", "route", "airport" and "building".
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"city"}}
	for square := range g.config.RouteLength {
		space := heist.Space{ID: fmt.Sprintf("R%d", square), Kind: "route", X: square, Y: 1, Next: []string{fmt.Sprintf("R%d", square+1)}}
		switch square {
		case 0:
			space.Kind, space.Name = "station", "Police station"
		case int(g.airport):
			space.Kind, space.Name, space.Next = "airport", "Airport", nil
		}
		board.Spaces = append(board.Spaces, space)
	}
	var size, placed [SouthEast + 1]int
	width := g.config.RouteLength / 2
	for _, b := range g.config.Buildings {
		size[b.Quarter]++
		width = max(width, size[b.Quarter])
	}
	for i, b := range g.config.Buildings {
		east, south := int(b.Quarter-NorthWest)%2, int(b.Quarter-NorthWest)/2
		x := east*width + (2*placed[b.Quarter]+1)*width/(2*size[b.Quarter])
		placed[b.Quarter]++
		board.Spaces = append(board.Spaces, heist.Space{ID: fmt.Sprintf("B%d", i+1), Kind: "building", Name: b.Name, X: x, Y: 2 * south})
	}
	return board
}

// Visit gives the square that the car moves to, or the building that is robbed.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch {
	case e.Kind == EventCar && e.Square >= 0 && e.Square <= int(g.airport):
		return e.Square, true
	case e.Kind == EventRob && e.Building >= 1 && e.Building <= len(g.config.Buildings):
		return int(g.airport) + e.Building, true
	}
	return 0, false
}

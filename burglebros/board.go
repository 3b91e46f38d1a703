package burglebros

import (
	"strconv"

	"example.com/heist/heist"
)

// Board returns the floors with the walls that the config fixes, so with none
// if they are random. Spaces are in the order of a view's Rooms. The gap of
// Fort Knox is a space of the kind "gap", and all others are of the kind "room".
func (g *Game) Board() heist.Board {
	var board heist.Board
	for f := range g.floors {
		board.Layers = append(board.Layers, "Floor "+strconv.Itoa(f+1))
	}
	for c := range g.every.all() {
		r := g.roomOf[c]
		space := heist.Space{ID: r.String(), Kind: "room", Layer: r.Floor(), X: r.Cell().Col(), Y: r.Cell().Row()}
		if g.shaft[g.blank.gap].has(c) {
			space.Kind = "gap"
		}
		for next := range g.blank.adjacent(g, c).all() {
			space.Next = append(space.Next, g.roomOf[next].String())
		}
		board.Spaces = append(board.Spaces, space)
	}
	return board
}

// Visit gives the space that a burglar enters or is placed in.
func (g *Game) Visit(e Event) (space int, ok bool) {
	if c := g.cellOf[e.At]; c < nowhere && (e.Kind == EventMove || e.Kind == EventPlace) {
		return int(c), true
	}
	return 0, false
}

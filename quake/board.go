package quake

import "example.com/heist/heist"

// placeCells lays out the second layer of the Board.
var placeCells = [...][2]int{{1, 0}, {0, 1}, {2, 1}, {1, 1}, {1, 2}}

// Board returns the district as layer 0, and the places outside it as layer 1.
// A space's kind is street, exit, pentacle, room, inn or dungeon. Two
// neighbours that are not in each other's Next have a wall between them.
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"District", "Inn and dungeon"}}
	for at := range spacesIn(g.all) {
		space := heist.Space{ID: at.String(), Kind: g.kindOf(at)}
		if cell, ok := at.Cell(); ok {
			space.X, space.Y = cell.Col(), cell.Row()
		} else {
			space.Name, space.Layer = placeNames[at-Inn], 1
			space.X, space.Y = placeCells[at-Inn][0], placeCells[at-Inn][1]
		}
		for next := range spacesIn(g.around(at.only())) {
			space.Next = append(space.Next, next.String())
		}
		board.Spaces = append(board.Spaces, space)
	}
	return board
}

func (g *Game) kindOf(at Space) string {
	switch {
	case at.in(g.rooms):
		return "room"
	case at.in(g.exits):
		return "exit"
	case at.in(g.pentacles):
		return "pentacle"
	case at.in(g.streets):
		return "street"
	case at == Inn:
		return "inn"
	}
	return "dungeon"
}

// Visit reports the space on which an event leaves a thief that it moves.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch e.Kind {
	case EventDeploy, EventMove, EventFlee, EventRetreat, EventLeaveDen, EventEmerge:
		if e.Figure.isThief() && e.At.in(g.all) {
			return g.all.And(heist.Below(int(e.At))).Len(), true
		}
	}
	return 0, false
}

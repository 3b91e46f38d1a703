package burglebros

import (
	"strconv"

	"example.com/heist/heist"
)

// Role returns the name of the seat's character, such as "hawk" or "hawk-advanced".
func (g *Game) Role(s State, seat heist.Seat) string {
	if s.stamp != g.blank.stamp || seat < 0 || seat >= g.players {
		return ""
	}
	return s.burglar(seat).character.String()
}

// Measures returns the figures that the simulator takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(name string, kinds ...EventKind) heist.Measure[State, Event] {
		var wanted [256]uint8
		for _, kind := range kinds {
			wanted[kind] = 1
		}
		return heist.Measure[State, Event]{Name: name, Of: func(_ State, events []heist.Entry[Event]) (n int) {
			for i := range events {
				n += int(wanted[events[i].Event.Kind])
			}
			return n
		}}
	}
	return []heist.Measure[State, Event]{
		count("turns", EventTurn),
		count("rooms revealed", EventReveal),
		count("alarms tripped", EventAlarm),
		count("times seen", EventSeen, EventHide, EventCaught),
		count("events drawn", EventCard),
		count("tools used", EventUse),
		count("safes opened", EventOpen),
	}
}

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

package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Role returns "thieves" or "police", and nothing for any other seat.
func (g *Game) Role(_ State, seat heist.Seat) string { return sideName(seat) }

// Measures returns the figures that a simulation takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(kind EventKind) func(State, []heist.Entry[Event]) int {
		return func(_ State, events []heist.Entry[Event]) (n int) {
			for i := range events {
				if events[i].Event.Kind == kind {
					n++
				}
			}
			return n
		}
	}
	return []heist.Measure[State, Event]{
		{Name: "turns", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.turn) }},
		{Name: "stacks stolen", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.stolen) }},
		{Name: "thefts tried", Of: count(EventRoll)},
		{Name: "alarms", Of: count(EventAlarm)},
		{Name: "arrests", Of: count(EventArrest)},
		{Name: "thieves freed", Of: count(EventFree)},
		{Name: "raids", Of: count(EventRaid)},
		{Name: "rides", Of: count(EventRide)},
	}
}

// Board lists the streets in reading order, and then each building's cells.
// The kinds are "street", "station" and "building". Under JailBreak one street
// is named "jail door".
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"City"}}
	space := func(c grid.Cell, kind, name string) heist.Space {
		return heist.Space{ID: c.String(), Kind: kind, Name: name, X: c.Col(), Y: c.Row()}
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

// Visit gives the street that an event brings a figure to.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch e.Kind {
	case EventPlace, EventMove, EventTrain, EventRide, EventRaid, EventFree:
		if street := g.street[e.At]; street != nowhere {
			return int(street), true
		}
	}
	return 0, false
}

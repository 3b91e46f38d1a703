package quake

import "example.com/heist/heist"

// Measures returns the figures that a designer would ask of a finished game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	return []heist.Measure[State, Event]{
		{Name: "turns", Of: tally(EventSeismic)},
		{Name: "chests opened", Of: tally(EventLoot)},
		{Name: "missions fulfilled", Of: tally(EventSell)},
		{Name: "fights", Of: tally(EventAttack)},
		{Name: "secret chamber rolls", Of: tally(EventSearch)},
		{Name: "thieves escaped", Of: tally(EventEscape)},
		{Name: "thieves dead", Of: tally(EventDeath)},
		{Name: "winning score", Of: func(final State, _ []heist.Entry[Event]) int {
			return g.Score(final, g.status(&final).Winners.First())
		}},
	}
}

func tally(kind EventKind) func(State, []heist.Entry[Event]) int {
	return func(_ State, events []heist.Entry[Event]) (n int) {
		for i := range events {
			if events[i].Event.Kind == kind {
				n++
			}
		}
		return n
	}
}

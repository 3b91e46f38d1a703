package quake

import "example.com/heist/heist"

// Score is the seat's score if the game ended now: its ducats and the treasure
// of its escaped thieves, less its debts and 3 for each thief inside or dead.
func (g *Game) Score(s State, seat heist.Seat) int {
	if s.stamp != g.stamp || seat < 0 || seat >= g.players {
		return 0
	}
	return g.score(&s, seat)
}

// Measures returns the figures that a designer would ask of a finished game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(name string, kind EventKind) heist.Measure[State, Event] {
		return heist.CountEvents[State](name, func(e *Event) EventKind { return e.Kind }, kind)
	}
	return []heist.Measure[State, Event]{
		count("turns", EventSeismic),
		count("chests opened", EventLoot),
		count("missions fulfilled", EventSell),
		count("fights", EventAttack),
		count("secret chamber rolls", EventSearch),
		count("thieves escaped", EventEscape),
		count("thieves dead", EventDeath),
		{Name: "winning score", Of: func(final State, _ []heist.Entry[Event]) int {
			return g.Score(final, g.status(&final).Winners.First())
		}},
	}
}

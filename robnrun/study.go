package robnrun

import (
	"example.com/heist/heist"
)

// Role returns "boss" or "crew". The roles move on after each robbery.
func (g *Game) Role(s State, seat heist.Seat) string {
	if s.stamp != g.stamp || !g.table.Has(seat) {
		return ""
	}
	return either(seat == s.boss, "boss", "crew")
}

// Score returns the gold that the gang has, or none once it has lost. Every
// seat has the same.
func (g *Game) Score(s State, seat heist.Seat) int {
	return either(g.table.Has(seat), g.score(g.status(&s), int(s.gold)), 0)
}

// Measures returns figures of a finished game: its robberies, failed robberies,
// rounds, clues, wrong tools, exchanges, dealers used and squares to go.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(name string, kind EventKind) heist.Measure[State, Event] {
		return heist.CountEvents[State](name, shownKind, kind)
	}
	return []heist.Measure[State, Event]{
		count("robberies", EventRob),
		count("failed robberies", EventFailure),
		count("rounds", EventRound),
		count("clues given", EventClue),
		{Name: "wrong tools", Of: countWrongTools},
		count("exchanges", EventExchange),
		count("dealers used", EventDealer),
		{Name: "squares to go", Of: func(final State, _ []heist.Entry[Event]) int { return int(g.airport) - int(final.car) }},
	}
}

// shownKind returns no kind for a blanked twin, so that an event counts once.
func shownKind(e *Event) EventKind { return either(e.Hidden, 0, e.Kind) }

func countWrongTools(_ State, events []heist.Entry[Event]) (wrong int) {
	for i := range events {
		switch e := &events[i].Event; shownKind(e) {
		case EventWrong:
			wrong += e.Count
		case EventIdle:
			wrong++
		}
	}
	return wrong
}

package rabbit

import "example.com/heist/heist"

// Role returns "rabbit" or "hunter", and nothing for a seat that is not at the table.
func (g *Game) Role(s State, seat heist.Seat) string {
	switch {
	case g.status(&s).Ending == heist.NotStarted:
	case seat == s.rabbit:
		return "rabbit"
	case g.hunters(&s).Has(seat):
		return "hunter"
	}
	return ""
}

// Measures returns the figures that a simulation takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(name string, kind EventKind) heist.Measure[State, Event] {
		return heist.CountEvents[State](name, func(e *Event) EventKind { return e.Kind }, kind)
	}
	return []heist.Measure[State, Event]{
		{Name: "rounds", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.round) }},
		{Name: "digits matched", Of: func(s State, _ []heist.Entry[Event]) int { return s.digitsMatched() }},
		{Name: "rabbit's cash", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.cash[s.rabbit]) }},
		count("escapes", EventEscape),
		count("vaults emptied", EventVault),
		count("alliances", EventAlliance),
		count("keys sold", EventSale),
		count("debts", EventDebt),
	}
}

package legocity

import "example.com/heist/heist"

// Role returns "thieves" or "police", and nothing for a seat that is not at the table.
func (g *Game) Role(_ State, seat heist.Seat) string {
	if int(seat) >= g.config.Players {
		return ""
	}
	return sideName(seat)
}

// Measures returns the figures that a simulation takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	kindOf := func(e *Event) EventKind { return e.Kind }
	return []heist.Measure[State, Event]{
		{Name: "turns", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.turn) }},
		{Name: "stacks stolen", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.stolen) }},
		heist.CountEvents[State]("thefts tried", kindOf, EventRoll),
		heist.CountEvents[State]("alarms", kindOf, EventAlarm),
		heist.CountEvents[State]("arrests", kindOf, EventArrest),
		heist.CountEvents[State]("thieves freed", kindOf, EventFree),
		heist.CountEvents[State]("raids", kindOf, EventRaid),
		heist.CountEvents[State]("rides", kindOf, EventRide),
	}
}

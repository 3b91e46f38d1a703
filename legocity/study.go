package legocity

import "example.com/heist/heist"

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

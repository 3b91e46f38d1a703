package burglebros

import "example.com/heist/heist"

// Role returns the name of the seat's character, such as "hawk" or "hawk-advanced".
func (g *Game) Role(s State, seat heist.Seat) string {
	if !g.made(&s) || !g.team.Has(seat) {
		return ""
	}
	return s.burglar(seat).character.String()
}

// Measures returns the figures that the simulator takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(name string, kinds ...EventKind) heist.Measure[State, Event] {
		return heist.CountEvents[State](name, func(e *Event) EventKind { return e.Kind }, kinds...)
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

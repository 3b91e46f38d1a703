package burglebros

import (
	"fmt"

	"example.com/heist/heist"
)

// Forecast is what the guards will do if the active burglar ends his actions now.
type Forecast struct {
	// Path is the rooms that the guard will step into, in order, up to the first
	// unknown patrol card or open choice. It supposes that an event which
	// nobody has seen yet changes nothing.
	Path []Room `json:"path"`
	// Rooms is each room that a guard may step or jump into before the next
	// turn, in the order of the board. It counts every event and patrol card.
	Rooms []RoomChance `json:"rooms"`
	// Seen is the chance that any burglar is seen before the next turn, and
	// SeenBySeat the chance for each. One who is seen hides if his room has a token.
	Seen       float64   `json:"seen"`
	SeenBySeat []float64 `json:"seen_by_seat"`
	// Caught is the chance that the game is lost before the next turn.
	Caught float64 `json:"caught"`
	// Event is true if an event will be drawn first.
	Event bool `json:"event"`
	// Choices is true if the players may have a choice on the way. Each of its
	// answers is counted as equally likely.
	Choices bool `json:"choices"`
	// Exact is false only if the event could turn out in too many ways to
	// count, as a Brown Out with many alarms can. The chances then leave it out.
	Exact bool `json:"exact"`
}

// RoomChance is the chance, from 0 to 1, that a guard enters a room at least once.
type RoomChance struct {
	At     Room    `json:"at"`
	Chance float64 `json:"chance"`
}

// Forecast works out the rest of the turn by playing every way that it can go,
// so its chances are exact but for the rounding of floats. Before the first
// turn and after the last it is empty. In Fort Knox it takes a floor's lone
// Safe or Stairs for that floor's own.
func (g *Game) Forecast(v View) (Forecast, error) {
	s, err := g.stateOf(&v)
	if err != nil {
		return Forecast{}, err
	}
	out := Forecast{Path: []Room{}, Rooms: []RoomChance{}, SeenBySeat: make([]float64, g.players), Exact: true}
	if s.phase == PhaseEntrance || s.over() {
		return out, nil
	}
	out.Event = s.eventToCome(g)
	out.Path = newForecaster(g, &s, forecastPlan{skipsEvent: s.top[0] == NoCard}).path(s)
	risks, ok := newForecaster(g, &s, forecastPlan{}).count(s)
	if !ok && out.Event {
		out.Exact = false
		risks, ok = newForecaster(g, &s, forecastPlan{skipsEvent: true}).count(s)
	}
	if !ok {
		return Forecast{}, fmt.Errorf("%w: the limit of a forecast is %d", heist.ErrTooManyOutcomes, maxForecastWork)
	}
	out.Seen, out.Caught, out.Choices = min(risks.anySeen, 1), min(risks.caught, 1), risks.choices
	for seat := range out.SeenBySeat {
		out.SeenBySeat[seat] = min(risks.seen[seat], 1)
	}
	for c, chance := range risks.entered {
		if chance > 0 {
			out.Rooms = append(out.Rooms, RoomChance{g.roomOf[c], min(chance, 1)})
		}
	}
	return out, nil
}

// eventToCome reports whether ending the actions would draw an event.
func (s *State) eventToCome(g *Game) bool {
	return !s.over() && s.turn.stage <= StageEvent && s.eventDue() && g.hasEvents()
}

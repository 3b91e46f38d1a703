package legocity

import "example.com/heist/heist"

// The values of Status.Ending.
const (
	EndingStolen = "money stolen"
	EndingCaught = "thieves caught"
	EndingTime   = "out of time"
)

// arrest is END-1. One landing catches one thief (MOVE-6).
func (s *State) arrest(e *env, at street) {
	thief := s.firstThiefAt(at)
	s.at[thief] = noStreet
	e.tell(Event{Kind: EventArrest, Seat: s.due, Figure: thief, At: e.cellOf[at]})
}

// allStolen is the thieves' win in END-2.
func (s *State) allStolen() bool { return s.stolen == Stacks }

// allCaught is the police's win in END-2.
func (s *State) allCaught() bool { return s.thieves() == 0 }

// timeIsUp is END-4: no turn may follow this one.
func (g *Game) timeIsUp(s *State) bool { return int(s.turn) >= g.config.MaxTurns }

func (s *State) finish(e *env) {
	s.ask(e.Game, PhaseOver, NoFigure)
	result := e.status(s)
	e.tell(Event{Kind: EventGameOver, Seat: result.Winners.First(), Ending: result.Ending})
}

func (g *Game) status(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp:
		return heist.Status{Ending: heist.NotStarted}
	case s.phase != PhaseOver:
		return heist.Status{Due: s.due.Only()}
	case s.allStolen():
		return heist.Status{Winners: g.Team(Thieves), Ending: EndingStolen}
	case s.allCaught():
		return heist.Status{Winners: g.Team(Police), Ending: EndingCaught}
	}
	return heist.Status{Winners: g.Team(Police), Ending: EndingTime}
}

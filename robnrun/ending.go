package robnrun

import "example.com/heist/heist"

// The endings, as Status.Ending gives them.
const (
	EndingEscaped = "escaped"       // the car is at the airport, and everyone wins
	EndingCaught  = "caught"        // the police have reached the car
	EndingNoSafes = "no safes left" // there is nothing more to rob
)

// status says who is due, or how the game ended (RUN-4).
func (g *Game) status(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp:
		return heist.Status{Ending: heist.NotStarted}
	case s.due != 0:
		return heist.Status{Due: s.due}
	case s.car == g.airport:
		return heist.Status{Winners: g.table, Ending: EndingEscaped}
	case s.police == s.car:
		return heist.Status{Ending: EndingCaught}
	}
	return heist.Status{Ending: EndingNoSafes}
}

func (s *State) cityIsEmpty() bool { return s.safesIn == [len(s.safesIn)]uint8{} }

func (s *State) endGame(e *env, ending EventKind) {
	s.robbery = robbery{}
	s.await(e.Game, PhaseOver)
	e.tell(Event{Kind: ending, Seat: s.boss})
}

// score is RUN-7.
func (g *Game) score(status heist.Status, gold int) int {
	lost := status.Over() && status.Winners == 0
	return either(g.rules.goldIsScore && !lost, gold, 0)
}

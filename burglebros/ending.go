package burglebros

import "example.com/heist/heist"

// The endings that Status gives.
const (
	// EndingEscaped is a win: everyone is on the roof with all the loot.
	EndingEscaped = "escaped"
	// EndingCaught is a loss: a burglar with no stealth was seen.
	EndingCaught = "caught"
)

// status says who must choose, or gives the result of END-1.
func (g *Game) status(s *State) heist.Status {
	switch {
	case !g.made(s):
		return heist.Status{Ending: heist.NotStarted}
	case !s.over():
		return heist.Status{Due: s.ask.seat.Only()}
	case s.allEscaped(g):
		return heist.Status{Winners: g.team, Ending: EndingEscaped}
	}
	return heist.Status{Ending: EndingCaught}
}

// canEscape gives the conditions of END-2.
func (s *State) canEscape(g *Game) bool {
	return s.safesOpen == g.safes && s.loose.in(inside)&lootCards == 0
}

// escape ends the active burglar's part in the game. It trips nothing, and what he left behind stays (END-3).
func (s *State) escape(e *env) {
	e.tellWalk(EventEscape, s.turn.seat, s.active().at, roof)
	s.active().at = roof
	if s.allEscaped(e.Game) {
		e.tell(EventWin, noSeat, nowhere, 0)
		s.finish()
	} else {
		s.passTurn(e)
	}
}

func (s *State) allEscaped(g *Game) bool { return s.within(roof.only()) == g.team }

// finish ends the game, and drops whatever was under way.
func (s *State) finish() {
	s.pose(PhaseOver, s.turn.seat, nowhere)
	s.walk = walk{}
	s.turn.hiding = 0
	for f := range s.guards {
		s.guards[f].steps = 0
		s.guards[f].waiting = false
	}
}

package quake

import "example.com/heist/heist"

const (
	actionPoints = 7
	// maxPoints is beyond any hand of cards, and keeps a made-up position from overflowing.
	maxPoints = 99
)

// activation is the thief who is acting, and what it has used up.
type activation struct {
	boosts       uint32 // bit n is set if a card of kind n was played on the thief
	thief        Figure
	moved, acted bool
	steps        uint8 // what is left of a move that gas has not halted
}

// openTurn follows the scale and the fires. It is the start of TURN-1, or
// TURN-2 for a gang with nobody inside.
func (e *env) openTurn(s *State) {
	if s.inside == 0 {
		e.finish(s)
		return
	}
	if s.gangInside() == 0 {
		e.endTurn(s)
		return
	}
	s.points = actionPoints
	if s.scale >= levelTower {
		s.points--
	}
	if e.mayDraw(s) {
		e.drawCard(s, s.turn)
	}
	s.phase = PhaseAct
	if s.hasMilitia() {
		s.phase = PhaseMilitia
	}
}

// gangInside returns the thieves of the turn's gang that are on the board.
func (s *State) gangInside() crowd { return s.inside & gangOf(s.turn) }

// unspent returns the thieves that can still be activated this turn.
func (s *State) unspent() crowd { return s.gangInside() &^ s.spent }

func (s *State) activateRefusal(f Figure) *heist.Refusal {
	switch {
	case s.unspent().has(f):
		return nil
	case s.spent.has(f):
		return refusedActivated
	}
	return refusedNotThief
}

func (e *env) activate(s *State, f Figure) {
	s.activation = activation{thief: f}
	s.spent |= f.only()
	e.tellOf(s, f, EventActivate)
}

// resumeActions goes back to the gang's actions after a patrol, a fight or a
// roll, unless the last thief has just left.
func (e *env) resumeActions(s *State) {
	s.phase = PhaseAct
	s.fight, s.patrol, s.die, s.pot = fight{}, NoFigure, 0, 0
	if s.inside == 0 {
		e.finish(s)
	}
}

func (s *State) clearTurn() {
	s.activation, s.spent, s.points, s.fulfilled = activation{}, 0, 0, false
}

func (e *env) endTurn(s *State) {
	e.tell(Event{Kind: EventEndTurn, Seat: s.turn})
	s.clearTurn()
	s.turn = e.seatAfter(s.turn, 1)
	e.rollScale(s)
}

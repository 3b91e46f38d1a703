package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	actionPoints = 7
	// maxPoints is beyond any hand of cards, and keeps a made-up position from overflowing.
	maxPoints = 99
)

var (
	refusedNotThief  = heist.Refuse(heist.ErrBadTarget, "TURN-1", "Activate a thief of your own that is still inside.")
	refusedActivated = heist.Refuse(heist.ErrUsedUp, "TURN-1", "That thief's activation has begun or ended already this turn.")
)

// openTurn follows the scale and the fires: the draw, and then the militia.
func (r *referee) openTurn(s *State) {
	switch {
	case s.inside == 0:
		r.finish(s)
		return
	case s.inside&gangOf(s.turn) == 0:
		r.endTurn(s)
		return
	}
	if s.points = actionPoints; s.scale >= levelPanic {
		s.points--
	}
	if r.mayDraw(s) {
		r.drawCard(s, s.turn)
	}
	if s.phase = PhaseAct; s.hasMilitia() {
		s.phase = PhaseMilitia
	}
}

func (g *Game) mayDraw(s *State) bool {
	return deck.Len(s.hands[s.turn]) < g.config.HandLimit && s.arcana.Stock|s.arcana.Discards != 0
}

func (s *State) clearTurn() {
	s.activation, s.spent, s.points, s.fulfilled = activation{}, 0, 0, false
}

func (r *referee) endTurn(s *State) {
	r.tell(Event{Kind: EventEndTurn, Seat: s.turn})
	s.clearTurn()
	if s.turn++; s.turn == r.players {
		s.turn = 0
	}
	r.rollScale(s)
}

// fresh returns the thieves that can still be activated this turn.
func (s *State) fresh() crowd { return s.inside & gangOf(s.turn&3) &^ s.spent }

func (g *Game) turnMoves(s *State, buf []Move) []Move {
	if s.activation.thief != NoFigure {
		buf = g.thiefMoves(s, buf)
	}
	buf = appendActivations(buf, s.turn, s.fresh())
	if goods := s.goods(); goods != 0 && !s.fulfilled && s.points >= missionCost {
		buf = g.sellMoves(s, goods, buf)
	}
	buf = g.cardMoves(s, buf)
	return append(buf, Move{Kind: MoveEnd})
}

func (s *State) canActivate(f Figure) *heist.Refusal {
	switch {
	case s.phase == PhaseMilitia:
		return s.canRollFor(f)
	case s.fresh().has(f):
		return nil
	case s.spent.has(f):
		return refusedActivated
	}
	return refusedNotThief
}

func (r *referee) activate(s *State, f Figure) {
	if s.phase == PhaseMilitia {
		r.rollMilitia(s, f)
		return
	}
	s.activation = activation{thief: f}
	s.spent |= f.only()
	r.tellOf(s, f, EventActivate, 0)
}

// resume goes back to the gang's actions, unless the last thief has just left.
func (r *referee) resume(s *State) {
	s.phase, s.fight, s.patrol, s.die, s.pot = PhaseAct, fight{}, NoFigure, 0, 0
	if s.inside == 0 {
		r.finish(s)
	}
}

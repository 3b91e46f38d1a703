package rabbit

import "example.com/heist/heist"

// allies returns the hunters to whom the player in turn may propose an alliance.
func (g *Game) allies(s *State) heist.Seats {
	taken := s.allied | s.parted | only(s.rabbit)
	if taken&only(s.turn) != 0 {
		return 0
	}
	return g.huntersWith(s, s.turn) &^ only(s.turn) &^ taken
}

// partner returns a hunter's ally, or heist.Spectator.
func (s *State) partner(hunter heist.Seat) heist.Seat {
	if !s.allied.Has(hunter) {
		return heist.Spectator
	}
	return s.ally[hunter]
}

func (s *State) propose(e *env, to heist.Seat) {
	e.tellPair(EventPropose, s.turn, to, 0)
	s.question = question{phase: PhaseAlliance, due: to}
}

// answer is a hunter's reply to an alliance or to an offer for its key.
func (s *State) answer(e *env, accept bool) {
	if s.phase == PhaseSale {
		s.answerOffer(e, accept)
		return
	}
	if accept {
		s.bind(s.turn, s.due)
		s.newAlliance = true
		e.tellPair(EventAlliance, s.turn, s.due, 0)
	} else {
		e.tellPair(EventRefuse, s.due, s.turn, 0)
	}
	s.afterAlliance(e)
}

func (s *State) bind(proposer, partner heist.Seat) {
	s.ally[proposer], s.ally[partner] = partner, proposer
	s.allied = s.allied.With(proposer).With(partner)
	s.proposers = s.proposers.With(proposer)
}

// dissolve ends the alliance that the player in turn proposed a round ago. The
// partner's turn always falls in between, so the proposer is the last member.
func (s *State) dissolve(e *env) {
	partner := s.ally[s.turn]
	pair := s.turn.Only().With(partner)
	s.ally[s.turn], s.ally[partner] = 0, 0
	s.allied, s.proposers, s.parted = s.allied&^pair, s.proposers&^pair, s.parted|pair
	e.tellPair(EventAllianceEnds, s.turn, partner, 0)
}

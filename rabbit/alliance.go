package rabbit

import "example.com/heist/heist"

// unallied returns the hunters who have had no alliance in this round (ALLY-2).
func (g *Game) unallied(s *State) heist.Seats { return g.hunters(s) &^ s.allied &^ s.parted }

// possibleAllies is ALLY-1: the hunters to whom the player in turn may propose.
func (g *Game) possibleAllies(s *State) heist.Seats {
	free := g.unallied(s)
	if !free.Has(s.turn) {
		return 0
	}
	return g.huntersWith(s, s.turn).Without(s.turn) & free
}

// offerAlliance is the second part of a landing.
func (s *State) offerAlliance(e *env) {
	if e.possibleAllies(s) != 0 {
		s.ask(PhasePropose)
	} else {
		s.useSpace(e)
	}
}

func (s *State) propose(e *env, to heist.Seat) {
	e.tellPair(EventPropose, s.turn, to, 0)
	s.question = question{phase: PhaseAlliance, due: to}
}

func (s *State) answerProposal(e *env, accept bool) {
	if accept {
		s.makeAllies(s.turn, s.due)
		s.newAlliance = true
		e.tellPair(EventAlliance, s.turn, s.due, 0)
		s.splitCash(e, s.turn, s.due)
		s.splitCash(e, s.due, s.turn)
	} else {
		e.tellPair(EventRefuse, s.due, s.turn, 0)
	}
	s.useSpace(e)
}

// splitCash has a hunter pay its new ally what it owes, if anything.
func (s *State) splitCash(e *env, hunter, ally heist.Seat) {
	if share := e.shareOwed(int(s.cash[hunter]), int(s.cash[ally])); share > 0 {
		s.transfer(e, EventShare, hunter, ally, int32(share))
	}
}

// shareOwed is ALLY-4: new allies split their cash evenly, and the richer keeps an odd dollar.
func (g *Game) shareOwed(own, allys int) int {
	if !g.rules.alliesSplitCash {
		return 0
	}
	return max(own-allys, 0) / 2
}

func (s *State) makeAllies(proposer, partner heist.Seat) {
	s.ally[proposer], s.ally[partner] = partner, proposer
	s.allied = s.allied.With(proposer).With(partner)
	s.proposers = s.proposers.With(proposer)
}

// partner returns a hunter's ally, or heist.Spectator.
func (s *State) partner(hunter heist.Seat) heist.Seat {
	if !s.allied.Has(hunter) {
		return heist.Spectator
	}
	return s.ally[hunter]
}

// expireAlliance is ALLY-2: it ends the alliance that the player in turn
// proposed a round ago. The partner's turn always falls in between, so the
// proposer is the last member to play.
func (s *State) expireAlliance(e *env) {
	if !s.proposers.Has(s.turn) || s.newAlliance {
		return
	}
	partner := s.ally[s.turn]
	s.ally[s.turn], s.ally[partner] = 0, 0
	s.allied = s.allied.Without(s.turn).Without(partner)
	s.proposers = s.proposers.Without(s.turn)
	s.parted = s.parted.With(s.turn).With(partner)
	e.tellPair(EventAllianceEnds, s.turn, partner, 0)
}

package rabbit

import "example.com/heist/heist"

// offerStep is the smallest offer for a key, and the step between offers.
const offerStep = 5

func (g *Game) canTakeKey(s *State) bool {
	return g.spaces[s.at[s.turn]].kind == kindKey && s.turn != s.rabbit && s.keys&only(s.turn) == 0
}

func (s *State) takeKey(e *env) {
	s.keys = s.keys.With(s.turn)
	e.tell(EventKey, s.turn, 0)
	s.bargain(e, e.buyers(s))
}

// sellers returns the holders of a key on the blank space where a hunter has landed.
func (g *Game) sellers(s *State) heist.Seats {
	if s.keys == 0 || s.turn == s.rabbit || !g.spaces[s.at[s.turn]].kind.blank() {
		return 0
	}
	if here := g.huntersWith(s, s.turn); here&^only(s.turn) != 0 {
		return here & s.keys
	}
	return 0
}

// buyers returns the hunters there who could make one of them an offer.
func (g *Game) buyers(s *State) (buyers heist.Seats) {
	if g.sellers(s) == 0 {
		return 0
	}
	for seat := range (g.huntersWith(s, s.turn) &^ s.keys).All() {
		if s.cash[seat] >= offerStep {
			buyers = buyers.With(seat)
		}
	}
	return buyers
}

// laterBuyers returns the buyers whose chance comes after that of the one who is due.
func (g *Game) laterBuyers(s *State) heist.Seats {
	var later heist.Seats
	for seat := g.left(s.due); seat != s.turn; seat = g.left(seat) {
		later = later.With(seat)
	}
	return later & g.buyers(s)
}

// highestOffer is the most that a buyer may offer, before rounding down.
func (s *State) highestOffer(buyer heist.Seat) uint16 { return uint16(min(s.cash[buyer], maxAmount)) }

// bargain asks the next of some buyers for an offer.
func (s *State) bargain(e *env, buyers heist.Seats) {
	if buyers == 0 {
		s.done(e)
		return
	}
	s.question = question{phase: PhaseOffer, due: clockwise(buyers, s.turn)}
}

func (s *State) offer(e *env, seller heist.Seat, price uint16) {
	e.tellPair(EventOffer, s.due, seller, int(price))
	s.question = question{phase: PhaseSale, due: seller, other: s.due, amount: price}
}

func (s *State) answerOffer(e *env, accept bool) {
	if buyer, seller := s.other, s.due; accept {
		s.keys = s.keys.Without(seller).With(buyer)
		s.transfer(e, EventSale, buyer, seller, int32(s.amount))
	} else {
		e.tellPair(EventRefuse, seller, buyer, 0)
	}
	s.nextTurn(e)
}

package rabbit

import "example.com/heist/heist"

// offerStep is the smallest offer for a key, and the step between offers.
const offerStep = 5

// canTakeKey is KEY-1, for the player in turn.
func (g *Game) canTakeKey(s *State) bool {
	return g.spaceOf(s, s.turn).kind == kindKey && s.turn != s.rabbit && !s.keys.Has(s.turn)
}

func (s *State) takeKey(e *env) {
	s.keys = s.keys.With(s.turn)
	e.tell(EventKey, s.turn, 0)
	s.askForOffer(e, e.buyers(s))
}

// traders returns the hunters on the blank space where a hunter has landed (KEY-2).
func (g *Game) traders(s *State) heist.Seats {
	if s.keys == 0 || s.turn == s.rabbit || !g.spaceOf(s, s.turn).kind.blank() {
		return 0
	}
	return g.huntersWith(s, s.turn)
}

func (g *Game) sellers(s *State) heist.Seats { return g.traders(s) & s.keys }

// buyers returns the traders who could make an offer to a seller.
func (g *Game) buyers(s *State) (buyers heist.Seats) {
	traders := g.traders(s)
	if traders&s.keys == 0 {
		return 0
	}
	for seat := range (traders &^ s.keys).All() {
		if s.cash[seat] >= offerStep {
			buyers = buyers.With(seat)
		}
	}
	return buyers
}

// laterBuyers returns the buyers whose chance comes after that of the one who is due.
func (g *Game) laterBuyers(s *State) heist.Seats {
	var later heist.Seats
	for seat := g.leftOf(s.due); seat != s.turn; seat = g.leftOf(seat) {
		later = later.With(seat)
	}
	return later & g.buyers(s)
}

// askForOffer is KEY-3: the chance goes to the next of some buyers, clockwise.
func (s *State) askForOffer(e *env, buyers heist.Seats) {
	if buyers == 0 {
		s.endLanding(e)
		return
	}
	s.question = question{phase: PhaseOffer, due: firstFrom(s.turn, buyers)}
}

func (s *State) offer(e *env, seller heist.Seat, price uint16) {
	e.tellPair(EventOffer, s.due, seller, int(price))
	s.question = question{phase: PhaseSale, due: seller, other: s.due, amount: price}
}

// answerOffer is KEY-2: the turn ends, with a sale or without.
func (s *State) answerOffer(e *env, accept bool) {
	buyer, seller := s.other, s.due
	if accept {
		s.keys = s.keys.Without(seller).With(buyer)
		s.transfer(e, EventSale, buyer, seller, int32(s.amount))
	} else {
		e.tellPair(EventRefuse, seller, buyer, 0)
	}
	s.endLanding(e)
}

package rabbit

import (
	"slices"

	"example.com/heist/heist"
)

// isDue reports whether the game is waiting for a move from the seat.
func (g *Game) isDue(s *State, seat heist.Seat) bool {
	return s.stamp == g.stamp && seat == s.due && s.phase != PhaseNotStarted && s.phase != PhaseOver
}

// refusal judges a move, and returns nil if it is legal.
func (g *Game) refusal(s *State, seat heist.Seat, m Move) *heist.Refusal {
	if !g.isDue(s, seat) {
		return g.status(s).Admit(seat, int(g.players))
	}
	for _, kind := range phaseRows[s.phase].answers {
		if m == (Move{Kind: kind}) {
			return nil
		}
	}
	switch {
	case !m.wellFormed():
		return refusedUnknown
	case m.Kind == MoveDigit && s.phase == PhaseCode:
		return g.digitRefusal(int(m.Digit))
	case m.Kind == MoveVisit && s.phase == PhaseVisit:
		return g.visitRefusal(s, g.spotOf[m.At])
	case m.Kind == MoveAlly && s.phase == PhasePropose:
		return g.allyRefusal(s, m.Seat)
	case m.Kind == MoveOffer && s.phase == PhaseOffer:
		return g.offerRefusal(s, s.due, m.Seat, int(m.Amount))
	}
	return s.phaseRefusal(m.Kind)
}

func (g *Game) digitRefusal(digit int) *heist.Refusal {
	if g.digits.has(digit) {
		return nil
	}
	return g.refusedDigit
}

// visitRefusal judges the place that the Rabbit chooses for a visit (CARD-5),
// or a hunter for a ride (CARD-8).
func (g *Game) visitRefusal(s *State, at spot) *heist.Refusal {
	if s.turn != s.rabbit {
		if at == offBoard || at == s.at[s.turn] || !g.spaces[at].kind.named() {
			return refusedRide
		}
		return nil
	}
	if slices.Contains(g.houses[:], at) || at == g.vault && s.codeMatched() {
		return nil
	}
	return refusedVisit
}

func (g *Game) allyRefusal(s *State, ally heist.Seat) *heist.Refusal {
	switch {
	case g.possibleAllies(s).Has(ally):
		return nil
	case g.huntersWith(s, s.turn).Without(s.turn).Has(ally):
		return refusedAllied
	}
	return refusedAlly
}

// offerRefusal is KEY-2 and KEY-3.
func (g *Game) offerRefusal(s *State, buyer, seller heist.Seat, price int) *heist.Refusal {
	if !g.sellers(s).Has(seller) {
		return refusedSeller
	}
	return s.priceRefusal(buyer, price)
}

func (s *State) priceRefusal(buyer heist.Seat, price int) *heist.Refusal {
	switch {
	case price < offerStep || price > maxAmount || price%offerStep != 0:
		return refusedPrice
	case price > int(s.cash[buyer]):
		return refusedPoor
	}
	return nil
}

// phaseRefusal explains a move that answers some other question.
func (s *State) phaseRefusal(kind MoveKind) *heist.Refusal {
	rabbit := s.due == s.rabbit
	switch {
	case rabbit && (kind == MoveKey || kind == MoveOffer):
		return refusedRabbitKey
	case rabbit && kind == MoveAlly:
		return refusedRabbitAlly
	case !rabbit && (kind == MoveGenerate || kind == MoveRetry):
		return refusedHunterDigit
	}
	return refusedNow[s.phase]
}

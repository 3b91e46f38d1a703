package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// answers holds, for each phase, its moves that name nothing. A phase is
// entered only where these are legal.
var answers = [PhaseOver + 1][2]MoveKind{
	PhaseRoll:     {MoveRoll},
	PhaseFork:     {MoveStraight, MoveAlley},
	PhaseVisit:    {MovePass},
	PhaseGenerate: {MoveGenerate, MovePass},
	PhaseRetry:    {MoveRetry, MovePass},
	PhaseKey:      {MoveKey, MovePass},
	PhaseVault:    {MoveTake, MovePass},
	PhaseDebt:     {MoveBack, MoveWait},
	PhasePropose:  {MovePass},
	PhaseAlliance: {MoveAccept, MoveRefuse},
	PhaseOffer:    {MovePass},
	PhaseSale:     {MoveAccept, MoveRefuse},
}

func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || seat != s.due {
		return buf
	}
	switch s.phase {
	case PhaseRoll:
		return append(buf, Move{Kind: MoveRoll})
	case PhaseNotStarted, PhaseOver:
		return buf
	case PhaseCode, PhaseVisit, PhasePropose, PhaseOffer:
		return g.choices(s, buf)
	}
	fixed := &answers[s.phase]
	return append(buf, Move{Kind: fixed[0]}, Move{Kind: fixed[1]})
}

// choices lists the moves of a phase in which they name something.
func (g *Game) choices(s *State, buf []Move) []Move {
	switch s.phase {
	case PhaseCode:
		for digit := range deck.Cards(g.digits) {
			buf = append(buf, Move{Kind: MoveDigit, Digit: uint8(digit)})
		}
		return buf
	case PhaseVisit:
		for _, at := range [...]uint8{g.houses[0], g.houses[1], g.houses[2], g.houses[3], g.vault} {
			if g.canVisit(s, at) {
				buf = append(buf, Move{Kind: MoveVisit, At: g.spaces[at].cell})
			}
		}
	case PhasePropose:
		for ally := range g.allies(s).All() {
			buf = append(buf, Move{Kind: MoveAlly, Seat: ally})
		}
	case PhaseOffer:
		for seller := range g.sellers(s).All() {
			for price := uint16(offerStep); price <= s.highestOffer(s.due); price += offerStep {
				buf = append(buf, Move{Kind: MoveOffer, Seat: seller, Amount: price})
			}
		}
	}
	return append(buf, Move{Kind: MovePass})
}

// answeredBy reports whether the move is one of the phase's that name nothing.
func (s *State) answeredBy(m *Move) bool {
	fixed := &answers[s.phase]
	return m.bare() && m.Kind != 0 && (m.Kind == fixed[0] || m.Kind == fixed[1])
}

func (g *Game) refusal(s *State, seat heist.Seat, m *Move) *heist.Refusal {
	if !g.live(s) || seat != s.due {
		return g.status(s).Admit(seat, int(g.players))
	}
	switch {
	case s.answeredBy(m):
	case !m.wellFormed():
		return refusedUnknown
	case m.Kind == MoveDigit && s.phase == PhaseCode:
		if g.digits>>m.Digit&1 == 0 {
			return refusedDigit[g.config.Digits]
		}
	case m.Kind == MoveVisit && s.phase == PhaseVisit:
		if !g.canVisit(s, g.index[m.At]) {
			return refusedVisit
		}
	case m.Kind == MoveAlly && s.phase == PhasePropose:
		return g.allyRefusal(s, m.Seat)
	case m.Kind == MoveOffer && s.phase == PhaseOffer:
		return g.offerRefusal(s, *m)
	default:
		return s.untimely(m.Kind)
	}
	return nil
}

func (g *Game) allyRefusal(s *State, ally heist.Seat) *heist.Refusal {
	switch {
	case g.allies(s).Has(ally):
		return nil
	case g.huntersWith(s, s.turn).Without(s.turn).Has(ally):
		return refusedAllied
	}
	return refusedAlly
}

func (g *Game) offerRefusal(s *State, m Move) *heist.Refusal {
	switch {
	case !g.sellers(s).Has(m.Seat):
		return refusedSeller
	case m.Amount == 0 || m.Amount%offerStep != 0 || m.Amount > maxAmount:
		return refusedPrice
	case m.Amount > s.highestOffer(s.due):
		return refusedPoor
	}
	return nil
}

package rabbit

import (
	"fmt"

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
	case PhaseCode:
		for digit := range deck.Cards(g.digits) {
			buf = append(buf, Move{Kind: MoveDigit, Digit: uint8(digit)})
		}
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
			for price := uint16(offerStep); price <= s.highestOffer(seat); price += offerStep {
				buf = append(buf, Move{Kind: MoveOffer, Seat: seller, Amount: price})
			}
		}
	}
	for _, kind := range answers[s.phase] {
		if kind != 0 {
			buf = append(buf, Move{Kind: kind})
		}
	}
	return buf
}

func (g *Game) refusal(s *State, seat heist.Seat, m Move) *heist.Refusal {
	if s.stamp != g.stamp || seat != s.due || s.phase == PhaseOver || s.phase == PhaseNotStarted {
		return g.status(s).Admit(seat, int(g.players))
	}
	if fixed := &answers[s.phase]; m == (Move{Kind: m.Kind}) && m.Kind != 0 && (m.Kind == fixed[0] || m.Kind == fixed[1]) {
		return nil
	}
	switch {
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
		return g.offerRefusal(s, m)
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

// untimely explains a move that answers some other question.
func (s *State) untimely(kind MoveKind) *heist.Refusal {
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

var (
	refusedUnknown     = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game: "+moveForms+".")
	refusedVisit       = heist.Refuse(heist.ErrBadTarget, "CARD-5", "A visit goes to a Stash House, or with the whole code to the Vault.")
	refusedAlly        = heist.Refuse(heist.ErrBadTarget, "ALLY-1", "An ally must be another hunter on your space.")
	refusedAllied      = heist.Refuse(heist.ErrUsedUp, "ALLY-2", "That hunter has had an alliance in this round.")
	refusedSeller      = heist.Refuse(heist.ErrBadTarget, "KEY-2", "You can only buy from a hunter on your space who holds a key.")
	refusedPrice       = heist.Refuse(heist.ErrBadTarget, "KEY-2", "An offer is $5 to $1000, in steps of $5.")
	refusedPoor        = heist.Refuse(heist.ErrCannotPay, "KEY-2", "You cannot offer more than you have.")
	refusedRabbitKey   = heist.Refuse(heist.ErrNotHeld, "KEY-1", "The Rabbit can never get a key.")
	refusedRabbitAlly  = heist.Refuse(heist.ErrNotHeld, "ALLY-1", "Only hunters form alliances.")
	refusedHunterDigit = heist.Refuse(heist.ErrNotHeld, "STASH-2", "Only the Rabbit generates digits.")

	// refusedDigit is indexed by Config.Digits.
	refusedDigit = func() (refusals [11]*heist.Refusal) {
		for n := 2; n < len(refusals); n++ {
			values := heist.SetOfBits(uint64(digitsOf(n)), 0)
			reason := fmt.Sprintf("A digit of the code is from %d to %d.", values.First(), values.First()+n-1)
			refusals[n] = heist.Refuse(heist.ErrBadTarget, "SET-3", reason)
		}
		return refusals
	}()

	// refusedNow says what each phase wants instead.
	refusedNow = [...]*heist.Refusal{
		PhaseCode:     heist.Refuse(heist.ErrNotNow, "SET-3", "Pick the next digit of the code first."),
		PhaseRoll:     heist.Refuse(heist.ErrNotNow, "MOVE-1", "Roll the die."),
		PhaseFork:     heist.Refuse(heist.ErrNotNow, "MOVE-2", "Go straight on, or turn into the alley."),
		PhaseVisit:    heist.Refuse(heist.ErrNotNow, "CARD-5", "Choose a place to visit, or pass."),
		PhaseGenerate: heist.Refuse(heist.ErrNotNow, "STASH-2", "Generate a digit, or pass."),
		PhaseRetry:    heist.Refuse(heist.ErrNotNow, "STASH-3", "Pay $5 to retry, or pass."),
		PhaseKey:      heist.Refuse(heist.ErrNotNow, "KEY-1", "Get a key, or pass."),
		PhaseVault:    heist.Refuse(heist.ErrNotNow, "VAULT-1", "Take the vault's cash, or pass."),
		PhaseDebt:     heist.Refuse(heist.ErrNotNow, "CARD-4", "You cannot pay, so go back a space or wait a turn."),
		PhasePropose:  heist.Refuse(heist.ErrNotNow, "ALLY-1", "Propose an alliance, or pass."),
		PhaseAlliance: heist.Refuse(heist.ErrNotNow, "ALLY-1", "Accept or refuse the alliance."),
		PhaseOffer:    heist.Refuse(heist.ErrNotNow, "KEY-2", "Make an offer for a key, or pass."),
		PhaseSale:     heist.Refuse(heist.ErrNotNow, "KEY-2", "Accept or refuse the offer for your key."),
	}
)

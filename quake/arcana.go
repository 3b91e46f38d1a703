package quake

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

var (
	refusedNoCard    = heist.Refuse(heist.ErrNotHeld, "CARD-1", "You do not hold that card.")
	refusedNotFight  = heist.Refuse(heist.ErrNotNow, "CARD-2", "Only a fight card can be played in a fight.")
	refusedOnlyFight = heist.Refuse(heist.ErrNotNow, "CARD-2", "A fight card is played in a fight, before the roll.")
	refusedTooLate   = heist.Refuse(heist.ErrNotNow, "CARD-3", "That card comes before the move or action that it helps.")
	refusedBoosted   = heist.Refuse(heist.ErrUsedUp, "CARD-3", "A card with that effect has been played on this thief already.")
	refusedNoMilitia = heist.Refuse(heist.ErrBadTarget, "CARD-4", "The militiamen have left.")
	refusedNoRubble  = heist.Refuse(heist.ErrBadTarget, "CARD-4", "There is no rubble there.")
)

// drawCard needs a card in the stock or the discards.
func (r *referee) drawCard(s *State, seat heist.Seat) {
	if s.arcana.Stock == 0 {
		s.arcana = deck.Deck[uint64]{Stock: s.arcana.Discards}
		r.tell(Event{Kind: EventShuffle, Seat: heist.Spectator, Name: "Arcana"})
	}
	kind := r.arcana.draw(r.chance, &s.arcana.Stock, r.cardDraws[seat], heist.To(seat.Only()))
	s.hands[seat] = r.arcana.with(s.hands[seat], kind)
	if r.log != nil {
		r.log.Add(heist.To(seat.Only()), Event{Kind: EventDraw, Seat: seat, Name: r.arcana.names[kind]})
		r.log.Add(heist.AllBut(seat.Only()), Event{Kind: EventDraw, Seat: seat})
	}
}

// boosted adds up the cards that have been played on the active thief.
func (g *Game) boosted(s *State) (p perks) {
	for rest := s.activation.boosts; rest != 0; rest &= rest - 1 {
		p += g.cards[bits.TrailingZeros32(rest)%maxKinds]
	}
	return p
}

// timely judges whether an effect can be played now.
func (g *Game) timely(s *State, e Effect) *heist.Refusal {
	switch a := &s.activation; {
	case s.phase != PhaseAct:
		if !e.helpsFight() {
			return refusedNotFight
		}
	case e.helpsFight():
		return refusedOnlyFight
	case e == EffectMoveMilitia && !s.hasMilitia():
		return refusedNoMilitia
	case !e.helpsMove() && !e.helpsLock():
	case a.thief == Nobody:
		return refusedNoThief
	case e.helpsMove() && a.moved || e.helpsLock() && a.acted:
		return refusedTooLate
	case g.boosted(s).has(e):
		return refusedBoosted
	}
	return nil
}

// cardMoves appends the plays of the due seat's cards that are among some.
func (g *Game) cardMoves(s *State, buf []Move, among uint64) []Move {
	for rest := s.hands[s.due] & g.arcana.firsts & among; rest != 0; rest &= rest - 1 {
		m := Move{Kind: MovePlay, Item: uint8(g.arcana.first(rest))}
		switch e := g.config.Arcana[m.Item].Effect; {
		case g.timely(s, e) != nil:
		case e == EffectClearRubble:
			buf = appendAt(buf, m, s.hazards.And(g.streets))
		default:
			buf = append(buf, m)
		}
	}
	return buf
}

func (g *Game) canPlay(s *State, m Move) *heist.Refusal {
	if g.arcana.count(s.hands[s.due], int(m.Item)) == 0 {
		return refusedNoCard
	}
	refusal := g.timely(s, g.config.Arcana[m.Item].Effect)
	if refusal == nil && m.At != Nowhere && !m.At.in(s.hazards.And(g.streets)) {
		return refusedNoRubble
	}
	return refusal
}

func (r *referee) play(s *State, m Move) {
	card, seat := &r.config.Arcana[m.Item], s.due
	s.hands[seat] = r.arcana.without(s.hands[seat], int(m.Item))
	s.arcana.Discards = r.arcana.with(s.arcana.Discards, int(m.Item))
	r.log.Reveal(heist.Public, Event{Kind: EventPlay, Seat: seat, Name: card.Name})
	switch card.Effect {
	case EffectExtraDice, EffectFightReroll:
		r.fightCard(s, m.Item+1)
	case EffectExtraPoints:
		s.points = min(s.points+uint8(card.Amount), maxPoints)
	case EffectMoveMilitia:
		s.phase = PhaseMilitia
	case EffectTakeDucats:
		taken := 0
		for n := 1; n < int(r.players); n++ {
			taken += s.pay(r.after(seat, n), card.Amount)
		}
		s.earn(seat, taken)
		r.tell(Event{Kind: EventCollect, Seat: seat, Amount: taken})
	case EffectClearRubble:
		s.hazards = s.hazards.AndNot(m.At.only())
		r.tell(Event{Kind: EventClear, Seat: seat, At: m.At})
	default:
		s.activation.boosts |= 1 << m.Item
	}
}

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

// timely returns those of some cards that can be played now, and why the last
// that it struck out cannot.
func (g *Game) timely(s *State, cards uint64) (_ uint64, why *heist.Refusal) {
	strike := func(barred bool, kinds uint64, reason *heist.Refusal) {
		if barred && cards&kinds != 0 {
			cards, why = cards&^kinds, reason
		}
	}
	if s.phase != PhaseAct {
		strike(true, ^g.fightCards, refusedNotFight)
		return cards, why
	}
	a := &s.activation
	strike(true, g.fightCards, refusedOnlyFight)
	strike(!s.hasMilitia(), g.cardsWith[EffectMoveMilitia], refusedNoMilitia)
	strike(a.thief == NoFigure, g.moveCards|g.lockCards, refusedNoThief)
	strike(a.moved, g.moveCards, refusedTooLate)
	strike(a.acted, g.lockCards, refusedTooLate)
	for rest := a.boosts; rest != 0; rest &= rest - 1 {
		strike(true, g.cardsWith[g.config.Arcana[bits.TrailingZeros32(rest)].Effect], refusedBoosted)
	}
	return cards, why
}

// untimely returns all the cards that timely would strike out. It needs no
// reasons, and so no branches.
func (g *Game) untimely(s *State) uint64 {
	if s.phase != PhaseAct {
		return ^g.fightCards
	}
	a := &s.activation
	idle := bit(a.thief == NoFigure)
	cards := g.fightCards | g.cardsWith[EffectMoveMilitia]*uint64(bit(!s.hasMilitia())) |
		g.moveCards*uint64(idle|bit(a.moved)) | g.lockCards*uint64(idle|bit(a.acted))
	for rest := a.boosts; rest != 0; rest &= rest - 1 {
		cards |= g.cardsWith[g.config.Arcana[bits.TrailingZeros32(rest)].Effect]
	}
	return cards
}

func (g *Game) cardMoves(s *State, buf []Move) []Move {
	for rest := s.hands[s.due&3] & g.arcana.firsts &^ g.untimely(s); rest != 0; rest &= rest - 1 {
		m := Move{Kind: MovePlay, Item: uint8(g.arcana.first(rest))}
		if rest&-rest&g.cardsWith[EffectClearRubble] != 0 {
			buf = appendAt(buf, m.packed(), s.hazards.And(g.streets))
		} else {
			buf = add(buf, m.packed())
		}
	}
	return buf
}

func (g *Game) canPlay(s *State, m Move) *heist.Refusal {
	copies := s.hands[s.due] & g.arcana.runs[m.Item]
	if copies == 0 {
		return refusedNoCard
	}
	_, refusal := g.timely(s, copies)
	if refusal == nil && m.At != NoSpace && !m.At.in(s.hazards.And(g.streets)) {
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

package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

// cardRow returns the row of the effect of a kind of card.
func (g *Game) cardRow(kind uint8) *effectRow { return &effectRows[g.config.Arcana[kind].Effect] }

// mayDraw is the hand limit of TURN-1.
func (g *Game) mayDraw(s *State) bool {
	return deck.Len(s.hands[s.turn]) < g.config.HandLimit && s.arcana.Stock|s.arcana.Discards != 0
}

// drawCard needs a card in the stock or the discards. By CARD-1 only the seat sees it.
func (e *env) drawCard(s *State, seat heist.Seat) {
	if s.arcana.Stock == 0 {
		s.arcana = deck.Deck[uint64]{Stock: s.arcana.Discards}
		e.tell(Event{Kind: EventShuffle, Seat: heist.Spectator, Name: "Arcana"})
	}
	kind := e.arcana.draw(e.chance, &s.arcana.Stock, e.cardDraws[seat], heist.To(seat.Only()))
	e.arcana.add(kind, &s.hands[seat])
	e.log.AddSecret(seat.Only(), Event{Kind: EventDraw, Seat: seat, Name: e.arcana.names[kind]}, Event{Kind: EventDraw, Seat: seat})
}

// playable is the one rule of when an Arcana card may be played: CARD-2,
// CARD-3, CARD-4 and DARK-6. It returns those of a pile that may be played now,
// and the reason against the last that it struck out.
func (g *Game) playable(s *State, cards uint64) (left uint64, why *heist.Refusal) {
	strike := func(barred uint64, reason *heist.Refusal) {
		if cards&barred != 0 {
			cards, why = cards&^barred, reason
		}
	}
	if s.phase == PhaseGas {
		strike(^g.runCards(), refusedNotRun)
		return cards, why
	}
	if s.inFight() {
		strike(^g.cardsOfClass[helpsFight], refusedNotFight)
		return cards, why
	}
	strike(g.cardsOfClass[helpsFight], refusedOnlyFight)
	if !s.hasMilitia() {
		strike(g.cardsWithTarget[militiaman], refusedNoMilitia)
	}
	if s.activation.thief == NoFigure {
		strike(g.cardsWithTarget[activeThief], refusedNoThief)
	}
	if s.activation.moved {
		strike(g.cardsOfClass[helpsMove], refusedTooLate)
	}
	if s.activation.acted {
		strike(g.cardsOfClass[helpsAction], refusedTooLate)
	}
	for played := range deck.Cards(s.activation.boosts) {
		strike(g.cardsWithEffect[g.config.Arcana[played].Effect], refusedBoosted)
	}
	return cards, why
}

func (g *Game) playRefusal(s *State, kind uint8, at Space) *heist.Refusal {
	if !g.arcana.has(kind, s.hands[s.due]) {
		return refusedNoCard
	}
	if _, refusal := g.playable(s, g.arcana.copies[kind]); refusal != nil {
		return refusal
	}
	if g.cardRow(kind).target == rubbleToken && !at.in(g.rubble(s)) {
		return refusedNoRubble
	}
	return nil
}

// playCard discards a card face up, by CARD-1, and gives it its effect.
func (e *env) playCard(s *State, kind uint8, at Space) {
	card := &e.config.Arcana[kind]
	e.arcana.transfer(kind, &s.hands[s.due], &s.arcana.Discards)
	played := Event{Kind: EventPlay, Seat: s.due, Name: card.Name}
	if s.phase == PhaseGas {
		played.At = s.at[s.activation.thief]
	}
	e.log.Reveal(heist.Public, played)
	switch {
	case s.phase == PhaseGas:
		e.rollGas(s)
	case s.inFight():
		e.answerFight(s, some(kind))
	case e.cardRow(kind).target == activeThief:
		s.activation.boosts |= 1 << kind
	default:
		e.helpGang(s, card.Effect, card.Amount, at)
	}
}

package burglebros

import "example.com/heist/heist"

// This file has the actions and free acts other than the Move, the Safes and the tools.

// peekTargets returns the tiles that the active burglar's Peek can reveal (ACT-1).
func (s *State) peekTargets(g *Game) cells {
	at := s.active().at
	return (s.near(g, at) | s.atriumView(g, at)) & s.hidden
}

func (s *State) peek(e *env, c cell) {
	e.tell(EventPeek, s.turn.seat, c, 0)
	s.reveal(e, c)
}

// hackRefusal is ACT-3.
func (s *State) hackRefusal() *heist.Refusal {
	here := s.spaces[s.active().at]
	if !computers.has(here.tile()) {
		return refusedNoComputer
	}
	return unless(here.count() < maxHacks, refusedFullComputer)
}

func (s *State) hack(e *env) {
	at := s.active().at
	s.setHacks(e, at, s.spaces[at].count()+1)
}

func (s *State) endActions(e *env) {
	s.turn.stage = StageThermo
	e.tell(EventEndTurn, s.turn.seat, nowhere, s.turn.spent)
}

// pickUp is the free act of ACT-6.
func (s *State) pickUp(e *env, card Card) {
	b := s.active()
	s.loose.remove(card, b.at)
	b.hand |= card.Only()
	e.tellCard(EventPickUp, s.turn.seat, card, b.at)
	if card == CardCursedGoblet && s.cursed {
		s.sufferCurse(e)
	}
}

// traders returns the burglars whom the active one can ask to trade (ACT-6, ACT-7).
func (s *State) traders() heist.Seats {
	return s.within(s.active().at.only()).Without(s.turn.seat) &^ s.turn.declined
}

// proposeTrade offers a card to another burglar, or asks him for one.
func (s *State) proposeTrade(e *env, proposal EventKind, other heist.Seat, card Card) {
	s.pose(PhaseTrade, other, nowhere)
	s.ask.cards = card.Only()
	e.say(Event{Kind: proposal, Seat: s.turn.seat, Other: other, Card: card})
}

// answerTrade is ACT-7.
func (s *State) answerTrade(e *env, willing bool, other heist.Seat, card Card) {
	switch {
	case !willing:
		s.turn.declined = s.turn.declined.With(other)
		e.tell(EventDecline, other, nowhere, 0)
	case s.active().holds(card):
		s.handOver(e, s.turn.seat, other, card.Only())
	default:
		s.handOver(e, other, s.turn.seat, card.Only())
	}
}

// handOver passes those of the cards that the other can take. It reports whether there were any.
func (s *State) handOver(e *env, from, to heist.Seat, cards Cards) bool {
	cards = s.burglar(to).accepts(cards)
	s.burglar(from).hand &^= cards
	s.burglar(to).hand |= cards
	s.turn.trail.clear()
	for card := range cards.All() {
		e.say(Event{Kind: EventGive, Seat: from, Other: to, Card: card})
	}
	return cards != 0
}

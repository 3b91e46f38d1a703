package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// drawLoot draws a Safe's loot. It is left there unless leaveAt is nowhere.
func (s *State) drawLoot(e *env, safe, leaveAt cell) {
	card := s.takeCard(e, drawLoot, AllLoot)
	s.deal(e, s.turn.seat, card, leaveAt)
	switch {
	case card == CardGoldBar:
		s.drop(e, card, safe)
	case card == CardCursedGoblet && leaveAt == nowhere:
		s.addStealth(e, s.turn.seat, -1)
	case card == CardCursedGoblet:
		s.cursed = true
	}
}

// accepts returns those of the cards that the burglar can take: all but a second Gold Bar.
func (b *burglar) accepts(cards Cards) Cards { return cards &^ b.cards() }

func (s *State) pickUp(e *env, card Card) {
	b := s.active()
	s.removeLoose(card, b.at)
	b.gain(card.Only())
	e.tellCard(EventPickUp, s.turn.seat, card, b.at)
	if card == CardCursedGoblet && s.cursed {
		s.cursed = false
		s.addStealth(e, s.turn.seat, -1)
	}
}

// traders returns the burglars whom the active one can ask to trade.
func (s *State) traders() heist.Seats {
	return s.within(s.active().at.only()) &^ s.turn.only() &^ s.turn.declined
}

// parties returns who would give and who would get, if the active burglar
// made a move of this kind with another.
func (s *State) parties(kind MoveKind, other heist.Seat) (giver, getter *burglar) {
	if kind == MoveGive {
		return s.active(), s.burglar(other)
	}
	return s.burglar(other), s.active()
}

func (s *State) proposeTrade(e *env, m *Move) {
	s.pose(PhaseTrade, m.Seat, nowhere)
	s.ask.about = uint32(m.Card.Only())
	kind := EventOffer
	if m.Kind == MoveTake {
		kind = EventRequest
	}
	e.say(Event{Kind: kind, Seat: s.turn.seat, Other: m.Seat, Card: m.Card})
}

func (s *State) answerTrade(e *env, willing bool, asked question) {
	switch cards := asked.cards(); {
	case !willing:
		s.turn.declined = s.turn.declined.With(asked.seat)
		e.tell(EventDecline, asked.seat, nowhere, 0)
	case s.active().cards()&cards != 0:
		s.handOver(e, s.turn.seat, asked.seat, cards)
	default:
		s.handOver(e, asked.seat, s.turn.seat, cards)
	}
}

func (s *State) handOver(e *env, from, to heist.Seat, cards Cards) {
	cards = s.burglar(to).accepts(cards)
	s.burglar(from).lose(cards)
	s.burglar(to).gain(cards)
	for card := range cards.All() {
		e.say(Event{Kind: EventGive, Seat: from, Other: to, Card: card})
	}
}

func (s *State) rollPet(e *env, pet Card, what string) int {
	roll := dice.Throw(e.chance, what, 1)
	e.say(Event{Kind: EventPet, Seat: s.turn.seat, Card: pet, Roll: roll})
	return roll.Sum()
}

func (s *State) rollChihuahua(e *env) {
	if s.rollPet(e, CardChihuahua, drawChihuahua) == 6 {
		s.raise(e, s.active().at.only())
	}
}

func (s *State) rollKitty(e *env) {
	if s.rollPet(e, CardPersianKitty, drawKitty) > 2 {
		return
	}
	if lures := s.kittyLures(e.Game); lures.several() {
		s.pose(PhaseKitty, s.turn.seat, nowhere)
	} else if lures != 0 {
		s.looseKitty(e, lures.first())
	}
}

// kittyLures returns the nearest alarm tiles that the Persian Kitty may head for.
func (s *State) kittyLures(g *Game) cells {
	at := s.active().at
	return g.nearest(s.open, at, s.find(g, alarmTiles)&^at.only())
}

func (s *State) looseKitty(e *env, lure cell) {
	s.active().lose(CardPersianKitty.Only())
	s.drop(e, CardPersianKitty, s.toward(e.Game, s.active().at, lure))
}

package burglebros

import "example.com/heist/heist"

// secondCopy is added to a card's number in a draw, for its second copy.
const secondCopy = cardSlots

func cardDrawn(outcome int) Card {
	if outcome == secondGoldBar {
		return CardGoldBar
	}
	return Card(outcome % secondCopy)
}

// takeCard draws from the unseen cards of a deck. With none it gives NoCard.
func (s *State) takeCard(e *env, what string, deck Cards) Card {
	stock := s.stock.of(deck)
	if stock.once == 0 {
		return NoCard
	}
	from := heist.SetOfBits(uint64(stock.once), uint64(stock.twice))
	if stock.once.Has(CardGoldBar) {
		from = from.With(secondGoldBar)
	}
	card := cardDrawn(e.pick(what, from))
	s.stock.remove(card)
	return card
}

// reshuffle makes the discards of an empty deck its stock (TURN-6).
func (s *State) reshuffle(deck Cards) {
	used := s.discards.of(deck)
	s.stock = pile{s.stock.once | used.once, s.stock.twice | used.twice}
	s.discards = s.discards.of(^deck)
}

func (s *State) hasToolToDraw() bool { return (s.stock.once|s.discards.once)&toolCards != 0 }

func (s *State) takeTool(e *env) Card {
	if s.stock.once&toolCards == 0 {
		s.reshuffle(toolCards)
	}
	return s.takeCard(e, drawTool, toolCards)
}

// How a card that is dealt came to be that one.
const (
	byChance = false
	byChoice = true
)

// deal gives a card just drawn to a burglar, or leaves it in a room unless
// leaveAt is nowhere. A copy of one that he holds follows BOX-3.
func (s *State) deal(e *env, who heist.Seat, card Card, leaveAt cell, chosen bool) {
	switch b := s.burglar(who); {
	case card == NoCard:
	case leaveAt != nowhere:
		s.drop(e, card, leaveAt)
	case !b.holds(card):
		b.hand |= card.Only()
		e.say(Event{Kind: EventDraw, Seat: who, Card: card, Chosen: chosen})
	case lootCards.Has(card):
		s.drop(e, card, b.at)
	default:
		s.discard(e, who, card)
	}
}

func (s *State) drop(e *env, card Card, at cell) {
	s.loose.add(card, at)
	e.tellCard(EventLoose, noSeat, card, at)
}

func (s *State) discard(e *env, who heist.Seat, card Card) {
	s.discards.add(card)
	e.tellCard(EventDiscard, who, card, nowhere)
}

// nextEvents returns the known top of the event deck.
func (s *State) nextEvents() queue[Card] { return s.top[:] }

// buriedEvents returns the known bottom of the event deck.
func (s *State) buriedEvents() queue[uint8] {
	if !s.cast.has(SpotterAdvanced) {
		return nil
	}
	return s.buried[:]
}

func (s *State) eventDeckIsEmpty() bool {
	return s.stock.once&eventCards == 0 && s.top[0] == NoCard && s.buriedEvents().len() == 0
}

// showEvents makes the top n events known, or as many as there are.
func (s *State) showEvents(e *env, n int) {
	for i := range n {
		if s.top[i] == NoCard {
			s.top[i] = s.takeCard(e, drawEvent, eventCards)
		}
		if s.top[i] == NoCard {
			s.top[i] = Card(s.buriedEvents().pop())
		}
	}
}

// takeEvent draws an event and discards it. It gives NoCard if the box has none.
func (s *State) takeEvent(e *env) Card {
	if s.eventDeckIsEmpty() {
		s.reshuffle(eventCards)
	}
	s.showEvents(e, 1)
	card := s.nextEvents().pop()
	s.discards.add(card)
	return card
}

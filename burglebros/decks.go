package burglebros

import (
	"slices"

	"example.com/heist/heist"
)

// secondGoldBar is the twin's number in a draw of loot.
const secondGoldBar = 63

func cardDrawn(outcome int) Card {
	if outcome == secondGoldBar {
		return CardGoldBar
	}
	return Card(outcome)
}

// takeCard draws from the unseen cards of a deck. With none it gives NoCard.
func (s *State) takeCard(e *env, what string, deck Cards) Card {
	from := s.stock & deck
	if from == 0 {
		return NoCard
	}
	if from.Has(CardGoldBar) {
		from |= 1 << secondGoldBar
	}
	card := cardDrawn(e.pick(what, uint64(from)))
	s.stock &^= card.Only()
	return card
}

// reshuffle makes a deck's discards its stock (TURN-6).
func (s *State) reshuffle(deck Cards) {
	s.stock |= s.discards & deck
	s.discards &^= deck
}

func (s *State) takeTool(e *env) Card {
	if s.stock&AllTools == 0 {
		s.reshuffle(AllTools)
	}
	return s.takeCard(e, drawTool, AllTools)
}

// queue is known cards in order. The places after the last hold 0.
type queue []Card

func (q queue) len() int {
	if n := slices.Index(q, 0); n >= 0 {
		return n
	}
	return len(q)
}

// pop takes out the first card, or gives 0.
func (q queue) pop() (card Card) {
	if q[0] != 0 {
		card = q[0]
		q[copy(q, q[1:])] = 0
	}
	return card
}

func (s *State) nextEvents() queue { return s.top[:] }

func (s *State) eventsLeft() int {
	return (s.stock & AllEvents).Len() + s.nextEvents().len() + s.buriedEvents().len()
}

// showEvents makes the top n events known, or as many as there are.
func (s *State) showEvents(e *env, n int) {
	for i := range s.top[:n] {
		if s.top[i] == NoCard {
			s.top[i] = s.takeCard(e, drawEvent, AllEvents)
		}
		if s.top[i] == NoCard {
			s.top[i] = Card(s.buriedEvents().pop())
		}
	}
}

func (s *State) takeEvent(e *env) (card Card) {
	if unseen := s.stock & AllEvents; unseen&(unseen-1) != 0 && s.top[0] == NoCard {
		card = Card(e.draw(drawEvent, uint64(unseen)) & 63)
		s.stock, s.discards = s.stock&^(1<<card), s.discards|1<<card
		return card
	}
	if s.stock&AllEvents == 0 && s.eventsLeft() == 0 {
		s.reshuffle(AllEvents)
	}
	s.showEvents(e, 1)
	card = s.nextEvents().pop()
	s.discards |= card.Only()
	return card
}

// patrolLeft counts a floor's patrol deck. The trimmed cards are never
// chosen: the deck just runs out while that many are still unseen.
func (s *State) patrolLeft(g *Game, f int) int {
	n := (s.patrol & g.floor[f]).len() - g.trim + s.buriedPatrol(g, f).len()
	if s.guards[f].top != nowhere {
		n++
	}
	return n
}

// showPatrol makes the top card of a patrol deck known. The deck is not empty.
func (s *State) showPatrol(e *env, f int) {
	switch gd, unseen := &s.guards[f], s.patrol&e.floor[f]; {
	case gd.top != nowhere:
	case unseen.len() > e.trim:
		gd.top = cell(e.pick(e.asks.patrol[f], uint64(unseen)))
		s.patrol &^= gd.top.only()
	default:
		gd.top = cell(s.buriedPatrol(e.Game, f).pop())
	}
}

// takePatrol draws a patrol card, from a new deck if need be (GUARD-5).
func (s *State) takePatrol(e *env, f int) (card cell) {
	gd := &s.guards[f]
	if unseen := s.patrol & e.floor[f]; gd.top == nowhere && unseen.len() > e.trim+1 {
		card = cell(e.draw(e.asks.patrol[f], uint64(unseen)))
		s.patrol &^= card.bit()
	} else {
		s.refillPatrol(e, f)
		s.showPatrol(e, f)
		card, gd.top = gd.top, nowhere
	}
	e.tellGuard(EventPatrol, f, card, 0)
	return card
}

func (s *State) refillPatrol(e *env, f int) {
	if s.patrolLeft(e.Game, f) == 0 {
		s.patrol |= s.rooms(e.Game) & e.floor[f]
		e.tellGuard(EventShuffle, f, nowhere, 0)
		if e.config.GuardsSpeedUp == SwitchOn {
			s.hasten(e, f)
		}
	}
}

// looseCard is a tool or loot that lies in a room. The list is kept sorted,
// so that the same table is always the same state.
type looseCard struct {
	card Card
	at   cell
}

func (s *State) addLoose(card Card, at cell) {
	carried := looseCard{card, at}
	for i := 0; carried.card != NoCard; i++ {
		if l := &s.loose[i]; l.card == NoCard || l.card > carried.card || l.card == carried.card && l.at > carried.at {
			*l, carried = carried, *l
		}
	}
}

func (s *State) drop(e *env, card Card, at cell) {
	s.addLoose(card, at)
	e.tellCard(EventLoose, heist.Spectator, card, at)
}

func (s *State) removeLoose(card Card, at cell) {
	i := slices.Index(s.loose[:], looseCard{card, at})
	copy(s.loose[i:], s.loose[i+1:])
	s.loose[maxLoose-1] = looseCard{}
}

// looseIn returns the cards that lie in any of the cells.
func (s *State) looseIn(m cells) (cards Cards) {
	for i := 0; i < maxLoose && s.loose[i].card != NoCard; i++ {
		if m.has(s.loose[i].at) {
			cards |= s.loose[i].card.Only()
		}
	}
	return cards
}

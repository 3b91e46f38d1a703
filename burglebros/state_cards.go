package burglebros

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Cards is a set of cards: bit n is card n. In JSON it is a list of names.
type Cards uint64

// The three decks, as they are printed.
const (
	AllTools  Cards = 1<<CardBust - 1<<CardBlueprints
	AllLoot   Cards = 1<<CardBrownOut - 1<<CardBust
	AllEvents Cards = 2<<CardWhereIsHe - 1<<CardBrownOut
)

// Only returns the set that holds just this card. It is empty for NoCard.
func (c Card) Only() Cards { return 1 << c & everyCard }

// CardsOf returns the set of the given cards.
func CardsOf(cards ...Card) Cards {
	var set Cards
	for _, c := range cards {
		set |= c.Only()
	}
	return set
}

// Has reports whether the card is in the set.
func (s Cards) Has(c Card) bool { return s>>c&1 != 0 }

// Len counts the cards.
func (s Cards) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest card, or NoCard if the set is empty.
func (s Cards) First() Card { return Card(bits.TrailingZeros64(uint64(s)) % cardSlots) }

// All yields the cards in rising order.
func (s Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String lists the cards, as in "crowbar, tiara", or returns "nothing".
func (s Cards) String() string {
	if s == 0 {
		return "nothing"
	}
	return join(slices.Collect(s.All()), ", ")
}

// MarshalJSON writes a list of names.
func (s Cards) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Card{}, s.All()))
}

// UnmarshalJSON reads a list of names.
func (s *Cards) UnmarshalJSON(data []byte) error {
	var list []Card
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("a set of cards is a list of names: %w", err)
	}
	*s = CardsOf(list...)
	return nil
}

// maxCopies is the most copies of one card that a pile holds.
const maxCopies = 2

// pile is cards in no order. Those of which it has two copies are in both sets.
type pile struct{ once, twice Cards }

// of returns the part of the pile that belongs to one deck.
func (p pile) of(deck Cards) pile { return pile{p.once & deck, p.twice & deck} }

func (p pile) len() int { return p.once.Len() + p.twice.Len() }

func (p *pile) add(card Card) {
	p.twice |= p.once & card.Only()
	p.once |= card.Only()
}

func (p *pile) remove(card Card) {
	if p.twice.Has(card) {
		p.twice &^= card.Only()
	} else {
		p.once &^= card.Only()
	}
}

// queue is known cards in order, in a part of the state. The places after the last card hold 0.
type queue[T ~uint8] []T

func (q queue[T]) len() int {
	if n := slices.Index(q, 0); n >= 0 {
		return n
	}
	return len(q)
}

func (q queue[T]) cards() []T { return q[:q.len()] }

func (q queue[T]) hasRoom() bool { return q.len() < len(q) }

func (q queue[T]) push(card T) { q[q.len()] = card }

// pop takes out the first card, or gives 0.
func (q queue[T]) pop() T {
	if q.len() == 0 {
		return 0
	}
	card := q[0]
	copy(q, q[1:])
	q[len(q)-1] = 0
	return card
}

// looseCard is a tool or loot that lies in a room.
type looseCard struct {
	card Card
	at   cell
}

// looseCards is kept sorted, so that the same table is always the same state.
// The places after the last card are zero.
type looseCards [maxLoose]looseCard

func (l *looseCards) all() []looseCard {
	n := 0
	for n < len(l) && l[n].card != NoCard {
		n++
	}
	return l[:n]
}

func (l *looseCards) add(card Card, at cell) {
	place := 0
	for _, other := range l.all() {
		if other.card < card || other.card == card && other.at < at {
			place++
		}
	}
	copy(l[place+1:], l[place:])
	l[place] = looseCard{card, at}
}

func (l *looseCards) remove(card Card, at cell) {
	place := slices.Index(l[:], looseCard{card, at})
	copy(l[place:], l[place+1:])
	l[len(l)-1] = looseCard{}
}

// in returns the cards that lie in any of the rooms.
func (l *looseCards) in(rooms cells) (cards Cards) {
	for _, loose := range l.all() {
		if rooms.has(loose.at) {
			cards |= loose.card.Only()
		}
	}
	return cards
}

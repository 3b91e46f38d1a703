package rabbit

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Pile is the cards of a deck that have been seen, in the order in which they
// will come up again once the unseen ones above them are gone. A card is its
// index in the config's list. The zero Pile is empty. In JSON it is a list.
type Pile uint64

// A card takes four bits, the first card the lowest. It is stored plus one, so
// that the length needs no bits of its own.
const (
	cardBits = 4
	cardMask = 1<<cardBits - 1
)

// PileOf returns the pile of these cards. It leaves out a card that is not 0
// to 14, or that it holds already.
func PileOf(cards ...int) Pile {
	var p Pile
	for _, card := range cards {
		if card >= 0 && card < maxCards && p.set()&(1<<card) == 0 {
			p = p.with(card)
		}
	}
	return p
}

// Len counts the cards.
func (p Pile) Len() int { return (bits.Len64(uint64(p)) + cardBits - 1) / cardBits }

// All yields the cards in order.
func (p Pile) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := p; left != 0 && yield(left.first()); {
			left = left.rest()
		}
	}
}

func (p Pile) first() int { return int(p&cardMask) - 1 }
func (p Pile) rest() Pile { return p >> cardBits }

// with returns the pile with a card put at the back.
func (p Pile) with(card int) Pile { return p | Pile(card+1)<<(cardBits*p.Len()) }

// set returns the cards with no order, as package deck holds them.
func (p Pile) set() (cards uint16) {
	for card := range p.All() {
		cards |= 1 << uint(card)
	}
	return cards
}

// fits reports whether the pile holds different cards of a deck of this size.
func (p Pile) fits(size int) bool {
	return bits.Len16(p.set()) <= size && bits.OnesCount16(p.set()) == p.Len()
}

// String lists the cards, as in "[4 0 2]".
func (p Pile) String() string { return fmt.Sprint(slices.Collect(p.All())) }

// MarshalJSON writes a list of card numbers.
func (p Pile) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]int{}, p.All()))
}

// UnmarshalJSON reads a list of card numbers.
func (p *Pile) UnmarshalJSON(data []byte) error {
	var cards []int
	if json.Unmarshal(data, &cards) != nil {
		return fmt.Errorf("a pile is a list of card numbers, not %.40s", data)
	}
	pile := PileOf(cards...)
	if pile.Len() != len(cards) {
		return fmt.Errorf("a pile holds each card at most once, from 0 to %d", maxCards-1)
	}
	*p = pile
	return nil
}

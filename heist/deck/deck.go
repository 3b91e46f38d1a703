// Package deck holds cards in bit sets, without allocating.
//
// A shuffled pile has no order here. It is the set of its cards, and a card
// is picked when somebody first sees it, so a state has no order to leak.
// Cards are numbers from 0: bit n of a pile is card n.
package deck

import (
	"iter"
	"math/bits"

	"example.com/heist/heist"
)

// Bits is a pile's storage. Take the narrowest that fits, to keep a state small.
type Bits interface {
	~uint8 | ~uint16 | ~uint32 | ~uint64
}

// Full returns the pile of cards 0 to n-1, or of as many as B holds.
func Full[B Bits](n int) B { return B(1)<<max(n, 0) - 1 }

// Len counts the cards of a pile.
func Len[B Bits](pile B) int { return bits.OnesCount64(uint64(pile)) }

// Cards yields the cards of a pile in rising order.
func Cards[B Bits](pile B) iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := uint64(pile); rest != 0 && yield(bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// Draw takes a random card out of the pile. What names it for a person, and
// seen is who learns it. An empty pile gives false and uses no draw.
func Draw[B Bits](c heist.Chance, pile *B, what string, seen heist.Audience) (card int, ok bool) {
	if *pile == 0 {
		return 0, false
	}
	card = c.Draw(heist.Draw{What: what, From: heist.SetOfBits(uint64(*pile), 0), Seen: seen})
	*pile &^= 1 << uint(card)
	return card, true
}

// Deck is a face-down stock that is refilled from its discards.
type Deck[B Bits] struct {
	Stock, Discards B
}

// Draw takes a random card from the stock. If the stock is empty, the discards
// are shuffled to make a new one first. With no card in either it gives false.
func (d *Deck[B]) Draw(c heist.Chance, what string, seen heist.Audience) (card int, ok bool) {
	if d.Stock == 0 {
		d.Stock, d.Discards = d.Discards, 0
	}
	return Draw(c, &d.Stock, what, seen)
}

// Discard puts a card on the discards.
func (d *Deck[B]) Discard(card int) { d.Discards |= 1 << uint(card) }

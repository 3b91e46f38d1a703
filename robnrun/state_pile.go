package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// pile is a set of tool cards by their numbers, which is what a draw needs. It
// holds the lowest numbers of each face, so that equal piles are equal values.
type pile uint64

const everyCard = ^pile(0)

func (p pile) len() int { return bits.OnesCount64(uint64(p)) }

// toolDeck is every tool card and bag of a game, numbered face by face from 0.
type toolDeck struct {
	cards   Tools
	faceOf  [heist.MaxSet]Tool
	numbers [Bag + 1]pile // by face
}

func newToolDeck(cards Tools) toolDeck {
	d := toolDeck{cards: cards}
	number := 0
	for face := range cards.All() {
		d.faceOf[number] = face
		d.numbers[face] |= 1 << number
		number++
	}
	return d
}

// pileOf returns the pile of some of the deck's cards.
func (d *toolDeck) pileOf(cards Tools) pile {
	var p pile
	for face := Dynamite; face <= Bag; face++ {
		lowest := d.numbers[face] & -d.numbers[face]
		p |= lowest<<cards.Count(face) - lowest
	}
	return p
}

// take removes a random card from a pile, among the given ones. Only the seat
// sees it, and nobody if that is the Spectator.
func (d *toolDeck) take(p *pile, among pile, c heist.Chance, seat heist.Seat) Tool {
	from := heist.SetOfBits(uint64(*p&among), 0)
	face := d.faceOf[c.Draw(heist.Draw{What: drawToolFor[seat+1], From: from, Seen: heist.To(seat.Only())})]
	// Copies are alike, so the highest goes, whichever was drawn.
	copies := *p & d.numbers[face]
	*p &^= copies &^ (copies >> 1)
	return face
}

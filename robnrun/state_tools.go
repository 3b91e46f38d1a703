package robnrun

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Tool is the face of a card in the tool stack: one of seven tools, or a bag.
type Tool uint8

// The faces of the tool stack. A safe needs only Dynamite to Acid.
const (
	NoTool Tool = iota
	Dynamite
	Ram
	Jackhammer
	Flashlight
	IDCard
	Stethoscope
	Acid
	Bag
)

const toolTypes = int(Acid)

// card returns one card of the tool. It is empty for NoTool and for a number
// that is no tool, since a shift past the width gives 0.
func (t Tool) card() Tools { return 1 << (uint(t-1) * countBits) }

// Tools is a heap of cards in no order, with up to 15 of each face. The zero
// value is empty. In JSON it is a list of names, with one for each card.
type Tools uint32

// A heap keeps each face's count in four bits, so heaps add with + and one
// that covers another subtracts it with -.
const (
	countBits       = 4
	maxCopies       = 15
	oneOfEach Tools = 0x11111111
	noBags    Tools = 0x0fffffff // a heap & noBags is its tools alone
)

// ToolsOf returns the heap of these cards.
func ToolsOf(cards ...Tool) Tools {
	var heap Tools
	for _, card := range cards {
		heap = heap.With(card)
	}
	return heap
}

// Count says how many cards of a face the heap has.
func (h Tools) Count(t Tool) int { return int(h >> (uint(t-1) * countBits) & maxCopies) }

// Has reports whether the heap has a card of the face.
func (h Tools) Has(t Tool) bool { return h.Count(t) > 0 }

// Len counts the cards.
func (h Tools) Len() int { return int(h.wide() * everyByte >> 56) }

// With returns the heap with one more card, unless it has 15 of that face.
func (h Tools) With(t Tool) Tools {
	if h.Count(t) == maxCopies {
		return h
	}
	return h + t.card()
}

// Minus returns the cards that are left when those of other are taken away.
// Cards of other that the heap lacks are ignored.
func (h Tools) Minus(other Tools) Tools {
	difference := (h.wide() | topBits) - other.wide()
	enough := difference & topBits >> 7
	kept := difference & (enough * maxCopies)
	return Tools(kept | kept>>28)
}

// Kinds returns one card of each face in the heap.
func (h Tools) Kinds() Tools {
	h |= h >> 2
	return (h | h>>1) & oneOfEach
}

// All yields every card, from Dynamite to Bag.
func (h Tools) All() iter.Seq[Tool] {
	return func(yield func(Tool) bool) {
		for rest := h; rest != 0 && yield(rest.first()); {
			rest -= rest.first().card()
		}
	}
}

// String lists the cards, as in "2 dynamite, acid", or returns "nothing".
func (h Tools) String() string { return h.things().String() }

// MarshalJSON writes the heap as a list of names.
func (h Tools) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Tool{}, h.All()))
}

// UnmarshalJSON reads a list of names.
func (h *Tools) UnmarshalJSON(data []byte) error {
	var names []string // a []Tool would take a lone string as base64
	if json.Unmarshal(data, &names) != nil {
		return fmt.Errorf(`cards are a list of names, such as ["ram", "acid"], and not %.40q`, data)
	}
	var heap Tools
	for _, name := range names {
		t, err := toolNames.Parse(name)
		if err != nil {
			return err
		}
		heap = heap.With(t)
	}
	if heap.Len() != len(names) {
		return fmt.Errorf(`a list of cards cannot hold "none", or more than %d of one tool`, maxCopies)
	}
	*h = heap
	return nil
}

const (
	everyByte = 0x0101010101010101
	topBits   = 0x8080808080808080
)

// wide gives each count a byte. With the top bit of each byte set, one
// subtraction compares all eight counts: the bit stays where there was enough.
func (h Tools) wide() uint64 { return uint64(h&0x0f0f0f0f) | uint64(h&0xf0f0f0f0)<<28 }

// covers reports whether the heap holds every card of other.
func (h Tools) covers(other Tools) bool {
	// The subtraction borrows from a count's neighbour only if that count is short.
	difference := uint64(h) - uint64(other)
	borrows := difference ^ uint64(h) ^ uint64(other)
	return borrows&(uint64(oneOfEach)<<countBits) == 0
}

// common returns the cards that both heaps hold.
func (h Tools) common(other Tools) Tools { return h - h.Minus(other) }

// union returns the least heap that covers both.
func (h Tools) union(other Tools) Tools { return h + other.Minus(h) }

// only returns the heap's cards of the faces that other has.
func (h Tools) only(other Tools) Tools { return h & (other.Kinds() * maxCopies) }

// types counts the different faces.
func (h Tools) types() int { return bits.OnesCount32(uint32(h.Kinds())) }

// first returns the lowest face of a heap that is not empty.
func (h Tools) first() Tool { return Tool(bits.TrailingZeros32(uint32(h))/countBits) + 1 }

// faces returns the heap's faces as choices for a move.
func (h Tools) faces() choices {
	// Each line halves the gaps between the bits that Kinds leaves.
	set := choices(h.Kinds())
	set = (set | set>>3) & 0x03030303
	set = (set | set>>6) & 0x000f000f
	set = (set | set>>12) & 0xff
	return set << Dynamite
}

// counts returns each number of cards that some face has, other than 0.
func (h Tools) counts() (set choices) {
	for ; h != 0; h >>= countBits {
		set = set.with(int(h & maxCopies))
	}
	return set &^ 1
}

// stock is a heap that cards are counted out of.
type stock struct {
	left  Tools
	short bool // a card was asked for that it lacked
}

func (s *stock) remove(heaps ...Tools) {
	for _, heap := range heaps {
		s.short = s.short || !s.left.covers(heap)
		s.left = s.left.Minus(heap)
	}
}

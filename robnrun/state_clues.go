package robnrun

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Clues is a set of clue cards. In JSON it is a list of their numbers.
type Clues uint16

var everyClue = cluesWhere(func(*clueRow) bool { return true })

// only returns the set of this one card. It is empty for a number that is no
// card, since a shift past the width gives 0.
func (c Clue) only() Clues { return 1 << uint8(c-1) }

// CluesOf returns the set of these cards. It ignores a number that is no card.
func CluesOf(cards ...Clue) Clues {
	var set Clues
	for _, c := range cards {
		set |= c.only()
	}
	return set
}

// Has reports whether the card is in the set.
func (s Clues) Has(c Clue) bool { return s&c.only() != 0 }

// Len counts the cards.
func (s Clues) Len() int { return bits.OnesCount16(uint16(s)) }

// All yields the cards in rising order.
func (s Clues) All() iter.Seq[Clue] {
	return func(yield func(Clue) bool) {
		for rest := s; rest != 0 && yield(Clue(bits.TrailingZeros16(uint16(rest))+1)); {
			rest &= rest - 1
		}
	}
}

// numbers returns the cards' printed numbers, for a draw.
func (s Clues) numbers() heist.Set { return heist.SetOfBits(uint64(s)<<1, 0) }

// String lists the numbers, as in "1, 3, 12", or returns "none".
func (s Clues) String() string {
	if s == 0 {
		return "none"
	}
	var numbers []string
	for c := range s.All() {
		numbers = append(numbers, strconv.Itoa(int(c)))
	}
	return strings.Join(numbers, ", ")
}

// MarshalJSON writes the set as a list of numbers.
func (s Clues) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Clue{}, s.All()))
}

// UnmarshalJSON reads a list of numbers.
func (s *Clues) UnmarshalJSON(data []byte) error {
	var cards []Clue
	if err := json.Unmarshal(data, &cards); err != nil {
		return fmt.Errorf("clues are a list of numbers from 1 to 16: %w", err)
	}
	set := CluesOf(cards...)
	if set.Len() != len(cards) {
		return fmt.Errorf("clues are different numbers from 1 to 16, not %.60s", fmt.Sprint(cards))
	}
	*s = set
	return nil
}

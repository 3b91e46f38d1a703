package robnrun

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// Clue is a clue card, by its printed number from 1 to 16. It goes into JSON
// as that number.
type Clue int8

// The clue cards.
const (
	ClueNeeded    Clue = iota + 1 // 1: name a tool that is still needed
	ClueUnneeded                  // 2: name a tool that is not needed, or no longer
	ClueTypes                     // 3: say how many types are needed in all
	ClueAmount                    // 4: say how many of one unnamed tool are needed in all
	ClueMissing                   // 5: say how many tools are still missing
	ClueAlarm                     // 6: show the alarm stack
	ClueMore                      // 7: say how many face-up types need more
	ClueShowCount                 // 8: the crew show a card each; say how many are needed
	ClueShowPoint                 // 9: the crew show a card each; point at one
	ClueGroup                     // 10: name a group with a tool that is still needed
	ClueInspect                   // 11: one member shows a hand; order an exchange or none
	ClueQuestion                  // 12: one member asks a question; answer it
	ClueTurn                      // 13: the crew each turn a card to face everyone
	CluePassOn                    // 14: the crew each pass a card on, with advice
	ClueWords                     // 15: everyone says one word
	ClueListen                    // 16: end the round's clues; all hands are shown
)

const cluesDealt = 6

var clueTitles = [...]string{
	ClueNeeded:    "a needed tool",
	ClueUnneeded:  "a tool not needed",
	ClueTypes:     "types in all",
	ClueAmount:    "amount of one tool",
	ClueMissing:   "tools missing",
	ClueAlarm:     "show the alarm stack",
	ClueMore:      "face-up types short",
	ClueShowCount: "show and count",
	ClueShowPoint: "show and point",
	ClueGroup:     "a needed group",
	ClueInspect:   "inspect a hand",
	ClueQuestion:  "one question",
	ClueTurn:      "turn a card",
	CluePassOn:    "pass a card on",
	ClueWords:     "one word each",
	ClueListen:    "listen to the crew",
}

// Title returns a few words that say what the card does, or "" if there is no
// such card.
func (c Clue) Title() string {
	if c.only() == 0 {
		return ""
	}
	return clueTitles[c]
}

func (c Clue) only() Clues { return 1 << uint8(c-1) }

// Clues is a set of clue cards. In JSON it is a list of their numbers.
type Clues uint16

const everyClue = ^Clues(0)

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
		for rest := s; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

func (s Clues) first() Clue { return Clue(bits.TrailingZeros16(uint16(s)) + 1) }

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

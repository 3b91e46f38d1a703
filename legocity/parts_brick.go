package legocity

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"example.com/heist/heist/enum"
)

// Brick is a move brick: one of the numbers 1 to 6, or Train (PART-2).
type Brick uint8

// The bricks that are not numbers.
const (
	NoBrick Brick = 0 // no turn has begun
	Train   Brick = 7
)

var bricks = enum.New[Brick]("brick", "none", "1", "2", "3", "4", "5", "6", "train")

// Bricks is a set of bricks: bit n is Brick n. In JSON it is a list.
type Bricks uint8

// AllBricks is the set of all seven.
const AllBricks Bricks = 0b1111_1110

// BricksOf returns the set of the given bricks.
func BricksOf(list ...Brick) Bricks {
	var set Bricks
	for _, b := range list {
		set |= 1 << b
	}
	return set & AllBricks
}

// Has reports whether the brick is in the set.
func (s Bricks) Has(b Brick) bool { return s>>b&1 != 0 }

// Len counts the bricks.
func (s Bricks) Len() int { return bits.OnesCount8(uint8(s)) }

// All yields the numbers in rising order, and then the train.
func (s Bricks) All() iter.Seq[Brick] {
	return func(yield func(Brick) bool) {
		for rest := uint8(s); rest != 0 && yield(Brick(bits.TrailingZeros8(rest))); {
			rest &= rest - 1
		}
	}
}

// String lists the bricks, as in "2 5 train", or returns "none".
func (s Bricks) String() string { return string(s.appendNames(nil)) }

func (s Bricks) appendNames(text []byte) []byte {
	if s == 0 {
		return append(text, "none"...)
	}
	for b := range s.All() {
		text = append(append(text, b.String()...), ' ')
	}
	return text[:len(text)-1]
}

// MarshalJSON writes a list of bricks.
func (s Bricks) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Brick{}, s.All()))
}

// UnmarshalJSON reads a list of bricks.
func (s *Bricks) UnmarshalJSON(data []byte) error {
	var list []Brick
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("a set of bricks is a list of their names: %w", err)
	}
	if BricksOf(list...).Len() != len(list) {
		return fmt.Errorf("a set of bricks holds each at most once, from %v", AllBricks)
	}
	*s = BricksOf(list...)
	return nil
}

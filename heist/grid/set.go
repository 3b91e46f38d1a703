package grid

import (
	"encoding/json"
	"iter"
	"math/bits"
	"slices"
)

// Set is a set of cells. The zero Set is empty. In JSON it is a list.
type Set struct {
	// Four fields stay in registers, where an array would not.
	a, b, c, d uint64
}

// SetOf returns the set of the given cells.
func SetOf(cells ...Cell) Set {
	var s Set
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// A shift by 64 or more gives 0, so just one word gets the bit.
func only(c Cell) Set { return Set{1 << c, 1 << (c - 64), 1 << (c - 128), 1 << (c - 192)} }

// Has reports whether the cell is in the set.
func (s Set) Has(c Cell) bool { return [4]uint64{s.a, s.b, s.c, s.d}[c>>6]>>(c&63)&1 != 0 }

// With returns the set with the cell added.
func (s Set) With(c Cell) Set { return s.Or(only(c)) }

// Without returns the set with the cell removed.
func (s Set) Without(c Cell) Set { return s.AndNot(only(c)) }

// Or returns the cells of either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// And returns the cells of both sets.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// AndNot returns the cells of s that are not in t.
func (s Set) AndNot(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Len counts the cells.
func (s Set) Len() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.c) + bits.OnesCount64(s.d)
}

// First returns the first cell in reading order, or false if the set is empty.
func (s Set) First() (Cell, bool) {
	for c := range s.All() {
		return c, true
	}
	return 0, false
}

// All yields the cells in reading order.
func (s Set) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [4]uint64{s.a, s.b, s.c, s.d} {
			for ; word != 0; word &= word - 1 {
				if !yield(Cell(i<<6 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// MarshalJSON writes the set as a list of cells.
func (s Set) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]Cell{}, s.All()))
}

// UnmarshalJSON reads a list of cells.
func (s *Set) UnmarshalJSON(data []byte) error {
	var texts []string
	if err := json.Unmarshal(data, &texts); err != nil {
		return err
	}
	var set Set
	for _, text := range texts {
		c, err := ParseCell(text)
		if err != nil {
			return err
		}
		set = set.With(c)
	}
	*s = set
	return nil
}

// A row never straddles two words, so only the vertical shifts carry. The
// caller first masks out the cells that would leave by a side.

func (s Set) east() Set { return Set{s.a << 1, s.b << 1, s.c << 1, s.d << 1} }
func (s Set) west() Set { return Set{s.a >> 1, s.b >> 1, s.c >> 1, s.d >> 1} }

func (s Set) south() Set {
	return Set{s.a << 16, s.b<<16 | s.a>>48, s.c<<16 | s.b>>48, s.d<<16 | s.c>>48}
}

func (s Set) north() Set {
	return Set{s.a>>16 | s.b<<48, s.b>>16 | s.c<<48, s.c>>16 | s.d<<48, s.d >> 16}
}

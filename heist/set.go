package heist

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// MaxSet is the number of members that a Set can hold.
const MaxSet = 128

// Set is a set of the numbers 0 to 127: the faces of a die, or the cards left
// in a deck. Other numbers are never members. In JSON it is a list.
type Set struct {
	lo, hi uint64
}

// SetOfBits returns the set whose members 0 to 63 are the bits of lo, and
// whose members 64 to 127 are the bits of hi.
func SetOfBits(lo, hi uint64) Set { return Set{lo, hi} }

// SetOf returns the set of the given members.
func SetOf(members ...int) Set {
	var s Set
	for _, n := range members {
		s = s.With(n)
	}
	return s
}

// Below returns the set of 0 to n-1.
func Below(n int) Set {
	return Set{1<<uint(max(n, 0)) - 1, 1<<uint(max(n, 64)-64) - 1}
}

// A shift by 64 or more gives 0, which covers numbers out of range.
func single(n int) Set { return Set{1 << uint(n), 1 << uint(n-64)} }

// Bits returns the two words that SetOfBits takes.
func (s Set) Bits() (lo, hi uint64) { return s.lo, s.hi }

// Has reports whether n is a member.
func (s Set) Has(n int) bool { return !s.And(single(n)).Empty() }

// With returns the set with n added.
func (s Set) With(n int) Set { return s.Or(single(n)) }

// Without returns the set with n removed.
func (s Set) Without(n int) Set { return s.AndNot(single(n)) }

// Or returns the members of either set.
func (s Set) Or(t Set) Set { return Set{s.lo | t.lo, s.hi | t.hi} }

// And returns the members of both sets.
func (s Set) And(t Set) Set { return Set{s.lo & t.lo, s.hi & t.hi} }

// AndNot returns the members of s that are not in t.
func (s Set) AndNot(t Set) Set { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }

// Empty reports whether the set has no member.
func (s Set) Empty() bool { return s.lo|s.hi == 0 }

// Len counts the members.
func (s Set) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the lowest member, or 0 if the set is empty.
func (s Set) First() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return (64 + bits.TrailingZeros64(s.hi)) % MaxSet
}

// All yields the members in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Without(rest.First())
		}
	}
}

// String lists the members, as in "[1 2 5]".
func (s Set) String() string { return fmt.Sprint(slices.Collect(s.All())) }

// MarshalJSON writes the set as a list of numbers.
func (s Set) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]int{}, s.All()))
}

// UnmarshalJSON reads a list of numbers.
func (s *Set) UnmarshalJSON(data []byte) error {
	var list []int
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("a set is a list of numbers: %w", err)
	}
	for _, n := range list {
		if n < 0 || n >= MaxSet {
			return fmt.Errorf("set member %d is outside 0 to %d", n, MaxSet-1)
		}
	}
	*s = SetOf(list...)
	return nil
}

// nth returns the member that has k smaller ones. k must be below Len.
func (s Set) nth(k int) int {
	if low := bits.OnesCount64(s.lo); k >= low {
		return 64 + nthBit(s.hi, countsOf(s.hi), uint64(k-low))
	}
	return nthBit(s.lo, countsOf(s.lo), uint64(k))
}

// The lowest and the highest bit of each byte.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// countsOf returns in byte i how many bits are set in bytes 0 to i of the word.
func countsOf(word uint64) uint64 {
	word -= word >> 1 & (0x55 * ones)
	word = word&(0x33*ones) + word>>2&(0x33*ones)
	return (word + word>>4) & (0x0f * ones) * ones
}

// nthBit finds the set bit that has k set bits below it. It does not branch,
// since k is random and a loop would be mispredicted on most draws.
func nthBit(word, counts, k uint64) int {
	shift := bits.TrailingZeros64(highs&^(k*ones|highs-counts)|1<<63) & 56
	return shift + int(nthInByte[uint8(word>>shift)][(k-counts<<8>>shift)&7])
}

var nthInByte = func() (table [256][8]uint8) {
	for b := range table {
		for k, rest := 0, uint8(b); rest != 0; k, rest = k+1, rest&(rest-1) {
			table[b][k] = uint8(bits.TrailingZeros8(rest))
		}
	}
	return table
}()

package legocity

import (
	"iter"
	"math/bits"
)

// Streets and buildings are each numbered in reading order, from 0.
type (
	street   uint8
	building uint8
)

// These two numbers are past the end of a set, so no set holds them.
const (
	noStreet   street   = maxStreets // where a thief is while it is off the board
	noBuilding building = maxStreets // where the helicopter is while it is off the board
)

// set is some streets or some buildings: bit n is number n. So | joins two
// sets, and &^ takes one from another.
type set[T street | building] uint64

func setOf[T street | building](member T) set[T] { return 1 << member }

func (s set[T]) has(member T) bool { return s&(1<<member) != 0 }

func (s set[T]) without(member T) set[T] { return s &^ (1 << member) }

func (s set[T]) len() int { return bits.OnesCount64(uint64(s)) }

func (s set[T]) first() T { return T(bits.TrailingZeros64(uint64(s))) }

// all yields the members in reading order.
func (s set[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := uint64(s); rest != 0 && yield(T(bits.TrailingZeros64(rest))); {
			rest &= rest - 1
		}
	}
}

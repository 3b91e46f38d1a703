package robnrun

import (
	"iter"
	"math/bits"
)

// choices is a set of the values that one field of a move may take: tools,
// seats, counts and so on, each below 32.
type choices uint32

// between returns the values from low to high.
func between(low, high int) choices { return 1<<(high+1) - 1<<low }

func (c choices) has(value int) bool { return c>>uint(value)&1 != 0 }

func (c choices) with(value int) choices { return c | 1<<uint(value) }

// all yields the values in rising order.
func (c choices) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := c; rest != 0 && yield(bits.TrailingZeros32(uint32(rest))); {
			rest &= rest - 1
		}
	}
}

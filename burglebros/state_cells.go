package burglebros

import (
	"iter"
	"math/bits"
)

// cell numbers the rooms of one job with no gaps in the count, so that the
// whole building fits the bits of a word. A Room cannot, since it means the
// same in every job. A patrol card has the number of its room.
type cell uint8

const (
	maxCells      = 50
	nowhere  cell = maxCells
	roof     cell = maxCells + 1
	// firstLostVisual is the Lost Visual card of the lowest floor. Those of the others follow it.
	firstLostVisual cell = maxCells + 2
	cellCount            = 64
)

// cells is a set of cells. It never holds nowhere.
type cells uint64

const (
	inside     cells = 1<<maxCells - 1 // every cell that can be a room
	everywhere cells = inside | 1<<roof
)

// only returns the set of just c, which is empty if c is nowhere.
func (c cell) only() cells { return 1 << (c % cellCount) &^ (1 << nowhere) }

func (m cells) has(c cell) bool { return m>>(c%cellCount)&1 != 0 }
func (m cells) first() cell     { return cell(bits.TrailingZeros64(uint64(m))) }
func (m cells) len() int        { return bits.OnesCount64(uint64(m)) }
func (m cells) several() bool   { return m&(m-1) != 0 }

// when returns the set if the condition holds, and otherwise none.
func (m cells) when(condition bool) cells {
	if condition {
		return m
	}
	return 0
}

func (m cells) all() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for rest := m; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

package quake

import (
	"math/bits"
	"slices"

	"example.com/heist/heist"
)

// packed is a Move in one word, which goes into a list with one store where
// its four fields would take four.
type packed uint32

func (m Move) packed() packed {
	return packed(m.Kind) | packed(m.Figure)<<8 | packed(m.Item)<<16 | packed(m.At)<<24
}

func (m *Move) unpack(p packed) {
	m.Kind, m.Figure, m.Item, m.At = MoveKind(p), Figure(p>>8), uint8(p>>16), Space(p>>24)
}

func add(buf []Move, p packed) []Move {
	n := len(buf)
	buf = append(buf, Move{})
	buf[n].unpack(p)
	return buf
}

// appendAt appends a move once for each space of an area.
func appendAt(buf []Move, p packed, a area) []Move {
	lo, hi := a.Bits()
	spare, n := buf[:cap(buf)], len(buf)
	for ; lo != 0 && uint(n) < uint(len(spare)); lo, n = lo&(lo-1), n+1 {
		spare[n].unpack(p | packed(bits.TrailingZeros64(lo))<<24)
	}
	for ; hi != 0 && uint(n) < uint(len(spare)); hi, n = hi&(hi-1), n+1 {
		spare[n].unpack(p + packed(64+bits.TrailingZeros64(hi))<<24)
	}
	if lo|hi == 0 {
		return spare[:n]
	}
	rest := heist.SetOfBits(lo, hi)
	return appendAt(slices.Grow(spare, rest.Len()), p, rest)
}

// activations holds the moves that activate each set of a gang's thieves.
var activations = func() (table [maxPlayers][1 << gangSize][gangSize]Move) {
	for seat := range table {
		for set := range table[seat] {
			list := table[seat][set][:0]
			for rest := crowd(set) << (seat * gangSize); rest != 0; rest = rest.others() {
				list = append(list, Move{Kind: MoveActivate, Figure: rest.first()})
			}
		}
	}
	return table
}()

// appendActivations copies a whole row where it can, so as not to branch on its length.
func appendActivations(buf []Move, seat heist.Seat, thieves crowd) []Move {
	set := uint8(thieves>>(seat&3*gangSize)) % (1 << gangSize)
	row, n, count := &activations[seat&3][set], len(buf), bits.OnesCount8(set)
	if cap(buf) < n+gangSize {
		return append(buf, row[:count]...)
	}
	*(*[gangSize]Move)(buf[n : n+gangSize]) = *row
	return buf[:n+count]
}

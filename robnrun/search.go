package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// safeIndex sorts the safes into sets, so that a search can rule out many with
// one operation.
type safeIndex struct {
	needs [heist.MaxSet]Tools // by number
	// atLeast[i][n] holds the safes that need n or more of tool i+1, and
	// sized[n] those that need n tools in all.
	atLeast [toolTypes][maxCopies + 2]heist.Set
	sized   [maxCopies + 1]heist.Set
}

func (x *safeIndex) add(number int, need Tools) {
	x.needs[number] = need
	x.sized[need.Len()] = x.sized[need.Len()].With(number)
	for i := range x.atLeast {
		for n := range need.Count(Tool(i+1)) + 1 {
			x.atLeast[i][n] = x.atLeast[i][n].With(number)
		}
	}
}

// bounds is what the plainer clues say of the total need. It only saves work:
// evidence.fits has the last word on every set that is within it.
type bounds struct {
	least, most Tools
	size        int // 0 if unknown
}

func (e *evidence) bounds() bounds {
	b := bounds{least: e.faceUp, most: anyTools&^e.closed | e.faceUp}
	for i := range e.claims {
		switch n := &e.notes[i]; {
		case n.Clue == ClueMissing:
			b.size = int(n.Number) + (n.FaceUp & anyTools).Len()
		case n.Clue == ClueNeeded, n.Question == QuestionNeeded && n.Yes:
			b.least = b.least.union((n.FaceUp & anyTools).With(n.Tool))
		case n.Clue == ClueUnneeded, n.Question == QuestionNeeded:
			b.most = b.most.common(anyTools&^anyTools.only(n.Tool.card()) | n.FaceUp)
		}
	}
	return b
}

// finishing returns the safes that bring a sum within the bounds.
func (x *safeIndex) finishing(b *bounds, sum Tools, safes heist.Set) heist.Set {
	if b.size > 0 {
		safes = safes.And(x.sized[min(max(b.size-sum.Len(), 0), maxCopies)])
	}
	want, room := b.least.Minus(sum), b.most.Minus(sum)
	for i := range x.atLeast {
		safes = safes.And(x.atLeast[i][want&maxCopies]).AndNot(x.atLeast[i][room&maxCopies+1])
		want, room = want>>4, room>>4
	}
	return safes
}

// each yields every set that fits, in a fixed order, with what it needs. There
// are at most 161,700 to try.
func (e *evidence) each(yield func(safes safeSet, need Tools) bool) {
	b := e.bounds()
	e.extend(&b, safeSet{}, 0, 0, e.unseen, yield)
}

// extend tries each safe of from as the next of a set that has so many.
func (e *evidence) extend(b *bounds, safes safeSet, has int, sum Tools, from heist.Set, yield func(safeSet, Tools) bool) bool {
	index, last := &e.g.index, has == e.count-1
	if last {
		from = index.finishing(b, sum, from)
	}
	for lo, hi := from.Bits(); lo|hi != 0; {
		number := bits.TrailingZeros64(lo)
		if lo == 0 {
			number += bits.TrailingZeros64(hi)
			hi &= hi - 1
		}
		lo &= lo - 1
		need := sum + index.needs[number%heist.MaxSet]
		safes[has] = uint8(number)
		if last && e.fits(need) && !yield(safes, need) {
			return false
		}
		if !last && b.most.covers(need) && !e.extend(b, safes, has+1, need, heist.SetOfBits(lo, hi), yield) {
			return false
		}
	}
	return true
}

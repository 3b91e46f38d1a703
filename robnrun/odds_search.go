package robnrun

import (
	"math/bits"

	"example.com/heist/heist"
)

// safeSet holds the numbers of a robbery's safes, and then zeros.
type safeSet [maxSafesAtOnce]uint8

// bounds is what the plainer clues say of the total need. It only saves work:
// evidence.fits has the last word on every set that is within it.
type bounds struct {
	least, most Tools
	capped      choices // the tools that most sets a limit to
	size, types int     // 0 if unknown
}

func (e *evidence) bounds() bounds {
	b := bounds{least: e.faceUp, most: noBags&^e.unneeded | e.faceUp}
	for i := range e.claimCount {
		n := &e.claims[i]
		faceUp := n.FaceUp & noBags
		switch {
		case n.Clue == ClueMissing:
			b.size = int(n.Number) + faceUp.Len()
		case n.Clue == ClueTypes:
			b.types = int(n.Number)
		case n.Clue == ClueNeeded, n.Question == QuestionNeeded && n.Yes:
			b.least = b.least.union(faceUp.With(n.Tool))
		case n.Clue == ClueUnneeded, n.Question == QuestionNeeded:
			b.most = b.most.common(noBags&^noBags.only(n.Tool.card()) | faceUp)
		}
	}
	b.capped = (noBags - b.most&noBags).faces()
	return b
}

// completing returns the safes that bring a sum of needs within the bounds.
func (d *safeDeck) completing(b *bounds, sum Tools, safes heist.Set) heist.Set {
	if b.size > 0 {
		safes = safes.And(d.sized[min(max(b.size-sum.Len(), 0), maxCopies)])
	}
	want, room := b.least.Minus(sum), b.most.Minus(sum)
	for t := range want.faces().all() {
		safes = safes.And(d.atLeast[t][want.Count(Tool(t))])
	}
	for t := range b.capped.all() {
		safes = safes.AndNot(d.atLeast[t][room.Count(Tool(t))+1])
	}
	return safes
}

// each yields every set that fits, in a fixed order, with what it needs. There
// are at most 161,700 to try.
func (e *evidence) each(yield func(safes safeSet, need Tools) bool) {
	b := e.bounds()
	e.extend(&b, &safeSet{}, 0, 0, e.unseen, yield)
}

// extend tries each safe of from as the next of a set that has so many, and
// reports whether to go on.
func (e *evidence) extend(b *bounds, safes *safeSet, has int, sum Tools, from heist.Set, yield func(safeSet, Tools) bool) bool {
	if has == e.count-1 {
		return e.complete(b, safes, sum, from, yield)
	}
	for number := range from.All() {
		from = from.Without(number)
		need := sum + e.deck.faces[number].Needs
		safes[has] = uint8(number)
		within := b.most.covers(need) && (b.types == 0 || need.types() <= b.types)
		if within && !e.extend(b, safes, has+1, need, from, yield) {
			return false
		}
	}
	return true
}

// complete is extend for the last safe of a set. It is where the time goes, so
// it walks the two words of a set itself.
func (e *evidence) complete(b *bounds, safes *safeSet, sum Tools, from heist.Set, yield func(safeSet, Tools) bool) bool {
	low, high := e.deck.completing(b, sum, from).Bits()
	for half, word := range [...]uint64{low, high} {
		for ; word != 0; word &= word - 1 {
			number := 64*half + bits.TrailingZeros64(word)
			need := sum + e.deck.faces[number].Needs
			if b.types != 0 && need.types() != b.types || !e.fits(need) {
				continue
			}
			safes[e.count-1] = uint8(number)
			if !yield(*safes, need) {
				return false
			}
		}
	}
	return true
}

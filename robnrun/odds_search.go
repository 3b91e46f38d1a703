package robnrun

import "example.com/heist/heist"

// safeSet holds the numbers of a robbery's safes, and then zeros.
type safeSet [maxSafesAtOnce]uint8

// bounds is what the plainer clues say of the total need. It only saves work:
// evidence.fits has the last word on every set that is within it.
type bounds struct {
	least, most Tools
	size        int // 0 if unknown
}

func (e *evidence) bounds() bounds {
	b := bounds{least: e.faceUp, most: noBags&^e.unneeded | e.faceUp}
	for i := range e.claimCount {
		n := &e.claims[i]
		faceUp := n.FaceUp & noBags
		switch {
		case n.Clue == ClueMissing:
			b.size = int(n.Number) + faceUp.Len()
		case n.Clue == ClueNeeded, n.Question == QuestionNeeded && n.Yes:
			b.least = b.least.union(faceUp.With(n.Tool))
		case n.Clue == ClueUnneeded, n.Question == QuestionNeeded:
			b.most = b.most.common(noBags&^noBags.only(n.Tool.card()) | faceUp)
		}
	}
	return b
}

// completing returns the safes that bring a sum of needs within the bounds.
func (d *safeDeck) completing(b *bounds, sum Tools, safes heist.Set) heist.Set {
	if b.size > 0 {
		safes = safes.And(d.sized[min(max(b.size-sum.Len(), 0), maxCopies)])
	}
	want, room := b.least.Minus(sum), b.most.Minus(sum)
	for t := Dynamite; t <= Acid; t++ {
		safes = safes.And(d.atLeast[t][want.Count(t)]).AndNot(d.atLeast[t][room.Count(t)+1])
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
	last := has == e.count-1
	if last {
		from = e.deck.completing(b, sum, from)
	}
	for number := range from.All() {
		need := sum + e.deck.faces[number].Needs
		safes[has] = uint8(number)
		if last && e.fits(need) && !yield(*safes, need) {
			return false
		}
		if !last && b.most.covers(need) && !e.extend(b, safes, has+1, need, from.AndNot(heist.Below(number+1)), yield) {
			return false
		}
	}
	return true
}

package robnrun

import (
	"slices"

	"example.com/heist/heist"
)

// safeDeck is the faces of the safe cards, sorted into sets so that a search can
// rule out many at once.
type safeDeck struct {
	all   heist.Set // their numbers, from 1
	faces [heist.MaxSet]Safe
	// most is the most of each tool that one robbery can need.
	most Tools
	// atLeast[t][n] holds the safes that need n or more of tool t, and sized[n]
	// those that need n tools in all.
	atLeast [Acid + 1][maxCopies + 2]heist.Set
	sized   [maxCopies + 1]heist.Set
}

func newSafeDeck(safes []Safe) *safeDeck {
	d := &safeDeck{}
	for i, safe := range safes {
		number, size := i+1, safe.Needs.Len()
		d.all = d.all.With(number)
		d.faces[number] = safe
		d.sized[size] = d.sized[size].With(number)
	}
	for t := Dynamite; t <= Acid; t++ {
		var counts []int
		for i, safe := range safes {
			counts = append(counts, safe.Needs.Count(t))
			for n := range safe.Needs.Count(t) + 1 {
				d.atLeast[t][n] = d.atLeast[t][n].With(i + 1)
			}
		}
		slices.Sort(counts)
		for _, count := range counts[len(counts)-maxSafesAtOnce:] {
			d.most += Tools(count) * t.card()
		}
	}
	return d
}

// countsOf returns the amounts of a tool that clue 12 may ask about.
func (d *safeDeck) countsOf(t Tool) choices { return between(1, d.most.Count(t)) }

func (d *safeDeck) card(number int) SafeCard {
	return SafeCard{Number: number, Needs: d.faces[number].Needs, Gold: d.faces[number].Gold}
}

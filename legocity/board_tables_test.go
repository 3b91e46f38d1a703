package legocity_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
	"example.com/heist/legocity/legocitytest"
)

// walkEnds is the oracle: every end of a walk that takes n more steps.
func walkEnds(g grid.Grid, streets grid.Set, walked []grid.Cell, n int) (ends grid.Set) {
	at := walked[len(walked)-1]
	if n == 0 {
		return grid.SetOf(at)
	}
	for d := range grid.Dirs {
		if next, open := g.Step(at, d); open && streets.Has(next) && !slices.Contains(walked, next) {
			ends = ends.Or(walkEnds(g, streets, append(walked, next), n-1))
		}
	}
	return ends
}

func TestDestinationsAndPathsMatchAPlainWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := legocitytest.Maps().Draw(t, "map")
		g, err := legocity.New(legocity.Config{Map: text})
		require.NoError(t, err)
		art, err := grid.Parse(text)
		require.NoError(t, err)
		city, streets := art.Grid, g.Layout().Streets

		from := rapid.SampledFrom(slices.Collect(streets.All())).Draw(t, "from")
		for n := 1; n <= 6; n++ {
			ends := walkEnds(city, streets, []grid.Cell{from}, n)
			require.Equal(t, ends, g.Destinations(from, legocity.Brick(n)))
			if ends.Empty() {
				continue
			}
			s, err := legocitytest.Scene{Brick: legocity.Brick(n), Thieves: []string{"jail", "jail", from.String(), "jail"}}.State(g)
			require.NoError(t, err)
			moves := g.Moves(s, legocity.Thieves, nil)
			require.Len(t, moves, ends.Len())
			for _, m := range moves {
				var log heist.Log[legocity.Event]
				_, err := g.Apply(s, legocity.Thieves, m, heist.Seeded(1), &log)
				require.NoError(t, err)
				walked := []grid.Cell{from}
				for next := range log.For(0)[0].Path.All() {
					require.True(t, walkEnds(city, streets, walked, 1).Has(next))
					walked = append(walked, next)
				}
				require.Equal(t, []grid.Cell{m.At}, walked[n:])
			}
		}
	})
}

func TestOnAnOpenGridAMoveKeepsItsParity(t *testing.T) {
	g := newGame(t, legocity.Config{Map: "inn # # # # # # zoo\nS S SP SP . . . .\n" + strings.Repeat(". . . . . . . .\n", 7)})
	for from := range g.Layout().Streets.All() {
		for n := 1; n <= 6; n++ {
			var want grid.Set
			for to := range g.Layout().Streets.All() {
				across, down := from.Col()-to.Col(), from.Row()-to.Row()
				if d := max(across, -across) + max(down, -down); d > 0 && d <= n && d%2 == n%2 {
					want = want.With(to)
				}
			}
			assert.Equal(t, want, g.Destinations(from, legocity.Brick(n)), "%d from %v", n, from)
		}
	}
	assert.True(t, g.Destinations(cell("A1"), 1).Empty(), "a building")
	assert.True(t, g.Destinations(cell("A2"), 8).Empty(), "no such brick")
}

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

// randomCity has a fixed street along the top, and below it random gaps and walls.
func randomCity(t *rapid.T) grid.Grid {
	cols, rows := rapid.IntRange(6, 8).Draw(t, "cols"), rapid.IntRange(1, 8).Draw(t, "rows")
	g, _ := grid.New(cols, rows)
	for c := range g.Cells().All() {
		switch n := rapid.IntRange(0, 9).Draw(t, "cell"); {
		case c.Row() == 0 && (c.Col() == 0 || c.Col() == cols-1):
			g = g.WithWall(c, grid.South)
		case c.Row() == 0:
		case n >= 8:
			g = g.WithGap(c)
		case n >= 6:
			g = g.WithWall(c, []grid.Dir{grid.North, grid.West}[n-6])
		}
	}
	for c := range g.Cells().AndNot(g.Reach(0)).All() {
		g = g.WithGap(c)
	}
	return g
}

func TestDestinationsAndPathsMatchAPlainWalk(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		city := randomCity(t)
		cols, _ := city.Size()
		labels := map[grid.Cell]string{0: "inn", 1: "SP", 2: "SP", 3: "S", 4: "S", grid.At(cols-1, 0): "zoo"}
		g, err := legocity.New(legocity.Config{Map: city.Draw(func(c grid.Cell) string { return labels[c] })})
		require.NoError(t, err)
		streets := city.Cells().Without(0).Without(grid.At(cols-1, 0))
		require.Equal(t, streets, g.Layout().Streets)

		from := rapid.SampledFrom(slices.Collect(streets.All())).Draw(t, "from")
		for n := 1; n <= 6; n++ {
			ends := walkEnds(city, streets, []grid.Cell{from}, n)
			require.Equal(t, ends, g.Destinations(from, legocity.Brick(n)))
			if ends.Empty() {
				continue
			}
			s, err := g.FromPosition(position(1, legocity.Brick(n), "- - "+from.String()+" - B1 C1"))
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

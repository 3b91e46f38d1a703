package grid_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// maze makes a grid with random walls and gaps, and the same as a gonum graph.
func maze(t *rapid.T, side int) (grid.Grid, *simple.UndirectedGraph, []grid.Cell) {
	r := heist.Seeded(rapid.Uint64().Draw(t, "seed"))
	cols, rows := 1+r.IntN(side), 1+r.IntN(side)
	g, err := grid.New(cols, rows)
	require.NoError(t, err)
	oracle := simple.NewUndirectedGraph()
	var cells []grid.Cell
	for i := range cols * rows {
		c := grid.At(i%cols, i/cols)
		if i > 0 && r.IntN(15) == 0 {
			g = g.WithGap(c)
			continue
		}
		cells = append(cells, c)
		oracle.AddNode(simple.Node(c))
		for k, n := range []grid.Cell{grid.At(c.Col()-1, c.Row()), grid.At(c.Col(), c.Row()-1)} {
			if r.IntN(5) == 0 {
				g = g.WithWall(c, []grid.Dir{grid.West, grid.North}[k])
			} else if n < c && oracle.Node(int64(n)) != nil {
				oracle.SetEdge(simple.Edge{F: simple.Node(c), T: simple.Node(n)})
			}
		}
	}
	return g, oracle, cells
}

func TestDistancesAgreeWithGonum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, oracle, cells := maze(t, grid.MaxSide)
		from := rapid.SampledFrom(cells).Draw(t, "from")
		want, got := path.DijkstraFrom(simple.Node(from), oracle), g.Distances(from)
		for _, c := range cells {
			steps := want.WeightTo(int64(c))
			if math.IsInf(steps, 1) {
				steps = -1
			}
			require.Equal(t, int16(steps), got[c], "to %v in\n%v", c, g)
			require.Equal(t, steps >= 0, g.Reach(from).Has(c))
		}
		require.Equal(t, cells, slices.Collect(g.Cells().All()))
		_, sealed := g.Sealed()
		require.Equal(t, len(topo.ConnectedComponents(oracle)) > 1, sealed)
	})
}

// turning is twice the signed area of the loop out along a and back along b.
// With rows counted southward, it is positive for a clockwise loop.
func turning(a, b []grid.Cell) int {
	back := slices.Clone(b)
	slices.Reverse(back)
	loop, area := slices.Concat(a, back), 0
	for i := range len(loop) - 1 {
		area += loop[i].Col()*loop[i+1].Row() - loop[i+1].Col()*loop[i].Row()
	}
	return area
}

func cellsOf(nodes []graph.Node) (cells []grid.Cell) {
	for _, n := range nodes {
		cells = append(cells, grid.Cell(n.ID()))
	}
	return cells
}

func TestPathIsTheClockwiseOneOfGonumsShortestPaths(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, oracle, cells := maze(t, 7)
		from, to := rapid.SampledFrom(cells).Draw(t, "from"), rapid.SampledFrom(cells).Draw(t, "to")
		all, _ := path.DijkstraAllFrom(simple.Node(from), oracle).AllTo(int64(to))
		got, ok := g.Path(from, to, []grid.Cell{from})
		require.Equal(t, len(all) > 0, ok)
		same := 0
		for _, nodes := range all {
			if other := cellsOf(nodes); slices.Equal(got, other) {
				same++
			} else {
				require.Positive(t, turning(got, other), "%v against %v in\n%v", got, other, g)
			}
		}
		require.Equal(t, min(len(all), 1), same)
		if len(got) > 1 {
			rest, _ := g.Path(got[1], to, got[1:2:2])
			require.Equal(t, got[1:], rest)
		}
	})
}

func TestSealedNamesTheSmallPart(t *testing.T) {
	g, err := grid.New(4, 4)
	require.NoError(t, err)
	c, sealed := g.WithWall(0, grid.East).WithWall(0, grid.South).Sealed()
	assert.True(t, sealed)
	assert.Equal(t, "A1", c.String())
}

func TestTheOutsideStaysShut(t *testing.T) {
	g, err := grid.New(grid.MaxSide, grid.MaxSide)
	require.NoError(t, err)
	corner := grid.At(15, 15)
	assert.Equal(t, g, g.WithoutWall(corner, grid.East).WithoutWall(0, grid.North).WithWall(0, grid.Dirs))
	assert.Equal(t, grid.SetOf(grid.At(14, 15), grid.At(15, 14)), g.Neighbours(grid.SetOf(corner)))
	assert.False(t, g.Wall(corner, grid.East))
	assert.True(t, g.WithWall(corner, grid.West).Wall(grid.At(14, 15), grid.East))
	_, err = grid.New(17, 1)
	assert.ErrorContains(t, err, "each side is 1 to 16")
}

func TestNothingIsAllocated(t *testing.T) {
	art, err := grid.Parse(strings.Repeat(". . . . . .\n", 6))
	require.NoError(t, err)
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		var buf [16]grid.Cell
		g := art.Grid.WithWall(1, grid.South).WithGap(2)
		g.Path(0, grid.At(5, 5), buf[:0])
		g.Sealed()
	}))
}

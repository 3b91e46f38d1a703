package burglebros_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/graph/topo"

	bb "example.com/heist/burglebros"
	bbtest "example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

func start(tb testing.TB, g *bb.Game, seed uint64) bb.State {
	tb.Helper()
	s, err := g.Start(heist.Seeded(seed), nil)
	require.NoError(tb, err)
	return s
}

// wallsOf lists the cells of a floor that have a wall to the east, and to the south.
func wallsOf(v bb.View, floor int) (east, south string) {
	for _, r := range v.Rooms {
		if r.At.Floor() == floor && r.WallEast {
			east += " " + r.At.Cell().String()
		}
		if r.At.Floor() == floor && r.WallSouth {
			south += " " + r.At.Cell().String()
		}
	}
	return strings.TrimSpace(east), strings.TrimSpace(south)
}

func TestWALL_2_StandardLayouts(t *testing.T) {
	for job, floors := range map[bb.Job][][2]string{
		bb.JobOffice:   {{"A1 B1 A2 C2 B3", "D1 B3 D3"}, {"A2 B2 C2 A3 B3", "D1 A2 D3"}},
		bb.JobBank:     {{"A1 C2 A4 B4", "C1 A2 B2 D3"}, {"A1 B1 C1 A4 B4 C4", "B2 C2"}, {"A2 C2 A3 B3 C4", "C1 A2 C2"}},
		bb.JobFortKnox: {{"C1 D1 A2 D2 C5", "C1 A2 B3 E3 A4 C4 D4"}, {"B1 C1 D2 A3 C4 A5 B5", "A1 E2 B3 E3 D4"}},
	} {
		g := newGame(t, bb.Config{Job: job})
		v := g.View(start(t, g, 1), 0)
		require.Len(t, v.Floors, len(floors))
		for f, want := range floors {
			east, south := wallsOf(v, f)
			assert.Equal(t, want, [2]string{east, south}, "%v, floor %d", job, f+1)
			assert.Equal(t, job == bb.JobFortKnox, v.Room(bb.RoomAt(f, 2, 2)).Gap)
		}
	}
}

func TestWALL_1_WALL_3_RandomWallsAreCountedAndConnect(t *testing.T) {
	for job, count := range map[bb.Job]int{bb.JobOffice: 8, bb.JobBank: 8, bb.JobFortKnox: 12} {
		g := newGame(t, bb.Config{Job: job, RandomWalls: true})
		layouts, gaps := map[string]bool{}, map[grid.Cell]bool{}
		const games = 300
		for seed := range uint64(games) {
			v := g.View(start(t, g, seed), 0)
			for f := range v.Floors {
				east, south := wallsOf(v, f)
				layouts[east+"/"+south] = true
				require.Len(t, strings.Fields(east+" "+south), count)
				require.Len(t, topo.ConnectedComponents(bbtest.Graph(v, f)), 1)
			}
			for _, r := range v.Rooms {
				if r.Gap {
					gaps[r.At.Cell()] = true
					require.True(t, v.Room(bb.RoomAt(1-r.At.Floor(), r.At.Cell().Col(), r.At.Cell().Row())).Gap)
				}
			}
		}
		assert.Greater(t, len(layouts), games)
		assert.Len(t, gaps, map[bb.Job]int{bb.JobFortKnox: 25}[job])
	}
}

const (
	openFloor = ". . . .\n. . . .\n. . . .\n. . . ."
	ownFloor  = `
		+---+---+---+---+
		|   |           |
		+   +   +---+   +
		|               |
		+   +   +   +   +
		|           |   |
		+---+   +   +   +
		|               |
		+---+---+---+---+`
	gappedFloor = ". # . . .\n. . . . .\n. . . . .\n. . . . .\n. . . . ."
)

func TestWALL_4_TextArt(t *testing.T) {
	g := newGame(t, bb.Config{Walls: []string{openFloor, ownFloor}})
	east, south := wallsOf(g.View(start(t, g, 1), 0), 1)
	assert.Equal(t, "A1 C3 / C1 A3", east+" / "+south)

	g = newGame(t, bb.Config{Job: bb.JobFortKnox, Walls: []string{gappedFloor, gappedFloor}})
	v := g.View(start(t, g, 1), 0)
	assert.True(t, v.Room(room("2B1")).Gap)
	assert.False(t, v.Room(room("2C3")).Gap)
}

func TestDrawnWallsReadBack(t *testing.T) {
	for job := range bb.JobFortKnox + 1 {
		g := newGame(t, bb.Config{Job: job, RandomWalls: true})
		v := g.View(start(t, g, 5), 0)
		config := bb.Config{Job: job}
		for f := range v.Floors {
			config.Walls = append(config.Walls, v.Grid(f).String())
		}
		g = newGame(t, config)
		own := g.View(start(t, g, 5), 0)
		for f := range v.Floors {
			assert.Equal(t, v.Grid(f), own.Grid(f))
		}
	}
}

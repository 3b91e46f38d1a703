package burglebros_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"pgregory.net/rapid"

	bb "example.com/heist/burglebros"
	bbtest "example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

// score is the measure of PATH-2.
func score(way []graph.Node) (total int) {
	for i := 1; i < len(way); i++ {
		from, to := bb.Room(way[i-1].ID()).Cell(), bb.Room(way[i].ID()).Cell()
		total += (to.Row() - from.Row()) * (from.Col() + 1)
	}
	return total
}

// ranked returns gonum's shortest paths between two rooms, the highest score first.
func ranked(paths path.AllShortest, from, to bb.Room) [][]graph.Node {
	ways, _ := paths.AllBetween(int64(from), int64(to))
	slices.SortFunc(ways, func(a, b []graph.Node) int { return score(b) - score(a) })
	return ways
}

func TestWorkedPaths(t *testing.T) {
	const knox2, bank2 = "B1 C1 D2 A3 C4 A5 B5 / A1 E2 B3 E3 D4", "A1 B1 C1 A4 B4 C4 / B2 C2"
	for name, c := range map[string]struct {
		job, walls, path string
		best, next       int
	}{
		"PATH-1 of two ways round a square, the clockwise one": {"bank", "/", "B2 C2 C3", 3, 2},
		"PATH-3 a worked case":                                 {"bank", "A2 A4 C4 / B1 D1 B2 C2 C3", "D3 C3 B3 A3 A2 A1", -2, -7},
		"PATH-4 a worked case":                                 {"bank", "A1 B2 C2 A3 A4 / B1 D1 D3", "B3 C3 C4", 3, 2},
		"PATH-5 an open floor":                                 {"bank", "/", "A4 A3 A2 A1 B1 C1 D1", -3, -4},
		"PATH-6 Bank 2":                                        {"bank", bank2, "B2 C2 D2 D3 C3", 4, 1},
		"PATH-7 Bank 2, going back":                            {"bank", bank2, "C3 B3 A3 A2 B2", -1, -4},
		"PATH-8 Office 1":                                      {"bank", "A1 B1 A2 C2 B3 / D1 B3 D3", "D3 C3 C4 B4 A4 A3 A2 A1", 0, -3},
		"PATH-9 Bank 3":                                        {"bank", "A2 C2 A3 B3 C4 / C1 A2 C2", "B3 B2 B1 C1 D1 D2", 0, -5},
		"PATH-10 Knox 2":                                       {"fort-knox", knox2, "C1 C2 D2 D3 D4 E4 E5 D5 C5", 16, 8},
	} {
		t.Run(name, func(t *testing.T) {
			cells := strings.Fields(c.path)
			from, to := room("1"+cells[0]), room("1"+cells[len(cells)-1])
			scene, side := fmt.Sprintf("config job=%s; G1 %v>%v", c.job, from, to), "east"
			for word := range strings.FieldsSeq(c.walls) {
				if word == "/" {
					side = "south"
				} else {
					scene += fmt.Sprintf("; 1%s wall_%s", word, side)
				}
			}
			g, s := stage(t, scene)
			v := g.View(s, 0)
			var want []bb.Room
			for _, cell := range cells[1:] {
				want = append(want, room("1"+cell))
			}
			assert.Equal(t, want, v.Floors[0].Route)
			ways := ranked(path.DijkstraAllPaths(bbtest.Graph(v, 0)), from, to)
			assert.Equal(t, []int{c.best, c.next}, []int{score(ways[0]), score(ways[1])})
		})
	}
}

// The walls that a game starts with are served from a table and all others by
// a search, so each kind is held to gonum, and to the kernel's plain path, between every two rooms.
func TestPATH_2_EveryRouteIsTheBestOfGonums(t *testing.T) {
	for job := range bb.JobFortKnox + 1 {
		for seed := range uint64(3) {
			g := newGame(t, bb.Config{Job: job, RandomWalls: seed > 0})
			r := heist.Seeded(seed)
			s := start(t, g, seed)
			s, err := g.Apply(s, 0, anyOf(g.Moves(s, 0, nil), r), r, nil)
			require.NoError(t, err)
			for f := range g.View(s, 0).Floors {
				checkRoutes(t, g, s, f)
			}
		}
	}
}

func TestPATH_2_RoutesUseABlastedWall(t *testing.T) {
	for job := range bb.JobFortKnox + 1 {
		g := newGame(t, bb.Config{Job: job})
		s, err := g.Apply(start(t, g, 1), 0, bb.Move{Kind: bb.MoveEnter, At: room("1A1")}, heist.Seeded(1), nil)
		require.NoError(t, err)
		several := g.Position(s)
		for i, r := range g.Position(s).Rooms {
			if r.At.Floor() > 0 || !r.WallEast && !r.WallSouth || testing.Short() && i > 4 {
				continue
			}
			one := g.Position(s)
			one.Rooms[i].WallEast, one.Rooms[i].WallSouth = false, r.WallEast && r.WallSouth
			several.Rooms[i].WallSouth = false
			blasted, err := g.FromPosition(one)
			require.NoError(t, err)
			checkRoutes(t, g, blasted, 0)
		}
		blasted, err := g.FromPosition(several)
		require.NoError(t, err)
		checkRoutes(t, g, blasted, 0)
	}
}

func checkRoutes(t *testing.T, g *bb.Game, s bb.State, f int) {
	v, p := g.View(s, 0), g.Position(s)
	floor := bbtest.Graph(v, f)
	paths, walls := path.DijkstraAllPaths(floor), v.Grid(f)
	for _, from := range graph.NodesOf(floor.Nodes()) {
		for _, to := range graph.NodesOf(floor.Nodes()) {
			if from == to {
				continue
			}
			p.Floors[f].Guard, p.Floors[f].Destination = bb.Room(from.ID()), bb.Room(to.ID())
			posed, err := g.FromPosition(p)
			require.NoError(t, err)
			ways := ranked(paths, bb.Room(from.ID()), bb.Room(to.ID()))
			require.True(t, len(ways) == 1 || score(ways[0]) > score(ways[1]), "the best is unique")
			plain, _ := walls.Path(bb.Room(from.ID()).Cell(), bb.Room(to.ID()).Cell(), nil)
			route := g.View(posed, 0).Floors[f].Route
			require.Len(t, route, len(ways[0])-1)
			for i, step := range route {
				require.True(t, int64(step) == ways[0][i+1].ID() && step.Cell() == plain[i], "%v in\n%v", route, walls)
			}
		}
	}
}

// patrolScene draws a quiet end of a turn: random walls, guards, dice and alarms.
func patrolScene(t *rapid.T) (*bb.Game, bb.State) {
	g, err := bb.New(bb.Config{
		Job: bb.Job(rapid.IntRange(0, 2).Draw(t, "job")), Players: rapid.IntRange(1, 4).Draw(t, "players"), RandomWalls: true, Stealth: 20,
		NewestAlarm: bb.Switch(rapid.IntRange(1, 2).Draw(t, "newest alarm")), Characters: []bb.Character{bb.Hawk},
	})
	require.NoError(t, err)
	s, err := g.Start(heisttest.Chances().Draw(t, "walls"), nil)
	require.NoError(t, err)
	p := g.Position(s)
	tiles := slices.DeleteFunc(g.View(s, 0).Unseen, func(f bb.Face) bool {
		return slices.Contains([]bb.Tile{bb.TileSafe, bb.TileStairs, bb.TileCamera, bb.TileThermo}, f.Tile)
	})
	var standing []bb.Room
	for f := range p.Floors {
		rooms := slices.DeleteFunc(slices.Clone(p.Rooms), func(r bb.RoomState) bool { return r.Gap || r.At.Floor() != f })
		rooms = rapid.Permutation(rooms).Draw(t, "rooms")
		p.Floors[f] = bb.Floor{Guard: rooms[0].At, Destination: rooms[1].At, Die: rapid.IntRange(1, 6).Draw(t, "die")}
		alarms := rapid.IntRange(0, 4).Draw(t, "alarms")
		for i, r := range rooms[1:6] {
			state := roomIn(&p.Table, r.At)
			state.Tile, state.Digit, state.Alarm, tiles = tiles[0].Tile, tiles[0].Digit, i < alarms, tiles[1:]
			standing = append(standing, r.At)
		}
	}
	for i := range p.Burglars {
		p.Burglars[i].At = rapid.SampledFrom(standing).Draw(t, "room")
	}
	p.Phase, p.Turn = bb.PhaseActions, bb.Turn{Spent: 4}
	s, err = g.FromPosition(p)
	require.NoError(t, err)
	return g, s
}

func TestGuardProperties(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, s := patrolScene(t)
		before, r := g.View(s, 0), heisttest.Chances().Draw(t, "dice")
		var log heist.Log[bb.Event]
		s, err := g.Apply(s, 0, bb.Move{Kind: bb.MoveEnd}, r, &log)
		for err == nil && g.View(s, 0).Phase == bb.PhaseAim {
			s, err = g.Apply(s, 0, heisttest.Moves(g, s).Draw(t, "alarm").Move, r, &log)
		}
		require.NoError(t, err)

		f := before.Burglars[0].At.Floor()
		floor, guard := bbtest.Graph(before, f), before.Floors[f]
		paths, at, goal := path.DijkstraAllPaths(floor), guard.Guard, guard.Destination
		distance := func(a, b bb.Room) int { return int(paths.Weight(int64(a), int64(b))) }
		alarms := slices.DeleteFunc(slices.Clone(before.Rooms), func(r bb.RoomState) bool { return !r.Alarm || r.At.Floor() != f })
		require.Len(t, steps(log.For(0)), guard.Die+len(alarms), "steps are speed plus alarms")
		for _, e := range log.For(0) {
			switch e.Kind {
			case bb.EventAim:
				require.Equal(t, goal, at, "he aims only on arriving")
				for _, alarm := range alarms {
					require.True(t, before.Room(e.At).Alarm && distance(at, e.At) <= distance(at, alarm.At), "he aims for the nearest alarm")
				}
				goal = e.At
			case bb.EventStep:
				require.Equal(t, at, e.From)
				require.True(t, floor.HasEdgeBetween(int64(at), int64(e.At)), "a step crosses no wall")
				require.Equal(t, distance(at, goal)-1, distance(e.At, goal), "a step shortens the distance by one")
				require.EqualValues(t, ranked(paths, at, goal)[0][1].ID(), e.At, "ties go clockwise")
				at = e.At
				alarms = slices.DeleteFunc(alarms, func(r bb.RoomState) bool { return r.At == at })
			}
		}
		for other, now := range g.View(s, 0).Floors {
			if other != f {
				require.Equal(t, before.Floors[other], now, "only the mover's floor moves")
			} else {
				require.Equal(t, []bb.Room{at, goal}, []bb.Room{now.Guard, now.Destination})
			}
		}
	})
}

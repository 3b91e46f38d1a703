package burglebros_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	bb "example.com/heist/burglebros"
	"example.com/heist/burglebros/bot"
	bbtest "example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

type options = heisttest.Options[bb.State, bb.Move, bb.View, bb.Event]

// everyOption has each job at each player count, with the other options spread among them.
func everyOption() (configs []bb.Config) {
	for job := range bb.JobFortKnox + 1 {
		for players := 1; players <= 4; players++ {
			n := len(configs)
			configs = append(configs, bb.Config{
				Job: job, Players: players, Sides: bb.Sides((n + 2) % 3), Stealth: []int{3, 6, 1, 6, 3}[n%5], RandomWalls: (n+int(job))%2 == 1,
				WalkwayPerFloor: n == 2, NewestAlarm: bb.Switch(n % 3), GuardsSpeedUp: bb.Switch(n / 2 % 3),
				Rules: []int{2, 2, 1, 2, 1}[n%5], LostVisual: n%3 == 1, FirstPlayer: 1 + n%players,
			})
		}
	}
	return append(configs,
		bb.Config{Walls: []string{openFloor, ownFloor}, Characters: []bb.Character{bb.Rook, bb.Spotter}},
		bb.Config{Job: bb.JobFortKnox, Walls: []string{gappedFloor, gappedFloor}, Sides: bb.SidesBoth},
		bb.Config{Job: bb.JobBank, Players: 3, Stealth: 6, Box: oddBox, Characters: []bb.Character{bb.Rigger, bb.SpotterAdvanced}})
}

func nameOf(c bb.Config) string { return fmt.Sprintf("%v for %d", c.Job, c.Players) }

func smart(g *bb.Game) []heist.Bot[bb.Move, bb.View] {
	return []heist.Bot[bb.Move, bb.View]{bot.Smart(g)}
}

// lawful returns the invariant of a game: a trip through FromPosition, which
// holds the state to every check on a saved game.
func lawful(g *bb.Game) func(bb.State) error {
	return func(s bb.State) error { return reloads(g, s) }
}

// disguise changes whether a lone Safe or Stairs of Fort Knox is the spare one, which nobody can tell.
func disguise(g *bb.Game) func(bb.State, heist.Seat, *heist.Rand) bb.State {
	return func(s bb.State, _ heist.Seat, r *heist.Rand) bb.State {
		p := g.Position(s)
		p.Spares = nil
		for _, state := range p.Rooms {
			lone := countOn(bb.View{Table: p.Table}, state.At.Floor(), state.Tile) == 1
			if (state.Tile == bb.TileSafe || state.Tile == bb.TileStairs) && lone && r.IntN(2) == 0 {
				p.Spares = append(p.Spares, state.At)
			}
		}
		if twin, err := g.FromPosition(p); err == nil {
			return twin
		}
		return s
	}
}

func TestContract(t *testing.T) {
	configs := everyOption()
	if testing.Short() {
		configs = []bb.Config{configs[1], configs[6], configs[11]}
	}
	for _, config := range configs {
		t.Run(nameOf(config), func(t *testing.T) {
			g := newGame(t, config)
			heisttest.Check(t, g, options{Games: 3, Stride: 25, Bots: smart(g), Invariant: lawful(g), Laws: bbtest.Laws(g), Disguise: disguise(g), Paid: paid(g), Harms: harms(g)})
		})
	}
}

func TestSoak(t *testing.T) {
	games := 10
	if testing.Short() {
		games = 2
	}
	for _, config := range everyOption() {
		t.Run(nameOf(config), func(t *testing.T) {
			g := newGame(t, config)
			heisttest.Soak(t, g, options{Games: games, Bots: smart(g), Invariant: lawful(g), Laws: bbtest.Laws(g)})
		})
	}
}

func TestAllocs(t *testing.T) {
	for job := range bb.JobFortKnox + 1 {
		heisttest.CheckAllocs(t, newGame(t, bb.Config{Job: job, Players: 4, Sides: bb.SidesBoth, RandomWalls: job == bb.JobFortKnox}))
	}
}

func TestForeignStatesAreRefused(t *testing.T) {
	g, other := newGame(t, bb.Config{}), newGame(t, bb.Config{Job: bb.JobBank})
	for _, s := range []bb.State{{}, start(t, other, 1)} {
		assert.Equal(t, heist.Status{Ending: heist.NotStarted}, g.Status(s))
		assert.ErrorIs(t, g.Check(s, 0, bb.Move{Kind: bb.MoveEnd}), heist.ErrNotStarted)
		assert.Empty(t, g.Moves(s, 0, nil))
		assert.Empty(t, g.Role(s, 0))
		assert.Equal(t, "Burgle Bros: not started\n", g.View(s, 0).String())
	}
	_, err := g.Apply(start(t, g, 1), 0, bb.Move{Kind: bb.MoveEnter, At: room("1A1")}, nil, nil)
	assert.ErrorIs(t, err, heist.ErrNoChance)
}

func TestRulesPage(t *testing.T) {
	heisttest.CheckRules(t, ".")
	heisttest.CheckCited(t, ".")
}

func TestStoredRecordsReplay(t *testing.T) {
	heisttest.CheckStoredWith(t, bb.New, "testdata/records", bbtest.Laws)
}

func FuzzText(f *testing.F) {
	g := newGame(f, bb.Config{Job: bb.JobFortKnox, Players: 3, Sides: bb.SidesBoth, RandomWalls: true, Stealth: 6})
	heisttest.Fuzz(f, g, smart(g)...)
}

func FuzzConfig(f *testing.F) { heisttest.FuzzConfig(f, bb.New, everyOption()...) }

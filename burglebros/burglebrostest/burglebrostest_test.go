package burglebrostest_test

import (
	"fmt"
	"go/parser"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"pgregory.net/rapid"

	bb "example.com/heist/burglebros"
	"example.com/heist/burglebros/bot"
	bbtest "example.com/heist/burglebros/burglebrostest"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

func newGame(t require.TestingT, config bb.Config) *bb.Game {
	g, err := bb.New(config)
	require.NoError(t, err)
	return g
}

func TestTheZeroSceneHasTheRealBoard(t *testing.T) {
	for job := range bb.JobFortKnox + 1 {
		g := newGame(t, bb.Config{Job: job, Stealth: 6})
		s, err := bbtest.Scene{}.State(g)
		require.NoError(t, err)
		opening, err := g.Start(heist.Seeded(1), nil)
		require.NoError(t, err)
		v := g.View(s, 0)
		assert.Equal(t, g.View(opening, 0).Grid(1), v.Grid(1))
		assert.Equal(t, bb.Burglar{Character: bb.Hawk, At: bbtest.Room("1A1"), Stealth: 6}, v.Burglars[0])

		s, err = bbtest.Scene{SafesOpen: true, Blasted: []string{"2B2-east"}}.State(g)
		require.NoError(t, err)
		assert.True(t, g.View(s, 0).CanEscape)
		assert.False(t, g.View(s, 0).Room(bbtest.Room("2B2")).WallEast)
	}
}

func TestOneErrorListsEveryFault(t *testing.T) {
	_, err := bbtest.Scene{
		Burglars: []bbtest.Burglar{{At: "1B9", Cards: bb.CardCrash.Only()}},
		Guards:   []bbtest.Guard{{Die: 7}, {At: "1C3"}},
		Rooms:    map[string]bb.RoomState{"1B2": {Tile: bb.TileAtrium}, "3A1": {}},
		Blasted:  []string{"1A1-west"},
	}.State(newGame(t, bb.Config{}))
	for _, want := range []string{
		`burglars[0].at: "1B9" is not a room`, "burglars[0].cards: crash is of another deck", "guards[0].die: 7 is out of range",
		"guards[1]: his floor has another guard", "rooms[1B2].tile:", "rooms: 3A1 is not a room of this building", `blasted: "1A1-west" is not a wall`,
	} {
		assert.ErrorContains(t, err, want)
	}
}

func TestGeneratedGamesKeepTheLawsAndMakeScenes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(t, bbtest.Configs().Draw(t, "config"))
		_, err := bbtest.Scene{}.State(g)
		require.NoError(t, err)
		m := heisttest.Matches(g, 120, bot.Smart(g)).Draw(t, "match")
		laws := bbtest.Laws(g)
		for _, step := range heisttest.Steps(m) {
			require.NoError(t, heisttest.Judge(step, laws...))
		}
		scene := bbtest.SceneOf(g, m.State())
		back, err := scene.State(g)
		require.NoError(t, err)
		require.Equal(t, m.State(), back)
		_, err = parser.ParseExpr(scene.GoString())
		require.NoError(t, err)
	})
}

// shortestPaths is the guard's law as a user would write it.
func shortestPaths(g *bb.Game) bbtest.Law {
	return bbtest.Law{Name: "the guard walks a shortest path", Check: func(t bbtest.Transition) error {
		for _, step := range bbtest.GuardSteps(g, t) {
			floor := bbtest.Graph(g.View(t.After, 0), step.Floor)
			paths := path.DijkstraFrom(simple.Node(step.Destination), floor)
			if paths.WeightTo(int64(step.To)) != paths.WeightTo(int64(step.From))-1 {
				return fmt.Errorf("%+v brings him no nearer", step)
			}
		}
		return nil
	}}
}

func TestAUsersOwnGuardLaw(t *testing.T) {
	g := newGame(t, bb.Config{Job: bb.JobBank, RandomWalls: true, LostVisual: true})
	m, err := heisttest.Play(g, bot.Smart(g), 1, 1000)
	require.NoError(t, err)
	heisttest.CheckLaws(t, m, shortestPaths(g))
}

func TestEachLawCatchesItsFault(t *testing.T) {
	g := newGame(t, bb.Config{RandomWalls: true})
	state := func(scene bbtest.Scene) bb.State {
		s, err := scene.State(g)
		require.NoError(t, err)
		return s
	}
	type rooms = map[string]bb.RoomState
	at := bbtest.Room
	before := state(bbtest.Scene{Plain: []string{"1B1"}, Rooms: rooms{"1B1": {Alarm: true, WallSouth: true}, "1A1": {WallSouth: true}}})
	step := func(from, to string) bb.Event { return bb.Event{Kind: bb.EventStep, From: at(from), At: at(to)} }
	for _, c := range []struct {
		law   bbtest.Law
		after bb.State
		event bb.Event
		want  string
	}{
		{bbtest.GuardWalksTheClockwisePath(g), before, step("1D4", "1D3"), "steps to 1D3, and not to 1C4"},
		{shortestPaths(g), before, step("1D4", "1D3"), "no nearer"},
		{bbtest.GuardHasHisMoves(g), before, bb.Event{Kind: bb.EventMarch, Count: 2}, "should have 3"},
		{bbtest.GuardHeadsForAnAlarm(g), before, bb.Event{Kind: bb.EventAim, At: at("1C3")}, "there are alarms in [1B1]"},
		{bbtest.GuardSeesHisRoom(g), before, step("1D2", "1D1"), "steps in on P2"},
		{bbtest.BurglarsFollowLinks(g), before, bb.Event{Kind: bb.EventMove, From: at("1A1"), At: at("1A2")}, "a wall stands"},
		{bbtest.BurglarsFollowLinks(g), before, bb.Event{Kind: bb.EventMove, From: at("1A1"), At: at("2A1")}, "nothing links"},
		{bbtest.StealthIsAccountedFor(g), state(bbtest.Scene{Burglars: []bbtest.Burglar{{Stealth: 2}}}), bb.Event{}, "the events leave him 3"},
		{bbtest.CardsAreConserved(g), state(bbtest.Scene{Burglars: []bbtest.Burglar{{Cards: bb.CardGoldBar.Only()}}}), bb.Event{}, "2 of gold-bar, and there are 1"},
		{bbtest.TilesAreConserved(g), state(bbtest.Scene{Rooms: rooms{"1A1": {Tile: bb.TileFoyer}}}), bb.Event{}, "and is foyer-1"},
		{bbtest.SafeNeedsItsCombination(g), state(bbtest.Scene{SafesOpen: true}), bb.Event{}, "is not marked"},
		{bbtest.EscapeNeedsAllTheLoot(g), before, bb.Event{Kind: bb.EventEscape, At: bb.Roof}, "a Safe is still shut"},
	} {
		err := heisttest.Judge(bbtest.Transition{Before: before, After: c.after, Events: []heist.Entry[bb.Event]{{Event: c.event}}}, c.law)
		assert.ErrorContains(t, err, c.want, c.law.Name)
	}
}

func TestUntilReachesEverySafeOpen(t *testing.T) {
	g := newGame(t, bb.Config{})
	allOpen := func(s bb.State) bool { return g.View(s, 0).SafesLeft == 0 }
	matches := heisttest.Until(g, allOpen, bot.Smart(g))
	var records []string
	for seed := range 100 {
		m := matches.Example(seed)
		require.True(t, allOpen(m.State()) && !m.Status().Over())
		records = append(records, g.Digest(m.State()))
	}
	slices.Sort(records)
	assert.Greater(t, len(slices.Compact(records)), 50, "the matches differ")
}

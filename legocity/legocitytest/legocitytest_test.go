package legocitytest_test

import (
	"fmt"
	"go/parser"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
	"example.com/heist/legocity/legocitytest"
)

type scene = legocitytest.Scene

func newGame(t require.TestingT, c legocity.Config) *legocity.Game {
	g, err := legocity.New(c)
	require.NoError(t, err)
	return g
}

func ExampleScene() {
	g, _ := legocity.New(legocity.Config{})
	s, _ := legocitytest.Scene{Turn: 2, Brick: 3, Thieves: []string{"B3", legocitytest.Jail}, Stolen: 8}.State(g)
	move, _ := g.ParseMove("go o1 B3")
	s, _ = g.Apply(s, legocity.Police, move, heist.Scripted(7), nil)
	fmt.Printf("%#v\n", legocitytest.SceneOf(g, s))
	// Output:
	// legocitytest.Scene{
	// 	Phase: legocity.PhaseMove,
	// 	Turn: 3,
	// 	Brick: legocity.Train,
	// 	FaceUp: legocity.BricksOf(3),
	// 	Thieves: []string{"jail", "jail", "D1", "A4"},
	// 	Officers: []string{"B3", "D6"},
	// 	Stolen: 8,
	// }
}

func TestStolenAndMoneyFollowFromEachOther(t *testing.T) {
	g := newGame(t, legocity.Config{MoneyOnBuildings: true})
	s, err := scene{Stolen: 8}.State(g)
	require.NoError(t, err)
	assert.Equal(t, []string{"bank", "post office"}, legocitytest.SceneOf(g, s).Money)
	s, err = scene{Money: []string{"Toy-Shop", "A2"}, Helicopter: "H8"}.State(g)
	require.NoError(t, err)
	assert.Equal(t, 8, g.View(s, 0).Stolen)
	assert.Equal(t, "fire station", g.View(s, 0).Helicopter)
}

func TestOneErrorListsEveryFault(t *testing.T) {
	bad := scene{Turn: 900, Thieves: []string{"A1", "nowhere"}, Officers: []string{"C3", "C3", "C3"}, Helicopter: "zoo", Money: []string{"bank"}}
	_, err := bad.State(newGame(t, legocity.Config{}))
	for _, want := range []string{
		"turn: 900 is out of range", "thieves[0]: A1 is not a street", `thieves[1]: "nowhere"`, "officers: the list has 3",
		`helicopter: "zoo" is not a building: use one of bank`, "money: buildings hold money only under",
	} {
		assert.ErrorContains(t, err, want)
	}
}

func TestGeneratedGamesKeepTheLawsAndSurviveAsScenes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := legocitytest.Configs().Draw(t, "config")
		require.NoError(t, c.Vet())
		g := newGame(t, c)
		_, err := scene{Brick: legocity.Train}.State(g)
		require.NoError(t, err)
		match, err := heisttest.Play(g, bot.Smart(g), rapid.Uint64().Draw(t, "seed"), 80)
		require.NoError(t, err)
		laws := legocitytest.Laws(g)
		for _, step := range heisttest.Steps(match) {
			require.NoError(t, heisttest.Judge(step, laws...))
			back, err := legocitytest.SceneOf(g, step.After).State(g)
			require.NoError(t, err)
			require.Equal(t, step.After, back)
		}
		_, err = parser.ParseExpr(legocitytest.SceneOf(g, match.State()).GoString())
		require.NoError(t, err)
	})
}

func TestMapsHaveWallsGapsWingsAndTenBuildings(t *testing.T) {
	seen := map[string]bool{}
	for seed := range 40 {
		g := newGame(t, legocity.Config{Map: legocitytest.Maps().Example(seed), JailBreak: true})
		spaces, buildings := g.Board().Spaces, g.Layout().Buildings
		seen["wall"] = seen["wall"] || slices.ContainsFunc(spaces, func(s heist.Space) bool { return len(s.Walls) > 0 })
		seen["wing"] = seen["wing"] || slices.ContainsFunc(buildings, func(b legocity.Building) bool { return b.Cells.Len() > 1 })
		seen["gap"] = seen["gap"] || slices.Contains([]byte(g.Config().Map), '#')
		seen["ten"] = seen["ten"] || len(buildings) == 10
	}
	assert.Equal(t, map[string]bool{"wall": true, "wing": true, "gap": true, "ten": true}, seen)
}

// Each case plays a true step, and then tells a lie about it.
func TestEachLawCatchesItsLie(t *testing.T) {
	g := newGame(t, legocity.Config{Players: 4})
	state := func(sc scene) legocity.State {
		s, err := sc.State(g)
		require.NoError(t, err)
		return s
	}
	edit := func(s *legocity.State, change func(*scene)) {
		sc := legocitytest.SceneOf(g, *s)
		change(&sc)
		*s = state(sc)
	}
	type step = legocitytest.Transition
	walk, theft := scene{Brick: 2, Thieves: []string{"C3"}}, scene{Phase: legocity.PhaseSteal, Thieves: []string{"C2"}}
	chase := scene{Turn: 2, Thieves: []string{"D3"}}
	for _, c := range []struct {
		law    legocitytest.Law
		before scene
		move   string
		lie    func(*step)
	}{
		{legocitytest.MovesAreExact(g), walk, "go t1 C5", func(s *step) { edit(&s.Before, func(sc *scene) { sc.Brick = 4 }) }},
		{legocitytest.MovesAreExact(g), walk, "go t1 C5", func(s *step) { edit(&s.Before, func(sc *scene) { sc.Thieves[0] = "B3" }) }},
		{legocitytest.MovesAreExact(g), walk, "go t1 C5", func(s *step) { edit(&s.Before, func(sc *scene) { sc.Brick = legocity.Train }) }},
		{legocitytest.BricksComeRound(g), walk, "go t1 B4", func(s *step) { edit(&s.Before, func(sc *scene) { sc.FaceUp = legocity.BricksOf(3) }) }},
		{legocitytest.TurnsGoRound(g), walk, "go t1 B4", func(s *step) { s.Seat = 2 }},
		{legocitytest.OnlyALandingCatches(g), chase, "go o1 D3", func(s *step) { edit(&s.After, func(sc *scene) { sc.Thieves[0] = "D3" }) }},
		{legocitytest.OnlyALandingCatches(g), chase, "go o1 F3", func(s *step) { edit(&s.After, func(sc *scene) { sc.Thieves[0] = "jail" }) }},
		{legocitytest.MoneyIsConserved(g), theft, "steal jeweller", func(s *step) { edit(&s.After, func(sc *scene) { sc.Stolen = 2 }) }},
		{legocitytest.TheftsFollowTheDie(g), theft, "steal jeweller", func(s *step) { s.Events[0].Event.Face = legocity.FaceBlue }},
		{legocitytest.TheftsFollowTheDie(g), theft, "steal jeweller", func(s *step) { edit(&s.Before, func(sc *scene) { sc.Thieves[0] = "C1" }) }},
	} {
		s := step{Before: state(c.before)}
		s.Seat = g.Status(s.Before).Due.First()
		s.Move, _ = g.ParseMove(c.move)
		var log heist.Log[legocity.Event]
		var err error
		s.After, err = g.Apply(s.Before, s.Seat, s.Move, heist.Scripted(3), &log)
		require.NoError(t, err)
		s.Events = log.Entries()
		require.NoError(t, heisttest.Judge(s, legocitytest.Laws(g)...))
		c.lie(&s)
		assert.ErrorContains(t, heisttest.Judge(s, c.law), "legocitytest.Scene{", c.law.Name)
	}
}

func TestAWinIsHeldToTheTeams(t *testing.T) {
	g := newGame(t, legocity.Config{Players: 3})
	after, err := scene{Phase: legocity.PhaseOver, Stolen: 10}.State(g)
	require.NoError(t, err)
	assert.NoError(t, legocitytest.TheRightSideWins(g).Check(legocitytest.Transition{After: after}))
	assert.ErrorContains(t, legocitytest.TheRightSideWins(g).Check(legocitytest.Transition{}), "the winners should be")
}

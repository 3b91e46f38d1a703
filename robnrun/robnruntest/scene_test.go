package robnruntest_test

import (
	"fmt"
	"go/parser"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/robnrun"
	. "example.com/heist/robnrun/robnruntest"
)

func ExampleScene() {
	g, _ := robnrun.New(robnrun.Config{Players: 3})
	s, err := Scene{
		Safes: []string{"ram ram ram"}, FaceUp: "ram",
		Crew: []Member{{Cards: "ram acid"}},
		Then: []string{"clue 5", "done"},
	}.State(g)
	fmt.Println(g.View(s, 1).Notes, err)
	fmt.Printf("%#v\n", SceneOf(g, s))
	// Output:
	// [Clue 5, in round 1: the gang is 2 tools short.] <nil>
	// robnruntest.Scene{
	// 	Phase: robnrun.PhasePlay,
	// 	Robbery: 1,
	// 	Car: 5,
	// 	Gold: new(3),
	// 	Buildings: []int{0, 2, 1, 2, 1, 2, 1, 1},
	// 	SafeStack: new(5),
	// 	Building: 1,
	// 	Safes: []string{"ram ram ram"},
	// 	Round: 1,
	// 	FaceUp: "ram",
	// 	Crew: []robnruntest.Member{{Cards: "ram acid"}, {Cards: "dynamite dynamite jackhammer jackhammer flashlight id-card stethoscope"}},
	// 	Notes: []robnrun.Note{{Clue: 5, Number: 2, FaceUp: robnrun.ToolsOf(robnrun.Ram), Round: 1}},
	// }
}

func newGame(t require.TestingT, c robnrun.Config) *robnrun.Game {
	g, err := robnrun.New(c)
	require.NoError(t, err)
	return g
}

func TestASceneNamesOnlyWhatMatters(t *testing.T) {
	g := newGame(t, robnrun.Config{Scenario: 4})
	first, _ := g.Start(heist.Seeded(1), nil)
	s, err := Scene{}.State(g)
	require.NoError(t, err)
	assert.Equal(t, first, s)
	for _, sc := range []Scene{
		{Car: 14, Robbery: 9}, {Phase: robnrun.PhaseLayout}, {Phase: robnrun.PhasePlay, Boss: 2}, {Phase: robnrun.PhaseGetaway, Building: 4},
		{Phase: robnrun.PhaseOver, Police: 5}, {Phase: robnrun.PhaseShow, Pending: robnrun.Note{Clue: 9}},
	} {
		s, err := sc.State(g)
		require.NoError(t, err, "%#v", sc)
		assert.Equal(t, sc.Phase, g.View(s, 0).Phase)
	}
}

func TestOneErrorListsEveryFault(t *testing.T) {
	_, err := Scene{Gold: new(-1), DealersUsed: []int{5}, Safes: []string{"acid"}, Idle: 7, Crew: []Member{{Cards: "ram rma"}}}.State(newGame(t, robnrun.Config{}))
	for _, want := range []string{"gold: -1 is out of range", "dealers_used: 5", "safes[0]: no unused safe", "already failed", `crew[0].cards: unknown tool "rma"`, "hands[1].cards"} {
		assert.ErrorContains(t, err, want)
	}
	_, err = Scene{Safes: []string{"ram ram ram"}, Then: []string{"clue 1 acid"}}.State(newGame(t, robnrun.Config{}))
	assert.ErrorContains(t, err, "then[0]: That tool is not needed")
}

func TestAnyGameKeepsTheLawsAndEachStateIsAScene(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(t, Configs().Draw(t, "config"))
		m, err := heisttest.Play(g, nil, rapid.Uint64().Draw(t, "seed"), 60)
		require.NoError(t, err)
		laws := Laws(g)
		for turn, step := range heisttest.Steps(m) {
			require.NoError(t, heisttest.Judge(step, laws...))
			if turn%4 != m.Turn()%4 {
				continue
			}
			sc := SceneOf(g, step.After)
			back, err := sc.State(g)
			require.NoError(t, err)
			require.Equal(t, g.Position(step.After), g.Position(back))
			_, err = parser.ParseExpr(sc.GoString())
			require.NoError(t, err)
		}
	})
}

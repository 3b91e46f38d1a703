package rabbittest_test

import (
	"fmt"
	"go/parser"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/rabbittest"
)

func ExampleScene() {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	// The Rabbit has the whole code, and is one step from the Vault.
	s, _ := rabbittest.Scene{Players: []rabbittest.Player{{At: "F6"}, {At: "motel"}}, Matched: []int{1, 2, 3, 4}}.State(g)
	s, _ = g.Apply(s, 0, rabbit.Move{Kind: rabbit.MoveRoll}, heist.Scripted(1), nil)
	s, _ = g.Apply(s, 0, rabbit.Move{Kind: rabbit.MoveTake}, heist.Scripted(), nil)
	fmt.Printf("%#v\n", rabbittest.SceneOf(g, s))
	// Output:
	// rabbittest.Scene{
	// 	Turn: rabbit.Turn{Getaway: true},
	// 	Players: []rabbittest.Player{
	// 		{At: "B6", Cash: new(150)},
	// 		{At: "motel"},
	// 	},
	// 	Vault: new(0),
	// 	RefillIn: 4,
	// 	Code: "1111",
	// 	Matched: []int{1, 2, 3, 4},
	// 	Phase: rabbit.PhaseOver,
	// 	Ending: "vault emptied",
	// }
}

func TestOneErrorListsEveryFault(t *testing.T) {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	_, err := rabbittest.Scene{
		Players: []rabbittest.Player{{At: "dinner", Key: true}, {At: "B2"}, {}}, Code: "1x3", Matched: []int{0}, Tokens: -1,
		Seen: map[string][]int{"diner": {0}, "blank": {1, 1}, "stash": {12}, "pool-hunter": {6}},
	}.State(g)
	for _, want := range []string{
		"the scene has 3, and the game seats 2", `players[0].at: unknown place "dinner": the nearest is "diner"`, "the Rabbit has no key",
		"players[1].at: B2 is not a space", `'x' is not a digit`, "code[2].value: 3", "matched: 0", "tokens: -1",
		`unknown deck "diner"`, "seen.blank", "seen.stash: 12", "the hunters' deck at Corner Pocket Pool Hall",
	} {
		assert.ErrorContains(t, err, want)
	}
}

func TestTheZeroSceneFitsAnyConfig(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := rabbit.New(rabbittest.Configs().Draw(t, "config"))
		require.NoError(t, err)
		s, err := rabbittest.Scene{}.State(g)
		require.NoError(t, err)
		require.Equal(t, []rabbit.Move{{Kind: rabbit.MoveRoll}}, g.Moves(s, 0, nil))
	})
}

func TestGeneratedGamesKeepTheLawsAndTheirScenes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := rabbit.New(rabbittest.Configs().Draw(t, "config"))
		require.NoError(t, err)
		m, err := heisttest.Play(g, nil, rapid.Uint64().Draw(t, "seed"), 300)
		require.NoError(t, err)
		laws := rabbittest.Laws(g)
		for turn, step := range heisttest.Steps(m) {
			require.NoError(t, heisttest.Judge(step, laws...))
			if turn%10 != m.Turn()%10 {
				continue
			}
			scene := rabbittest.SceneOf(g, step.After)
			back, err := scene.State(g)
			require.NoError(t, err)
			require.Equal(t, step.After, back)
			_, err = parser.ParseExpr(scene.GoString())
			require.NoError(t, err)
		}
	})
}

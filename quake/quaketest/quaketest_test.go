package quaketest_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
	"example.com/heist/quake/bot"
	"example.com/heist/quake/quaketest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var standard = must(quake.New(quake.Config{}))

type thieves = map[string]quaketest.Thief

func ExampleScene() {
	g, _ := quake.New(quake.Config{})
	s, _ := quaketest.Scene{
		Scale: 60, Active: "P1a",
		Thieves: map[string]quaketest.Thief{"P1a": {At: "secret", Carries: []string{"gem"}}},
	}.State(g)

	var log heist.Log[quake.Event]
	_, _ = g.Apply(s, 0, quake.Move{Kind: quake.MoveSearch}, heist.ScriptedByName(g, "6"), &log)
	fmt.Println(log.For(heist.Spectator))
	// Output: [P1a rolls 6 in the Secret Chamber. P1a finds 5 ducats. P1a escapes.]
}

func TestASceneStartsFromTheRealBoard(t *testing.T) {
	v := standard.View(must(quaketest.Scene{}.State(standard)), 0)
	assert.Equal(t, []int{24, 7, 0}, []int{len(v.Chests), v.Points, len(v.Portcullises)})
	assert.Equal(t, "[F4 F6] [purse scroll bracelet]", fmt.Sprint(v.Militia, v.Missions))

	v = standard.View(must(quaketest.Scene{Scale: 75, Thieves: thieves{"p2b": {At: "c2", Carries: []string{"GEM"}}}, Chests: map[string]string{"C2": ""}}.State(standard)), 0)
	assert.Equal(t, []int{23, 0, 6, 10}, []int{len(v.Chests), len(v.Lost), v.Points, len(v.Portcullises)})
	assert.Zero(t, v.Militia)
}

func TestOneErrorListsEveryFault(t *testing.T) {
	_, err := quaketest.Scene{
		Thieves: thieves{"P5a": {}, "P1a": {At: "Z9"}, "P2b": {At: "A1"}}, Hands: [][]string{{"Sprnt"}}, Fire: []string{"D4"},
	}.State(standard)
	for _, want := range []string{`"P5a" is not a thief`, `thieves.P1a.at: "Z9" is not a space`, `thieves.P2b.at: the thief is inside, but "A1"`,
		`the nearest is "sprint"`, `fire: "D4" is not a room`} {
		assert.ErrorContains(t, err, want)
	}
}

func TestASceneIsPrintedAsGo(t *testing.T) {
	assert.Equal(t, `quaketest.Scene{
	Phase: quake.PhaseDefend,
	Turn:  1,
	Thieves: map[string]quaketest.Thief{
		"P1a": {At: "C2", Carries: []string{"gem"}},
	},
	Gear:   []quaketest.Gear{{Holder: "P1a", Name: "Dagger"}},
	Hands:  [][]string{{}, {"Haste"}},
	Chests: map[string]string{"C3": "purse"},
	Fight:  quaketest.Fight{Defender: "P1a"},
}`, quaketest.Scene{
		Phase: quake.PhaseDefend, Turn: 1, Thieves: thieves{"P1a": {At: "C2", Carries: []string{"gem"}}},
		Gear: []quaketest.Gear{{Holder: "P1a", Name: "Dagger"}}, Hands: [][]string{nil, {"Haste"}},
		Chests: map[string]string{"C3": "purse"}, Fight: quaketest.Fight{Defender: "P1a"},
	}.GoString())
}

func TestGeneratedGamesKeepTheLawsAndAreScenes(t *testing.T) {
	for seed := range 24 {
		g, err := quake.New(quaketest.Configs().Example(seed))
		require.NoError(t, err)
		must(quaketest.Scene{}.State(g))
		m := must(heisttest.Play(g, []heist.Bot[quake.Move, quake.View]{nil, bot.Smart(g)}[seed%2], uint64(seed), 5000))
		require.True(t, m.Status().Over())
		heisttest.CheckLaws(t, m, quaketest.Laws(g)...)
		for turn, step := range heisttest.Steps(m) {
			if turn%7 == 0 || turn == m.Turn() {
				require.Equal(t, step.After, must(quaketest.SceneOf(g, step.After).State(g)))
			}
		}
	}
}

func TestEveryGeneratedConfigIsValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, err := quake.New(quaketest.Configs().Draw(t, "config"))
		require.NoError(t, err)
	})
}

func TestUntilReachesAScalePast80(t *testing.T) {
	past80 := func(s quake.State) bool { return standard.View(s, heist.Spectator).Scale > 80 }
	matches := heisttest.Until(standard, past80)
	for seed := range 100 {
		m := matches.Example(seed)
		require.True(t, past80(m.State()) && !m.Status().Over(), "draw %d", seed)
	}
}

func TestEachLawCatchesItsFault(t *testing.T) {
	walker := quaketest.Scene{Bare: true, Active: "P1a", Thieves: thieves{"P1a": {At: "F1"}, "P2a": {At: "G2"}}, Rubble: []string{"F2"}}
	stepOf := func(before quaketest.Scene, text string, dice ...int) quaketest.Transition {
		var log heist.Log[quake.Event]
		s, m := must(before.State(standard)), must(standard.ParseMove(text))
		after := must(standard.Apply(s, 0, m, heist.Scripted(dice...), &log))
		return quaketest.Transition{Before: s, Move: m, After: after, Events: log.Entries()}
	}
	// forged is a walk to E2 with one of its states changed.
	forged := func(state func(*quaketest.Transition) *quake.State, edit func(*quaketest.Scene)) quaketest.Transition {
		step := stepOf(walker, "go E2")
		sc := quaketest.SceneOf(standard, *state(&step))
		edit(&sc)
		*state(&step) = must(sc.State(standard))
		return step
	}
	before := func(t *quaketest.Transition) *quake.State { return &t.Before }
	after := func(t *quaketest.Transition) *quake.State { return &t.After }

	fight := stepOf(walker, "attack G2", 6, 6, 6, 1, 1)
	fight.Events[slices.IndexFunc(fight.Events, func(e heist.Entry[quake.Event]) bool { return e.Event.Kind == quake.EventWin })].Event.Figure = quake.ThiefOf(1, 0)

	overfull := stepOf(walker, "go E2")
	hoarder := quaketest.SceneOf(standard, overfull.After)
	hoarder.Hands = make([][]string, 2)
	for _, card := range standard.Config().Arcana[:8] {
		hoarder.Hands[1] = append(hoarder.Hands[1], card.Name)
	}
	overfull.After = must(hoarder.State(must(quake.New(quake.Config{HandLimit: 8}))))

	for name, step := range map[string]quaketest.Transition{
		"cards are conserved":                overfull,
		"treasure is conserved":              forged(before, func(sc *quaketest.Scene) { sc.Chests["C2"] = "gem" }),
		"ducats are accounted for":           forged(after, func(sc *quaketest.Scene) { sc.Ducats[2] = 1 }),
		"each level strikes once":            forged(after, func(sc *quaketest.Scene) { sc.Scale = 18 }),
		"a walk takes the cheapest way":      forged(after, func(sc *quaketest.Scene) { sc.Points = 6 }),
		"nobody comes back, or leaves early": forged(before, func(sc *quaketest.Scene) { sc.Thieves["P3a"] = quaketest.Thief{At: quaketest.Dead} }),
		"fights follow the dice":             fight,
	} {
		assert.ErrorContains(t, heisttest.Judge(step, quaketest.Laws(standard)...), fmt.Sprintf("breaks the law %q", name))
	}
}

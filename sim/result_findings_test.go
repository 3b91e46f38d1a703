package sim

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/toy"
)

func findingsOf(r *Result) string {
	var texts []string
	for _, f := range r.Findings {
		texts = append(texts, f.Text)
	}
	return strings.Join(texts, "\n")
}

func TestARunSaysWhichSideItFavours(t *testing.T) {
	assert.Contains(t, findingsOf(run(t, toy.Config{Chance: 30}, Plan{}, Options{})), `The game favours the side "guard": it wins `)
	assert.Contains(t, findingsOf(run(t, toy.Config{Players: 1, Chance: 80}, Plan{}, Options{})), "The team wins most games")
}

func TestAFairGameIsSeldomCalledUnfair(t *testing.T) {
	called := 0
	for seed := range uint64(200) {
		r := run(t, toy.Config{Chance: 50}, Plan{Games: 100, Seed: seed}, Options{Workers: 1})
		called += strings.Count(findingsOf(r), "favours")
	}
	assert.Less(t, called, 20)
}

// With bets of b, the first seat wins b(10-b) in 100, and the second, in the
// fair game, as many. Otherwise the second wins the rest.
func TestLevelsSayWhichFindingsHold(t *testing.T) {
	r, err := betsSim().Run(t.Context(), toy.BetsConfig{}, Plan{Levels: []string{"one", "five", "nine"}}, Options{})
	require.NoError(t, err)
	assert.Equal(t, Finding{Text: r.Findings[0].Text, Levels: []string{"one", "five", "nine"}, Holds: true}, r.Findings[0])
	assert.Regexp(t, `^At every level: The seat P2 wins most\. With one: 9\d\.\d%.*; with five: 7`, r.Findings[0].Text)

	r, err = betsSim().Run(t.Context(), toy.BetsConfig{Fair: true}, Plan{Levels: []string{"one", "five"}}, Options{})
	require.NoError(t, err)
	assert.Contains(t, findingsOf(r), `The commonest ending is "draw"`)
}

func TestAChangeThatOnlyOneLevelShowsIsSaidToBeSo(t *testing.T) {
	plan := Plan{Games: 300, Levels: []string{"random", "fastest"}, Vary: []Axis{Vary("steps", []int{1, 7}, []int{6, 7})}}
	r := run(t, toy.Config{}, plan, Options{})
	assert.Nil(t, r.Settings[2].Length.Change, "each level is compared within itself")
	assert.Equal(t, &Change{Pairs: 300}, r.Settings[3].Length.Change)
	assert.Contains(t, findingsOf(r), "At every level: No setting clearly changes the wins of guard")
	assert.Contains(t, findingsOf(r), "Only with random: Going from steps=[1,7] to steps=[6,7] lowers the length")
}

func TestTheIntervalsOfOwnEffectsCover(t *testing.T) {
	covered := coverage{}
	for seed := range uint64(400) {
		plan := Plan{Games: 100, Seed: seed, Vary: []Axis{Vary(BotsKey, "five", "nine+five", "nine+one"), Vary("fair", false, true)}}
		r, err := betsSim().Run(t.Context(), toy.BetsConfig{}, plan, Options{Workers: 1})
		require.NoError(t, err)
		// P1 wins 25, 45 and 81 in 100 either way. P2 wins the rest, or if it is fair 25, 5 and 1.
		for i, truth := range []float64{0.2, -0.2, 0.56, -0.4, 0, (31.0 - 149) / 300} {
			if e := r.Effects[i]; truth != 0 {
				covered.see(e.Value+" "+e.Name, e.Estimate, truth)
			}
		}
	}
	covered.check(t)
}

func TestAGridSaysWhichOptionMatters(t *testing.T) {
	r := run(t, toy.Config{Steps: []int{2}}, Plan{Games: 300, Vary: []Axis{Vary("chance", 30, 60), Vary("steps[0]", 1, 3)}}, Options{})
	assert.Contains(t, findingsOf(r), "Going from chance=30 to chance=60 lowers the wins of guard: -")
	assert.Contains(t, findingsOf(r), "The option steps[0] has no clear effect on the wins of guard: steps[0]=3 gives 0.0 points")
}

func TestABotHasNoChangeThatComesOfWhoWasSeated(t *testing.T) {
	r := run(t, toy.Config{}, Plan{Games: 50, Vary: []Axis{Vary(BotsKey, "fastest+random", "random+fastest", "fastest", "fastest+mcts:2")}}, Options{})
	assert.Nil(t, r.Settings[1].ByBot[0].Change)
	assert.Nil(t, r.Settings[2].ByBot[0].Change)
	assert.NotNil(t, r.Settings[3].ByBot[0].Change, "it has the first seat in both")
}

func TestValuesThatBeginAlikeHaveDifferentNames(t *testing.T) {
	long := strings.Repeat("x", 50)
	r := run(t, toy.Config{}, Plan{Games: 1, Vary: []Axis{Vary("hero", long+"a", long+"b")}}, Options{})
	assert.NotEqual(t, r.Settings[0].Name, r.Settings[1].Name)
}

func TestAnAxisOfWholeConfigsComesBeforeTheOthers(t *testing.T) {
	configs := Vary(ConfigKey, toy.Config{Hero: "cat", Chance: 5}, toy.Config{Hero: "fox"})
	configs.Names = []string{"first", "second"}
	r := run(t, toy.Config{Players: 4}, Plan{Games: 9, Vary: []Axis{Vary("chance", 100), configs}}, Options{})
	assert.Equal(t, "chance=100 config=second", r.Settings[1].Name)
	assert.Equal(t, "cat escaped", r.Settings[0].Endings[0].Name)
	assert.Len(t, r.Settings[0].Bots, 2)
}

func TestOneLongGameDoesNotSquashTheBulk(t *testing.T) {
	var s series
	for i := range int64(1000) {
		s.Values.Add(100 + i%50)
	}
	assert.Nil(t, s.figure("moves").Bulk)
	s.Values.Add(3181)
	f := s.figure("moves")
	assert.Equal(t, []int64{100, 2}, []int64{f.Bulk.From, f.Bulk.Width})
	assert.Equal(t, int64(100), f.Histogram.Width)
}

package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func tune(t *testing.T, text string, plan Plan) (*Tuning, error) {
	target, err := ParseTarget(text)
	if err != nil {
		return nil, err
	}
	return Tune(t.Context(), newToy(), nil, plan, target, Options{Workers: 1})
}

func TestTuneFindsTheSettingOfKnownOdds(t *testing.T) {
	tuned, err := tune(t, "Hero = 62%", Plan{Games: 400, Vary: []Axis{Vary("chance", 20, 50, 57, 62, 67, 90)}})
	require.NoError(t, err)
	assert.Equal(t, "chance=62", tuned.Best.Name)
	assert.Equal(t, 1600, tuned.Best.Games)
	assert.NotEqual(t, tuned.Search.Plan.Seed, tuned.Best.Seed)
	assert.Contains(t, tuned.String(), "chance=62 meets the target of hero=62%")

	tuned, err = tune(t, "moves=9", Plan{Games: 20, Vary: []Axis{Vary("steps", []int{7}, []int{1})}})
	require.NoError(t, err)
	assert.False(t, tuned.Met)
	assert.Contains(t, tuned.Verdict(), "steps=[1] misses the target of moves=9, but came nearest: it gave 7.0")
}

// The search's own best is flattered by being picked. The confirmation is not.
func TestTheConfirmationCovers(t *testing.T) {
	chances, covered := []int{40, 44, 48, 52}, coverage{}
	for seed := range uint64(300) {
		tuned, err := tune(t, "hero=50%", Plan{Games: 20, Seed: seed, Vary: []Axis{Vary("chance", chances...)}})
		require.NoError(t, err)
		covered.see("best", tuned.Best.Estimate, float64(chances[tuned.Best.Setting])/100)
	}
	covered.check(t)
}

func TestABadTargetIsRefusedBeforeTheSearch(t *testing.T) {
	huge := Plan{Games: MaxGames / 2, Vary: []Axis{Vary("chance", 1, 2)}}
	for text, want := range map[string]string{
		"hero": "is not a target", "=5%": "is not a target", "hero=150%": "use 0% to 100%", "hero=NaN%": "not a number",
		"hera=50%": `the nearest is "hero"`, "hero=0.5": "with a % sign", "move=3": `the nearest is "moves"`,
	} {
		_, err := tune(t, text, huge)
		assert.ErrorContains(t, err, want)
	}
	_, err := tune(t, "hero=5%", Plan{})
	assert.ErrorContains(t, err, "needs options to vary")
}

func FuzzTarget(f *testing.F) {
	f.Add("thieves=50%")
	f.Add("moves = 4e1")
	f.Fuzz(func(t *testing.T, text string) {
		if target, err := ParseTarget(text); err == nil {
			require.NotEmpty(t, target.Name)
			require.True(t, target.Mean || target.Value >= 0 && target.Value <= 1)
		}
	})
}

package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"example.com/heist/heist"
)

var die = heist.Draw{What: "die", From: heist.SetOf(1, 2, 3, 4, 5, 6), Seen: heist.Public}

func draws(c heist.Chance, d heist.Draw, n int) []int {
	outcomes := make([]int, n)
	for i := range outcomes {
		outcomes[i] = c.Draw(d)
	}
	return outcomes
}

// Stored shards and published figures name only a seed, so these must not change.
func TestSeededOutputsAreFrozen(t *testing.T) {
	assert.Equal(t, []int{6, 6, 3, 6, 6, 1, 4, 6, 6, 5, 4, 5}, draws(heist.Seeded(1), die, 12))
	assert.Equal(t, []int{127, 127, 127, 127, 0, 63, 64, 127}, draws(heist.Seeded(1, 7, 1), heist.Draw{From: heist.SetOf(0, 9, 63, 64, 127)}, 8))
}

func TestStreamsAreUnrelated(t *testing.T) {
	seen := map[uint64]bool{heist.Seeded(0).Uint64(): true}
	for a := range uint64(20) {
		for b := range uint64(20) {
			seen[heist.Seeded(a, b).Uint64()], seen[heist.Seeded(0, a, b).Uint64()] = true, true
		}
	}
	assert.Len(t, seen, 801)
}

func TestDrawsAreUniform(t *testing.T) {
	cards := heist.Draw{From: heist.SetOf(0, 3, 8, 31, 63, 64, 100, 127)}
	for _, c := range []heist.Chance{heist.Seeded(1), heist.Secret()} {
		for _, d := range []heist.Draw{die, cards} {
			const n = 48_000
			var counts [heist.MaxSet]float64
			for _, outcome := range draws(c, d, n) {
				counts[outcome]++
			}
			var got, want []float64
			for member := range d.From.All() {
				got, want = append(got, counts[member]), append(want, float64(n/d.From.Len()))
			}
			assert.Greater(t, distuv.ChiSquared{K: float64(len(got) - 1)}.Survival(stat.ChiSquare(got, want)), 1e-9)
		}
		assert.NoError(t, c.Err())
	}
}

func TestSecretSourcesDiffer(t *testing.T) {
	assert.NotEqual(t, draws(heist.Secret(), die, 50), draws(heist.Secret(), die, 50))
}

func TestASpentScriptNamesTheFirstDrawThatItLacks(t *testing.T) {
	script := heist.Scripted(4)
	assert.Equal(t, []int{4, 1}, draws(script, die, 2))
	assert.Equal(t, 9, script.Draw(heist.Draw{What: "card", From: heist.SetOf(9)}), "a failed source still gives a member")
	var need *heist.NeedDraw
	require.ErrorAs(t, script.Err(), &need)
	assert.Equal(t, die, need.Draw)
	assert.EqualError(t, need, "one more draw is needed: die, one of [1 2 3 4 5 6]")
}

func TestAScriptRefusesAnImpossibleOutcome(t *testing.T) {
	script := heist.Scripted(7, 2)
	assert.Equal(t, []int{1, 1}, draws(script, die, 2))
	assert.EqualError(t, script.Err(), "draw 1 (die) cannot give 7: it gives one of [1 2 3 4 5 6]")
}

func TestRecording(t *testing.T) {
	recorder := heist.Recording(heist.Seeded(3))
	assert.Equal(t, draws(recorder, die, 2), recorder.Outcomes)
	assert.Equal(t, []heist.Draw{die, die}, recorder.Draws)

	none := heist.Recording(nil)
	assert.Equal(t, 1, none.Draw(die))
	assert.ErrorIs(t, none.Err(), heist.ErrNoChance)
}

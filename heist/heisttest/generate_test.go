package heisttest_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

func TestGeneratedMatchesReplayAndTheirMovesAreLegal(t *testing.T) {
	g, finished := newToy(""), 0
	rapid.Check(t, func(t *rapid.T) {
		m := heisttest.Matches(g, 200, roller{}).Draw(t, "match")
		_, err := heist.Replay(g, m.Record())
		require.NoError(t, err)
		if m.Status().Over() {
			finished++
			return
		}
		a := heisttest.Moves(g, m.State()).Draw(t, "move")
		_, err = m.Play(m.Turn(), a.Seat, a.Move, heisttest.Chances().Draw(t, "chance"))
		require.NoError(t, err)
	})
	assert.Positive(t, finished, "some matches reach the end")
}

// The property must fail, so it runs in a process of its own.
func TestAFailureShrinksToAShortRecord(t *testing.T) {
	if os.Getenv("HEIST_FAILING_PROPERTY") != "" {
		rapid.Check(t, func(t *rapid.T) {
			if heisttest.Matches(newToy(""), 200).Draw(t, "match").State().Count >= 15 {
				t.Fatal("too high")
			}
		})
		return
	}
	steps, out := shrunkSteps(t)
	assert.GreaterOrEqual(t, steps, 3, "three rolls are the fewest that reach 15:\n%s", out)
	assert.LessOrEqual(t, steps, 6, "random play takes about 25 steps:\n%s", out)
}

// shrunkSteps runs a test's failing property, and counts the steps of the
// record that it prints.
func shrunkSteps(t *testing.T) (int, []byte) {
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-rapid.seed=1", "-rapid.nofailfile")
	cmd.Env = append(os.Environ(), "HEIST_FAILING_PROPERTY=1")
	out, err := cmd.CombinedOutput()
	require.Error(t, err)
	return strings.Count(string(out), `"move":`), out
}

func TestLengthsRiseSmoothlyWithTheLimit(t *testing.T) {
	endless, err := pig.New(pig.Config{Goal: 1000})
	require.NoError(t, err)
	for _, limit := range []int{24, 25, 60, 124, 125} {
		var lengths []int
		for seed := range 300 {
			lengths = append(lengths, heisttest.Matches(endless, limit).Example(seed).Turn())
		}
		slices.Sort(lengths)
		assert.InEpsilon(t, limit/2, lengths[len(lengths)/2], 0.2, "the median at a limit of %d", limit)
	}
}

func nearTheGoal(s state) bool { return s.Count >= goal-3 }

func TestUntilGivesLiveMatchesThatMeetTheCondition(t *testing.T) {
	g := newToy("")
	scene := state{Count: 10, Coins: [2]int{allCoins, 0}}
	rapid.Check(t, func(t *rapid.T) {
		m := heisttest.Until(g, nearTheGoal, roller{}).Draw(t, "match")
		require.True(t, nearTheGoal(m.State()) && !m.Status().Over())

		m = heisttest.UntilFrom(g, scene, nearTheGoal).Draw(t, "match from a scene")
		first, err := m.At(0)
		require.NoError(t, err)
		require.True(t, nearTheGoal(m.State()) && first.State() == scene)
	})
}

func TestAFailureOfUntilShrinksToTheFirstStateThatQualifies(t *testing.T) {
	if os.Getenv("HEIST_FAILING_PROPERTY") != "" {
		rapid.Check(t, func(t *rapid.T) {
			heisttest.Until(newToy(""), func(s state) bool { return s.Count > 0 }, roller{}).Draw(t, "match")
			t.Fatal("always")
		})
		return
	}
	steps, out := shrunkSteps(t)
	assert.Equal(t, 1, steps, "%s", out)
}

func TestATransitionIsWhatApplyGives(t *testing.T) {
	g := newToy("")
	rapid.Check(t, func(t *rapid.T) {
		step := heisttest.Transitions(heisttest.Matches(g, 100, roller{})).Draw(t, "step")
		var log heist.Log[event]
		after, err := g.Apply(step.Before, step.Seat, step.Move, heist.Scripted(step.Draws...), &log)
		require.NoError(t, err)
		require.Equal(t, step.After, after)
		require.Equal(t, step.Events, log.Entries())
	})
}

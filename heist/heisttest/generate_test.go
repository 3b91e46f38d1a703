package heisttest_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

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
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-rapid.seed=1", "-rapid.nofailfile")
	cmd.Env = append(os.Environ(), "HEIST_FAILING_PROPERTY=1")
	out, err := cmd.CombinedOutput()
	require.Error(t, err)
	steps := strings.Count(string(out), `"move":`)
	assert.GreaterOrEqual(t, steps, 3, "three rolls are the fewest that reach 15:\n%s", out)
	assert.LessOrEqual(t, steps, 6, "random play takes about 25 steps:\n%s", out)
}

package heisttest_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
)

func TestCoverageListsWhatNeverCameUp(t *testing.T) {
	g, err := legocity.New(legocity.Config{})
	require.NoError(t, err)
	m, err := heisttest.Play(g, nil, 1, 1000)
	require.NoError(t, err)

	var test *spy
	t.Run("a game with no variant", func(t *testing.T) {
		test = &spy{TB: t}
		cover := heisttest.Cover(test, g, "move go", "move raid", "event arest")
		cover.Match(m)
		cover.Refusal(heist.Refuse(heist.ErrBlocked, "", "No."))
		assert.Subset(t, cover.Missing(), []string{"move raid", "event free", "refusal used-up"})
		for _, met := range []string{"move go", "event brick", "refusal blocked"} {
			assert.NotContains(t, cover.Missing(), met)
		}
	})
	assert.Equal(t, []string{`the case "move raid" never came up` + "\n" +
		`the case "event arest" never came up; the nearest known one is "event arrest"`}, test.said)
}

func TestCheckFailsIfARequiredCaseNeverComesUp(t *testing.T) {
	opts := toyOptions()
	opts.Required = []string{"refusal cannot-pay"}
	heisttest.Check(t, newToy(""), opts)
	opts.Required = []string{"refusal used-up"}
	assert.Contains(t, failures(heisttest.Verify(newToy(""), opts)), "coverage")
}

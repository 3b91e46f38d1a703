package sim

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/toy"
)

func TestAChangedBotNeverGoesOnWithTheOldOnesRun(t *testing.T) {
	for _, name := range []string{"smart", "mcts:2"} {
		path, plan := filepath.Join(t.TempDir(), "run.json"), Plan{Games: 4, Bots: []string{name}}
		runWith := func(version int) (*Result, error) {
			return New(toy.New).AddBotVersion("smart", version, toy.Fastest).Run(t.Context(), toy.Config{}, plan, Options{Checkpoint: path})
		}
		first, err := runWith(1)
		require.NoError(t, err)
		assert.Equal(t, 1, first.BotVersions["smart"])
		before := read(t, path)
		_, err = runWith(2)
		assert.ErrorIs(t, err, ErrOtherRun)
		assert.Regexp(t, `played with bot versions .*smart 1, not .*smart 2, so it cannot go on`, err)
		assert.Equal(t, before, read(t, path))
	}
}

func TestARunFromBeforeBotVersionsIsRefusedAndKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.json")
	runPart(t, Options{Checkpoint: path})
	before := read(t, path)
	_, err := New(toy.New).AddBotVersion("fastest", 1, toy.Fastest).Run(t.Context(), busyConfig, busyPlan, Options{Checkpoint: path})
	assert.ErrorContains(t, err, "it was made before its bots had versions")
	assert.Equal(t, before, read(t, path))
}

func TestABotThatIsNotSeatedIsNotInTheID(t *testing.T) {
	with, err := New(toy.New).AddBotVersion("fastest", 7, toy.Fastest).Prepare(nil, Plan{})
	require.NoError(t, err)
	without, err := New(toy.New).Prepare(nil, Plan{})
	require.NoError(t, err)
	assert.Equal(t, without.ID(), with.ID())
}

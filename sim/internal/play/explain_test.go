package play

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/wire"
)

func TestAMoveShowsItsCostAndItsWarnings(t *testing.T) {
	move := wire.Move{Text: "go B2", Label: "Go to B2", Explained: &explain.Move{
		Costs:    []explain.Cost{{Text: "2 actions"}},
		Warnings: []explain.Warning{explain.Warn("crushed", 1.0/6, explain.Words("the thief is crushed"))},
	}}
	assert.Equal(t, "   3  go B2  Go to B2 (2 actions)\n        ! 1 in 6: the thief is crushed", choice{3, move}.line(0))
}

func TestTheGameSaysWhatItAsksAndAnswersRules(t *testing.T) {
	out, err := execute("rules\nrules steal-4\nrules helicoptr\nbrief\n", "legocity")
	require.NoError(t, err)
	assert.Regexp(t, `(?i)station.*\n   1  place `, out)
	for _, want := range []string{"Goal: ", "STEAL-4 [printed", `the nearest is "Helicopter"`} {
		assert.Contains(t, out, want)
	}
}

func TestTheEndAddsUpEachScore(t *testing.T) {
	out, err := execute("", "quake", "--players", "2", "--seats", "smart", "--seed", "1")
	require.NoError(t, err)
	assert.Regexp(t, `\n  P2: -?\d+\n +[+-]\d+  \w`, out)
}

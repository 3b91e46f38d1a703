package heist_test

import (
	"iter"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

func TestEnumerateWeighsUnevenBranches(t *testing.T) {
	odds := map[int]*big.Rat{}
	for outcome, err := range heist.Enumerate(100, func(c heist.Chance) (int, error) {
		if face := c.Draw(die); face < 6 {
			return face, nil
		}
		return 4 + c.Draw(die), nil
	}) {
		require.NoError(t, err)
		if odds[outcome.Value] == nil {
			odds[outcome.Value] = new(big.Rat)
		}
		odds[outcome.Value].Add(odds[outcome.Value], outcome.Odds)
	}
	assert.Len(t, odds, 10)
	assert.Equal(t, []string{"1/6", "7/36", "1/36"}, []string{odds[4].String(), odds[5].String(), odds[10].String()})
}

func count[T any](outcomes iter.Seq2[T, error]) (n int, last error) {
	for _, last = range outcomes {
		if last == nil {
			n++
		}
	}
	return n, last
}

func TestOutcomesStopPastTheLimit(t *testing.T) {
	g := playPig(t).Game()
	n, err := count(heist.Outcomes(g, pig.State{}, 0, pig.Roll, 6))
	require.NoError(t, err)
	assert.Equal(t, 6, n)

	n, err = count(heist.Outcomes(g, pig.State{}, 0, pig.Roll, 5))
	assert.ErrorIs(t, err, heist.ErrTooManyOutcomes)
	assert.Equal(t, 5, n)

	_, err = count(heist.Outcomes(g, pig.State{}, 1, pig.Roll, 6))
	assert.ErrorIs(t, err, heist.ErrNotYourTurn)
}

func TestEnumerateGivesUpOnAnEndlessReroll(t *testing.T) {
	_, err := count(heist.Enumerate(10, func(c heist.Chance) (int, error) {
		for c.Draw(die) == 1 && c.Err() == nil {
			continue
		}
		return 0, c.Err()
	}))
	assert.ErrorIs(t, err, heist.ErrTooManyOutcomes)
}

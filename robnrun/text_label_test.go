package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestOutcomeNames(t *testing.T) {
	c := plain(3)
	c.Clues, c.RandomClues = nil, true
	g, draws := newGame(t, c), heist.Recording(heist.Seeded(1))
	s, _ := g.Start(draws, nil)
	_, err := g.Apply(s, p1, Move{Kind: MoveRob, Number: 1}, draws, nil)
	require.NoError(t, err)
	assert.Equal(t, "12", g.OutcomeName(draws.Draws[0], 12))
	assert.Equal(t, "ram+ram+flashlight+id-card/2", g.OutcomeName(draws.Draws[6], doubleSafe))
	assert.Equal(t, "bag", g.OutcomeName(draws.Draws[7], 60))
	assert.Equal(t, "61", g.OutcomeName(draws.Draws[7], 61))
}

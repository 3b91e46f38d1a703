package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
	"example.com/heist/legocity/bot/internal/search"
	"example.com/heist/legocity/legocitytest"
)

func TestLearningRepeatsAndFindsThatMoneyAndFreedomAreGood(t *testing.T) {
	first, _ := learn(10, 1)
	again, _ := learn(10, 1)
	assert.Equal(t, first, again)
	weights, err := learn(600, 1)
	require.NoError(t, err)

	g, _ := legocity.New(legocity.Config{})
	chance := func(sc legocitytest.Scene) float32 {
		sc.Phase = legocity.PhaseAlarm
		s, err := sc.State(g)
		require.NoError(t, err)
		v := g.View(s, legocity.Thieves)
		var p search.Pause
		require.True(t, p.Read(chart.New(g), &v, v.Turn, v.FaceDown))
		return weights.Chance(&p)
	}
	assert.Greater(t, chance(legocitytest.Scene{Stolen: 9}), chance(legocitytest.Scene{Stolen: 2, Thieves: []string{"jail", "jail", "jail"}})+0.1)
}

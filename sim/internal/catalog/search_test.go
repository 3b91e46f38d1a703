package catalog_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
)

func TestSearchClearlyBeatsRandom(t *testing.T) {
	if testing.Short() {
		t.Skip("plays many searched games")
	}
	for _, tc := range []struct {
		game, config, bot string
		games             int
	}{
		{"legocity", `{}`, "mcts-random:100", 20},
		{"rabbit", `{"players":2}`, "mcts:5", 400}, // mostly dice, so it takes many games to show
		{"quake", `{"players":2}`, "mcts-random:30", 8},
	} {
		t.Run(tc.game, func(t *testing.T) {
			entry, err := catalog.Standard().Find(tc.game)
			require.NoError(t, err)
			job, err := entry.Sim.Prepare(json.RawMessage(tc.config), sim.Plan{Games: tc.games, Seed: 1, Bots: []string{tc.bot, "random"}, Rotate: true})
			require.NoError(t, err)
			result, err := job.Run(t.Context(), sim.Options{})
			require.NoError(t, err)
			search := result.Settings[0].ByBot[0]
			require.Equal(t, tc.bot, search.Name)
			assert.Greater(t, search.Low, 0.5, "%+v", search)
		})
	}
}

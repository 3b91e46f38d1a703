package release_test

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/burglebros"
	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/quake"
	"example.com/heist/rabbit"
	"example.com/heist/robnrun"
)

// storedGame is one line of a file in testdata/rules-1. Those files were
// written by the first release, with "heist sim --records", and are never
// rewritten.
type storedGame struct {
	// Options holds only the keys that the user set.
	Options json.RawMessage `json:"options"`
	Bot     string          `json:"bot"`
	Record  heist.Record    `json:"record"`
	// Positions are from the first move, the thirds and the end of the record.
	Positions []json.RawMessage `json:"positions"`
}

func TestStoredGamesOpenWhole(t *testing.T) {
	checkStoredGames(t, "burglebros", burglebros.New)
	checkStoredGames(t, "legocity", legocity.New)
	checkStoredGames(t, "quake", quake.New)
	checkStoredGames(t, "rabbit", rabbit.New)
	checkStoredGames(t, "robnrun", robnrun.New)
}

func checkStoredGames[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](t *testing.T, name string, newGame func(C) (G, error)) {
	t.Run(name, func(t *testing.T) {
		for i, stored := range readStoredGames(t, name) {
			which := fmt.Sprintf("line %d, by %s with %.200s", i+1, stored.Bot, stored.Options)
			opened, err := heist.Open(newGame, stored.Record)
			require.NoError(t, err, which)
			assert.True(t, opened.Status().Over(), which)
			assert.Equal(t, stored.Record.Steps, opened.Record().Steps, which)
			assert.Equal(t, 1, opened.Record().Rules, which)

			for _, text := range []json.RawMessage{stored.Options, stored.Record.Config} {
				var config C
				require.NoError(t, json.Unmarshal(text, &config), which)
				g, err := newGame(config)
				require.NoError(t, err, which)
				_, err = heist.Replay[S, M, V, E](g, stored.Record)
				require.NoError(t, err, which)
				for _, position := range stored.Positions {
					checkStoredPosition[S, M, V, E](t, g, position, which)
				}
			}
		}
	})
}

// checkStoredPosition holds that a position loads, and can be played on.
func checkStoredPosition[S, M comparable, V, E any](t *testing.T, g heist.Game[S, M, V, E], position []byte, which string) {
	s, err := heist.NotationOf(g).UnmarshalState(position)
	require.NoError(t, err, "%s\n%s", which, position)
	if status := g.Status(s); !status.Over() {
		seat := status.Due.First()
		moves := g.Moves(s, seat, nil)
		require.NotEmpty(t, moves, "%s\n%s", which, position)
		_, err = g.Apply(s, seat, moves[0], heist.Seeded(1), nil)
		require.NoError(t, err, "%s\n%s", which, position)
	}
}

func readStoredGames(t *testing.T, name string) []storedGame {
	file, err := os.Open(filepath.Join("testdata", "rules-1", name+".jsonl.gz"))
	require.NoError(t, err)
	defer func() { assert.NoError(t, file.Close()) }()
	text, err := gzip.NewReader(file)
	require.NoError(t, err)

	var games []storedGame
	for lines := json.NewDecoder(text); lines.More(); {
		var game storedGame
		require.NoError(t, lines.Decode(&game))
		games = append(games, game)
	}
	require.NotEmpty(t, games)
	return games
}

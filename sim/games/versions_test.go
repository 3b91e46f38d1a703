// Other processors round a product and a sum as one, and so break some ties another way.

//go:build amd64 && !amd64.v3

package games_test

import (
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/sim/games"
)

// playedAs holds, for each version of each bot, a sum of its moves in a few
// games. A bot that changes needs a higher version in games.go, and a new row.
var playedAs = map[string]uint32{
	"burglebros expert 1": 0xf0604dc7,
	"burglebros novice 1": 0x888cead1,
	"burglebros smart 2":  0x5334c3ad,
	"legocity expert 1":   0x17858fc8,
	"legocity novice 1":   0x7030c74b,
	"legocity smart 2":    0x538b5609,
	"quake expert 1":      0x8918b9ad,
	"quake novice 1":      0xbfbadea7,
	"quake smart 2":       0x9bcbfe3d,
	"rabbit expert 1":     0x58b48c28,
	"rabbit novice 1":     0xe1196d7f,
	"rabbit smart 2":      0x1f23fcd4,
	"robnrun expert 1":    0xa528d513,
	"robnrun novice 1":    0xd7a35ab5,
	"robnrun smart 1":     0x0d0f806d,
}

func TestABotThatChangesHasANewVersion(t *testing.T) {
	checkVersions(t, games.BurgleBros())
	checkVersions(t, games.LegoCity())
	checkVersions(t, games.Quake())
	checkVersions(t, games.Rabbit())
	checkVersions(t, games.RobNRun())
}

func checkVersions[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](t *testing.T, d games.Definition[C, G, S, M, V, E]) {
	const seeds, mostMoves = 2, 150
	g, err := d.New(d.Defaults)
	require.NoError(t, err)
	for _, b := range d.Bots {
		var moves []byte
		for seed := range uint64(seeds) {
			m, err := heisttest.Play(g, b.New(g), seed, mostMoves)
			require.NoError(t, err)
			for _, step := range m.Record().Steps {
				moves = fmt.Appendln(moves, step.Move)
			}
		}
		name := fmt.Sprintf("%s %s %d", g.Info().Name, b.Name, b.Version)
		sum := crc32.ChecksumIEEE(moves)
		assert.True(t, playedAs[name] == sum, "this bot plays in a new way. Raise its version, and then add its row: %q: %#08x,", name, sum)
	}
}

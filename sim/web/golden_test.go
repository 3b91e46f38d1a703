package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

// TestAFolderInFormat1StillOpens reads a folder that a real server wrote. It
// takes the keys from the files' text, so that it does not lean on the store.
func TestAFolderInFormat1StillOpens(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/data-1")))
	var log syncBuffer
	c, _ := open(t, site{Data: dir, Log: &log, BotPause: time.Hour})

	files, err := filepath.Glob("testdata/data-1/matches/*.jsonl")
	require.NoError(t, err)
	var live, finished []string
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		_, rest, _ := strings.Cut(string(data), `"host_key":"`)
		m := decode[hosting](t, c.do("GET", "/api/v1/matches/"+rest[:strings.IndexByte(rest, '"')], ""))
		assert.Equal(t, strings.Count(string(data), "\n")-1, m.Turn, file)
		assert.Equal(t, host.Player{Name: "Zoë <1>"}, m.Players[0].Player)
		assert.Equal(t, host.Player{Name: "Bot 2", Bot: "smart"}, m.Players[1].Player)
		if m.Status.Over() {
			c.finished(m.SpectatorKey)
			finished = append(finished, m.Game.Name)
			continue
		}
		u := c.update(m.Players[0].Key)
		require.True(t, u.Status.Due.Has(heist.Seat(0)), file)
		decode[update](t, c.move(m.Players[0].Key, u.Turn, u.Moves[0].Text))
		live = append(live, m.Game.Name)
	}
	assert.Empty(t, log.String())
	assert.Equal(t, fiveGames, live)
	assert.Equal(t, []string{"legocity"}, finished)
}

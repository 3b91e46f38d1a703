package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStreamGivesEachEventOnce(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	next := c.stream(m.SpectatorKey, "")
	const moves = 30
	for turn := range moves {
		decode[update](t, c.move(m.Players[turn%2].Key, turn, "hold"))
	}
	for seen := 0; seen < moves; {
		u, ok := next()
		require.True(t, ok)
		for _, event := range u.Events {
			seen++
			require.Equal(t, seen, event.Turn)
		}
		require.Equal(t, seen, u.Turn)
	}

	resumed, _ := c.stream(m.SpectatorKey, "?since=29")()
	assert.Len(t, resumed.Events, 2)
	resumed, _ = c.stream(m.SpectatorKey, "?since=0", "Last-Event-ID", "27")()
	assert.Equal(t, 28, resumed.Since)
	assert.Len(t, resumed.Events, 3)
}

func TestACrowdOfSpectatorsCannotShutOutAPlayer(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	for range maxStreams {
		c.stream(m.SpectatorKey, "")
	}
	c.refused(c.get(m.SpectatorKey, "/live"), 429, "too-many-streams")
	_, ok := c.stream(m.Players[0].Key, "")()
	assert.True(t, ok)
}

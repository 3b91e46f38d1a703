package web

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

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

func TestAPollWaitsForTheNextChange(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	first := c.update(m.SpectatorKey)
	polled, hostPolled := make(chan reply), make(chan reply)
	go func() { polled <- c.get(m.SpectatorKey, "?wait=60&after="+string(first.Cursor)) }()
	go func() { hostPolled <- c.do("GET", "/api/v1/matches/"+m.HostKey+"?wait=60&after="+string(m.Cursor), "") }()
	decode[update](t, c.move(m.Players[0].Key, 0, "hold"))
	u := decode[update](t, <-polled)
	assert.Equal(t, []int{1, 1, 1}, []int{u.Revision, u.Since, len(u.Events)})
	assert.Equal(t, 1, decode[hosting](t, <-hostPolled).Turn)

	quiet := decode[update](t, c.get(m.SpectatorKey, "?wait=1&after="+string(u.Cursor)))
	assert.Equal(t, u.Cursor, quiet.Cursor)
	assert.Empty(t, quiet.Events)
	c.refused(c.get(m.SpectatorKey, "?wait=61"), 400, "bad-request")
}

func TestTheHostsStreamFollowsTheMatchAndBeats(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	response := c.send("GET", "/api/v1/matches/"+m.HostKey+"/live?beat=1", "")
	defer func() { _ = response.Body.Close() }()
	lines := bufio.NewScanner(response.Body)
	await := func(text string) {
		for lines.Scan() && !strings.Contains(lines.Text(), text) {
		}
		require.Contains(t, lines.Text(), text)
	}
	await(`"turn":0`)
	await("event: beat")
	decode[update](t, c.move(m.Players[0].Key, 0, "hold"))
	await(`"turn":1`)
}

func TestAClientAheadOfAnOlderFolderStartsAfresh(t *testing.T) {
	options := site{Games: pigWith(nil), Data: t.TempDir()}
	c, stop := open(t, options)
	m := c.create(twoPeople)
	decode[update](t, c.move(m.Players[0].Key, 0, "hold"))
	backup := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(backup, "matches"), os.DirFS(filepath.Join(options.Data, "matches"))))
	ahead := decode[update](t, c.move(m.Players[1].Key, 1, "hold"))
	stop()
	time.Sleep(2 * time.Millisecond) // a cursor has the time to the millisecond

	options.Data = backup
	c, _ = open(t, options)
	assert.Zero(t, decode[update](t, c.get(m.SpectatorKey, "?after="+string(ahead.Cursor))).Since)
	decode[update](t, c.move(m.Players[1].Key, 1, "hold"))
	u, _ := c.stream(m.SpectatorKey, "?after="+string(ahead.Cursor))()
	assert.Equal(t, ahead.Revision, u.Revision)
	assert.Zero(t, u.Since, "the same revision, reached another way")
}

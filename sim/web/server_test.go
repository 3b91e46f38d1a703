package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/web/internal/store"
)

func TestARestartKeepsLinksAndWakesTheBots(t *testing.T) {
	options := Options{Games: pigWith(nil), Data: t.TempDir(), BotPause: time.Hour}
	c, stop := open(t, options)
	people, gone := c.create(twoPeople), c.create(twoPeople)
	bots := c.create(`{"game":"pig","config":{"goal":10},"players":[{"bot":"random"},{"bot":"random"}]}`)
	decode[update](t, c.move(people.Players[0].Key, 0, "hold"))
	c.do("DELETE", "/api/v1/matches/"+gone.HostKey, "")
	stop()

	options.BotPause, options.MaxMatches = 0, 1
	c, _ = open(t, options)
	c.refused(c.move(people.Players[0].Key, 0, "hold"), 409, "stale")
	assert.Equal(t, 2, decode[update](t, c.move(people.Players[1].Key, 1, "roll")).Turn)
	c.until(bots.SpectatorKey, over)
	c.refused(c.get(gone.SpectatorKey, ""), 404, "no-such-link")
	c.refused(c.do("POST", "/api/v1/matches", twoPeople), 429, "too-many-matches")
}

func TestAMoveThatCannotBeSavedIsNotPlayed(t *testing.T) {
	var log syncBuffer
	dir := t.TempDir()
	c, _ := open(t, Options{Games: pigWith(nil), Data: dir, Log: &log, MaxMatches: 2})
	m := c.create(twoPeople)
	matches := filepath.Join(dir, "matches")
	require.NoError(t, os.Rename(matches, matches+".away"))
	c.refused(c.move(m.Players[0].Key, 0, "roll"), 500, "not-saved")
	c.refused(c.do("POST", "/api/v1/matches", twoPeople), 500, "not-saved")
	assert.Zero(t, c.update(m.SpectatorKey).Turn)
	assert.Contains(t, log.String(), m.ID)

	require.NoError(t, os.Rename(matches+".away", matches))
	decode[update](t, c.move(m.Players[0].Key, 0, "roll"))
	c.create(twoPeople)
}

func TestAStoredMatchThatCannotBeOpenedIsNamedAndTheRestLoad(t *testing.T) {
	rules, err := pigWith(nil)[0].Wire.New(nil)
	require.NoError(t, err)
	match, err := rules.Start(heist.Seeded(1))
	require.NoError(t, err)
	match, err = match.Play(0, 0, "roll", heist.Scripted(4))
	require.NoError(t, err)
	stored := func(id string) store.Match {
		return store.Match{ID: id, HostKey: newKey(), SpectatorKey: newKey(), Players: seatPlayers(rules, nil), Record: match.Record()}
	}
	good := stored("a")
	for _, test := range []struct {
		cause, folder string
		spoil         func(*store.Match)
	}{
		{"differs at step 1", "damaged", func(m *store.Match) { m.Record.Steps[0].Draws[0] = 6 }},
		{"has 2 seats", "damaged", func(m *store.Match) { m.Players = m.Players[:1] }},
		{"too short", "damaged", func(m *store.Match) { m.Players[0].Key = "" }},
		{"belongs to another match", "damaged", func(m *store.Match) { m.HostKey = good.HostKey }},
		{"rules version 2", "matches", func(m *store.Match) { m.Record.Rules = 2 }},
		{"record is in format 9", "matches", func(m *store.Match) { m.Record.Format = 9 }},
		{"chess", "matches", func(m *store.Match) { m.Record.Game = "chess" }},
	} {
		dir, bad := t.TempDir(), stored("b")
		test.spoil(&bad)
		folder, err := store.Open(dir)
		require.NoError(t, err)
		require.NoError(t, folder.Create(good))
		require.NoError(t, folder.Create(bad))
		require.NoError(t, folder.Close())

		var log syncBuffer
		c, _ := open(t, Options{Games: pigWith(nil), Data: dir, Log: &log})
		assert.Equal(t, 1, c.update(good.SpectatorKey).Turn)
		c.refused(c.get(bad.SpectatorKey, ""), 404, "no-such-link")
		assert.Contains(t, log.String(), "b.jsonl")
		assert.Contains(t, log.String(), test.cause)
		assert.FileExists(t, filepath.Join(dir, test.folder, "b.jsonl"))
	}
}

func Example() {
	s, _ := New(Options{})
	defer func() { _ = s.Close() }()

	w := httptest.NewRecorder()
	s.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "http://localhost/api/v1/matches", strings.NewReader(`{"game": "legocity", "players": [{}]}`)))
	fmt.Print(w.Code, " ", w.Body)
	// Output: 400 {"error":{"code":"bad-players","field":"players","message":"players: the list has 1, and this config has 2 seats"}}
}

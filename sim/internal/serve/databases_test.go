//go:build databases && unix

package serve

import (
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/host/storetest"
	"example.com/heist/sim/games"
)

func TestSQLite(t *testing.T) {
	for mode, query := range map[string]string{"as it comes": "", "with a write-ahead log": "?_pragma=journal_mode(WAL)"} {
		t.Run(mode, func(t *testing.T) {
			checkSQL(t, "sqlite", func(t *testing.T) string { return filepath.Join(t.TempDir(), "app.db") + query })
		})
	}
}

func TestPostgreSQL(t *testing.T) {
	db := startPostgres(t)
	checkSQL(t, "pgx", db.fresh)
	t.Run("a killed server loses and doubles no move", func(t *testing.T) { raceAndKill(t, db.fresh(t)) })
	t.Run("a killed server's bots play on", func(t *testing.T) { botsPlayOn(t, db.fresh(t)) })
	t.Run("the database goes away", func(t *testing.T) { outage(t, db) })
	t.Run("a folder is copied in", func(t *testing.T) { copyIn(t, db.fresh(t)) })
	t.Run("a wrong password is not quoted", func(t *testing.T) {
		_, err := runMatches("--store", strings.Replace(db.fresh(t), db.password, "sesame", 1))
		require.ErrorContains(t, err, "password authentication failed")
		assert.NotContains(t, err.Error(), "sesame")
	})
}

func openSQL(t *testing.T, driver, name string) store.Store {
	s, err := store.OpenSQL(t.Context(), openDB(t, driver, name))
	require.NoError(t, err)
	return s
}

func checkSQL(t *testing.T, driver string, fresh func(*testing.T) string) {
	storetest.Check(t, func(t *testing.T) (store.Store, func() store.Store) {
		name := fresh(t)
		return openSQL(t, driver, name), func() store.Store { return openSQL(t, driver, name) }
	})
	t.Run("servers start at once on an empty database", func(t *testing.T) {
		name := fresh(t)
		var starting sync.WaitGroup
		for range 4 {
			db := openDB(t, driver, name)
			starting.Go(func() {
				_, err := store.OpenSQL(t.Context(), db)
				assert.NoError(t, err)
			})
		}
		starting.Wait()
	})
	t.Run("newer tables are refused", func(t *testing.T) {
		name := fresh(t)
		openSQL(t, driver, name)
		db := openDB(t, driver, name)
		_, err := db.ExecContext(t.Context(), `INSERT INTO heist_format VALUES (99)`)
		require.NoError(t, err)
		_, err = store.OpenSQL(t.Context(), db)
		assert.ErrorIs(t, err, store.ErrNewer)
	})
	t.Run("two hosts play a match to its end", func(t *testing.T) {
		name, five := fresh(t), games.Wire()
		maker, watcher := host.New(five, host.Options{Store: openSQL(t, driver, name)}), host.New(five, host.Options{Store: openSQL(t, driver, name)})
		defer maker.Close()
		defer watcher.Close()
		m, err := maker.Create(t.Context(), host.Setup{Game: "robnrun", OtherSeats: "random"})
		require.NoError(t, err)
		var last host.Update
		for last, err = range watcher.Subscribe(t.Context(), m.ID, heist.Spectator) {
			require.NoError(t, err)
		}
		assert.Equal(t, last.Turn, replayed(t, openSQL(t, driver, name), m.ID).Revision())
	})
}

// replayed checks a match in the store, step by step, and returns it.
func replayed(t *testing.T, s store.Store, id string) host.Match {
	stored, err := s.Load(t.Context(), id, 0)
	require.NoError(t, err)
	m, err := host.Replay(games.Wire(), stored)
	require.NoError(t, err)
	return m
}

const longGame = `{"game":"legocity","config":{"max_turns":200}}`

// raceAndKill sends each turn's rival moves to both servers at once. Every few
// turns, one of the servers is killed while they are in flight.
func raceAndKill(t *testing.T, url string) {
	servers := []process{spawn(t, "--store", url), spawn(t, "--store", url)}
	m := servers[0].create(longGame)
	acknowledged := map[int]string{}
	for round := range 40 {
		seen := servers[round%2].table(m.SpectatorKey, "")
		if seen.Status.Over() {
			break
		}
		key := m.Players[seen.Status.Due.First()].Key
		moves := servers[(round+1)%2].table(key, "").Moves
		replies := make([]reply, 6)
		var racing sync.WaitGroup
		for i := range replies {
			racing.Go(func() { replies[i] = servers[i%2].move(key, seen.Turn, moves[i%len(moves)].Text) })
		}
		victim, killing := round/5%2, round%5 == 4
		if killing {
			time.Sleep(time.Duration(round) * 100 * time.Microsecond)
			servers[victim].kill()
		}
		racing.Wait()
		for i, r := range replies {
			switch {
			case r.status == http.StatusOK:
				require.NotContains(t, acknowledged, seen.Turn, "two moves were acknowledged for one turn")
				acknowledged[seen.Turn] = moves[i%len(moves)].Text
			case r.status != http.StatusConflict:
				require.True(t, killing && i%2 == victim && r.status == 0, r.body)
			}
		}
		if killing {
			servers[victim] = spawn(t, "--store", url)
		}
		require.Equal(t, seen.Turn+1, servers[victim].table(m.SpectatorKey, "").Turn, "one move of each race is played")
	}
	steps := replayed(t, openSQL(t, "pgx", url), m.ID).Game.Record().Steps
	require.Greater(t, len(acknowledged), 10)
	for turn, move := range acknowledged {
		assert.Equal(t, move, steps[turn].Move)
	}
}

func botsPlayOn(t *testing.T, url string) {
	first, second := spawn(t, "--store", url, "--bot-pause", "5ms"), spawn(t, "--store", url, "--bot-pause", "5ms")
	m := first.create(`{"game":"robnrun","config":{"players":2},"players":[{"bot":"smart"},{"bot":"smart"}]}`)
	var heard []string
	var last host.Update
	for next, alive := second.stream(m.SpectatorKey), true; !last.Status.Over() || last.Turn == 0; {
		var ok bool
		last, ok = next()
		require.True(t, ok)
		for _, event := range last.Events {
			heard = append(heard, fmt.Sprint(event.Turn, event.Text))
		}
		if alive && last.Turn > 0 {
			first.kill()
			alive = false
		}
	}
	events, err := replayed(t, openSQL(t, "pgx", url), m.ID).Game.Events(heist.Spectator, 0)
	require.NoError(t, err)
	require.Len(t, heard, len(events))
	for i, event := range events {
		assert.Equal(t, fmt.Sprint(event.Turn, event.Text), heard[i])
	}
}

func outage(t *testing.T, db *postgres) {
	url := db.fresh(t)
	here, there := spawn(t, "--store", url), spawn(t, "--store", url)
	m, kept := here.create(longGame), here.create(longGame)
	next := there.stream(m.SpectatorKey)
	next()
	reaches := func(turn int) {
		began := time.Now()
		u, _ := next()
		require.Equal(t, turn, u.Turn)
		t.Logf("the other server's stream showed the move after %v", time.Since(began))
	}
	require.Equal(t, http.StatusOK, here.playOne(m).status)
	reaches(1)

	db.crash(t)
	for _, p := range []process{here, there} {
		for _, r := range []reply{p.playOne(m), p.call("POST", "matches", longGame), p.call("DELETE", "matches/"+kept.HostKey, "")} {
			assert.Equal(t, http.StatusInternalServerError, r.status)
			assert.Contains(t, r.body, `"not-saved"`)
		}
		assert.Equal(t, 1, p.table(m.SpectatorKey, "").Turn)
		assert.Contains(t, p.call("GET", "tables/"+strings.Repeat("a", 26), "").body, `"unavailable"`, "it must not call a link dead")
	}

	db.start(t)
	require.Eventually(t, func() bool { return here.playOne(m).status == http.StatusOK }, longWait, 50*time.Millisecond)
	reaches(2)
}

func copyIn(t *testing.T, url string) {
	dir := oldFolder(t)
	for _, want := range []string{"Copied 6 matches.\n", "Copied 0 matches.\n"} {
		out, err := runMatches("copy", "--data", dir, "--store", url)
		require.NoError(t, err)
		assert.Equal(t, want, out)
	}
	inFolder, err := runMatches("--data", dir)
	require.NoError(t, err)
	inDatabase, err := runMatches("--store", url)
	require.NoError(t, err)
	assert.Equal(t, inFolder, inDatabase)

	p := spawn(t, "--store", url, "--bot-pause", "1m")
	live, err := runMatches("--store", url, "--live")
	require.NoError(t, err)
	for _, key := range hostKeys(live) {
		assert.Equal(t, http.StatusOK, p.playOne(decode[match](t, p.call("GET", "matches/"+key, ""))).status)
	}
	out, err := runMatches("prune", "--store", url, "--keep-finished", "30d", "--keep-idle", "30d")
	require.NoError(t, err)
	assert.Equal(t, finishedID+"\nDeleted 1 match.\n", out)
}

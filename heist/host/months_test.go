package host_test

// This file tests what a host does with the matches that pile up in its store.

import (
	"errors"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
)

func TestFinishedMatchesLeaveMemoryAndAreNotReadAtAStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved := newFlaky()
		r := open(t, host.Options{Store: saved})
		oldest, watched := r.finish(), r.finish()
		go func() { _, _ = r.Wait(t.Context(), watched.ID, watched.Cursor()) }()
		synctest.Wait()
		var newest host.Match
		for range 40 {
			newest = r.finish()
		}
		open(t, host.Options{Store: saved})
		time.Sleep(aPoll)
		r.get(newest.ID)
		r.get(watched.ID)
		assert.Zero(t, saved.loads.Load())
		assert.Equal(t, oldest.Cursor(), r.get(oldest.ID).Cursor())
		assert.EqualValues(t, 1, saved.loads.Load())
	})
}

// unnoted returns a store with a finished match that it does not know to be finished.
func unnoted(t *testing.T) (store.Store, string) {
	first, second := store.NewMemory(), store.NewMemory()
	id := open(t, host.Options{Store: first}).finish().ID
	m, err := first.Load(t.Context(), id, 0)
	require.NoError(t, errors.Join(err, second.Create(t.Context(), m)))
	return second, id
}

func TestAnEndThatTheStoreDoesNotKnowOfIsNoted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved, _ := unnoted(t)
		r := open(t, host.Options{Store: saved})
		time.Sleep(2 * aPoll)
		live, err := r.List(t.Context(), store.Filter{Live: true})
		require.NoError(t, err)
		assert.Empty(t, live)
	})
}

func TestOldMatchesArePrunedByKind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		saved, finished := unnoted(t)
		time.Sleep(time.Minute + moment)
		expired, err := host.Expired(t.Context(), pigWith(nil), saved, 0, time.Minute)
		require.NoError(t, err)
		assert.Empty(t, expired, "a finished match is not idle")

		r := open(t, host.Options{Store: saved, KeepFinished: time.Minute, KeepIdle: 10 * time.Minute})
		idle, played := r.start(host.Settings{}), r.start(host.Settings{})
		kept := func() (ids []string) {
			list, _ := r.List(t.Context(), store.Filter{})
			for _, summary := range list {
				ids = append(ids, summary.ID)
			}
			return ids
		}
		time.Sleep(9 * time.Minute)
		r.play(played, 0, "hold")
		assert.Equal(t, []string{played, idle}, kept())
		time.Sleep(2 * time.Minute)
		assert.Equal(t, []string{played}, kept())
		assert.ErrorIs(t, errOf(r.Get(t.Context(), finished)), host.ErrNotFound)
	})
}

func TestAStoredMatchThatCannotBeOpenedIsNamedAndTheRestPlayOn(t *testing.T) {
	source := store.NewMemory()
	maker := open(t, host.Options{Store: source, Chance: sixes})
	stored := func() store.Match {
		m, err := source.Load(t.Context(), maker.play(maker.start(host.Settings{}), 0, "roll").ID, 0)
		require.NoError(t, err)
		return m
	}
	for _, test := range []struct {
		cause, folder string
		spoil         func(*store.Match)
	}{
		{"differs at step 1", "damaged", func(m *store.Match) { m.Entries[0].Draws[0] = 5 }},
		{"has 2 seats", "damaged", func(m *store.Match) { m.Players = m.Players[:1] }},
		{"too short", "damaged", func(m *store.Match) { m.Players[0].Key = "" }},
		{"there is none", "damaged", func(m *store.Match) { m.Entries[0].Kind = store.KindTakeBack }},
		{"no seat 7", "damaged", func(m *store.Match) { m.Entries[0] = store.Entry{Kind: store.KindResign, Seat: 7} }},
		{"is unknown", "damaged", func(m *store.Match) { m.Entries[0].Kind = "dance" }},
		{"rules version 2", "matches", func(m *store.Match) { m.Record.Rules = 2 }},
		{"record is in format 9", "matches", func(m *store.Match) { m.Record.Format = 9 }},
		{"chess", "matches", func(m *store.Match) { m.Record.Game = "chess" }},
	} {
		var told notices
		dir, good, bad := t.TempDir(), stored(), stored()
		test.spoil(&bad)
		folder, err := store.OpenFolder(dir, told.logger())
		require.NoError(t, err)
		memory := store.NewMemory()
		for _, saved := range []store.Store{folder, memory} {
			require.NoError(t, errors.Join(saved.Create(t.Context(), good), saved.Create(t.Context(), bad)))
			r := open(t, host.Options{Store: saved, Log: told.logger()})
			r.play(good.ID, 0, "hold")
			assert.ErrorIs(t, errOf(r.Find(t.Context(), bad.SpectatorKey)), host.ErrNotFound)
			r.Close()
		}
		require.NoError(t, folder.Close())
		assert.Contains(t, told.String(), bad.ID)
		assert.Contains(t, told.String(), test.cause)
		assert.FileExists(t, filepath.Join(dir, test.folder, bad.ID+".jsonl"))
	}
}

package store_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host/store"
	"example.com/heist/heist/host/storetest"
)

func TestMemoryKeepsTheContract(t *testing.T) {
	storetest.Check(t, func(*testing.T) (store.Store, func() store.Store) { return store.NewMemory(), nil })
}

func TestAFolderKeepsTheContract(t *testing.T) {
	storetest.Check(t, func(t *testing.T) (store.Store, func() store.Store) {
		dir := t.TempDir()
		s, _ := openFolder(t, dir)
		return s, func() store.Store {
			require.NoError(t, s.Close())
			s, _ = openFolder(t, dir)
			return s
		}
	})
}

func TestACopyCanBeRunAgain(t *testing.T) {
	ctx, from, to := t.Context(), store.NewMemory(), store.NewMemory()
	grown := storetest.Sample("a", 3)
	require.NoError(t, errors.Join(from.Create(ctx, storetest.Sample("a", 1)), from.Create(ctx, storetest.Sample("b", 2)), from.Finish(ctx, "b")))
	copies := func(want int) error {
		copied, err := store.Copy(ctx, to, from)
		assert.Equal(t, want, copied)
		return err
	}
	require.NoError(t, copies(2))
	require.NoError(t, copies(0))
	require.NoError(t, from.Append(ctx, "a", 1, grown.Entries[1]))
	require.NoError(t, copies(1))
	want, _ := from.List(ctx, store.Filter{})
	got, _ := to.List(ctx, store.Filter{})
	assert.ElementsMatch(t, want, got)

	other := grown.Entries[2]
	other.Sum = "another"
	require.NoError(t, errors.Join(from.Append(ctx, "a", 2, grown.Entries[2]), to.Append(ctx, "a", 2, other), from.Create(ctx, storetest.Sample("c", 0))))
	assert.ErrorContains(t, copies(1), "match a: it was played on in both stores")
}

func TestACopyOfAFileWithNoTimesKeepsItsAge(t *testing.T) {
	dir, file := filled(t)
	rewrite(t, file, func(data []byte) []byte { return append(data, `{"seat":0,"move":"hold","sum":"22222222"}`+"\n"...) })
	played := time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)
	require.NoError(t, os.Chtimes(file, played, played))
	from, _ := openFolder(t, dir)
	to := store.NewMemory()
	_, err := store.Copy(t.Context(), to, from)
	require.NoError(t, err)
	list, _ := to.List(t.Context(), store.Filter{IDs: []string{"a"}})
	assert.Equal(t, []store.Summary{{ID: "a", Revision: 3, Updated: played}}, list)
}

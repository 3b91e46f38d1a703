package storetest

import (
	"errors"
	"fmt"
	"sync"

	"example.com/heist/heist/host/store"
)

var checks = []struct {
	name string
	run  func(*trial)
}{
	{"a match comes back as it went in", roundTrip},
	{"what is not there is not found", notFound},
	{"an ID or a key belongs to one match", unique},
	{"each key finds its match", keys},
	{"an entry goes only on the revision that its writer saw", revisions},
	{"of racing writers one wins each revision", race},
	{"lists are filtered", filters},
	{"a deleted match leaves nothing", deletion},
	{"a caller's memory is not kept", noSharing},
}

func roundTrip(t *trial) {
	empty, long := Sample("a", 0), Sample("b", 12)
	t.create(empty, long)
	t.twice(func() {
		t.holds(empty, 0)
		for _, skip := range []int{0, 1, 11, 12, 99} {
			t.holds(long, skip)
		}
	})
}

func notFound(t *trial) {
	t.create(Sample("a", 0))
	for _, name := range []string{"b", "", "%", "../a", "a' OR '1' = '1"} {
		_, err := t.store.Load(t.Context(), name, 0)
		t.refuses("Load of an unknown ID", err, store.ErrNotFound)
		_, err = t.store.Find(t.Context(), name)
		t.refuses("Find of an unknown key", err, store.ErrNotFound)
		t.refuses("Append to an unknown ID", t.store.Append(t.Context(), name, 0, entry(0)), store.ErrNotFound)
		t.refuses("Finish of an unknown ID", t.store.Finish(t.Context(), name), store.ErrNotFound)
		t.refuses("Delete of an unknown ID", t.store.Delete(t.Context(), name), store.ErrNotFound)
	}
}

func unique(t *trial) {
	first, sameID, sameKey := Sample("a", 1), Sample("b", 2), Sample("c", 2)
	sameID.ID, sameKey.Players[0].Key = first.ID, first.SpectatorKey
	t.create(first)
	t.refuses("Create with a taken ID", t.store.Create(t.Context(), sameID), store.ErrExists)
	t.refuses("Create with a taken key", t.store.Create(t.Context(), sameKey), store.ErrExists)
	t.twice(func() {
		t.holds(first, 0)
		t.lists(store.Filter{}, summary(first, false))
		for _, key := range []string{sameID.HostKey, sameKey.HostKey} {
			_, err := t.store.Find(t.Context(), key)
			t.refuses("Find of a refused match's key", err, store.ErrNotFound)
		}
	})
}

func keys(t *trial) {
	matches := []store.Match{Sample("a", 0), Sample("b", 1)}
	t.create(matches...)
	t.must("Finish", t.store.Finish(t.Context(), "b"))
	t.twice(func() {
		for _, m := range matches {
			for _, key := range m.Keys() {
				if id, err := t.store.Find(t.Context(), key); id != m.ID || err != nil {
					t.Errorf("Find(%q) gives %q and %v, and should give %q", key, id, err, m.ID)
				}
			}
		}
	})
}

func revisions(t *trial) {
	t.create(Sample("a", 1))
	revision := 1
	t.twice(func() {
		for _, wrong := range []int{revision - 1, revision + 1} {
			t.refuses("Append at another revision", t.store.Append(t.Context(), "a", wrong, entry(9)), store.ErrConflict)
		}
		t.must("Append", t.store.Append(t.Context(), "a", revision, entry(revision)))
		revision++
		t.holds(Sample("a", revision), 0)
		t.lists(store.Filter{}, summary(Sample("a", revision), false))
	})
}

func race(t *trial) {
	const writers, rounds = 6, 10
	want := Sample("a", 0)
	t.create(want)
	for revision := range rounds {
		entries, errs := make([]store.Entry, writers), make([]error, writers)
		var racing sync.WaitGroup
		for writer := range writers {
			entries[writer] = entry(revision)
			entries[writer].Move = fmt.Sprint("writer ", writer)
			racing.Go(func() { errs[writer] = t.store.Append(t.Context(), "a", revision, entries[writer]) })
		}
		racing.Wait()
		for writer, err := range errs {
			if err == nil {
				want.Entries = append(want.Entries, entries[writer])
			} else if !errors.Is(err, store.ErrConflict) {
				t.Fatalf("a racing Append gives the error %v, and should give: %v", err, store.ErrConflict)
			}
		}
		if won := len(want.Entries) - revision; won != 1 {
			t.Fatalf("%d writers were told that they wrote revision %d", won, revision+1)
		}
	}
	t.twice(func() { t.holds(want, 0) })
}

func filters(t *trial) {
	t.lists(store.Filter{})
	t.create(Sample("a", 0), Sample("b", 2), Sample("c", 3))
	for range 2 {
		t.must("Finish", t.store.Finish(t.Context(), "b"))
	}
	t.must("Append to a finished match, as for a rematch", t.store.Append(t.Context(), "b", 2, entry(2)))
	a, b, c := summary(Sample("a", 0), false), summary(Sample("b", 3), true), summary(Sample("c", 3), false)
	many := []string{"c", "b", "c"}
	for i := range 2000 {
		many = append(many, fmt.Sprint("absent-", i))
	}
	t.twice(func() {
		t.lists(store.Filter{}, a, b, c)
		t.lists(store.Filter{Live: true}, a, c)
		t.lists(store.Filter{IDs: many}, b, c)
		t.lists(store.Filter{Live: true, IDs: []string{"a", "b"}}, a)
	})
}

func deletion(t *trial) {
	gone, kept := Sample("a", 3), Sample("b", 1)
	t.create(gone, kept)
	t.must("Finish", t.store.Finish(t.Context(), "a"))
	t.must("Delete", t.store.Delete(t.Context(), "a"))
	t.twice(func() {
		t.lists(store.Filter{}, summary(kept, false))
		_, err := t.store.Find(t.Context(), gone.HostKey)
		t.refuses("Find of a deleted match's key", err, store.ErrNotFound)
		t.refuses("Append to a deleted match", t.store.Append(t.Context(), "a", 3, entry(3)), store.ErrNotFound)
	})
	again := Sample("a", 1)
	t.create(again)
	t.twice(func() {
		t.holds(again, 0)
		t.lists(store.Filter{Live: true}, summary(again, false), summary(kept, false))
	})
}

func noSharing(t *trial) {
	given := Sample("a", 1)
	t.create(given)
	loaded, err := t.store.Load(t.Context(), "a", 0)
	t.must("Load", err)
	for _, m := range []store.Match{given, loaded} {
		m.Players[0].Name = "changed"
		for _, e := range m.Entries {
			clear(e.Draws)
		}
	}
	t.holds(Sample("a", 1), 0)
}

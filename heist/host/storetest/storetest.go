// Package storetest checks that a [store.Store] keeps its contract.
package storetest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
)

// Check runs each check as a subtest, on an empty store from open.
//
// Open also returns reopen, which gives a store on the same data as a new
// process would find it. The earlier store is not used after that. If the data
// ends with the process, reopen is nil.
func Check(t *testing.T, open func(t *testing.T) (s store.Store, reopen func() store.Store)) {
	for _, c := range checks {
		t.Run(c.name, func(t *testing.T) {
			s, reopen := open(t)
			c.run(&trial{t, s, reopen})
		})
	}
}

// trial is one check on one store.
type trial struct {
	*testing.T
	store  store.Store
	reopen func() store.Store
}

// twice runs a look at the store, and then again as a new process would see it.
func (t *trial) twice(look func()) {
	look()
	if t.reopen != nil {
		t.Log("reopening the store")
		t.store = t.reopen()
		look()
	}
}

var created = time.Date(2026, 1, 2, 3, 4, 5, 6e6, time.UTC)

// Sample returns a match with every field in use and so many entries. It is of no real game.
func Sample(id string, entries int) store.Match {
	m := store.Match{Head: store.Head{
		ID: id, Created: created, HostKey: "host-" + id, SpectatorKey: "watch-" + id,
		Players:  []store.Player{{Name: `<Zoë> '); "$1" \ 🎲`, Key: "seat-" + id}, {Name: "Bot", Bot: "smart"}},
		Settings: store.Settings{Clock: time.Minute, ClockBot: true, TakeBack: true, PlayForced: true},
		Record: heist.Record{
			Format: 1, Game: "pig", Rules: 1, Config: json.RawMessage(`{"z":1,"goal":10}`), Draws: []int{3}, Sum: "00000000", Steps: []heist.Step{},
		},
	}}
	for revision := range entries {
		m.Entries = append(m.Entries, entry(revision))
	}
	return m
}

// entry is the one that a Sample gets at a revision.
func entry(revision int) store.Entry {
	at := created.Add(time.Duration(revision+1) * 1001 * time.Millisecond)
	if revision%5 == 4 {
		return store.Entry{Kind: store.KindRematch, Seat: heist.Spectator, Next: "next", At: at}
	}
	return store.Entry{Seat: 1, Move: fmt.Sprintf("say '%d'\n", revision), Draws: []int{4, 0}, Sum: "11111111", Auto: true, Waiting: 1, At: at}
}

func (t *trial) must(what string, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%s: %v", what, err)
	}
}

func (t *trial) refuses(what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s gives the error %v, and should give: %v", what, err, want)
	}
}

func (t *trial) create(matches ...store.Match) {
	t.Helper()
	for _, m := range matches {
		t.must("Create", t.store.Create(t.Context(), m))
	}
}

// holds checks that Load gives the match, without its first skip entries.
func (t *trial) holds(want store.Match, skip int) {
	t.Helper()
	got, err := t.store.Load(t.Context(), want.ID, skip)
	t.must("Load", err)
	if !reflect.DeepEqual(got.Head, want.Head) {
		t.Errorf("Load gives the head\n%+v\nand should give\n%+v", got.Head, want.Head)
	}
	entries := want.Entries[min(skip, len(want.Entries)):]
	if !slices.EqualFunc(got.Entries, entries, func(a, b store.Entry) bool { return reflect.DeepEqual(a, b) }) {
		t.Errorf("Load, skipping %d, gives the entries\n%+v\nand should give\n%+v", skip, got.Entries, entries)
	}
}

// lists checks that List gives these summaries, which are in order of ID.
func (t *trial) lists(f store.Filter, want ...store.Summary) {
	t.Helper()
	got, err := t.store.List(t.Context(), f)
	t.must("List", err)
	slices.SortFunc(got, func(a, b store.Summary) int { return strings.Compare(a.ID, b.ID) })
	if !slices.EqualFunc(got, want, func(a, b store.Summary) bool {
		return a.ID == b.ID && a.Revision == b.Revision && a.Updated.Equal(b.Updated) && a.Finished == b.Finished
	}) {
		t.Errorf("List(%.200v) gives\n%+v\nand should give\n%+v", f, got, want)
	}
}

func summary(m store.Match, finished bool) store.Summary {
	return store.Summary{ID: m.ID, Revision: len(m.Entries), Updated: m.Updated(), Finished: finished}
}

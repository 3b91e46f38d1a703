package host

// This file keeps one match in memory in step with the store.

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
)

// table is one match in memory.
type table struct {
	id    string
	shown atomic.Pointer[shown]

	// mu keeps this host's changes in order. The store's check of the revision
	// is what keeps them in order with other hosts'.
	mu      sync.Mutex
	chance  heist.Chance
	stopJob context.CancelFunc

	watchers, lastUse int // under Host.mu
}

// shown is a table as readers find it, without waiting for a write.
type shown struct {
	match      Match
	over, gone bool
	replaced   chan struct{} // closed when there is a newer one
}

func (t *table) match() Match { return t.shown.Load().match }

func (t *table) show(next shown) {
	next.replaced = make(chan struct{})
	if old := t.shown.Swap(&next); old != nil {
		close(old.replaced)
	}
}

// publish tells everybody of a stored match. The caller holds t.mu.
func (h *Host) publish(t *table, m Match, byOther bool) {
	t.show(shown{match: m, over: m.Status().Over()})
	h.schedule(t, m, byOther)
}

// drop forgets a match that has left the store. The caller holds t.mu.
func (h *Host) drop(t *table) {
	t.stopJob()
	h.mu.Lock()
	h.evict(t)
	h.mu.Unlock()
	t.show(shown{match: t.match(), over: true, gone: true})
}

// refresh asks the store whether another host has changed the match.
func (h *Host) refresh(ctx context.Context, t *table) error {
	listed, err := h.store.List(ctx, store.Filter{IDs: []string{t.id}})
	if err != nil {
		return err
	}
	if len(listed) == 1 {
		return h.reach(ctx, t, listed[0].Revision)
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	h.drop(t)
	return ErrNotFound
}

// reach catches up with the store, unless the table is at the listed revision.
func (h *Host) reach(ctx context.Context, t *table, listed int) error {
	if t.match().Revision() == listed {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.match().Revision() == listed { // it was this host's own write
		return nil
	}
	return h.catchUp(ctx, t)
}

// catchUp reads what the table lacks. The caller holds t.mu.
func (h *Host) catchUp(ctx context.Context, t *table) error {
	if t.shown.Load().gone {
		return ErrNotFound
	}
	known := t.match()
	m, err := h.readOn(ctx, known)
	switch {
	case errors.Is(err, ErrNotFound):
		h.drop(t)
	case err == nil && m.Cursor() != known.Cursor():
		h.publish(t, m, true)
	}
	return err
}

// readOn reads the entries after those of m, and its last one again. If that
// differs, the store has been put back from a copy, and the match is read afresh.
func (h *Host) readOn(ctx context.Context, m Match) (Match, error) {
	if before := m.last.before; before != nil {
		stored, err := h.store.Load(ctx, m.ID, before.revision)
		if err == nil && len(stored.Entries) > 0 && before.then(0, stored.Entries[0].At).cursor() == m.Cursor() {
			if next, ok := m.following(stored.Entries[1:]); ok {
				return next, nil
			}
		}
	}
	return h.read(ctx, m.ID)
}

// edit works out one change from the match as it stands. It returns the entry
// to store and, if that is a move or a take-back, the match with its Game changed.
type edit func(m Match, dice heist.Chance) (Match, store.Entry, error)

// commit is the one way in which a match changes. If another host gets in first,
// the edit is asked again about the match as that host left it.
func (h *Host) commit(ctx context.Context, id string, change edit) (m Match, err error) {
	err = h.write(ctx, func(ctx context.Context) error {
		t, err := h.freshTable(ctx, id)
		if err != nil {
			return notSaved(id, err)
		}
		t.mu.Lock()
		defer t.mu.Unlock()
		for {
			m, err = h.try(ctx, t, change)
			if !errors.Is(err, store.ErrConflict) {
				return err
			}
			if err := errors.Join(ctx.Err(), h.catchUp(ctx, t)); err != nil {
				return notSaved(id, err)
			}
		}
	})
	return m, err
}

func (h *Host) try(ctx context.Context, t *table, change edit) (Match, error) {
	before := t.match()
	next, entry, err := change(before, t.chance)
	if err != nil {
		return before, err
	}
	entry.At = now()
	if err := h.store.Append(ctx, t.id, before.Revision(), entry); err != nil {
		if failed(err) {
			h.noteOutage()
		}
		return before, notSaved(t.id, err)
	}
	next = next.noting(entry)
	if next.Status().Over() {
		_ = h.store.Finish(ctx, t.id) // if it fails, follow tries again
	}
	h.publish(t, next, false)
	return next, nil
}

package host

import (
	"context"
	"iter"

	"example.com/heist/heist"
)

// Wait returns the match as soon as it is not at the cursor, which may be at
// once. A change on another host of the store arrives within about 200 ms.
func (h *Host) Wait(ctx context.Context, id string, seen Cursor) (Match, error) {
	t, err := h.watch(ctx, id, seen)
	if err != nil {
		return Match{}, err
	}
	defer h.unwatch(t)
	for {
		shown := t.shown.Load()
		switch {
		case shown.gone:
			return Match{}, ErrNotFound
		case shown.match.Cursor() != seen:
			return shown.match, nil
		}
		select {
		case <-shown.replaced:
		case <-ctx.Done():
			return Match{}, ctx.Err()
		case <-h.open.Done():
			return Match{}, ErrClosed
		}
	}
}

// watch returns a table that stays in memory until unwatch. It asks the store
// only if the caller may have seen more than this host has.
func (h *Host) watch(ctx context.Context, id string, seen Cursor) (t *table, err error) {
	if t = h.cached(id); t != nil && t.match().Since(seen) > 0 && h.pin(t) {
		return t, nil
	}
	for {
		if t, err = h.readTable(ctx, id); err != nil || h.pin(t) {
			return t, err
		}
	}
}

// pin counts a watcher, unless the table has just left memory.
func (h *Host) pin(t *table) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.tables[t.id] != t {
		return false
	}
	t.watchers++
	return true
}

func (h *Host) unwatch(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	t.watchers--
	h.uses++
	t.lastUse = h.uses
}

// Subscribe yields a seat's updates: one at once, and one after each change,
// up to the one in which the match is over. Nothing is queued. A slow reader
// skips to the latest turn, with every event since its last, so it holds up
// nobody and misses nothing. An error is the last thing that it yields.
func (h *Host) Subscribe(ctx context.Context, id string, seat heist.Seat) iter.Seq2[Update, error] {
	return func(yield func(Update, error) bool) {
		for seen := Cursor(""); ; {
			var u Update
			m, err := h.Wait(ctx, id, seen)
			if err == nil {
				u, err = m.Update(seat, m.Since(seen))
			}
			if !yield(u, err) || err != nil || u.Status.Over() {
				return
			}
			seen = u.Cursor
		}
	}
}

package host

// This file decides which matches are in memory: every unfinished one, and a
// finished one while it is watched or was lately asked for.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist/host/store"
)

// finishedInMemory is how many finished matches stay, so that stepping through
// one does not replay it at each step.
const finishedInMemory = 32

// Get returns a match as the store has it. While the store fails, it returns
// the match as this host last saw it.
func (h *Host) Get(ctx context.Context, id string) (Match, error) {
	t, err := h.readTable(ctx, id)
	if err != nil {
		return Match{}, err
	}
	return t.match(), nil
}

// List returns the store's matches, the last to change first. It opens none of them.
func (h *Host) List(ctx context.Context, f store.Filter) ([]store.Summary, error) {
	list, err := h.store.List(ctx, f)
	slices.SortFunc(list, latestFirst)
	return list, unavailable(err)
}

func latestFirst(a, b store.Summary) int {
	return cmp.Or(b.Updated.Compare(a.Updated), cmp.Compare(a.ID, b.ID))
}

func (h *Host) readTable(ctx context.Context, id string) (*table, error) {
	if h.open.Err() != nil {
		return nil, ErrClosed
	}
	patient, cancel := context.WithTimeout(ctx, storePatience)
	defer cancel()
	t, err := h.freshTable(patient, id)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, ctx.Err()
	case t != nil && failed(err):
		return t, nil
	}
	return t, unavailable(err)
}

// freshTable returns a match's table, in step with the store. If the store
// fails, it returns the table too if there is one.
func (h *Host) freshTable(ctx context.Context, id string) (*table, error) {
	if t := h.cached(id); t != nil {
		return t, h.refresh(ctx, t)
	}
	m, err := h.read(ctx, id)
	if err != nil {
		return nil, err
	}
	return h.admit(m), nil
}

func (h *Host) cached(id string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	t := h.tables[id]
	if t != nil {
		h.uses++
		t.lastUse = h.uses
	}
	return t
}

// read replays a match from the store. One that will never open is not found.
func (h *Host) read(ctx context.Context, id string) (Match, error) {
	if err := h.whySkipped(id); err != nil {
		return Match{}, err
	}
	stored, err := h.store.Load(ctx, id, 0)
	if errors.Is(err, store.ErrDamaged) || errors.Is(err, store.ErrNewer) {
		return Match{}, h.skip(id, err)
	}
	if err != nil {
		return Match{}, err
	}
	m, err := Replay(h.games, stored)
	if err == nil {
		return m, nil
	}
	if folder, ok := h.store.(*store.Folder); ok && !errors.Is(err, store.ErrNewer) && folder.SetAside(ctx, id, err) == nil {
		return Match{}, ErrNotFound
	}
	return Match{}, h.skip(id, err)
}

func (h *Host) whySkipped(id string) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.skipped[id]
}

func (h *Host) skip(id string, cause error) error {
	h.log.Printf("match %s is skipped: %v", id, cause)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.skipped[id] = fmt.Errorf("%w that this host can open: %w", ErrNotFound, cause)
	return h.skipped[id]
}

// admit gives a match a table, unless another call got there first.
func (h *Host) admit(m Match) *table {
	t := &table{id: m.ID, chance: h.options.Chance(), stopJob: func() {}}
	t.show(shown{match: m, over: m.Status().Over()})
	t.mu.Lock()
	defer t.mu.Unlock()
	if other := h.insert(t); other != t {
		return other
	}
	h.schedule(t, m, false)
	return t
}

func (h *Host) insert(t *table) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	if other := h.tables[t.id]; other != nil {
		return other
	}
	h.uses++
	h.tables[t.id], t.lastUse = t, h.uses
	for key, link := range linksOf(t.match().Head) {
		h.links[key] = link
	}
	return t
}

// evict takes a table out of memory. The caller holds h.mu.
func (h *Host) evict(t *table) {
	if h.tables[t.id] != t {
		return
	}
	delete(h.tables, t.id)
	for key := range linksOf(t.match().Head) {
		delete(h.links, key)
	}
}

func (h *Host) evictFinished() {
	h.mu.Lock()
	defer h.mu.Unlock()
	var idle []*table
	for _, t := range h.tables {
		if t.watchers == 0 && t.shown.Load().over {
			idle = append(idle, t)
		}
	}
	slices.SortFunc(idle, func(a, b *table) int { return b.lastUse - a.lastUse })
	for _, t := range idle[min(finishedInMemory, len(idle)):] {
		h.evict(t)
	}
}

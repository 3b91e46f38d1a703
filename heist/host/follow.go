package host

// This file finds out what the store holds that this host did not write: the
// matches from before it started, and whatever other hosts do.

import (
	"context"
	"maps"
	"slices"
	"time"

	"example.com/heist/heist/host/store"
)

const pollEvery = 200 * time.Millisecond

// follow polls the store. It hands the unfinished matches that have no table to
// adopt, since opening thousands must not hold up the tables that are in play.
func (h *Host) follow(strangers chan<- []store.Summary) {
	for wait, failing := time.Duration(0), false; sleep(h.open, wait); wait = pollEvery {
		found, err := h.poll()
		switch {
		case h.open.Err() != nil:
			return
		case err != nil && !failing:
			h.log.Printf("the store fails, so moves are refused until it is back: %v", err)
		case err == nil && failing:
			h.log.Print("the store is back")
		}
		if failing = err != nil; failing {
			h.noteOutage()
		}
		h.evictFinished()
		select {
		case strangers <- found:
		default: // adopt is still at work, and the next poll finds them again
		}
	}
}

// poll brings every table into step with the store.
func (h *Host) poll() (strangers []store.Summary, err error) {
	ctx, cancel := context.WithTimeout(h.open, storePatience)
	defer cancel()
	h.mu.Lock()
	unlisted := maps.Clone(h.tables)
	h.mu.Unlock()

	live, err := h.store.List(ctx, store.Filter{Live: true})
	if err != nil {
		return nil, err
	}
	strangers = live[:0] // in place: a folder with no index lists every match that it has
	for _, summary := range live {
		t := unlisted[summary.ID]
		if t == nil {
			strangers = append(strangers, summary)
			continue
		}
		delete(unlisted, t.id)
		if err := h.settle(ctx, t, summary); failed(err) {
			return nil, err
		}
	}
	return strangers, h.pollRest(ctx, unlisted)
}

// pollRest sees to the tables whose matches are finished or deleted.
func (h *Host) pollRest(ctx context.Context, tables map[string]*table) error {
	if len(tables) == 0 {
		return nil
	}
	finished, err := h.store.List(ctx, store.Filter{IDs: slices.Collect(maps.Keys(tables))})
	if err != nil {
		return err
	}
	for _, summary := range finished {
		if err := h.settle(ctx, tables[summary.ID], summary); failed(err) {
			return err
		}
		delete(tables, summary.ID)
	}
	for _, t := range tables {
		t.mu.Lock()
		h.drop(t)
		t.mu.Unlock()
	}
	return nil
}

// settle brings a table up to its summary, and notes an end that the store does not know of.
func (h *Host) settle(ctx context.Context, t *table, summary store.Summary) error {
	if err := h.reach(ctx, t, summary.Revision); err != nil {
		return err
	}
	if !summary.Finished && t.shown.Load().over {
		return h.store.Finish(ctx, t.id)
	}
	return nil
}

// adopt opens matches, so that their bots and clocks run with nobody watching.
func (h *Host) adopt(strangers <-chan []store.Summary) {
	for {
		select {
		case found := <-strangers:
			slices.SortFunc(found, latestFirst)
			for _, summary := range found {
				if h.open.Err() != nil || failed(h.adoptOne(summary.ID)) {
					break // follow reports a failing store
				}
			}
		case <-h.open.Done():
			return
		}
	}
}

func (h *Host) adoptOne(id string) error {
	if h.cached(id) != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(h.open, storePatience)
	defer cancel()
	m, err := h.read(ctx, id)
	if err != nil {
		return err
	}
	if m.Status().Over() {
		return h.store.Finish(ctx, id)
	}
	h.admit(m)
	return nil
}

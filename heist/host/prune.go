package host

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// Expired lists the finished matches that have not changed for keepFinished,
// and the unfinished ones that have not for keepIdle, the last to change first.
// A zero lists none of that kind. A match that the games cannot open is left
// out, unless the store knows that it is finished.
func Expired(ctx context.Context, games wire.Games, s store.Store, keepFinished, keepIdle time.Duration) ([]store.Summary, error) {
	list, err := s.List(ctx, store.Filter{})
	if err != nil {
		return nil, err
	}
	var expired []store.Summary
	for _, summary := range list {
		age := time.Since(summary.Updated)
		oldIfFinished, oldIfIdle := keepFinished > 0 && age > keepFinished, keepIdle > 0 && age > keepIdle
		if !summary.Finished && (oldIfFinished || oldIfIdle) { // it may have ended with no note of that
			stored, err := s.Load(ctx, summary.ID, 0)
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			m, unopened := Replay(games, stored)
			if err != nil || unopened != nil || m.Revision() != summary.Revision {
				continue
			}
			summary.Finished = m.Status().Over()
		}
		if summary.Finished && oldIfFinished || !summary.Finished && oldIfIdle {
			expired = append(expired, summary)
		}
	}
	slices.SortFunc(expired, latestFirst)
	return expired, nil
}

// pruneRegularly deletes expired matches: at the start, and then at least once an hour.
func (h *Host) pruneRegularly() {
	if h.options.KeepFinished <= 0 && h.options.KeepIdle <= 0 {
		return
	}
	every := time.Hour
	for _, keep := range []time.Duration{h.options.KeepFinished, h.options.KeepIdle} {
		if keep > 0 {
			every = max(min(every, keep/2), pollEvery)
		}
	}
	for wait := time.Duration(0); sleep(h.open, wait); wait = every {
		if err := h.prune(); err != nil && h.open.Err() == nil {
			h.log.Printf("old matches are not pruned: %v", err)
		}
	}
}

func (h *Host) prune() error {
	expired, err := Expired(h.open, h.games, h.store, h.options.KeepFinished, h.options.KeepIdle)
	if err != nil {
		return err
	}
	for _, summary := range expired {
		if m := h.cached(summary.ID); m != nil && m.match().Revision() != summary.Revision {
			continue // somebody has come back to it
		}
		if err := h.Delete(h.open, summary.ID); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}

package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Copy copies every match, with its keys and its age, and returns how many it
// wrote to. It can be run again: a match that to has already gets only the
// entries that it lacks. One that cannot be read, or that has gone another way
// in to, is left as it is and named in the error, and the rest are copied.
func Copy(ctx context.Context, to, from Store) (copied int, err error) {
	list, err := from.List(ctx, Filter{})
	if err != nil {
		return 0, err
	}
	slices.SortFunc(list, func(a, b Summary) int { return strings.Compare(a.ID, b.ID) })
	var failures []error
	for _, summary := range list {
		wrote, err := copyMatch(ctx, to, from, summary)
		if wrote {
			copied++
		}
		if err == nil {
			continue
		}
		failures = append(failures, fmt.Errorf("match %s: %w", summary.ID, err))
		if !slices.ContainsFunc([]error{ErrDamaged, ErrNewer, ErrExists, ErrConflict, ErrNotFound}, func(own error) bool { return errors.Is(err, own) }) {
			break // a store is failing, and would fail for each of the rest
		}
	}
	return copied, errors.Join(failures...)
}

func copyMatch(ctx context.Context, to, from Store, summary Summary) (wrote bool, err error) {
	m, err := from.Load(ctx, summary.ID, 0)
	if err != nil {
		return false, err
	}
	if n := len(m.Entries); n > 0 && m.Entries[n-1].At.IsZero() {
		m.Entries[n-1].At = summary.Updated // a file in format 1 has only its own time
	}
	err = to.Create(ctx, m)
	wrote = err == nil
	if errors.Is(err, ErrExists) {
		wrote, err = catchUp(ctx, to, m)
	}
	if err == nil && summary.Finished {
		err = to.Finish(ctx, m.ID)
	}
	return wrote, err
}

func catchUp(ctx context.Context, to Store, m Match) (wrote bool, err error) {
	there, err := to.Load(ctx, m.ID, 0)
	if errors.Is(err, ErrNotFound) || err == nil && there.HostKey != m.HostKey {
		return false, ErrExists
	}
	if err != nil {
		return false, err
	}
	shared := min(len(there.Entries), len(m.Entries))
	if !slices.EqualFunc(there.Entries[:shared], m.Entries[:shared], func(a, b Entry) bool {
		return a.Kind == b.Kind && a.Seat == b.Seat && a.Sum == b.Sum
	}) {
		return false, fmt.Errorf("it was played on in both stores: %w", ErrConflict)
	}
	for revision := shared; revision < len(m.Entries); revision++ {
		if err := to.Append(ctx, m.ID, revision, m.Entries[revision]); err != nil {
			return wrote, err
		}
		wrote = true
	}
	return wrote, nil
}

package heisttest

import (
	"slices"

	"example.com/heist/heist"
)

// checkSecrets holds that a seat cannot tell a state from its disguise.
func (k *kit[S, M, V, E]) checkSecrets(s S, seat heist.Seat) {
	if k.opts.Disguise == nil {
		return
	}
	twin := k.opts.Disguise(s, seat, k.r)
	if twin == s {
		return
	}
	k.checkInvariant(twin, "a disguise for "+seat.String())
	if path := difference(k.g.View(s, seat), k.g.View(twin, seat)); path != "" {
		k.failf(checkSecrecy, "the view of %v changes with a secret: %s differs", seat, path)
	}
	legal := k.g.Moves(s, seat, nil)
	if k.g.Status(s) != k.g.Status(twin) || !slices.Equal(legal, k.g.Moves(twin, seat, nil)) {
		k.failf(checkSecrecy, "the status, or the moves of %v, change with a secret", seat)
	}
	for _, m := range k.candidates(legal, len(legal) > 0) {
		if one, other := k.g.Check(s, seat, m), k.g.Check(twin, seat, m); !sameError(one, other) {
			k.failf(checkSecrecy, "the refusal of %s changes with a secret: %v, or %v", k.name(Action[M]{seat, m}), one, other)
		}
	}
}

// checkStepSecrets holds that events tell a seat no more than its view does.
// It plays a move beside worlds that the seat cannot tell from the real one:
// other secrets, other hidden draws, and another hidden move.
func (k *kit[S, M, V, E]) checkStepSecrets(s S, a Action[M], seat heist.Seat) {
	actual := try(k.r, k.applying(s, a))
	view := k.g.View(actual.state, seat)
	// compare reports whether the other world shows in the seat's view.
	compare := func(what string, from S, action Action[M]) (shows bool, other *trial[S, E]) {
		c := &shadow{of: actual.draws, seat: seat, r: k.r}
		other = try(c, k.applying(from, action))
		if other.err != nil || c.parted || len(c.seen(other.draws)) != len(c.seen(actual.draws)) || other.state == actual.state {
			return false, other
		}
		if !equal(view, k.g.View(other.state, seat)) {
			return true, other
		}
		// What is revealed may rightly differ, and so then may all that follows from it.
		if equal(actual.revealedTo(seat), other.revealedTo(seat)) && !equal(actual.log.For(seat), other.log.For(seat)) {
			k.failf(checkSecrecy, "after %s, the view of %v is the same with %s, but its events are not: %v, or %v",
				k.name(a), seat, what, actual.log.For(seat), other.log.For(seat))
		}
		return false, other
	}
	if slices.ContainsFunc(actual.draws.Draws, func(d heist.Draw) bool { return !d.Seen.Sees(seat) }) {
		compare("other hidden draws", s, a)
	}
	if seat != a.Seat {
		compare("another move", s, Action[M]{a.Seat, anyOf(k.g.Moves(s, a.Seat, nil), k.r)})
	}
	if k.opts.Disguise == nil {
		return
	}
	twin := k.opts.Disguise(s, seat, k.r)
	if twin == s || !equal(k.g.View(s, seat), k.g.View(twin, seat)) {
		return
	}
	// A secret may also show by what does not happen, so either world's mark will do.
	if shows, other := compare("other secrets", twin, a); shows && actual.undoable() && other.undoable() {
		k.failf(checkSecrecy, "%s tells %v a secret with no draw and no Log.Reveal, so it could be undone", k.name(a), seat)
	}
}

func (t *trial[S, E]) undoable() bool {
	return len(t.draws.Draws) == 0 && !slices.ContainsFunc(t.log.Entries(), func(e heist.Entry[E]) bool { return e.Reveals })
}

func (t *trial[S, E]) revealedTo(seat heist.Seat) []heist.Entry[E] {
	return slices.DeleteFunc(slices.Clone(t.log.Entries()), func(e heist.Entry[E]) bool { return !e.Reveals || !e.To.Sees(seat) })
}

// shadow repeats the draws that a seat saw, and makes the others anew.
type shadow struct {
	of     *heist.Recorder
	seat   heist.Seat
	r      *heist.Rand
	next   int
	parted bool // a draw that the seat saw could not be repeated
}

// seen returns the indexes of the draws that the seat saw.
func (c *shadow) seen(draws *heist.Recorder) []int {
	var indexes []int
	for i, d := range draws.Draws {
		if d.Seen.Sees(c.seat) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (c *shadow) Draw(d heist.Draw) int {
	if !d.Seen.Sees(c.seat) {
		return c.r.Draw(d)
	}
	c.next++
	if seen := c.seen(c.of); c.next <= len(seen) {
		if i := seen[c.next-1]; c.of.Draws[i].What == d.What && d.From.Has(c.of.Outcomes[i]) {
			return c.of.Outcomes[i]
		}
	}
	c.parted = true
	return c.r.Draw(d)
}

func (c *shadow) Err() error { return nil }

package heist

// This file is how a Match allocates little: the lists of its moves, events and
// draws are cut from larger blocks.

import "sync/atomic"

// origin is what all the matches that follow from one start share.
type origin[M comparable, E any] struct {
	// turn is the turn of that start.
	turn int
	// idle holds the workspace while no call is using it.
	idle atomic.Pointer[workspace[M, E]]
}

// borrow returns a workspace that no other goroutine has.
func (o *origin[M, E]) borrow() *workspace[M, E] {
	if w := o.idle.Swap(nil); w != nil {
		return w
	}
	return new(workspace[M, E])
}

func (o *origin[M, E]) giveBack(w *workspace[M, E]) { o.idle.Store(w) }

// workspace is the memory in which one call lists moves, or plays one.
type workspace[M comparable, E any] struct {
	moves  block[M]
	events block[Entry[E]]
	draws  block[int]
	log    Log[E]
	chance outcomeRecorder
}

// The room that most lists fit in. A longer one grows as any slice does.
const (
	roomForMoves  = 32
	roomForEvents = 8
	roomForDraws  = 8
)

// begin returns the source and the log to give to a Start or an Apply.
func (w *workspace[M, E]) begin(c Chance) (Chance, *Log[E]) {
	w.chance = outcomeRecorder{source: c, outcomes: w.draws.room(roomForDraws)}
	w.log.entries = w.events.room(roomForEvents)
	return &w.chance, &w.log
}

// block is the unused end of an array, from which lists are cut.
type block[T any] struct {
	unused []T
	// rooms is the size of that array. It grows, so that a short match takes
	// little memory and a long one wastes little.
	rooms int
}

// room returns an empty list to append to, with a capacity of at least n.
func (b *block[T]) room(n int) []T {
	const fewest, most = 2, 16
	if cap(b.unused) < n {
		b.rooms = min(max(2*b.rooms, fewest), most)
		b.unused = make([]T, 0, b.rooms*n)
	}
	return b.unused
}

// keep cuts off a list that began as the last room, so that it is never
// written again. It returns nil for an empty one.
func (b *block[T]) keep(list []T) []T {
	n := len(list)
	if n == 0 {
		return nil
	}
	b.unused = list[n:]
	return list[:n:n]
}

// outcomeRecorder is a Recorder that notes only what a match needs.
type outcomeRecorder struct {
	source   Chance
	outcomes []int
	drewNew  bool // a draw could have gone another way
}

func (r *outcomeRecorder) Draw(d Draw) int {
	outcome := drawFrom(r.source, d)
	r.outcomes = append(r.outcomes, outcome)
	r.drewNew = r.drewNew || d.From.Len() > 1
	return outcome
}

func (r *outcomeRecorder) Err() error { return errOf(r.source) }

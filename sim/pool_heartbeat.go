package sim

import "sync"

// heartbeat lets the watchdog see whether a worker still moves, and drop it if
// not. Go cannot stop a goroutine, so a dropped one finds out at its next
// beat, if it ever has one, and changes nothing after that.
type heartbeat struct {
	mu      sync.Mutex
	beats   uint64
	at      gameKey
	moves   int // made in this game; -1 until it is set up
	playing bool
	dropped bool

	// The watchdog's own: the beats at its last look, and its looks since.
	seen  uint64
	quiet int
}

// beat makes a change that the watchdog may read, unless the worker is dropped.
func (h *heartbeat) beat(change func()) bool {
	h.mu.Lock()
	alive := !h.dropped
	if alive {
		h.beats++
		change()
	}
	h.mu.Unlock()
	return alive
}

func (h *heartbeat) beginGame(at gameKey) { h.at, h.moves, h.playing = at, -1, true }

func (h *heartbeat) endGame() { h.playing = false }

// unwatched does work that keeps its own time.
func (h *heartbeat) unwatched(work func()) {
	h.beat(func() { h.playing = false })
	defer h.beat(func() { h.playing = true })
	work()
}

func (h *heartbeat) drop() { h.beat(func() { h.dropped = true }) }

// dropIfStuck drops a worker that is in a game and has not had a beat for so
// many looks. Counting looks, not time, spares a process that was suspended.
func (h *heartbeat) dropIfStuck(looks int) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.quiet++
	if !h.playing || h.beats != h.seen {
		h.seen, h.quiet = h.beats, 0
	}
	h.dropped = h.dropped || h.quiet >= looks
	return h.dropped
}

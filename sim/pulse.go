package sim

import "sync"

// pulse lets the watchdog see whether a worker still moves, and drop it if
// not. Go cannot stop a goroutine, so a dropped one finds out at its next
// beat, if it ever has one, and changes nothing after that.
type pulse struct {
	mu      sync.Mutex
	beats   uint64
	at      spot
	moves   int // made in this game; -1 until it is set up
	playing bool
	dropped bool

	// The watchdog's own: the beats at its last look, and its looks since.
	seen  uint64
	quiet int
}

// beat makes a change that the watchdog may read, unless the worker is dropped.
func (p *pulse) beat(change func()) bool {
	p.mu.Lock()
	alive := !p.dropped
	if alive {
		p.beats++
		change()
	}
	p.mu.Unlock()
	return alive
}

func (p *pulse) begin(at spot) { p.at, p.moves, p.playing = at, -1, true }

func (p *pulse) rest() { p.playing = false }

func (p *pulse) drop() { p.beat(func() { p.dropped = true }) }

// dropIfStuck drops a worker that is in a game and has not had a beat for so
// many looks. Counting looks, not time, spares a process that was suspended.
func (p *pulse) dropIfStuck(looks int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.quiet++; !p.playing || p.beats != p.seen {
		p.seen, p.quiet = p.beats, 0
	}
	p.dropped = p.dropped || p.quiet >= looks
	return p.dropped
}

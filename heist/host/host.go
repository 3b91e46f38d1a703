// Package host runs live matches of any [wire] game: it takes people's moves,
// plays the bots, keeps the clocks, and stores each move before anybody is told
// of it. It has no HTTP in it, and imports only the standard library.
//
// Memory is only a cache of the store, so any number of hosts can share one.
// A Host trusts its caller with every secret: give a player only an [Update].
package host

import (
	"cmp"
	"context"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
)

// The defaults of Options, and the limits that no option changes.
const (
	DefaultMaxMatches = 1000
	DefaultBotTime    = 2 * time.Second
	// MaxTurns is the most moves that a match may have.
	MaxTurns = 20_000
	// MaxClock is the longest Settings.Clock.
	MaxClock = 365 * 24 * time.Hour

	// storePatience is how long the store may take over one request.
	storePatience = 5 * time.Second
)

// Options sets up a Host. Every field is optional.
type Options struct {
	// Store keeps the matches. The default is memory. The Host does not close it.
	Store store.Store
	// MaxMatches is the most unfinished matches. Past it, Create refuses.
	MaxMatches int
	// BotTime is the longest that a bot may think about one move.
	BotTime time.Duration
	// BotPause is the wait before a bot's move or a forced one, so that people can follow.
	BotPause time.Duration
	// KeepFinished and KeepIdle delete a finished match, and an unfinished one,
	// that long after its last change. Zero keeps them for ever.
	KeepFinished, KeepIdle time.Duration
	// Chance returns the dice for a match. The default is heist.Secret.
	Chance func() heist.Chance
	// Log gets a line for each failure that no caller is told of in full. The
	// default is the standard log.
	Log *log.Logger
}

// Host runs the matches in one store. It is safe for many goroutines.
type Host struct {
	games   wire.Games
	options Options
	store   store.Store
	log     *log.Logger
	lanes   lanes

	open  context.Context // ends at Close
	close context.CancelFunc
	work  sync.WaitGroup
	// steady is when the host started, or last found the store failing, in Unix milliseconds.
	steady atomic.Int64

	mu       sync.Mutex
	tables   map[string]*table
	links    map[keyHash]Link
	creating int
	uses     int              // counts look-ups, to find the table least recently used
	skipped  map[string]error // the matches that cannot be opened, with the reason
}

// New returns a host for the games. It returns at once, and takes up the store's
// unfinished matches in the background. Close it when done.
func New(games wire.Games, options Options) *Host {
	options.MaxMatches = cmp.Or(options.MaxMatches, DefaultMaxMatches)
	options.BotTime = cmp.Or(options.BotTime, DefaultBotTime)
	if options.Store == nil {
		options.Store = store.NewMemory()
	}
	if options.Chance == nil {
		options.Chance = heist.Secret
	}
	h := &Host{
		games: games, options: options, store: options.Store, log: cmp.Or(options.Log, log.Default()), lanes: newLanes(),
		tables: map[string]*table{}, links: map[keyHash]Link{}, skipped: map[string]error{},
	}
	h.open, h.close = context.WithCancel(context.Background())
	h.steady.Store(time.Now().UnixMilli())
	strangers := make(chan []store.Summary)
	h.spawn(func() { h.follow(strangers) })
	h.spawn(func() { h.adopt(strangers) })
	h.spawn(h.pruneRegularly)
	return h
}

// Games returns the games that the host was given.
func (h *Host) Games() wire.Games { return h.games }

// Close stops the bots and clocks and ends every subscription. When it returns,
// the host writes nothing more, so the store can be closed.
func (h *Host) Close() {
	h.mu.Lock() // so that no work starts behind the Wait
	h.close()
	h.mu.Unlock()
	h.work.Wait()
}

// begin counts some work that Close must wait for, unless the host is closed.
func (h *Host) begin() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open.Err() != nil {
		return false
	}
	h.work.Add(1)
	return true
}

func (h *Host) spawn(work func()) {
	if h.begin() {
		go func() {
			defer h.work.Done()
			work()
		}()
	}
}

// write runs a change to the store. It goes on if the caller gives up, since a
// write that is cut off leaves nobody knowing whether it was made.
func (h *Host) write(ctx context.Context, change func(context.Context) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if !h.begin() {
		return ErrClosed
	}
	defer h.work.Done()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storePatience)
	defer cancel()
	return change(ctx)
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// now is the time as a store keeps it.
func now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }

// Package web is "heist serve": a web table for every game, with its page
// embedded. It knows the games only through package wire, and no rule of any.
package web

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"runtime"
	"sync"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/terminal"
	"example.com/heist/sim/web/internal/store"
)

// The limits that no flag changes, and the defaults of those that one does.
const (
	maxBody    = 128 << 10
	maxTurns   = 20_000
	maxStreams = 64 // for each link

	defaultMaxMatches = 1000
	defaultBotTime    = 2 * time.Second
)

// Game is a game on offer.
type Game struct {
	Wire *wire.Game
	// Options describes the config's keys, for the new-match form.
	Options []settings.Option
}

// Options sets up a Server. A zero limit means its default.
type Options struct {
	// Games holds the games on offer. The default is all of the catalog's.
	Games []Game
	// Data is the folder that keeps the matches. With none they live in memory.
	Data string
	// Hosts holds the names to answer to, besides localhost and loopback addresses.
	Hosts []string
	// AnyAddress answers to every IP address, for a server beyond loopback.
	AnyAddress bool
	// MaxMatches is the most matches held at once, finished ones included.
	MaxMatches int
	// BotTime is the longest that a bot may think about one move.
	BotTime time.Duration
	// BotPause is the wait before each bot move, so that people can follow.
	BotPause time.Duration
	// Log gets a line for each damaged file and each failure. It may be nil.
	Log io.Writer
	// Chance returns the dice for a match. The default is heist.Secret.
	Chance func() heist.Chance
}

// Server is the table's http.Handler.
type Server struct {
	options  Options
	games    wire.Games
	handler  http.Handler
	log      *log.Logger
	store    *store.Store  // nil without Options.Data
	thinking chan struct{} // one slot for each core

	closing context.Context
	stop    context.CancelFunc
	bots    sync.WaitGroup

	mu      sync.RWMutex
	matches int
	// links is keyed by a hash, so that a look-up's timing tells nothing of a key.
	links map[[sha256.Size]byte]*link
}

// New returns a server that holds the matches in Options.Data, with their bots
// at work. Close it when done.
func New(options Options) (*Server, error) {
	options.MaxMatches = cmp.Or(options.MaxMatches, defaultMaxMatches)
	options.BotTime = cmp.Or(options.BotTime, defaultBotTime)
	if options.Games == nil {
		for _, e := range catalog.Standard() {
			options.Games = append(options.Games, Game{e.Wire, e.Settings.Options()})
		}
	}
	if options.Chance == nil {
		options.Chance = heist.Secret
	}
	s := &Server{
		options:  options,
		log:      log.New(cmp.Or(options.Log, io.Discard), "heist serve: ", 0),
		thinking: make(chan struct{}, runtime.GOMAXPROCS(0)),
		links:    map[[sha256.Size]byte]*link{},
	}
	for _, g := range options.Games {
		s.games = append(s.games, g.Wire)
	}
	s.closing, s.stop = context.WithCancel(context.Background())
	s.handler = s.guard(s.routes())
	if options.Data == "" {
		return s, nil
	}
	var err error
	if s.store, err = store.Open(options.Data); err != nil {
		return nil, err
	}
	notices, err := s.store.Load(s.restore)
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	for _, notice := range notices {
		s.log.Print(terminal.Safe(notice))
	}
	return s, nil
}

// ServeHTTP serves the page and the routes under /api/v1.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Close ends the live streams, stops the bots and lets go of the data folder.
func (s *Server) Close() error {
	s.mu.Lock() // so that no bot starts behind the Wait
	s.stop()
	s.mu.Unlock()
	s.bots.Wait()
	if s.store == nil {
		return nil
	}
	return s.store.Close()
}

// restore takes in a stored match. MaxMatches does not apply: to lower it must
// not lose a game.
func (s *Server) restore(stored store.Match) error {
	game, err := s.games.Find(stored.Record.Game)
	if err != nil {
		return fmt.Errorf("%w: %w", err, store.ErrNewer)
	}
	match, err := game.Load(stored.Record)
	if err != nil {
		if own := game.Info(); stored.Record.Rules > own.Rules {
			return fmt.Errorf("it was played under %s rules version %d, and this is version %d: %w", own.Name, stored.Record.Rules, own.Rules, store.ErrNewer)
		}
		return err
	}
	if err := checkPlayers(match.Rules(), stored.Players); err != nil {
		return err
	}
	t := s.newTable(stored, match)
	if err := s.register(t); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.matches++
	return nil
}

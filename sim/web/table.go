package web

import (
	"context"
	"net/http"
	"sync"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/web/internal/store"
)

// table is one match and the people round it.
type table struct {
	id                    string
	created               time.Time
	hostKey, spectatorKey string
	players               []store.Player
	botSeats              heist.Seats
	rules                 *wire.Rules

	// open ends when the match is deleted or the server closes.
	open context.Context
	shut context.CancelFunc

	mu      sync.Mutex
	match   wire.Match
	chance  heist.Chance
	changed chan struct{} // closed and replaced at each move
}

func (s *Server) newTable(m store.Match, match wire.Match) *table {
	t := &table{
		id: m.ID, created: m.Created, hostKey: m.HostKey, spectatorKey: m.SpectatorKey, players: m.Players,
		rules: match.Rules(), match: match, chance: s.options.Chance(), changed: make(chan struct{}),
	}
	t.open, t.shut = context.WithCancel(s.closing)
	for seat, p := range m.Players {
		if p.Bot != "" {
			t.botSeats = t.botSeats.With(heist.Seat(seat))
		}
	}
	return t
}

// now returns the match, and a channel that closes at its next move.
func (t *table) now() (wire.Match, <-chan struct{}) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.match, t.changed
}

var (
	errTooLong  = problemf(http.StatusConflict, "too-long", "The match has reached the limit of %d moves.", maxTurns)
	errClosing  = problemf(http.StatusServiceUnavailable, "closing", "The server is shutting down.")
	errNotSaved = problemf(http.StatusInternalServerError, "not-saved", "The server could not write to its data folder, so nothing has changed. Try again.")
)

// play makes a move. It is on the disk before anyone can learn its outcome, so
// a crash never takes back something that a player saw.
func (s *Server) play(t *table, turn int, seat heist.Seat, move string) (wire.Match, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.checkOpen(t); err != nil {
		return t.match, err
	}
	if t.match.Turn() >= maxTurns {
		return t.match, errTooLong
	}
	next, err := t.match.Play(turn, seat, move, t.chance)
	if err != nil {
		return t.match, err
	}
	if s.store != nil {
		if err := s.store.Append(t.id, next.Step()); err != nil {
			return t.match, s.notSaved(t.id, err)
		}
	}
	t.match = next
	close(t.changed)
	t.changed = make(chan struct{})
	return next, nil
}

// remove deletes a match, its file and its links.
func (s *Server) remove(t *table) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.checkOpen(t); err != nil {
		return err
	}
	if s.store != nil {
		if err := s.store.Delete(t.id); err != nil {
			return s.notSaved(t.id, err)
		}
	}
	s.unregister(t)
	s.release()
	t.shut()
	return nil
}

func (s *Server) checkOpen(t *table) error {
	switch {
	case s.closing.Err() != nil:
		return errClosing
	case t.open.Err() != nil:
		return errNoSuchLink
	}
	return nil
}

// notSaved gives the cause to the owner alone, since it names their folders.
func (s *Server) notSaved(id string, cause error) error {
	s.log.Printf("match %s: %v", id, cause)
	return errNotSaved
}

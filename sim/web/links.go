package web

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"

	"example.com/heist/heist"
)

// link is what one secret key opens: a seat, the spectators' view, or the
// host's page. Nothing else in a request says who is asking.
type link struct {
	table   *table
	seat    heist.Seat
	host    bool
	streams atomic.Int32
}

// newKey returns 26 characters, which hold 130 random bits.
func newKey() string { return strings.ToLower(rand.Text()) }

const minKey = 26

func (t *table) links() map[string]*link {
	links := map[string]*link{
		t.hostKey:      {table: t, seat: heist.Spectator, host: true},
		t.spectatorKey: {table: t, seat: heist.Spectator},
	}
	for seat, p := range t.players {
		if p.Bot == "" {
			links[p.Key] = &link{table: t, seat: heist.Seat(seat)}
		}
	}
	return links
}

// register makes a table's links work, and starts its bots.
func (s *Server) register(t *table) error {
	links := t.links()
	s.mu.Lock()
	defer s.mu.Unlock()
	for key := range links {
		if len(key) < minKey || s.links[sha256.Sum256([]byte(key))] != nil {
			return errors.New("one of its keys is too short, or belongs to another match")
		}
	}
	for key, l := range links {
		s.links[sha256.Sum256([]byte(key))] = l
	}
	if t.botSeats != 0 && s.closing.Err() == nil {
		s.bots.Go(func() { s.runBots(t) })
	}
	return nil
}

func (s *Server) unregister(t *table) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for key := range t.links() {
		delete(s.links, sha256.Sum256([]byte(key)))
	}
}

var errNoSuchLink = problemf(http.StatusNotFound, "no-such-link",
	"This link opens no match. It may be cut short, the match may be deleted, or the server may have restarted without --data.")

// linked wraps a handler for a route with a {key}: a host's key, or any other.
func (s *Server) linked(host bool, next func(http.ResponseWriter, *http.Request, *link) error) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		s.mu.RLock()
		l := s.links[sha256.Sum256([]byte(r.PathValue("key")))]
		s.mu.RUnlock()
		if l == nil || l.host != host {
			return errNoSuchLink
		}
		return next(w, r, l)
	}
}

package web

import (
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

// linked is a handler for a route with a {key}. Nothing else in a request says
// who is asking.
type linked func(http.ResponseWriter, *http.Request, host.Link) error

var errSpectator = problemf(http.StatusForbidden, "spectator", "This link is for watching. To play, use a seat's link.")

// forHost opens a route to the host's key alone.
func (s *Server) forHost(next linked) handler { return s.withLink(true, next) }

// forViewer opens a route to the seats' keys and the spectators'.
func (s *Server) forViewer(next linked) handler { return s.withLink(false, next) }

// forPlayer opens a route to the seats' keys.
func (s *Server) forPlayer(next linked) handler {
	return s.forViewer(func(w http.ResponseWriter, r *http.Request, l host.Link) error {
		if l.Seat == heist.Spectator {
			return errSpectator
		}
		return next(w, r, l)
	})
}

func (s *Server) withLink(hosts bool, next linked) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		l, err := s.host.Find(r.Context(), r.PathValue("key"))
		if err != nil {
			return err
		}
		if l.Host != hosts {
			return host.ErrNotFound
		}
		return next(w, r, l)
	}
}

// rematchKey returns the key that a link's holder has in the match's rematch, if there is one.
func (s *Server) rematchKey(r *http.Request, m host.Match, l host.Link) string {
	if m.Rematch == "" {
		return ""
	}
	next, err := s.host.Get(r.Context(), m.Rematch)
	if err != nil { // it has been deleted
		return ""
	}
	return next.Key(l)
}

package web

import (
	"net/http"
	"net/url"
	"strconv"

	"example.com/heist/heist/host"
)

// update is all that one link may know at one moment. It is always made by
// updateFor, from the seat of the link that asks.
type update struct {
	host.Update
	// Rematch is this link's key in the next match.
	Rematch string `json:"rematch,omitempty"`
}

// wish is what a request's query asks of an update.
type wish struct {
	// since is the first turn whose events are wanted, unless after is given.
	since int
	// after is the last update that the client has.
	after   host.Cursor
	explain bool
}

func readWish(r *http.Request, since int) (wish, error) {
	query := r.URL.Query()
	since, err := parseTurn(query, "since", since)
	if err != nil {
		return wish{}, err
	}
	explain := query.Get("explain")
	if explain != "" && explain != "0" && explain != "1" {
		return wish{}, badRequest("explain=%.40q is neither 1 nor 0.", explain)
	}
	return wish{since: since, after: host.Cursor(query.Get("after")), explain: explain == "1"}, nil
}

func (s *Server) updateFor(r *http.Request, m host.Match, l host.Link, wanted wish) (update, error) {
	if wanted.after != "" {
		wanted.since = m.Since(wanted.after)
	}
	build := m.Update
	if wanted.explain {
		build = m.ExplainedUpdate
	}
	u, err := build(l.Seat, wanted.since)
	return update{u, s.rematchKey(r, m, l)}, err
}

func (s *Server) sendUpdate(w http.ResponseWriter, r *http.Request, m host.Match, l host.Link, wanted wish) error {
	u, err := s.updateFor(r, m, l, wanted)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, u)
}

// parseTurn reads a query such as ?since=3.
func parseTurn(query url.Values, key string, fallback int) (int, error) {
	if !query.Has(key) {
		return fallback, nil
	}
	turn, err := strconv.Atoi(query.Get(key))
	if err != nil || turn < 0 {
		return 0, badRequest("%s=%.40q is not a turn: use a whole number from 0.", key, query.Get(key))
	}
	return turn, nil
}

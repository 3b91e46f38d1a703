package web

import (
	"net/http"
	"slices"

	"example.com/heist/heist/host"
	"example.com/heist/heist/wire"
)

// moveReply is a move that has not been made.
type moveReply struct {
	Turn int       `json:"turn"`
	Move wire.Move `json:"move"`
}

// hint answers with the move that the game's usual bot would make in this seat.
func (s *Server) hint(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	if len(m.Game.Rules().Game().Bots()) == 0 {
		return problemf(http.StatusNotFound, "not-found", "This game has no bot to ask.")
	}
	allowTime(w, longestThought)
	move, err := s.host.Hint(r.Context(), m, l.Seat)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, moveReply{m.Game.Turn(), move})
}

type typedMove struct {
	Move string `json:"move" doc:"A move, in any spelling that the game takes."`
}

// checkMove answers with the legal move that a text means, with its costs and warnings.
func (s *Server) checkMove(w http.ResponseWriter, r *http.Request, l host.Link) error {
	request, err := readJSON[typedMove](w, r)
	if err != nil {
		return err
	}
	if request.Move == "" {
		return badRequest(`A check needs "move", the text of a move.`)
	}
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	move, err := m.Game.ExplainedMove(l.Seat, request.Move)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, moveReply{m.Game.Turn(), move})
}

type insightReply struct {
	Turn int `json:"turn"`
	wire.Insight
}

// insight has a route of its own because one can take a good part of a second,
// which no move should wait for.
func (s *Server) insight(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.matchAtTurn(r, l)
	if err != nil {
		return err
	}
	name, known := r.PathValue("name"), []string{}
	for _, insight := range m.Game.Rules().Game().Insights() {
		known = append(known, insight.Name)
	}
	if !slices.Contains(known, name) {
		return problemf(http.StatusNotFound, "not-found", "%.40q is not an insight of this game, which has %q.", name, known)
	}
	allowTime(w, longestThought)
	insight, err := s.host.Insight(r.Context(), m, name, l.Seat)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, insightReply{m.Game.Turn(), insight})
}

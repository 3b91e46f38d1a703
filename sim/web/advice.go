package web

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

var errBusy = problemf(http.StatusServiceUnavailable, "busy", "The server is busy thinking. Ask again in a moment.")

type hintReply struct {
	Turn int       `json:"turn"`
	Move wire.Move `json:"move"`
}

// hint answers with the move that the game's usual bot would make in this seat.
func (s *Server) hint(w http.ResponseWriter, r *http.Request, l *link) error {
	if l.seat == heist.Spectator {
		return errSpectator
	}
	bots := l.table.rules.Game().Bots()
	if len(bots) == 0 {
		return problemf(http.StatusNotFound, "not-found", "This game has no bot to ask.")
	}
	ctx, cancel := context.WithTimeout(r.Context(), 2*s.options.BotTime)
	defer cancel()
	match, _ := l.table.now()
	move, err := s.think(ctx, match, bots[0], l.seat)
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) {
		return errBusy
	}
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, hintReply{match.Turn(), move})
}

type insightReply struct {
	Turn int `json:"turn"`
	wire.Insight
}

// insight has a route of its own because one can take a good part of a second,
// which no move should wait for.
func (s *Server) insight(w http.ResponseWriter, r *http.Request, l *link) error {
	name, known := r.PathValue("name"), []string{}
	for _, insight := range l.table.rules.Game().Insights() {
		known = append(known, insight.Name)
	}
	if !slices.Contains(known, name) {
		return problemf(http.StatusNotFound, "not-found", "%.40q is not an insight of this game, which has %q.", name, known)
	}
	match, err := l.table.at(r)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(r.Context(), 2*s.options.BotTime)
	defer cancel()
	release, err := s.takeCore(ctx)
	if err != nil {
		return errBusy
	}
	insight, err := match.Insight(name, l.seat)
	release()
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, insightReply{match.Turn(), insight})
}

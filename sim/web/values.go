package web

// This file says what each legal move is worth, for a hint.

import (
	"context"
	"errors"
	"net/http"
	"time"

	"example.com/heist/heist/host"
	"example.com/heist/sim/review"
)

// valuingTime is how long the moves of one request are played out. As long
// again is allowed for the requests before it.
const valuingTime = 2 * time.Second

type valuesReply struct {
	Turn   int            `json:"turn"`
	Values []review.Value `json:"values"`
}

func (s *Server) values(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	if refusal := m.Status().Admit(l.Seat, len(m.Players)); refusal != nil {
		return refusal
	}
	if len(m.Game.Rules().Game().Bots()) == 0 {
		return problemf(http.StatusNotFound, "not-found", "This game has no bot to play it out with.")
	}
	allowTime(w, 2*valuingTime)
	select {
	case s.valuing <- struct{}{}:
		defer func() { <-s.valuing }()
	case <-time.After(valuingTime):
		return host.ErrBusy
	}
	ctx, cancel := context.WithTimeout(r.Context(), valuingTime)
	defer cancel()
	values, err := review.Values(ctx, m.Game, l.Seat, review.Options{Workers: 1})
	if errors.Is(err, context.DeadlineExceeded) {
		return host.ErrBusy
	}
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, valuesReply{m.Game.Turn(), values})
}

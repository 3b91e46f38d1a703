package web

// This file has the routes by which a seat changes its match. Each answers with an update.

import (
	"context"
	"encoding/json"
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

type moveRequest struct {
	Turn   *int            `json:"turn" doc:"The turn of the update in which the move was chosen."`
	Cursor host.Cursor     `json:"cursor" doc:"That update's cursor."`
	Move   json.RawMessage `json:"move"`
}

func (s *Server) postMove(w http.ResponseWriter, r *http.Request, l host.Link) error {
	request, err := readJSON[moveRequest](w, r)
	if err != nil {
		return err
	}
	if request.Turn == nil || *request.Turn < 0 || len(request.Move) == 0 {
		return badRequest(`A move needs "turn", the turn at which it was chosen, and "move", its text or its JSON.`)
	}
	wanted, err := readWish(r, *request.Turn+1)
	if err != nil {
		return err
	}
	move := host.Move{Turn: *request.Turn, Cursor: request.Cursor}
	if json.Unmarshal(request.Move, &move.Text) != nil {
		move.Text = string(request.Move)
	}
	m, err := s.host.Play(r.Context(), l.ID, l.Seat, move)
	if err != nil {
		return err
	}
	return s.sendUpdate(w, r, m, l, wanted)
}

type takeBackRequest struct {
	Cursor host.Cursor `json:"cursor" doc:"The cursor of an update that has can_take_back."`
}

func (s *Server) takeBack(w http.ResponseWriter, r *http.Request, l host.Link) error {
	request, err := readJSON[takeBackRequest](w, r)
	if err != nil {
		return err
	}
	if request.Cursor == "" {
		return badRequest(`A take-back needs "cursor", from the update that shows the move.`)
	}
	return s.act(func(ctx context.Context, id string, seat heist.Seat) (host.Match, error) {
		return s.host.TakeBack(ctx, id, seat, request.Cursor)
	})(w, r, l)
}

// rematch answers with the finished match's update, which has the seat's new key.
func (s *Server) rematch(w http.ResponseWriter, r *http.Request, l host.Link) error {
	return s.act(func(ctx context.Context, id string, _ heist.Seat) (host.Match, error) {
		if _, err := s.nextMatch(r, l); err != nil {
			return host.Match{}, err
		}
		return s.host.Get(ctx, id)
	})(w, r, l)
}

// act is the route for something that a seat does, and that makes no event.
func (s *Server) act(do func(ctx context.Context, id string, seat heist.Seat) (host.Match, error)) linked {
	return func(w http.ResponseWriter, r *http.Request, l host.Link) error {
		wanted, err := readWish(r, host.MaxTurns+1)
		if err != nil {
			return err
		}
		m, err := do(r.Context(), l.ID, l.Seat)
		if err != nil {
			return err
		}
		return s.sendUpdate(w, r, m, l, wanted)
	}
}

package web

// This file has the routes that show a table to a seat or a spectator.

import (
	"encoding/json"
	"io"
	"mime"
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/wire"
)

// about is the part of a table that never changes.
type about struct {
	ID       string             `json:"id"`
	Game     heist.Info         `json:"game"`
	Config   json.RawMessage    `json:"config,omitempty" game:"config"`
	Board    *heist.Board       `json:"board,omitempty"`
	Insights []wire.InsightInfo `json:"insights"`
	Players  []host.Player      `json:"players"`
	Settings customs            `json:"settings"`
	Seat     heist.Seat         `json:"seat"`
}

func (s *Server) showAbout(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	rules := m.Game.Rules()
	return writeJSON(w, http.StatusOK, about{
		ID: m.ID, Game: rules.Info(), Config: json.RawMessage(rules.Info().Config), Board: boardOf(rules),
		Insights: orEmpty(rules.Game().Insights()), Players: m.Setup().Players, Settings: customsOf(m.Settings), Seat: l.Seat,
	})
}

func boardOf(rules *wire.Rules) *heist.Board {
	if board, ok := rules.Board(); ok {
		return &board
	}
	return nil
}

func (s *Server) showGuide(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, m.Game.Rules().Guide())
}

func (s *Server) showTable(w http.ResponseWriter, r *http.Request, l host.Link) error {
	wanted, err := readWish(r, 0)
	if err != nil {
		return err
	}
	m, err := s.poll(w, r, l)
	if err == nil {
		m, err = atTurn(r, m)
	}
	if err != nil {
		return err
	}
	return s.sendUpdate(w, r, m, l, wanted)
}

type textReply struct {
	Turn int    `json:"turn"`
	Text string `json:"text"`
}

// showText is apart from the update because few clients want the text board,
// and it costs about as much to make as all the rest.
func (s *Server) showText(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.matchAtTurn(r, l)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, textReply{m.Game.Turn(), m.Game.ViewText(l.Seat)})
}

func (s *Server) matchAtTurn(r *http.Request, l host.Link) (host.Match, error) {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return m, err
	}
	return atTurn(r, m)
}

// atTurn returns the match now, or at the request's ?turn=. The past is safe to
// show in mid-game too: the seat has seen it.
func atTurn(r *http.Request, m host.Match) (host.Match, error) {
	turn, err := parseTurn(r.URL.Query(), "turn", m.Game.Turn())
	if err != nil {
		return m, err
	}
	if m, err = m.At(turn); err != nil {
		return m, badRequest("%v", err)
	}
	return m, nil
}

func (s *Server) sendRecord(w http.ResponseWriter, r *http.Request, l host.Link) error {
	m, err := s.host.Get(r.Context(), l.ID)
	if err != nil {
		return err
	}
	if !m.Status().Over() {
		return problemf(http.StatusForbidden, string(host.ErrNotOver), "The record holds every secret, so it is given out only once the game is over.")
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": m.ID + ".json"}))
	_, _ = io.WriteString(w, m.Game.Record().String()) // a client that has gone needs no answer
	return nil
}

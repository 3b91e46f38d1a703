package serve

import (
	"encoding/json"
	"io"
	"mime"
	"net/http"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// about is the part of a table that never changes.
type about struct {
	ID       string             `json:"id"`
	Game     heist.Info         `json:"game"`
	Config   json.RawMessage    `json:"config,omitempty"`
	Board    *heist.Board       `json:"board,omitempty"`
	Insights []wire.InsightInfo `json:"insights"`
	Players  []player           `json:"players"`
	Seat     heist.Seat         `json:"seat"`
}

func showAbout(w http.ResponseWriter, _ *http.Request, l *link) error {
	t := l.table
	info := t.rules.Info()
	a := about{ID: t.id, Game: info, Config: json.RawMessage(info.Config), Insights: orEmpty(t.rules.Game().Insights()), Seat: l.seat}
	if board, ok := t.rules.Board(); ok {
		a.Board = &board
	}
	for _, p := range t.players {
		a.Players = append(a.Players, player{p.Name, p.Bot})
	}
	return writeJSON(w, http.StatusOK, a)
}

// showTable answers with the seat's update, now or at an earlier ?turn=. The
// past is safe to show in mid-game too: the seat has seen it.
func showTable(w http.ResponseWriter, r *http.Request, l *link) error {
	query := r.URL.Query()
	want, err := parseWanted(query, l.table.rules.Game(), 0)
	if err != nil {
		return err
	}
	match, _ := l.table.now()
	turn, err := parseTurn(query, "turn", match.Turn())
	if err != nil {
		return err
	}
	if match, err = match.At(turn); err != nil {
		return badRequest("%v", err)
	}
	return sendUpdate(w, match, l.seat, want)
}

var errSpectator = problemf(http.StatusForbidden, "spectator", "This link is for watching. To play, use a seat's link.")

func (s *Server) postMove(w http.ResponseWriter, r *http.Request, l *link) error {
	if l.seat == heist.Spectator {
		return errSpectator
	}
	request, err := readJSON[struct {
		Turn *int            `json:"turn"`
		Move json.RawMessage `json:"move"`
	}](w, r)
	if err != nil {
		return err
	}
	if request.Turn == nil || *request.Turn < 0 || len(request.Move) == 0 {
		return badRequest(`A move needs "turn", the turn at which it was chosen, and "move", its text or its JSON.`)
	}
	want, err := parseWanted(r.URL.Query(), l.table.rules.Game(), *request.Turn+1)
	if err != nil {
		return err
	}
	var move string
	if json.Unmarshal(request.Move, &move) != nil {
		move = string(request.Move)
	}
	match, err := s.play(l.table, *request.Turn, l.seat, move)
	if err != nil {
		return err
	}
	return sendUpdate(w, match, l.seat, want)
}

func sendUpdate(w http.ResponseWriter, match wire.Match, seat heist.Seat, want wanted) error {
	u, err := newUpdate(match, seat, want)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, u)
}

func sendRecord(w http.ResponseWriter, _ *http.Request, l *link) error {
	match, _ := l.table.now()
	if !match.Status().Over() {
		return problemf(http.StatusForbidden, "not-over", "The record holds every secret, so it is given out only once the game is over.")
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": l.table.id + ".json"}))
	_, _ = io.WriteString(w, match.Record().String()) // a client that has gone needs no answer
	return nil
}

package web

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

func showTable(w http.ResponseWriter, r *http.Request, l *link) error {
	since, err := parseTurn(r.URL.Query(), "since", 0)
	if err != nil {
		return err
	}
	match, err := l.table.at(r)
	if err != nil {
		return err
	}
	return sendUpdate(w, match, l.seat, since)
}

type textReply struct {
	Turn int    `json:"turn"`
	Text string `json:"text"`
}

// showText is apart from the update because few clients want the text board,
// and it costs about as much to make as all the rest.
func showText(w http.ResponseWriter, r *http.Request, l *link) error {
	match, err := l.table.at(r)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, textReply{match.Turn(), match.ViewText(l.seat)})
}

// at returns the match now, or at the request's ?turn=. The past is safe to
// show in mid-game too: the seat has seen it.
func (t *table) at(r *http.Request) (wire.Match, error) {
	match, _ := t.now()
	turn, err := parseTurn(r.URL.Query(), "turn", match.Turn())
	if err != nil {
		return match, err
	}
	if match, err = match.At(turn); err != nil {
		return match, badRequest("%v", err)
	}
	return match, nil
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
	since, err := parseTurn(r.URL.Query(), "since", *request.Turn+1)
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
	return sendUpdate(w, match, l.seat, since)
}

func sendUpdate(w http.ResponseWriter, match wire.Match, seat heist.Seat, since int) error {
	u, err := newUpdate(match, seat, since)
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

package web

import (
	"encoding/json"
	"net/url"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// update is all that one seat may know at one turn. It is always made by
// newUpdate, from the seat of the link that asks.
type update struct {
	Turn   int             `json:"turn"`
	Status heist.Status    `json:"status"`
	Roles  []string        `json:"roles"`
	Scores []int           `json:"scores"`
	View   json.RawMessage `json:"view"`
	Moves  []wire.Move     `json:"moves"`
	// Events holds those of the turns from Since to Turn.
	Since  int          `json:"since"`
	Events []wire.Event `json:"events"`
}

func newUpdate(match wire.Match, seat heist.Seat, since int) (update, error) {
	view, err := match.View(seat)
	if err != nil {
		return update{}, err
	}
	moves, err := match.Moves(seat)
	if err != nil {
		return update{}, err
	}
	since = min(since, match.Turn()+1)
	events, err := match.Events(seat, since)
	if err != nil {
		return update{}, err
	}
	return update{
		Turn: match.Turn(), Status: match.Status(), Roles: orEmpty(match.Roles()), Scores: orEmpty(match.Scores()),
		View: view, Moves: orEmpty(moves), Since: since, Events: orEmpty(events),
	}, nil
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

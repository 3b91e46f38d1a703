package serve

import (
	"encoding/json"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// update is all that one seat may know at one turn. Every view, move and event
// that leaves the server goes through newUpdate.
type update struct {
	Turn   int             `json:"turn"`
	Status heist.Status    `json:"status"`
	Roles  []string        `json:"roles"`
	Scores []int           `json:"scores"`
	View   json.RawMessage `json:"view"`
	Text   string          `json:"text"`
	Moves  []wire.Move     `json:"moves"`
	// Events holds those of the turns from Since to Turn.
	Since    int                     `json:"since"`
	Events   []wire.Event            `json:"events"`
	Insights map[string]wire.Insight `json:"insights"`
}

// wanted is what a request's query asks an update to hold.
type wanted struct {
	since    int
	insights []string
}

func newUpdate(match wire.Match, seat heist.Seat, want wanted) (update, error) {
	view, err := match.View(seat)
	if err != nil {
		return update{}, err
	}
	moves, err := match.Moves(seat)
	if err != nil {
		return update{}, err
	}
	since := min(want.since, match.Turn()+1)
	events, err := match.Events(seat, since)
	if err != nil {
		return update{}, err
	}
	u := update{
		Turn: match.Turn(), Status: match.Status(), Roles: orEmpty(match.Roles()), Scores: orEmpty(match.Scores()),
		View: view, Text: match.ViewText(seat), Moves: orEmpty(moves),
		Since: since, Events: orEmpty(events), Insights: map[string]wire.Insight{},
	}
	for _, name := range want.insights {
		// An insight that does not apply just now is left out.
		if insight, err := match.Insight(name, seat); err == nil {
			u.Insights[name] = insight
		}
	}
	return u, nil
}

// parseWanted reads ?since= and ?insights=. Since is the first's default.
func parseWanted(query url.Values, game *wire.Game, since int) (want wanted, err error) {
	if want.since, err = parseTurn(query, "since", since); err != nil {
		return want, err
	}
	for name := range strings.SplitSeq(query.Get("insights"), ",") {
		if name == "" || slices.Contains(want.insights, name) {
			continue
		}
		var known []string
		for _, insight := range game.Insights() {
			known = append(known, insight.Name)
		}
		if !slices.Contains(known, name) {
			return want, badRequest("%.40q is not an insight of this game, which has %q.", name, known)
		}
		want.insights = append(want.insights, name)
	}
	return want, nil
}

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

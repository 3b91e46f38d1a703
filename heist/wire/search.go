package wire

// This file is what a program needs to look ahead.

import (
	"encoding/json"

	"example.com/heist/heist"
)

// Position returns the state in the game's own JSON, with every secret.
// [Rules.StartAt] begins a match there.
func (m Match) Position() (json.RawMessage, error) { return m.inner().position() }

// Sample returns a new match that the seat cannot tell from this one, with its
// secrets drawn from c. A search on it cannot cheat. It begins at turn 0.
func (m Match) Sample(seat heist.Seat, c heist.Chance) (Match, error) {
	return m.inner().sample(seat, c)
}

// Outcome is one way that a move can turn out.
type Outcome struct {
	Odds   string  `json:"odds" doc:"The exact probability, as a fraction: 1/6."`
	Chance float64 `json:"chance" doc:"The same as a number."`
	Draws  []int   `json:"draws" doc:"The draws that lead to it, which play takes."`
	heist.Status
	Events []Event `json:"events" doc:"What the seat that moves would see."`
}

// Outcomes lists every way that a move can turn out, one for each list of
// draws. It starts from the true state, so for a fair answer ask a Sample. Past
// the limit, its error is heist.ErrTooManyOutcomes.
func (m Match) Outcomes(seat heist.Seat, move string, limit int) ([]Outcome, error) {
	return m.inner().outcomes(seat, move, limit)
}

func (m typedMatch[S, M, V, E]) position() (json.RawMessage, error) {
	if m.rules == nil {
		return nil, refusedZero
	}
	return m.rules.text.MarshalState(m.State())
}

func (m typedMatch[S, M, V, E]) sample(seat heist.Seat, c heist.Chance) (Match, error) {
	if m.rules == nil {
		return Match{}, refusedZero
	}
	s, err := m.Game().Sample(m.View(seat), c)
	if err != nil {
		return Match{}, err
	}
	return m.rules.wrap(heist.MatchFrom(m.Game(), s))
}

func (m typedMatch[S, M, V, E]) outcomes(seat heist.Seat, text string, limit int) ([]Outcome, error) {
	move, err := m.parse(text)
	if err != nil {
		return nil, err
	}
	var all []Outcome
	for way, err := range heist.Outcomes(m.Game(), m.State(), seat, move, limit) {
		if err != nil {
			return nil, err
		}
		outcome := Outcome{Odds: way.Odds.String(), Draws: append([]int{}, way.Draws...), Status: m.Game().Status(way.Value.State), Events: []Event{}}
		outcome.Chance, _ = way.Odds.Float64()
		for _, entry := range way.Value.Events {
			if !entry.To.Sees(seat) {
				continue
			}
			event, err := m.rules.tell(m.Turn()+1, entry.Event, usualForms)
			if err != nil {
				return nil, err
			}
			outcome.Events = append(outcome.Events, event)
		}
		all = append(all, outcome)
	}
	return all, nil
}

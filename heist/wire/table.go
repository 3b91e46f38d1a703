package wire

import (
	"encoding/json"
	"errors"
	"math/rand/v2"

	"example.com/heist/heist"
)

// table is one of an Engine's open matches, with its dice.
type table struct {
	number int
	match  Match
	seed   *uint64 // nil for dice that nobody can predict
}

// Each turn has streams of its own, so a seeded match goes on the same way
// after an undo, a copy or a load, and asking a bot changes no die.
const diceStream, botStream = 0, 1

func (t *table) botSeed(seat heist.Seat) uint64 {
	if t.seed == nil {
		return rand.Uint64()
	}
	return heist.Seeded(*t.seed, botStream, uint64(t.match.Turn()), uint64(seat)).Uint64()
}

// advance runs the setup or a move on the given draws, or on the table's own
// dice if there are none. The viewer is who hears what led up to a lacking draw.
func (t *table) advance(rules *Rules, turn int, viewer heist.Seat, draws []int, run func(heist.Chance) (Match, error)) (Match, error) {
	switch {
	case draws == nil && t.seed == nil:
		return run(heist.Secret())
	case draws == nil:
		return run(heist.Seeded(*t.seed, diceStream, uint64(turn)))
	}
	script := heist.Scripted(draws...)
	next, err := run(script)
	var need *NeedDraw
	switch {
	case errors.As(err, &need):
		err = needDraw(rules, need, viewer)
	case script.Err() != nil:
		err = classify(codeBadDraw, script.Err())
	case err == nil && script.Left() > 0:
		err = fail(codeBadDraw, "%d of the draws are not used", script.Left())
	}
	return next, err
}

// open numbers a table, and returns its status.
func (e *Engine) open(t *table) (json.RawMessage, error) {
	if len(e.tables) >= maxMatches {
		return nil, fail(codeLimit, "%d matches are open, which is the limit: close some", maxMatches)
	}
	if e.tables == nil {
		e.tables = map[int]*table{}
	}
	e.opened++
	t.number, e.tables[e.opened] = e.opened, t
	return json.Marshal(t.status())
}

type statusResult struct {
	Match int `json:"match"`
	Turn  int `json:"turn"`
	heist.Status
	Over   bool     `json:"over"`
	Roles  []string `json:"roles,omitempty"`
	Scores []int    `json:"scores,omitempty"`
}

func (t *table) status() statusResult {
	status := t.match.Status()
	return statusResult{t.number, t.match.Turn(), status, status.Over(), t.match.Roles(), t.match.Scores()}
}

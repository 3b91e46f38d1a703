package wire

// These calls change a match. Each does so last, once nothing can fail.

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

type playResult struct {
	statusResult
	Events []Event `json:"events" doc:"The events of this move that its seat may see."`
}

func (x *exchange) play() (playResult, error) {
	next, events, err := x.afterMove()
	if err != nil {
		return playResult{}, err
	}
	x.table.change(next)
	return playResult{x.table.status(), events}, nil
}

// afterMove returns the match after the request's move, and that move's events.
func (x *exchange) afterMove() (Match, []Event, error) {
	m, seat := x.table.match, x.viewer()
	turn := m.Turn()
	if x.revision != nil {
		if x.table.undoneSince(*x.revision) {
			return m, nil, x.refuseStale()
		}
		turn = x.table.turns[*x.revision]
	}
	next, err := x.withChance(m.rules, x.table.seed, m.Turn()+1, func(c heist.Chance) (Match, error) {
		return m.Play(valueOr(x.turn, turn), seat, *x.move, c)
	})
	if err != nil {
		return m, nil, err
	}
	events, err := next.inner().events(seat, next.Turn(), x.forms())
	return next, events, err
}

func (x *exchange) refuseStale() error {
	return heist.Refuse(heist.ErrStale, "", fmt.Sprintf("That was chosen at revision %d, and the match is at revision %d.", *x.revision, x.table.revision()))
}

// withChance runs the setup or a move on the request's draws, or else on the
// dice that the seed gives for the turn.
func (x *exchange) withChance(rules *Rules, seed *uint64, turn int, run func(heist.Chance) (Match, error)) (Match, error) {
	switch {
	case x.draws == nil && seed == nil:
		return run(x.engine.secretDice())
	case x.draws == nil:
		return run(heist.Seeded(*seed, diceStream, uint64(turn)))
	}
	script := heist.Scripted(x.draws...)
	next, err := run(script)
	var need *NeedDraw
	switch {
	case errors.As(err, &need):
		err = needDraw(rules, need, x.viewer())
	case script.Err() != nil:
		err = classify(codeBadDraw, script.Err())
	case err == nil && script.Left() > 0:
		err = fail(codeBadDraw, "%d of the draws are not used", script.Left())
	}
	return next, err
}

func (e *Engine) secretDice() heist.Chance {
	if e.secret == nil {
		e.secret = heist.Secret()
	}
	return e.secret
}

func (x *exchange) undo() (statusResult, error) {
	if x.revision != nil && *x.revision != x.table.revision() {
		return statusResult{}, x.refuseStale()
	}
	m, err := x.table.match.Undo()
	if err != nil {
		return statusResult{}, err
	}
	x.table.change(m)
	return x.table.status(), nil
}

type stepResult struct {
	statusResult
	Events []stepEvent `json:"events" doc:"The events of this move that its seat may see."`
	Seat   heist.Seat  `json:"seat" doc:"The seat whose view and moves these are: the request's if it is due or the game is over, and otherwise the first that is due."`
	View   stepView    `json:"view"`
	Moves  []stepMove  `json:"moves"`
	explainedChoice
}

// A step's events, view and moves may each lack their text or their JSON.
type (
	stepEvent struct {
		Turn      int             `json:"turn"`
		Text      string          `json:"text,omitempty"`
		JSON      json.RawMessage `json:"json,omitempty" game:"event"`
		Explained *explain.Event  `json:"explained,omitempty"`
	}
	stepView struct {
		Text string          `json:"text,omitempty"`
		JSON json.RawMessage `json:"json,omitempty" game:"view"`
		explainedView
	}
	stepMove struct {
		Text      string          `json:"text,omitempty"`
		Label     string          `json:"label,omitempty"`
		JSON      json.RawMessage `json:"json,omitempty" game:"move"`
		Explained *explain.Move   `json:"explained,omitempty"`
	}
)

func (x *exchange) step() (result stepResult, err error) {
	m, events := x.table.match, []Event(nil)
	switch {
	case x.move != nil && x.seat == nil:
		err = fail(codeBadRequest, `step needs the key "seat" with a move`)
	case x.move != nil:
		m, events, err = x.afterMove()
	case x.turn != nil || x.revision != nil || x.draws != nil:
		err = fail(codeBadRequest, "step takes turn, revision and draws only with a move")
	}
	if err == nil {
		err = x.offerNextChoice(m, &result)
	}
	if err != nil {
		return result, err
	}
	result.Events = make([]stepEvent, len(events))
	for i, event := range events {
		result.Events[i] = stepEvent(event)
	}
	if x.move != nil {
		x.table.change(m)
	}
	result.statusResult = x.table.status()
	return result, nil
}

func (x *exchange) offerNextChoice(m Match, result *stepResult) (err error) {
	seat, forms := x.viewer(), x.forms()
	if status := m.Status(); !status.Over() && !status.Due.Has(seat) {
		seat = status.Due.First()
	}
	result.Seat = seat
	result.View.explainedView = x.explainView(m, seat)
	result.explainedChoice = x.explainChoice(m, seat)
	if forms.text {
		result.View.Text = m.ViewText(seat)
	}
	if forms.json {
		if result.View.JSON, err = m.View(seat); err != nil {
			return err
		}
	}
	moves, err := m.inner().moves(seat, forms)
	result.Moves = make([]stepMove, len(moves))
	for i, move := range moves {
		result.Moves[i] = stepMove(move)
	}
	return err
}

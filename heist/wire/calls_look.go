package wire

// These calls look at a match, and change nothing.

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// viewer returns the request's seat, which is a spectator's unless it says.
func (x *exchange) viewer() heist.Seat { return heist.Seat(valueOr(x.seat, int(heist.Spectator))) }

func (x *exchange) forms() forms {
	return forms{text: x.omit != "text", json: x.omit != "json", explained: x.explain}
}

func (x *exchange) status() (statusResult, error) { return x.table.status(), nil }

type viewResult struct {
	clock
	Text string          `json:"text" doc:"The view as a text board."`
	JSON json.RawMessage `json:"json" game:"view"`
	explainedView
}

// explainedView is what the key explain adds to a view.
type explainedView struct {
	Summary string          `json:"summary,omitempty" doc:"The view in under 2,000 characters."`
	Items   []explain.Item  `json:"items,omitempty"`
	Result  *explain.Result `json:"result,omitempty" doc:"How the game came out, once it is over."`
}

func (x *exchange) view() (viewResult, error) {
	m, seat := x.table.match, x.viewer()
	view, err := m.View(seat)
	return viewResult{x.table.clock(), m.ViewText(seat), view, x.explainView(m, seat)}, err
}

func (x *exchange) explainView(m Match, seat heist.Seat) explainedView {
	if !x.explain {
		return explainedView{}
	}
	explained := explainedView{Summary: m.Summary(seat), Items: m.Items(seat)}
	if result, over := m.Result(seat); over {
		explained.Result = &result
	}
	return explained
}

type movesResult struct {
	clock
	Moves []Move `json:"moves"`
	explainedChoice
}

// explainedChoice is what the key explain adds to the moves of a seat that is due.
type explainedChoice struct {
	Prompt  *explain.Prompt `json:"prompt,omitempty"`
	Default string          `json:"default,omitempty" doc:"The text of the move to make for a player who has run out of time."`
}

func (x *exchange) moves() (movesResult, error) {
	m, seat := x.table.match, x.viewer()
	moves, err := m.inner().moves(seat, x.forms())
	return movesResult{x.table.clock(), moves, x.explainChoice(m, seat)}, err
}

func (x *exchange) explainChoice(m Match, seat heist.Seat) explainedChoice {
	if !x.explain || !m.Status().Due.Has(seat) {
		return explainedChoice{}
	}
	prompt, _ := m.Prompt(seat)
	move, _ := m.DefaultMove(seat) // its errors are those of the list of moves
	return explainedChoice{&prompt, move.Text}
}

func (x *exchange) check() (emptyResult, error) {
	return emptyResult{}, x.table.match.Check(x.viewer(), *x.move)
}

type eventsResult struct {
	clock
	Since  int     `json:"since" doc:"The first turn that is told. Drop the events that you hold from this turn on, and add these."`
	Events []Event `json:"events"`
}

func (x *exchange) events() (eventsResult, error) {
	since := valueOr(x.since, 0)
	if x.revision != nil {
		since = min(valueOr(x.since, math.MaxInt), x.table.lowestTurnSince(*x.revision)+1)
	}
	events, err := x.table.match.inner().events(x.viewer(), since, x.forms())
	return eventsResult{x.table.clock(), since, events}, err
}

type suggestResult struct {
	clock
	Move Move `json:"move"`
}

const usualTimeoutMS, maxTimeoutMS = 10_000, 600_000

func (x *exchange) suggest() (result suggestResult, err error) {
	m, bot, timeout := x.table.match, x.bot, valueOr(x.timeout, usualTimeoutMS)
	if offered := m.rules.game.bots; bot == "" && len(offered) > 0 {
		bot = offered[0]
	}
	if err := m.rules.CheckBot(bot); err != nil {
		return result, classify(codeUnknownBot, err)
	}
	if timeout < 1 || timeout > maxTimeoutMS {
		return result, fail(codeBadRequest, "timeout_ms takes 1 to %d", maxTimeoutMS)
	}
	ctx, cancel := context.WithTimeout(x.ctx, time.Duration(timeout)*time.Millisecond)
	defer cancel()
	move, err := m.Suggest(ctx, bot, x.viewer(), valueOr(x.seed, x.table.botSeed(x.viewer())))
	if errors.Is(err, context.DeadlineExceeded) {
		return result, fail(codeLimit, "the bot %s found no move in %d ms: raise timeout_ms", bot, timeout)
	}
	return suggestResult{x.table.clock(), move}, err
}

type insightResult struct {
	clock
	Insight
}

func (x *exchange) insight() (insightResult, error) {
	m := x.table.match
	if _, err := findInsight(m.rules.game.insights, x.name); err != nil {
		return insightResult{}, classify(codeUnknownInsight, err)
	}
	insight, err := m.Insight(x.name, x.viewer())
	return insightResult{x.table.clock(), insight}, err
}

type outcomesResult struct {
	clock
	Outcomes []Outcome `json:"outcomes"`
}

const usualOutcomes, maxOutcomes = 1000, 10_000

func (x *exchange) outcomes() (outcomesResult, error) {
	limit := valueOr(x.limit, usualOutcomes)
	if limit < 1 || limit > maxOutcomes {
		return outcomesResult{}, fail(codeBadRequest, "limit takes 1 to %d", maxOutcomes)
	}
	outcomes, err := x.table.match.Outcomes(x.viewer(), *x.move, limit)
	if errors.Is(err, heist.ErrTooManyOutcomes) {
		err = classify(codeLimit, err)
	}
	return outcomesResult{x.table.clock(), outcomes}, err
}

package wire

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// The protocol's own error codes. A refused move has its refusal's code.
const (
	codeBadRequest     = "bad-request"
	codeNewerProtocol  = "newer-protocol"
	codeUnknownCall    = "unknown-call"
	codeUnknownGame    = "unknown-game"
	codeUnknownMatch   = "unknown-match"
	codeUnknownBot     = "unknown-bot"
	codeUnknownInsight = "unknown-insight"
	codeUnknownTopic   = "unknown-topic"
	codeBadConfig      = "bad-config"
	codeBadPosition    = "bad-position"
	codeBadRecord      = "bad-record"
	codeBadDraw        = "bad-draw"
	codeNeedDraw       = "need-draw"
	codeLimit          = "limit"
	codeFailed         = "failed"
)

// ErrorCodes lists the codes that an error has in any game: the protocol's own,
// and those of the kernel's refusals. A game may add its own.
func ErrorCodes() []heist.Code {
	return []heist.Code{
		codeBadRequest, codeNewerProtocol, codeUnknownCall, codeUnknownGame, codeUnknownMatch, codeUnknownBot,
		codeUnknownInsight, codeUnknownTopic, codeBadConfig, codeBadPosition, codeBadRecord, codeBadDraw, codeNeedDraw,
		codeLimit, codeFailed,
		heist.ErrNotStarted, heist.ErrGameOver, heist.ErrNoSuchSeat, heist.ErrNotYourTurn, heist.ErrUnknownMove,
		heist.ErrNotNow, heist.ErrCannotPay, heist.ErrUnreachable, heist.ErrBlocked, heist.ErrNotHeld,
		heist.ErrBadTarget, heist.ErrUsedUp, heist.ErrStale, heist.ErrCannotUndo,
	}
}

// failure is the error of a response.
type failure struct {
	Code   string   `json:"code" doc:"The kind of error, for programs."`
	Rule   string   `json:"rule,omitempty" doc:"The ID of the rule that forbids it."`
	Reason string   `json:"reason" doc:"The cause, for people."`
	Field  string   `json:"field,omitempty" doc:"The place in a config."`
	Step   *int     `json:"step,omitempty" doc:"The first step of a record that differs, from 1, or 0 for the setup."`
	Draw   *drawDue `json:"draw,omitempty" doc:"The draw that is lacking."`
}

func (f *failure) Error() string { return f.Reason }

func fail(code, format string, args ...any) *failure {
	return &failure{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// classify gives an error the code, unless it has one of its own.
func classify(code string, err error) *failure {
	var (
		known   *failure
		parted  *heist.ReplayError
		config  *heist.ConfigError
		refusal *heist.Refusal
	)
	f := &failure{Code: code, Reason: err.Error()}
	switch {
	case errors.As(err, &known):
		return known
	case errors.As(err, &parted): // before the refusal that it may wrap
		f.Step = &parted.Step
	case errors.As(err, &config):
		f.Field, f.Rule = config.Field, config.Rule
	case errors.As(err, &refusal):
		f.Code, f.Rule, f.Reason = string(refusal.Code()), refusal.Rule(), refusal.Reason()
	}
	return f
}

// drawDue is the question that goes with need-draw.
type drawDue struct {
	What     string        `json:"what"`
	Seen     []heist.Seat  `json:"seen"`
	Outcomes []drawOutcome `json:"outcomes"`
	Events   []Event       `json:"events"`
}

type drawOutcome struct {
	Value int    `json:"value"`
	Name  string `json:"name"`
}

func needDraw(rules *Rules, need *NeedDraw, viewer heist.Seat) *failure {
	d := need.Draw
	f := fail(codeNeedDraw, "one more draw is needed: %s", d.What)
	f.Draw = &drawDue{What: d.What, Seen: []heist.Seat{}, Events: need.Events(viewer)}
	for seat := heist.Spectator; int(seat) < rules.info.Seats; seat++ {
		if d.Seen.Sees(seat) {
			f.Draw.Seen = append(f.Draw.Seen, seat)
		}
	}
	for value := range d.From.All() {
		f.Draw.Outcomes = append(f.Draw.Outcomes, drawOutcome{value, rules.OutcomeName(d, value)})
	}
	return f
}

package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// match is a typedMatch with its types erased.
type match interface {
	Turn() int
	Status() heist.Status
	Record() heist.Record
	Step() heist.Step
	Snapshot() (heist.Record, error)
	FirstTurn() int
	roles() []string
	scores() []int
	view(seat heist.Seat) (json.RawMessage, error)
	viewText(seat heist.Seat) string
	moves(seat heist.Seat, in forms) ([]Move, error)
	check(seat heist.Seat, move string) error
	play(turn int, seat heist.Seat, move string, c heist.Chance) (Match, error)
	events(seat heist.Seat, first int, in forms) ([]Event, error)
	undo() (Match, error)
	at(turn int) (Match, error)
	suggest(ctx context.Context, bot string, seat heist.Seat, seed uint64) (Move, error)
	insight(name string, seat heist.Seat) (Insight, error)
	playouts(bot string, seat heist.Seat) (PlayOut, error)
	prompt(seat heist.Seat) (explain.Prompt, bool)
	explainedMove(seat heist.Seat, move string) (Move, error)
	defaultMove(seat heist.Seat) (Move, error)
	items(seat heist.Seat) []explain.Item
	summary(seat heist.Seat) string
	result(seat heist.Seat) (explain.Result, bool)
	position() (json.RawMessage, error)
	sample(seat heist.Seat, c heist.Chance) (Match, error)
	outcomes(seat heist.Seat, move string, limit int) ([]Outcome, error)
}

type typedMatch[S, M comparable, V, E any] struct {
	heist.Match[S, M, V, E]
	rules *typedRules[S, M, V, E]
}

// unstarted stands in for the zero Match, and answers as the kernel's does.
type unstarted = typedMatch[struct{}, struct{}, struct{}, struct{}]

var refusedZero = heist.Refuse(heist.ErrNotStarted, "", "This match has not started: get one from Start or Load.")

func (m typedMatch[S, M, V, E]) roles() []string {
	game, ok := heist.As[heist.Roles[S]](m.Game())
	if !ok {
		return nil
	}
	return perSeat(m.rules.outer.info.Seats, m.State(), game.Role)
}

func (m typedMatch[S, M, V, E]) scores() []int {
	game, ok := heist.As[heist.Scored[S]](m.Game())
	if !ok || !m.Status().Over() {
		return nil
	}
	return perSeat(m.rules.outer.info.Seats, m.State(), game.Score)
}

func perSeat[S, T any](seats int, s S, of func(S, heist.Seat) T) []T {
	values := make([]T, seats)
	for seat := range values {
		values[seat] = of(s, heist.Seat(seat))
	}
	return values
}

func (m typedMatch[S, M, V, E]) view(seat heist.Seat) (json.RawMessage, error) {
	if m.rules == nil {
		return nil, refusedZero
	}
	return marshal(m.View(seat))
}

func (m typedMatch[S, M, V, E]) viewText(seat heist.Seat) string {
	if m.rules == nil {
		return ""
	}
	return explain.Text(m.View(seat))
}

// maxMove is far past any real move, and keeps long input from a game's parser.
const maxMove = 4096

// parse reads a move as text or else as JSON. Every error is a refusal.
func (m typedMatch[S, M, V, E]) parse(text string) (move M, err error) {
	if m.rules == nil {
		return move, refusedZero
	}
	if len(text) > maxMove {
		return move, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("That move has %d bytes, and the limit is %d.", len(text), maxMove))
	}
	if known, ok := m.rules.decoded.get(text); ok {
		return known, nil
	}
	// A game whose moves are strings would take the quotes for part of one.
	if strings.HasPrefix(text, `"`) {
		if move, err = heist.DecodeJSON[M]([]byte(text)); err == nil {
			m.rules.decoded.put(text, move)
			return move, nil
		}
	}
	if move, err = m.rules.text.ParseMove(text); err == nil {
		m.rules.decoded.put(text, move)
		return move, nil
	}
	// JSON's null would decode as the zero move, which may well be legal.
	if text = strings.TrimSpace(text); text != "null" {
		decoded, jsonErr := heist.DecodeJSON[M]([]byte(text))
		if jsonErr == nil {
			m.rules.decoded.put(text, decoded)
			return decoded, nil
		}
		if strings.HasPrefix(text, "{") {
			err = jsonErr
		}
	}
	if refusal := (*heist.Refusal)(nil); errors.As(err, &refusal) {
		return move, refusal
	}
	return move, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("That is not a move of this game: %v.", err))
}

// parseLegal is parse, but also refuses a move that the seat may not make.
func (m typedMatch[S, M, V, E]) parseLegal(seat heist.Seat, text string) (M, error) {
	move, err := m.parse(text)
	if err != nil {
		return move, err
	}
	return move, m.Check(seat, move)
}

func (m typedMatch[S, M, V, E]) check(seat heist.Seat, text string) error {
	_, err := m.parseLegal(seat, text)
	return err
}

func (m typedMatch[S, M, V, E]) play(turn int, seat heist.Seat, text string, c heist.Chance) (Match, error) {
	move, err := m.parse(text)
	if err != nil {
		return m.rules.wrap(m.Match, err)
	}
	unspent := scriptCopy(c)
	next, err := m.Play(turn, seat, move, c)
	return m.rules.wrap(next, m.rules.withEvents(err, m.Turn()+1, unspent, func(c heist.Chance, log *heist.Log[E]) (S, error) {
		return m.Game().Apply(m.State(), seat, move, c, log)
	}))
}

func (m typedMatch[S, M, V, E]) undo() (Match, error)       { return m.rules.wrap(m.Undo()) }
func (m typedMatch[S, M, V, E]) at(turn int) (Match, error) { return m.rules.wrap(m.At(turn)) }

func (m typedMatch[S, M, V, E]) insight(name string, seat heist.Seat) (Insight, error) {
	if m.rules == nil {
		return Insight{}, refusedZero
	}
	return m.rules.analyze(name, m.View(seat))
}

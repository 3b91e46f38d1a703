package wire

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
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
	moves(seat heist.Seat, explained bool) ([]Move, error)
	check(seat heist.Seat, move string) error
	play(turn int, seat heist.Seat, move string, c heist.Chance) (Match, error)
	events(seat heist.Seat, first int, explained bool) ([]Event, error)
	undo() (Match, error)
	at(turn int) (Match, error)
	suggest(ctx context.Context, bot string, seat heist.Seat, seed uint64) (Move, error)
	insight(name string, seat heist.Seat) (Insight, error)
	playouts(bot string, seat heist.Seat) (PlayOut, error)
	prompt(seat heist.Seat) (explain.Prompt, bool)
	defaultMove(seat heist.Seat) (Move, error)
	items(seat heist.Seat) []explain.Item
	summary(seat heist.Seat) string
	result(seat heist.Seat) (explain.Result, bool)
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
	return json.Marshal(m.View(seat))
}

func (m typedMatch[S, M, V, E]) viewText(seat heist.Seat) string {
	if m.rules == nil {
		return ""
	}
	return explain.Text(m.View(seat))
}

func (m typedMatch[S, M, V, E]) moves(seat heist.Seat, explained bool) ([]Move, error) {
	legal := m.Moves(seat)
	moves := make([]Move, len(legal))
	if len(legal) == 0 {
		return moves, nil
	}
	view := m.View(seat)
	for i, move := range legal {
		var err error
		if moves[i], err = m.describe(view, move); err != nil {
			return nil, err
		}
		if explained {
			moves[i].Explained = new(m.rules.explainer.Describe(view, move))
		}
	}
	return moves, nil
}

func (m typedMatch[S, M, V, E]) describe(view V, move M) (Move, error) {
	text := m.rules.text.FormatMove(move)
	data, err := json.Marshal(move)
	if err != nil {
		return Move{}, fmt.Errorf("the move %q: %w", text, err)
	}
	label := text
	if labeler, ok := heist.As[heist.Labeler[M, V]](m.Game()); ok {
		label = labeler.Label(view, move)
	}
	return Move{Text: text, Label: label, JSON: data}, nil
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
	// A game whose moves are strings would take the quotes for part of one.
	if strings.HasPrefix(text, `"`) {
		if move, err = heist.DecodeJSON[M]([]byte(text)); err == nil {
			return move, nil
		}
	}
	if move, err = m.rules.text.ParseMove(text); err == nil {
		return move, nil
	}
	// JSON's null would decode as the zero move, which may well be legal.
	if text = strings.TrimSpace(text); text != "null" {
		decoded, jsonErr := heist.DecodeJSON[M]([]byte(text))
		if jsonErr == nil {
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

func (m typedMatch[S, M, V, E]) check(seat heist.Seat, text string) error {
	move, err := m.parse(text)
	if err != nil {
		return err
	}
	return m.Check(seat, move)
}

func (m typedMatch[S, M, V, E]) play(turn int, seat heist.Seat, text string, c heist.Chance) (Match, error) {
	move, err := m.parse(text)
	if err != nil {
		return m.rules.wrap(m.Match, err)
	}
	unspent := scriptCopy(c)
	next, err := m.Play(turn, seat, move, c)
	return m.rules.wrap(next, withEvents(err, m.Turn()+1, unspent, func(c heist.Chance, log *heist.Log[E]) (S, error) {
		return m.Game().Apply(m.State(), seat, move, c, log)
	}))
}

func (m typedMatch[S, M, V, E]) undo() (Match, error)       { return m.rules.wrap(m.Undo()) }
func (m typedMatch[S, M, V, E]) at(turn int) (Match, error) { return m.rules.wrap(m.At(turn)) }

func (m typedMatch[S, M, V, E]) events(seat heist.Seat, first int, explained bool) ([]Event, error) {
	events := []Event{}
	// History links backwards, so walking that way costs one hop a turn.
	for at, turn := m.Match, m.Turn(); turn >= max(first, m.FirstTurn()); turn-- {
		at, _ = at.At(turn) // the turn is in range
		for _, event := range slices.Backward(at.Events(seat, turn)) {
			told, err := tell(turn, event)
			if err != nil {
				return nil, err
			}
			if explained {
				told.Explained = new(m.rules.explainer.Tell(event))
			}
			events = append(events, told)
		}
	}
	slices.Reverse(events)
	return events, nil
}

func tell[E any](turn int, event E) (Event, error) {
	data, err := json.Marshal(event)
	if err != nil {
		return Event{}, fmt.Errorf("an event of turn %d: %w", turn, err)
	}
	return Event{Turn: turn, Text: explain.Text(event), JSON: data}, nil
}

func (m typedMatch[S, M, V, E]) insight(name string, seat heist.Seat) (Insight, error) {
	if m.rules == nil {
		return Insight{}, refusedZero
	}
	return m.rules.analyze(name, m.View(seat))
}

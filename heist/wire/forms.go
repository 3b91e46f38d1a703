package wire

// This file puts a game's moves and events into text and JSON.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/internal/jsonout"
)

// forms says which forms of a move, a view or an event are wanted.
type forms struct{ text, json, explained bool }

var (
	usualForms = forms{text: true, json: true}
	allForms   = forms{text: true, json: true, explained: true}
)

func (m typedMatch[S, M, V, E]) moves(seat heist.Seat, in forms) ([]Move, error) {
	legal := m.Moves(seat)
	moves := make([]Move, len(legal))
	var view V
	if len(legal) > 0 && (in.text || in.explained) {
		view = m.View(seat)
	}
	for i, move := range legal {
		var err error
		if moves[i], err = m.rules.describe(&view, move, in); err != nil {
			return nil, err
		}
	}
	return moves, nil
}

func (r *typedRules[S, M, V, E]) describe(view *V, move M, in forms) (described Move, err error) {
	if in.text {
		described.Text = r.text.FormatMove(move)
		described.Label = described.Text
	}
	if in.text && r.labeler != nil {
		described.Label = r.labeler.Label(*view, move)
	}
	if in.explained {
		described.Explained = new(r.explainer.Describe(*view, move))
	}
	if in.json {
		described.JSON, err = marshal(move)
	}
	if err != nil {
		return Move{}, fmt.Errorf("the move %q: %w", r.text.FormatMove(move), err)
	}
	return described, nil
}

func (m typedMatch[S, M, V, E]) events(seat heist.Seat, first int, in forms) ([]Event, error) {
	events := []Event{}
	// History links backwards, so walking that way costs one hop a turn.
	for at, turn := m.Match, m.Turn(); turn >= max(first, m.FirstTurn()); turn-- {
		at, _ = at.At(turn) // the turn is in range
		for _, event := range slices.Backward(at.Events(seat, turn)) {
			told, err := m.rules.tell(turn, event, in)
			if err != nil {
				return nil, err
			}
			events = append(events, told)
		}
	}
	slices.Reverse(events)
	return events, nil
}

func (r *typedRules[S, M, V, E]) tell(turn int, event E, in forms) (told Event, err error) {
	told.Turn = turn
	if in.text {
		told.Text = explain.Text(event)
	}
	if in.explained {
		told.Explained = new(r.explainer.Tell(event))
	}
	if in.json {
		told.JSON, err = marshal(event)
	}
	if err != nil {
		return Event{}, fmt.Errorf("an event of turn %d: %w", turn, err)
	}
	return told, nil
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// marshal is json.Marshal, but faster.
func marshal[T any](value T) (data json.RawMessage, err error) {
	buf := buffers.Get().(*[]byte)
	defer buffers.Put(buf)
	if *buf, err = jsonout.Append((*buf)[:0], &value); err != nil {
		return nil, err
	}
	return bytes.Clone(*buf), nil
}

// decodedMoves remembers the moves that have been read, since reading one, and
// JSON above all, costs far more than playing it.
type decodedMoves[M comparable] struct {
	mu     sync.RWMutex
	byText map[string]M
}

const maxDecodedMoves, maxDecodedBytes = 4096, 256

func (d *decodedMoves[M]) get(text string) (M, bool) {
	d.mu.RLock()
	defer d.mu.RUnlock()
	move, ok := d.byText[text]
	return move, ok
}

func (d *decodedMoves[M]) put(text string, move M) {
	if len(text) > maxDecodedBytes {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.byText == nil || len(d.byText) == maxDecodedMoves {
		d.byText = map[string]M{}
	}
	d.byText[text] = move
}

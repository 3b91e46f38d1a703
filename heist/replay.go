package heist

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
)

// ReplayError says where a record and the rules part.
type ReplayError struct {
	// Step is the first step that differs, from 1. It is 0 for the setup.
	Step int
	// Move is that step's text in the record.
	Move string
	// Recorded is the record's rules version, and Current is the game's. If
	// they differ, the likely cause is a corrected rule, and not damage.
	Recorded, Current int
	// Err is how the step differs.
	Err error
}

// Error names the step and the cause.
func (e *ReplayError) Error() string {
	text := fmt.Sprintf("the record differs at step %d (%.60q): %v", e.Step, e.Move, e.Err)
	if e.Step == 0 {
		text = fmt.Sprintf("the record differs at the setup: %v", e.Err)
	}
	if e.Recorded != e.Current {
		text += fmt.Sprintf("; it was played under rules version %d, and this is version %d", e.Recorded, e.Current)
	}
	return text
}

// Unwrap returns how the step differs.
func (e *ReplayError) Unwrap() error { return e.Err }

// Open makes the game that a record was played with, by passing the record's
// config to a game's New, and then does a [Replay].
func Open[C any, G Game[S, M, V, E], S, M comparable, V, E any](newGame func(C) (G, error), r Record) (Match[S, M, V, E], error) {
	var zero C
	config := []byte(r.Config)
	if standard, err := newGame(zero); err == nil {
		// With another game's config the errors below would mislead.
		if err := checkHead(standard.Info(), r); err != nil {
			return Match[S, M, V, E]{}, err
		}
		config = ConfigOf[S, M, V, E](standard, r)
	}
	g, err := NewFromJSON(newGame, config)
	if err != nil {
		return Match[S, M, V, E]{}, fmt.Errorf("the record's config: %w", err)
	}
	return Replay[S, M, V, E](g, r)
}

// Replay plays a record through, and checks each step. If one differs, it
// returns the match up to the step before, and a *ReplayError.
//
// A record of another rules version than a [Versioned] game's is played under
// its own, so the match's Game may not be g.
func Replay[S, M comparable, V, E any](g Game[S, M, V, E], r Record) (Match[S, M, V, E], error) {
	g, err := gameFor(g, r)
	if err != nil {
		return Match[S, M, V, E]{}, err
	}
	info, text := g.Info(), NotationOf(g)
	m, err := replaySetup(g, r)
	if err != nil {
		return Match[S, M, V, E]{}, &ReplayError{Recorded: r.Rules, Current: info.Rules, Err: err}
	}
	var sums summer
	var script Script
	for i, step := range r.Steps {
		script = Script{outcomes: step.Draws}
		next, err := m.replayStep(text, step, &script, &sums)
		if err != nil {
			return m, &ReplayError{Step: i + 1, Move: step.Move, Recorded: r.Rules, Current: info.Rules, Err: err}
		}
		m = next
	}
	return m, nil
}

// maxTurn is far past any real game, and keeps a damaged turn from overflowing.
const maxTurn = 1 << 30

func replaySetup[S, M comparable, V, E any](g Game[S, M, V, E], r Record) (m Match[S, M, V, E], err error) {
	text, script := NotationOf(g), Scripted(r.Draws...)
	switch {
	case r.Turn < 0 || r.Turn > maxTurn || r.Turn > 0 && len(r.Position) == 0:
		err = fmt.Errorf("it cannot begin at turn %d", r.Turn)
	case len(r.Position) == 0:
		m, err = NewMatch(g, script)
	default:
		var s S
		s, err = text.UnmarshalState(r.Position)
		m = arrange(g, s, r.Turn)
	}
	if err != nil {
		return m, err
	}
	return m, m.now.agrees(text, Step{Draws: r.Draws, Sum: r.Sum}, script, new(summer))
}

func (m Match[S, M, V, E]) replayStep(text Notation[S, M], step Step, script *Script, sums *summer) (Match[S, M, V, E], error) {
	move, err := text.ParseMove(step.Move)
	if err != nil {
		return m, err
	}
	if m, err = m.Play(m.Turn(), step.Seat, move, script); err != nil {
		return m, err
	}
	return m, m.now.agrees(text, step, script, sums)
}

func (at *moment[S, M, E]) agrees(text Notation[S, M], step Step, script *Script, sums *summer) error {
	if left := script.Left(); left > 0 {
		return fmt.Errorf("%d of its draws are not used", left)
	}
	if sum := sums.of(at.turn, step, text.Digest(at.state)); string(sum[:]) != step.Sum {
		return errors.New("the checksum does not match")
	}
	return nil
}

func checkHead(info Info, r Record) error {
	if err := checkFormat(r.Format); err != nil {
		return err
	}
	if r.Game != info.Name {
		return fmt.Errorf("the record is of the game %.40q, not %s", r.Game, info.Name)
	}
	if r.Rules > info.Rules {
		return fmt.Errorf("the record was played under %s rules version %d, and this is version %d: use a newer heist", info.Name, r.Rules, info.Rules)
	}
	return nil
}

// checkConfig lets the game have keys that the record lacks, since a later
// version may add options. It passes over the excused keys.
func checkConfig(info Info, r Record, excused []string) error {
	if len(r.Config) == 0 || string(r.Config) == info.Config {
		return nil
	}
	var stored, own map[string]json.RawMessage
	if err := json.Unmarshal(r.Config, &stored); err != nil {
		return fmt.Errorf("the record's config: %w", err)
	}
	_ = json.Unmarshal([]byte(info.Config), &own) // with no config of its own, every key differs
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		if !slices.Contains(excused, key) && !within(stored[key], own[key]) {
			return fmt.Errorf("the record's config differs from this game's in %.40q", key)
		}
	}
	return nil
}

// within reports whether all that part says is said by whole as well.
func within(part, whole json.RawMessage) bool {
	var a, b any // JSON of any shape
	return json.Unmarshal(part, &a) == nil && json.Unmarshal(whole, &b) == nil && valueWithin(a, b)
}

func valueWithin(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		object, ok := whole.(map[string]any)
		for key, value := range part {
			ok = ok && valueWithin(value, object[key])
		}
		return ok
	case []any:
		list, ok := whole.([]any)
		return ok && slices.EqualFunc(part, list, valueWithin)
	}
	return reflect.DeepEqual(part, whole)
}

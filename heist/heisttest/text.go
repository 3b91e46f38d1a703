package heisttest

import (
	"encoding/json"
	"fmt"

	"example.com/heist/heist"
)

// survives reports how a value is changed by a trip through JSON.
func survives[T any](value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	back, err := heist.DecodeJSON[T](data)
	if err != nil {
		return fmt.Errorf("%w, reading %s", err, data)
	}
	if path := difference(value, back); path != "" {
		return fmt.Errorf("%s differs after reading %s", path, data)
	}
	return nil
}

// say returns a value's String. It calls the method itself, because package
// fmt would hide a panic.
func say[T any](value T) (text string, ok bool) {
	if s, ok := any(value).(fmt.Stringer); ok {
		return s.String(), true
	}
	return "", false
}

func (k *kit[S, M, V, E]) checkMoveText(s S, seat heist.Seat, m M) {
	text := k.text.FormatMove(m)
	if back, err := k.text.ParseMove(text); err != nil || back != m {
		k.failf(checkText, "the move %+v is written %q, which reads back as %+v (error: %v)", fields(m), text, fields(back), err)
	}
	if k.r.IntN(4) > 0 {
		return
	}
	if err := survives(m); err != nil {
		k.failf(checkText, "the move %q does not survive JSON: %v", text, err)
	}
	if labeler, ok := heist.As[heist.Labeler[M, V]](k.g); ok && labeler.Label(k.g.View(s, seat), m) == "" {
		k.failf(checkText, "the move %q has no label", text)
	}
}

func (k *kit[S, M, V, E]) checkPosition(s S) {
	if err := k.reloads(s); err != nil {
		k.failf(checkText, "the state does not survive as a position: %v", err)
	}
	if data, err := json.Marshal(s); err == nil && string(data) == "{}" {
		k.failf(checkText, "a bare state marshals to {}: embed heist.Opaque to make that an error")
	}
}

func (k *kit[S, M, V, E]) reloads(s S) error {
	data, err := k.text.MarshalState(s)
	if err != nil {
		return err
	}
	back, err := k.text.UnmarshalState(data)
	if err != nil {
		return fmt.Errorf("%w, reading %s", err, data)
	}
	if back != s {
		return fmt.Errorf("%s differs after reading %s", difference(s, back), data)
	}
	return nil
}

func (k *kit[S, M, V, E]) checkView(s S, seat heist.Seat) {
	v := k.g.View(s, seat)
	if err := survives(v); err != nil {
		k.failf(checkText, "the view of %v does not survive JSON: %v", seat, err)
	}
	if k.viewer == nil {
		k.viewer = heist.ViewerOf(k.g)
	}
	if own := s; !equal(v, k.viewer.View(&own, seat)) || own != s {
		k.failf(checkStepper, "the Viewer's view for %v differs from the game's, or it changes the state", seat)
	}
	if text, ok := say(v); ok && text == "" {
		k.failf(checkText, "the view of %v prints as nothing", seat)
	}
	for _, stranger := range []heist.Seat{heist.Seat(k.seats), anyOf(strangers, k.r)} {
		if !equal(k.g.View(s, stranger), k.g.View(s, heist.Spectator)) {
			k.failf(checkSecrecy, "seat %d is not at the table, but its view is not a spectator's", stranger)
		}
	}
}

func (k *kit[S, M, V, E]) checkEvents(entries []heist.Entry[E], slow bool) {
	for _, entry := range entries {
		if text, ok := say(entry.Event); ok && text == "" {
			k.failf(checkText, "the next event, %+v, prints as nothing", fields(entry.Event))
		}
		if !slow {
			continue
		}
		if err := survives(entry.Event); err != nil {
			k.failf(checkText, "the next event does not survive JSON: %v", err)
		}
	}
}

func (k *kit[S, M, V, E]) checkRecord() {
	record, err := heist.ParseRecord([]byte(k.match.Record().String()))
	if err == nil {
		var back heist.Match[S, M, V, E]
		if back, err = heist.Replay(k.g, record); err == nil && back.State() != k.match.State() {
			err = fmt.Errorf("%s differs at the end", difference(k.match.State(), back.State()))
		}
	}
	if err != nil {
		k.failf(checkText, "the record does not replay: %v", err)
	}
}

package wire

import (
	"errors"

	"example.com/heist/heist"
)

// NeedDraw is the error of a setup or move whose *heist.Script is spent. To
// follow a real table, tell its Events, ask for the Draw, and try again with
// one more outcome.
type NeedDraw struct {
	heist.NeedDraw
	before []heist.Entry[Event]
}

// Unwrap returns the kernel's own error.
func (e *NeedDraw) Unwrap() error { return &e.NeedDraw }

// Events returns what the seat has seen of the setup or move up to the draw.
// Once it is complete, its events begin with these.
func (e *NeedDraw) Events(seat heist.Seat) []Event {
	events := []Event{}
	for _, entry := range e.before {
		if entry.To.Sees(seat) {
			events = append(events, entry.Event)
		}
	}
	return events
}

// scriptCopy returns a copy of c as it stands, or nil if it is no script.
func scriptCopy(c heist.Chance) *heist.Script {
	if script, ok := c.(*heist.Script); ok && script != nil {
		return new(*script)
	}
	return nil
}

// withEvents adds to a spent script's error the events that led up to the draw.
// A failed move leaves nothing in its log, so this runs it again and watches.
func (r *typedRules[S, M, V, E]) withEvents(err error, turn int, unspent *heist.Script, run func(heist.Chance, *heist.Log[E]) (S, error)) error {
	var need *heist.NeedDraw
	if unspent == nil || !errors.As(err, &need) {
		return err
	}
	w := &watcher[E]{Script: unspent}
	_, _ = run(w, &w.log) // it fails as it did before
	full := &NeedDraw{NeedDraw: *need}
	for _, entry := range w.before {
		event, err := r.tell(turn, entry.Event, usualForms)
		if err != nil {
			return err
		}
		full.before = append(full.before, heist.Entry[Event]{Event: event, To: entry.To})
	}
	return full
}

// watcher is a script that copies the log at the draw where it fails.
type watcher[E any] struct {
	*heist.Script
	log    heist.Log[E]
	before []heist.Entry[E]
}

func (w *watcher[E]) Draw(d heist.Draw) int {
	sound := w.Err() == nil
	outcome := w.Script.Draw(d)
	if sound && w.Err() != nil {
		w.before = append(w.before, w.log.Entries()...)
	}
	return outcome
}

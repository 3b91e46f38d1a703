package host

import (
	"strconv"
	"strings"
	"time"
)

// Cursor marks a moment in a match's history. A turn cannot do that: a
// take-back lowers it, and a store put back from an old copy repeats it. A
// cursor tells no secret, and holds on every host of the store.
type Cursor string

// change is one revision of a match, linked to those before it.
type change struct {
	before   *change
	revision int
	turn     int
	at       int64 // in Unix milliseconds, or 0 if it was not stored
}

func (c *change) then(turn int, at time.Time) *change {
	next := &change{before: c, revision: c.revision + 1, turn: turn}
	if !at.IsZero() {
		next.at = at.UnixMilli()
	}
	return next
}

func (c *change) cursor() Cursor {
	return Cursor(strconv.Itoa(c.revision) + "-" + strconv.FormatInt(c.at, 36))
}

// Revision counts the match's changes: moves, take-backs, resignations and so
// on. Unlike the turn it only rises.
func (m Match) Revision() int {
	if m.last == nil {
		return 0
	}
	return m.last.revision
}

// Cursor marks this moment.
func (m Match) Cursor() Cursor {
	if m.last == nil {
		return ""
	}
	return m.last.cursor()
}

// Since returns the first turn whose events are news to somebody who has seen
// the match up to the cursor. It is 0 for a cursor that is not of this match.
func (m Match) Since(c Cursor) int {
	then, lowestTurn := m.backTo(c)
	if then == nil {
		return 0
	}
	return lowestTurn + 1
}

// unbroken reports whether the cursor is of this match, and every move made
// before it still stands.
func (m Match) unbroken(c Cursor) bool {
	then, lowestTurn := m.backTo(c)
	return then != nil && lowestTurn == then.turn
}

// backTo finds the cursor's change, or nil, and the lowest turn from there on.
func (m Match) backTo(c Cursor) (then *change, lowestTurn int) {
	number, _, _ := strings.Cut(string(c), "-")
	revision, err := strconv.Atoi(number)
	if err != nil || revision < 0 || m.last == nil {
		return nil, 0
	}
	then, lowestTurn = m.last, m.last.turn
	for then.revision > revision {
		then = then.before
		lowestTurn = min(lowestTurn, then.turn)
	}
	if then.cursor() != c {
		return nil, 0
	}
	return then, lowestTurn
}

package sim

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/stats"
	"example.com/heist/sim/internal/words"
)

// outcome is all that is kept of one game.
type outcome struct {
	winners  heist.Seats
	ending   string
	moves    int
	roles    []string
	scores   []int64
	measures []int64
	visits   []int32
	// cards is nil unless the plan counts them, and events empty unless they are written.
	cards  *cardsOutcome
	events bytes.Buffer
	// If failure is not nil, the fields above mean nothing.
	failure *Failure
	// timedOut is true if the failure was a move that took too long.
	timedOut bool
}

// measure fills in the outcome of a game that has ended.
func (t *setup[S, M, V, E]) measure(final S, events []heist.Entry[E], out *outcome) error {
	out.roles, out.scores, out.measures, out.visits = out.roles[:0], out.scores[:0], out.measures[:0], out.visits[:0]
	for seat := range heist.Seat(t.Seats) {
		if t.Roles {
			out.roles = append(out.roles, words.Plain(t.roles.Role(final, seat)))
		}
		if t.Scored {
			out.scores = append(out.scores, int64(t.scored.Score(final, seat)))
		}
	}
	for _, m := range t.measures {
		out.measures = append(out.measures, int64(m.Of(final, events)))
	}
	// Half of the limit, since the difference of two must fit as well.
	const most = stats.MaxValue / 2
	tooLarge := func(n int64) bool { return n < -most || n > most }
	if slices.ContainsFunc(out.scores, tooLarge) || slices.ContainsFunc(out.measures, tooLarge) {
		return fmt.Errorf("a score or a measure is further than %d from 0", most)
	}
	for i := 0; t.mapped != nil && i < len(events); i++ {
		if space, ok := t.mapped.Visit(events[i].Event); ok {
			if space < 0 || space >= len(t.Board.Spaces) {
				return fmt.Errorf("an event visits space %d, and the board has %d", space, len(t.Board.Spaces))
			}
			out.visits = append(out.visits, int32(space))
		}
	}
	return nil
}

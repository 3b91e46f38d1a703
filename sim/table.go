package sim

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/stats"
	"example.com/heist/sim/internal/words"
)

// table is one setting, ready to play: the game, its bots, and all that the
// game offers to measure. It is immutable, and the workers share it.
type table[S, M comparable, V, E any] struct {
	layout
	game     heist.Game[S, M, V, E]
	stepper  heist.Stepper[S, M]
	bots     []seated[M, V]
	roles    heist.Roles[S]
	scored   heist.Scored[S]
	mapped   heist.Mapped[E]
	measures []heist.Measure[S, E]
}

// seated is a bot, with the optional interfaces that it has.
type seated[M comparable, V any] struct {
	heist.Bot[M, V]
	blind bot.Blind[M]
	slow  heist.SlowBot[M, V]
}

func newTable[S, M comparable, V, E any](g heist.Game[S, M, V, E], added []heist.Measure[S, E]) (*table[S, M, V, E], error) {
	info := g.Info()
	if err := heist.CheckRange("the game's seats", "", info.Seats, 1, heist.MaxSeats); err != nil {
		return nil, err
	}
	t := &table[S, M, V, E]{game: g, stepper: heist.StepperOf(g)}
	t.Seats, t.Cooperative = info.Seats, info.Cooperative
	t.roles, t.Roles = g.(heist.Roles[S])
	t.scored, t.Scored = g.(heist.Scored[S])
	if mapped, ok := g.(heist.Mapped[E]); ok {
		t.mapped, t.Board = mapped, new(mapped.Board())
	}
	if measured, ok := g.(heist.Measured[S, E]); ok {
		t.measures = measured.Measures()
	}
	t.measures = slices.Concat(t.measures, added)
	for _, m := range t.measures {
		if err := heist.CheckName("a measure", m.Name); err != nil {
			return nil, err
		}
		if m.Of == nil {
			return nil, fmt.Errorf("the measure %q has no function", m.Name)
		}
		if slices.Contains(t.Measures, m.Name) {
			return nil, fmt.Errorf("two measures are named %q", m.Name)
		}
		t.Measures = append(t.Measures, m.Name)
	}
	return t, nil
}

func (t *table[S, M, V, E]) seat(b heist.Bot[M, V]) {
	s := seated[M, V]{Bot: b}
	s.blind, _ = b.(bot.Blind[M])
	s.slow, _ = b.(heist.SlowBot[M, V])
	t.bots = append(t.bots, s)
}

// needsEvents reports whether games must be played with a log, which is slower.
func (t *table[S, M, V, E]) needsEvents() bool { return t.mapped != nil || len(t.measures) > 0 }

// outcome is all that is kept of one game.
type outcome struct {
	winners  heist.Seats
	ending   string
	moves    int
	roles    []string
	scores   []int64
	measures []int64
	visits   []int32
	// failure, if it is not nil, is the only field that means anything.
	failure *Failure
}

// judge fills in the outcome of a game that has ended.
func (t *table[S, M, V, E]) judge(final S, events []heist.Entry[E], out *outcome) error {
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

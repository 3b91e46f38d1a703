package heisttest

import (
	"testing"

	"example.com/heist/heist"
)

// Benchmark measures random play through the Game interface. One operation is
// one step: status, list the moves, pick one, and apply it with no log. When a
// game ends the next is set up, on the clock.
func Benchmark[S, M comparable, V, E any](b *testing.B, g heist.Game[S, M, V, E]) {
	b.Helper()
	measure(b, newWalk(b, g).pure)
}

// BenchmarkInPlace is Benchmark through the game's [heist.Stepper].
func BenchmarkInPlace[S, M comparable, V, E any](b *testing.B, g heist.Game[S, M, V, E]) {
	b.Helper()
	measure(b, newWalk(b, g).inPlace)
}

func measure(b *testing.B, steps func(n int) error) {
	b.Helper()
	b.ReportAllocs()
	b.ResetTimer()
	if err := steps(b.N); err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "steps/s")
}

// CheckAllocs fails the test if random play allocates at all: in Start, Status,
// Moves, Apply, the Stepper, or the Check of a legal move. Do not call it from
// a parallel test.
func CheckAllocs[S, M comparable, V, E any](tb testing.TB, g heist.Game[S, M, V, E]) {
	tb.Helper()
	const steps = 20_000
	w := newWalk(tb, g)
	for name, run := range map[string]func(int) error{"Game": w.pure, "Stepper": w.inPlace, "Check": w.checked} {
		var err error
		// The runtime itself may allocate once, and the mean is rounded down.
		allocs := testing.AllocsPerRun(4, func() { err = run(steps / 4) })
		if err != nil || allocs > 0 {
			tb.Errorf("%s: %v allocations in %d random steps (error: %v)", name, allocs, steps/4, err)
		}
	}
}

// walk is random play that never stops.
type walk[S, M comparable, V, E any] struct {
	g           heist.Game[S, M, V, E]
	stepper     heist.Stepper[S, M]
	dice, picks *heist.Rand
	moves       []M
	state       S
}

func newWalk[S, M comparable, V, E any](tb testing.TB, g heist.Game[S, M, V, E]) *walk[S, M, V, E] {
	tb.Helper()
	w := &walk[S, M, V, E]{
		g: g, stepper: heist.StepperOf(g), moves: make([]M, 0, 4096),
		dice: heist.Seeded(1, diceStream), picks: heist.Seeded(1, playerStream),
	}
	var err error
	if w.state, err = g.Start(w.dice, nil); err != nil {
		tb.Fatalf("Start: %v", err)
	}
	return w
}

func (w *walk[S, M, V, E]) pure(n int) (err error) {
	s := w.state
	for range n {
		due := w.g.Status(s).Due
		if due == 0 {
			if s, err = w.g.Start(w.dice, nil); err != nil {
				return err
			}
			due = w.g.Status(s).Due
		}
		seat := due.First()
		moves := w.g.Moves(s, seat, w.moves)
		if len(moves) == 0 {
			return heist.ErrNoMoves
		}
		if s, err = w.g.Apply(s, seat, moves[w.picks.IntN(len(moves))], w.dice, nil); err != nil {
			return err
		}
	}
	w.state = s
	return nil
}

func (w *walk[S, M, V, E]) inPlace(n int) (err error) {
	for ; n > 0 && err == nil; n-- {
		due := w.stepper.Status(&w.state).Due
		if due == 0 {
			if w.state, err = w.g.Start(w.dice, nil); err != nil {
				return err
			}
			due = w.stepper.Status(&w.state).Due
		}
		seat := due.First()
		moves := w.stepper.Moves(&w.state, seat, w.moves)
		if len(moves) == 0 {
			return heist.ErrNoMoves
		}
		err = w.stepper.Apply(&w.state, seat, moves[w.picks.IntN(len(moves))], w.dice)
	}
	return err
}

func (w *walk[S, M, V, E]) checked(n int) (err error) {
	for ; n > 0 && err == nil; n-- {
		err = w.pure(1)
		seat := w.g.Status(w.state).Due.First()
		if err == nil && seat != heist.Spectator {
			err = w.g.Check(w.state, seat, anyOf(w.g.Moves(w.state, seat, w.moves), w.picks))
		}
	}
	return err
}

package bench_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/sim/bot"
)

// One operation is one step of random play through the Game interface.
func BenchmarkStep(b *testing.B) {
	b.Run("yardstick", yardstick)
	each(b, measurable.step)
}

// One operation is one step through the Stepper, as playouts take it.
func BenchmarkStepInPlace(b *testing.B) { each(b, measurable.stepInPlace) }

// One operation is one step through the Game interface, with its events logged.
func BenchmarkStepWithLog(b *testing.B) { each(b, measurable.stepWithLog) }

// One operation is the view of the seat that is due.
func BenchmarkView(b *testing.B) { each(b, measurable.view) }

// One operation is a sample of such a view.
func BenchmarkSample(b *testing.B) { each(b, measurable.sample) }

// One operation is a whole game with smart in every seat.
func BenchmarkSmartGame(b *testing.B) { each(b, measurable.smartGame) }

// One operation is one iteration of mcts, with smart for playouts.
func BenchmarkSearch(b *testing.B) { each(b, measurable.search) }

// One operation is one iteration of mcts-random.
func BenchmarkSearchAtRandom(b *testing.B) { each(b, measurable.searchAtRandom) }

type subject[S, M comparable, V, E any] struct {
	g     heist.Game[S, M, V, E]
	smart heist.Bot[M, V]
}

func (t subject[S, M, V, E]) step(b *testing.B)        { heisttest.Benchmark(b, t.g) }
func (t subject[S, M, V, E]) stepInPlace(b *testing.B) { heisttest.BenchmarkInPlace(b, t.g) }

func (t subject[S, M, V, E]) stepWithLog(b *testing.B) {
	var log heist.Log[E]
	var moves []M
	r := heist.Seeded(1)
	s, err := t.g.Start(r, nil)
	b.ReportAllocs()
	b.ResetTimer()
	for n := 0; n < b.N && err == nil; {
		log.Truncate(0)
		if due := t.g.Status(s).Due; due == 0 {
			s, err = t.g.Start(r, &log)
		} else {
			moves = t.g.Moves(s, due.First(), moves[:0])
			s, err = t.g.Apply(s, due.First(), moves[r.IntN(len(moves))], r, &log)
			n++
		}
	}
	require.NoError(b, err)
}

// choice is a state in which a seat has more than one move.
type choice[S, M comparable, V any] struct {
	state S
	seat  heist.Seat
	view  V
	moves []M
}

// choices returns those of three games between smart bots, in a mixed order so
// that a short run meets early and late ones. It then starts the clock.
func (t subject[S, M, V, E]) choices(b *testing.B) []choice[S, M, V] {
	var all []choice[S, M, V]
	r := heist.Seeded(1)
	for seed := range uint64(3) {
		m, err := heisttest.Play(t.g, t.smart, seed, 10_000)
		for ; err == nil; m, err = m.At(m.Turn() - 1) {
			if seat := m.Status().Due.First(); len(m.Moves(seat)) > 1 {
				all = append(all, choice[S, M, V]{m.State(), seat, m.View(seat), m.Moves(seat)})
				i := r.IntN(len(all))
				all[i], all[len(all)-1] = all[len(all)-1], all[i]
			}
		}
	}
	require.NotEmpty(b, all)
	b.ReportAllocs()
	b.ResetTimer()
	return all
}

func (t subject[S, M, V, E]) view(b *testing.B) {
	all := t.choices(b)
	for i := range b.N {
		c := &all[i%len(all)]
		c.view = t.g.View(c.state, c.seat)
	}
}

func (t subject[S, M, V, E]) sample(b *testing.B) {
	all, r := t.choices(b), heist.Seeded(1)
	for i := range b.N {
		if _, err := t.g.Sample(all[i%len(all)].view, r); err != nil {
			b.Fatal(err)
		}
	}
}

// smartGame plays as the simulator does: in place, with one view's memory.
func (t subject[S, M, V, E]) smartGame(b *testing.B) {
	var s S
	var moves []M
	var err error
	stepper, viewer := heist.StepperOf(t.g), heist.ViewerOf(t.g)
	dice, r := heist.Seeded(1, 0), heist.Seeded(1, 1)
	b.ReportAllocs()
	for n := 0; n < b.N && err == nil; n++ {
		s, err = t.g.Start(dice, nil)
		for due := stepper.Status(&s).Due; due != 0 && err == nil; due = stepper.Status(&s).Due {
			var m M
			seat := due.First()
			moves = stepper.Moves(&s, seat, moves[:0])
			if m, err = t.smart.Choose(viewer.View(&s, seat), seat, moves, r); err == nil {
				err = stepper.Apply(&s, seat, m, dice)
			}
		}
	}
	require.NoError(b, err)
}

func (t subject[S, M, V, E]) search(b *testing.B)         { t.iterate(b, t.smart, 10) }
func (t subject[S, M, V, E]) searchAtRandom(b *testing.B) { t.iterate(b, nil, bot.DefaultIterations) }

// iterate spends b.N iterations on one choice after another.
func (t subject[S, M, V, E]) iterate(b *testing.B, playout heist.Bot[M, V], budget int) {
	all, r := t.choices(b), heist.Seeded(1)
	for i, left := 0, b.N; left > 0; i, left = i+1, left-budget {
		c := &all[i%len(all)]
		search, err := bot.MCTS(t.g, bot.Search[M, V]{Iterations: min(budget, left), Playout: playout})
		require.NoError(b, err)
		_, err = search.Choose(c.view, c.seat, c.moves, r)
		require.NoError(b, err)
	}
}

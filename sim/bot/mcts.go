package bot

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/heist/heist"
)

const (
	// DefaultIterations is the budget of a search that states none.
	DefaultIterations = 200
	// MaxIterations is the largest budget.
	MaxIterations = 1_000_000
)

// SearchVersion rises whenever a change to [MCTS] changes its choices. It is
// part of the id of a simulator run that searches.
func SearchVersion() int { return 1 }

// Search holds the options of [MCTS].
type Search[M comparable, V any] struct {
	// Iterations is the number of games played out for each choice. It counts
	// games rather than time, so that runs repeat. 0 means DefaultIterations.
	Iterations int
	// Playout plays each game out, from each seat's own view. The search then
	// keeps that bot's move unless another is clearly better. If it is nil,
	// games are played out at random.
	Playout heist.Bot[M, V]
}

// MCTS returns a bot that does information-set Monte Carlo tree search. Each
// iteration samples a state that fits the view, so it never sees a secret.
// Every seat in the tree plays for its own win, which suits co-operative, team
// and free-for-all games alike. The bot is a [heist.SlowBot].
func MCTS[S, M comparable, V, E any](g heist.Game[S, M, V, E], opts Search[M, V]) (heist.Bot[M, V], error) {
	opts.Iterations = cmp.Or(opts.Iterations, DefaultIterations)
	if err := heist.CheckRange("iterations", "", opts.Iterations, 1, MaxIterations); err != nil {
		return nil, err
	}
	if err := heist.CheckStepper(g); err != nil {
		return nil, err
	}
	return &mcts[S, M, V, E]{g: g, stepper: heist.StepperOf(g), Search: opts}, nil
}

type mcts[S, M comparable, V, E any] struct {
	Search[M, V]
	g       heist.Game[S, M, V, E]
	stepper heist.Stepper[S, M]
}

// option is a move at the root. Its nth trial has the same sample and dice as
// the nth of every other option, so luck largely cancels between them.
type option[M comparable] struct {
	edge[M]
	won []bool
}

func (b *mcts[S, M, V, E]) Choose(v V, seat heist.Seat, moves []M, r *heist.Rand) (M, error) {
	return b.ChooseContext(context.Background(), v, seat, moves, r)
}

func (b *mcts[S, M, V, E]) ChooseContext(ctx context.Context, v V, seat heist.Seat, moves []M, r *heist.Rand) (M, error) {
	if len(moves) <= 1 {
		return random[M, V]{}.Pick(moves, r)
	}
	options, err := b.options(v, seat, moves, r)
	if err != nil {
		return moves[0], err
	}
	seed := r.Uint64()
	run := &playout[S, M, V, E]{mcts: b, viewer: heist.ViewerOf(b.g)}
	for i := 0; i < b.Iterations && ctx.Err() == nil; i++ {
		o := b.next(options, i)
		winners, err := run.iterate(v, &o.edge, seed)
		if err != nil {
			return options[0].move, fmt.Errorf("search: %w", err)
		}
		o.won = append(o.won, winners.Has(seat))
	}
	return b.best(options).move, ctx.Err()
}

// options shuffles the moves, so that ties favour none, and puts the playout
// bot's own choice first.
func (b *mcts[S, M, V, E]) options(v V, seat heist.Seat, moves []M, r *heist.Rand) ([]option[M], error) {
	options := make([]option[M], len(moves))
	for i, m := range moves {
		j := r.IntN(i + 1)
		options[i] = options[j]
		options[j].edge = edge[M]{seat: seat, move: m}
	}
	if b.Playout == nil {
		return options, nil
	}
	choice, err := b.Playout.Choose(v, seat, moves, r)
	if i := slices.IndexFunc(options, func(o option[M]) bool { return o.move == choice }); i > 0 {
		options[0], options[i] = options[i], options[0]
	}
	return options, err
}

// next picks the option to try. The playout bot's choice is kept level with
// the leader, since it is what the leader will be judged against.
func (b *mcts[S, M, V, E]) next(options []option[M], tried int) *option[M] {
	best, bestScore, logTried := 0, -1.0, math.Log(float64(tried+1))
	for i := range options {
		if score := options[i].promise(logTried); score > bestScore {
			best, bestScore = i, score
		}
	}
	if b.Playout != nil && options[0].visits <= options[best].visits {
		best = 0
	}
	return &options[best]
}

// clearly is how many standard errors a move must be ahead of the playout
// bot's choice. Of many equal moves one is always ahead by luck.
const clearly = 2

func (b *mcts[S, M, V, E]) best(options []option[M]) *option[M] {
	best, bestScore := 0, 0.0
	for i := range options {
		score := float64(options[i].visits) + float64(options[i].wins)/float64(options[i].visits+1)
		if b.Playout != nil {
			score = lead(options[i].won, options[0].won)
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return &options[best]
}

// lead is a low estimate of how much more often a wins than b, from the pairs
// of trials in which just one of them won.
func lead(a, b []bool) float64 {
	pairs, ahead, behind := min(len(a), len(b)), 0.0, 0.0
	for i := range pairs {
		if a[i] && !b[i] {
			ahead++
		} else if b[i] && !a[i] {
			behind++
		}
	}
	return (ahead - behind - clearly*math.Sqrt(ahead+behind)) / float64(max(pairs, 1))
}

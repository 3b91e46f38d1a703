package heist

import (
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// ErrTooManyOutcomes ends a listing of outcomes that has passed its limit.
var ErrTooManyOutcomes = errors.New("too many outcomes")

// maxDraws stops a listing from following a re-roll for ever.
const maxDraws = 1000

// Outcome is one way that chance can go.
type Outcome[T any] struct {
	// Value is what came of it.
	Value T
	// Draws is the script that leads to it.
	Draws []int
	// Odds is its exact probability. Over a whole listing they add up to 1.
	Odds *big.Rat
}

// Result is the state after a move, and the move's events.
type Result[S comparable, E any] struct {
	State  S
	Events []Entry[E]
}

// Outcomes yields every way that a move can turn out, one for each list of
// draws, so two may reach the same state. It ends with an error if the move is
// refused, or with ErrTooManyOutcomes after limit outcomes.
func Outcomes[S, M comparable, V, E any](g Game[S, M, V, E], s S, seat Seat, m M, limit int) iter.Seq2[Outcome[Result[S, E]], error] {
	return Enumerate(limit, func(c Chance) (Result[S, E], error) {
		var log Log[E]
		next, err := g.Apply(s, seat, m, c, &log)
		return Result[S, E]{State: next, Events: log.entries}, err
	})
}

// Enumerate is Outcomes for any function that depends only on its draws, such
// as a Start, a Sample or several moves in a row. It calls run many times.
func Enumerate[T any](limit int, run func(c Chance) (T, error)) iter.Seq2[Outcome[T], error] {
	return func(yield func(Outcome[T], error) bool) {
		count := 0
		var walk func(draws []int, ways *big.Int) bool
		walk = func(draws []int, ways *big.Int) bool {
			script := Scripted(draws...)
			value, err := run(script)
			var need *NeedDraw
			switch {
			case count >= limit:
				err = fmt.Errorf("%w: the limit is %d", ErrTooManyOutcomes, limit)
			case len(draws) > maxDraws:
				err = fmt.Errorf("%w: one of them takes more than %d draws", ErrTooManyOutcomes, maxDraws)
			case errors.As(script.Err(), &need):
				ways = new(big.Int).Mul(ways, big.NewInt(int64(need.Draw.From.Len())))
				for outcome := range need.Draw.From.All() {
					if !walk(append(draws, outcome), ways) {
						return false
					}
				}
				return true
			case err == nil:
				count++
				return yield(Outcome[T]{value, slices.Clone(draws), new(big.Rat).SetFrac(big.NewInt(1), ways)}, nil)
			}
			yield(Outcome[T]{}, err)
			return false
		}
		walk(nil, big.NewInt(1))
	}
}

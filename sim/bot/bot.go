// Package bot has bots that play any [heist.Game]: one that picks at random,
// and one that searches.
package bot

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// Blind is a bot that never looks at its view, so a caller need not make one.
type Blind[M comparable] interface {
	// Pick is Choose without the view.
	Pick(moves []M, r *heist.Rand) (M, error)
}

// Random returns a bot that picks each legal move equally often. It is [Blind].
// The game is there only to give the types.
func Random[S, M comparable, V, E any](_ heist.Game[S, M, V, E]) heist.Bot[M, V] {
	return random[M, V]{}
}

type random[M comparable, V any] struct{}

func (b random[M, V]) Choose(_ V, _ heist.Seat, moves []M, r *heist.Rand) (M, error) {
	return b.Pick(moves, r)
}

func (random[M, V]) Pick(moves []M, r *heist.Rand) (m M, err error) {
	if len(moves) == 0 {
		return m, heist.ErrNoMoves
	}
	return moves[r.IntN(len(moves))], nil
}

// Named returns the bot with a name, in any letter case:
//
//	smart          the game's own bot, which is passed in and may be nil
//	random         Random
//	mcts:N         MCTS with N iterations a move, and smart for playouts if there is one
//	mcts-random:N  MCTS with random playouts, which are much faster
//
// Without ":N" the budget is DefaultIterations.
func Named[S, M comparable, V, E any](g heist.Game[S, M, V, E], smart heist.Bot[M, V], name string) (heist.Bot[M, V], error) {
	kind, budget, hasBudget := strings.Cut(strings.ToLower(strings.TrimSpace(name)), ":")
	switch {
	case kind == "smart" && !hasBudget && smart != nil:
		return smart, nil
	case kind == "random" && !hasBudget:
		return Random(g), nil
	case kind == "mcts" || kind == "mcts-random":
		search := Search[M, V]{Iterations: DefaultIterations}
		if kind == "mcts" {
			search.Playout = smart
		}
		if hasBudget {
			var err error
			search.Iterations, err = strconv.Atoi(budget)
			if err != nil || search.Iterations < 1 || search.Iterations > MaxIterations {
				return nil, fmt.Errorf("bot %.40q: the budget is a number of iterations from 1 to %d", name, MaxIterations)
			}
		}
		return MCTS(g, search)
	}
	choices := "random, mcts:N, mcts-random:N"
	if smart != nil {
		choices = "smart, " + choices
	}
	return nil, fmt.Errorf("unknown bot %.40q: use one of %s", name, choices)
}

package heist

import (
	"context"
	"errors"
)

// Bot chooses moves from a view alone. It keeps nothing between calls, so one
// value can play any seat in many games at once, and can suggest a move in a
// game that it has not followed.
type Bot[M comparable, V any] interface {
	// Choose returns one of moves, the seat's legal moves, which it must not
	// change. All its randomness comes from r, so that runs repeat.
	Choose(v V, seat Seat, moves []M, r *Rand) (M, error)
}

// ErrNoMoves is a bot's error when it is given no move to choose from.
var ErrNoMoves = errors.New("there is no legal move to choose from")

// SlowBot is a Bot that may think for long, and can be told to stop.
type SlowBot[M comparable, V any] interface {
	Bot[M, V]
	// ChooseContext is Choose, but returns soon after ctx is done, with its
	// best legal move so far and ctx's error.
	ChooseContext(ctx context.Context, v V, seat Seat, moves []M, r *Rand) (M, error)
}

package heist

import "errors"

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

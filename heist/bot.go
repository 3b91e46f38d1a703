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

// Rememberer is a Bot that keeps a memory of each game that it plays, such as
// which cards a rival has passed over. Its own Choose serves where there is no
// game to follow, as in a search's playouts.
type Rememberer[M comparable, V, E any] interface {
	Bot[M, V]
	// NewMemory returns the value that plays one seat of one game.
	NewMemory(seat Seat) (Memory[M, V, E], error)
}

// Memory plays one seat of one game, on one goroutine at a time. It may be a
// [SlowBot]. If it is an io.Closer, it is closed when its caller is done.
//
// The simulator keeps a Memory for a whole game. A front end makes a new one
// for each move, and tells it all the events so far. So whatever it must know
// later, it learns in Observe.
type Memory[M comparable, V, E any] interface {
	Bot[M, V]
	// Observe is told each event that the seat may see, in order, from the
	// setup on. It has been told them all whenever Choose is called.
	Observe(e E)
}

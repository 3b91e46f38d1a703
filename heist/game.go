// Package heist is the contract that every game in this module keeps, and the
// tools that work on any game that keeps it.
//
// A [Game] is a pure function from a state and a move to the next state. Dice
// and cards come from a [Chance] that the caller passes in, and what happened
// goes to a [Log]. A [Match] adds history for apps, and a [Record] stores it.
package heist

import "hash/fnv"

// Game is the rules of one game under one config. It is immutable, so one
// value serves every goroutine. S is a state, M a move, V what one seat sees,
// and E an event.
//
// A state holds no slice, map or pointer: copying clones it, and == compares
// it. No method panics, whatever the state, seat or move.
type Game[S, M comparable, V, E any] interface {
	// Info names the game and its config.
	Info() Info
	// Start sets up a new game. The log may be nil.
	Start(c Chance, log *Log[E]) (S, error)
	// Status says who may act, or how the game ended. It is public knowledge.
	Status(s S) Status
	// Moves appends every legal move of the seat to buf, in a fixed order.
	// It may use the rest of buf's capacity as scratch space.
	Moves(s S, seat Seat, buf []M) []M
	// Check returns nil for a legal move, and otherwise a *Refusal.
	Check(s S, seat Seat, m M) error
	// Apply returns the state after a move. The log may be nil. If the move
	// is refused or c fails, Apply returns s itself and the error, and the
	// log is as it was.
	Apply(s S, seat Seat, m M, c Chance, log *Log[E]) (S, error)
	// View returns what the seat knows. Any seat that is not at the table
	// gets the view of a Spectator.
	View(s S, seat Seat) V
	// Sample returns a state that fits the view, with its secrets drawn from c.
	Sample(v V, c Chance) (S, error)
}

// Info describes a game value.
type Info struct {
	// Name is the game's short name in records and on the command line.
	Name string `json:"name"`
	// Title is the game's name for people.
	Title string `json:"title"`
	// Rules is the rules version. It counts from 1, and rises when the same
	// moves and draws can give another result.
	Rules int `json:"rules"`
	// Seats is the number of seats, at most MaxSeats.
	Seats int `json:"seats"`
	// Cooperative is true if all seats win or lose together.
	Cooperative bool `json:"cooperative"`
	// Base is the name of the game that this one is a variant of, if it is
	// one. A front end can draw it as it draws that game.
	Base string `json:"base,omitempty"`
	// Config is the config as JSON text, with the defaults filled in, so that
	// a record still replays after a default changes. It may be empty.
	Config string `json:"-"`
}

// Stamp is a fingerprint of the name and config, and is never 0. A game that
// keeps it in each state can tell, with one comparison, its own states from
// the zero state and from those of another config.
func (i Info) Stamp() uint32 {
	h := fnv.New32a()
	_, _ = h.Write([]byte(i.Name + "\x00" + i.Config)) // a hash never fails
	return max(h.Sum32(), 1)
}

package heist

// A game may offer any of the interfaces in this file. Front ends and the
// simulator look for them, and do without those that are missing.

// Labeler is a game that can put moves and draws into words for a person.
type Labeler[M comparable, V any] interface {
	// Label says what a legal move does, for a button or a menu.
	Label(v V, m M) string
	// OutcomeName names one member of a draw, as a person at a real table
	// would type it: "4", "crowbar", "B2". Copies of a card share a name.
	OutcomeName(d Draw, outcome int) string
}

// Roles is a game whose seats play different parts.
type Roles[S comparable] interface {
	// Role names the seat's side or character, such as "police" or "hacker".
	// It is public knowledge, and empty while it is not settled.
	Role(s S, seat Seat) string
}

// Scored is a game that counts points.
type Scored[S comparable] interface {
	// Score is the seat's score if the game ended in this state.
	Score(s S, seat Seat) int
}

// Measure is a whole number to take from each finished game. Whole numbers
// add up the same in any order, so results do not depend on how work is split.
type Measure[S comparable, E any] struct {
	// Name is a few words in lower case: "alarms tripped".
	Name string
	// Of is given the last state and every event of the game. It must not
	// keep the slice.
	Of func(final S, events []Entry[E]) int
}

// CountEvents returns a measure that counts a game's events of some kinds.
func CountEvents[S comparable, E any, Kind ~uint8](name string, kindOf func(*E) Kind, kinds ...Kind) Measure[S, E] {
	var counted [256]bool
	for _, kind := range kinds {
		counted[kind] = true
	}
	return Measure[S, E]{Name: name, Of: func(_ S, events []Entry[E]) (n int) {
		for i := range events {
			if counted[kindOf(&events[i].Event)] {
				n++
			}
		}
		return n
	}}
}

// Measured is a game with figures of its own that a designer would ask for.
type Measured[S comparable, E any] interface {
	Measures() []Measure[S, E]
}

// Mapped is a game that is played on a board.
type Mapped[E any] interface {
	// Board returns a new copy of the board's fixed layout.
	Board() Board
	// Visit reports whether the event brings a player's piece to a space,
	// and gives that space's index in Board().Spaces.
	Visit(e E) (space int, ok bool)
}

// Board is the fixed layout of a board, for drawing it.
type Board struct {
	// Layers names each floor or side board. There is at least one.
	Layers []string `json:"layers"`
	Spaces []Space  `json:"spaces"`
}

// Space is one place on a Board.
type Space struct {
	// ID is the space's text in moves: "1B2".
	ID string `json:"id"`
	// Kind is a word of the game's own, such as "street" or "room".
	Kind string `json:"kind"`
	// Name is a name for people, if it has one. Spaces that together make one
	// building share it.
	Name string `json:"name,omitempty"`
	// Layer indexes Board.Layers. X runs east and Y south, in whole spaces
	// from 0. No two spaces share all three.
	Layer int `json:"layer"`
	X     int `json:"x"`
	Y     int `json:"y"`
	// Next holds the IDs of the spaces that one step leads to.
	Next []string `json:"next,omitempty"`
	// Walls holds the IDs of the spaces beside it that a wall of the map parts
	// it from, in a game whose config fixes its walls.
	Walls []string `json:"walls,omitempty"`
}

// Wrapper is a game that is another game with some rules changed, as package
// house makes. It has the optional interfaces of that game too.
type Wrapper interface {
	Unwrap() Described
}

// Described is any game, whatever its types.
type Described interface {
	Info() Info
}

// As returns a game as one of the optional interfaces, if it or a game that it
// wraps offers it. Use it in place of a type assertion.
func As[Extra any](game Described) (Extra, bool) {
	extra, ok := game.(Extra)
	if wrapper, wraps := game.(Wrapper); wraps && !ok {
		return As[Extra](wrapper.Unwrap())
	}
	return extra, ok
}

package heist

import (
	"fmt"
	"slices"
)

// Match is a game in progress, with its history. It is an immutable value:
// Play returns a new Match, and the old one stays as it was, so copies are
// cheap and goroutines can share them. The zero Match refuses every move.
//
// State and Record hold every secret. Give a player only Status, Turn, and
// the View, Moves and Events of that player's seat.
type Match[S, M comparable, V, E any] struct {
	game Game[S, M, V, E]
	now  *moment[S, M, E]
}

// moment is the match after one move, or after the setup.
type moment[S, M comparable, E any] struct {
	before   *moment[S, M, E]
	turn     int
	seat     Seat
	move     M
	draws    []int
	events   []Entry[E]
	state    S
	revealed bool // the move made a draw or showed a secret
	arranged bool // the match began here, from a position
}

// NewMatch sets up a game.
func NewMatch[S, M comparable, V, E any](g Game[S, M, V, E], c Chance) (Match[S, M, V, E], error) {
	now, err := happen[S, M](c, g.Start)
	if err != nil {
		return Match[S, M, V, E]{}, err
	}
	return Match[S, M, V, E]{g, now}, nil
}

// MatchFrom begins a match at a state, such as a puzzle or a saved position.
func MatchFrom[S, M comparable, V, E any](g Game[S, M, V, E], s S) (Match[S, M, V, E], error) {
	if _, err := NotationOf(g).MarshalState(s); err != nil {
		return Match[S, M, V, E]{}, fmt.Errorf("a match cannot begin at this state: %w", err)
	}
	return Match[S, M, V, E]{g, &moment[S, M, E]{state: s, arranged: true}}, nil
}

func happen[S, M comparable, E any](c Chance, run func(Chance, *Log[E]) (S, error)) (*moment[S, M, E], error) {
	var log Log[E]
	recorder := Recording(c)
	state, err := run(recorder, &log)
	if err == nil {
		err = recorder.Err()
	}
	if err != nil {
		return nil, err
	}
	revealed := slices.ContainsFunc(recorder.Draws, func(d Draw) bool { return d.From.Len() > 1 }) ||
		slices.ContainsFunc(log.entries, func(e Entry[E]) bool { return e.Reveals })
	return &moment[S, M, E]{draws: recorder.Outcomes, events: log.entries, state: state, revealed: revealed}, nil
}

// Game returns the rules that the match is played by.
func (m Match[S, M, V, E]) Game() Game[S, M, V, E] { return m.game }

// Turn counts the moves made so far, by all seats.
func (m Match[S, M, V, E]) Turn() int {
	if m.now == nil {
		return 0
	}
	return m.now.turn
}

// State returns the present state, secrets and all.
func (m Match[S, M, V, E]) State() (s S) {
	if m.now != nil {
		s = m.now.state
	}
	return s
}

// Status says who may act, or how the game ended.
func (m Match[S, M, V, E]) Status() Status {
	if m.now == nil {
		return Status{Ending: NotStarted}
	}
	return m.game.Status(m.now.state)
}

// View returns what the seat knows.
func (m Match[S, M, V, E]) View(seat Seat) (v V) {
	if m.now != nil {
		v = m.game.View(m.now.state, seat)
	}
	return v
}

// Moves returns the seat's legal moves.
func (m Match[S, M, V, E]) Moves(seat Seat) []M {
	if m.now == nil {
		return nil
	}
	return m.game.Moves(m.now.state, seat, nil)
}

// Check returns nil for a legal move, and otherwise a *Refusal.
func (m Match[S, M, V, E]) Check(seat Seat, move M) error {
	if m.now == nil {
		return refusedNotStarted
	}
	return m.game.Check(m.now.state, seat, move)
}

// Play returns the match after a move. On an error it returns m.
//
// Turn is the Turn at which the player chose the move. If the match has moved
// on, the move is refused with ErrStale, so one sent twice is played once. The
// exception is a seat that has been due ever since and has not moved: seats
// that choose at once do not get in each other's way.
func (m Match[S, M, V, E]) Play(turn int, seat Seat, move M, c Chance) (Match[S, M, V, E], error) {
	if m.now == nil {
		return m, refusedNotStarted
	}
	if !m.waitingSince(turn, seat) {
		return m, Refuse(ErrStale, "", fmt.Sprintf("That move was chosen at turn %d, and the match is at turn %d.", turn, m.now.turn))
	}
	next, err := happen[S, M](c, func(c Chance, log *Log[E]) (S, error) {
		return m.game.Apply(m.now.state, seat, move, c, log)
	})
	if err != nil {
		return m, err
	}
	next.before, next.turn, next.seat, next.move = m.now, m.now.turn+1, seat, move
	return Match[S, M, V, E]{m.game, next}, nil
}

func (m Match[S, M, V, E]) waitingSince(turn int, seat Seat) bool {
	at := m.now
	for at.turn > turn && at.before != nil && at.seat != seat && m.game.Status(at.before.state).Due.Has(seat) {
		at = at.before
	}
	return at.turn == turn
}

// Events returns, in order, the events that the seat may see from turn first
// on. Turn 0 is the setup, and turn n is the nth move. So the events of the
// last move are Events(seat, m.Turn()).
func (m Match[S, M, V, E]) Events(seat Seat, first int) []E {
	var events []E
	for _, at := range m.history(first) {
		events = appendSeen(events, at.events, seat)
	}
	return events
}

// Entries is Events for a referee: it returns every event, with its audience.
func (m Match[S, M, V, E]) Entries(first int) []Entry[E] {
	var entries []Entry[E]
	for _, at := range m.history(first) {
		entries = append(entries, at.events...)
	}
	return entries
}

func (m Match[S, M, V, E]) history(first int) []*moment[S, M, E] {
	var moments []*moment[S, M, E]
	for at := m.now; at != nil && at.turn >= first; at = at.before {
		moments = append(moments, at)
	}
	slices.Reverse(moments)
	return moments
}

// Last returns the last move and who made it, or false before the first. The
// move itself may be a secret, such as a card played face down.
func (m Match[S, M, V, E]) Last() (seat Seat, move M, ok bool) {
	if m.Turn() == 0 {
		return Spectator, move, false
	}
	return m.now.seat, m.now.move, true
}

// Draws returns the outcome of each draw that the last move made, or the setup
// before the first move. They may be secrets.
func (m Match[S, M, V, E]) Draws() []int {
	if m.now == nil {
		return nil
	}
	return slices.Clone(m.now.draws)
}

// Undo takes back the last move. It refuses with ErrCannotUndo if that move
// made a draw or showed a secret, since nobody can forget what they saw.
func (m Match[S, M, V, E]) Undo() (Match[S, M, V, E], error) {
	switch {
	case m.Turn() == 0:
		return m, Refuse(ErrCannotUndo, "", "There is no move to take back.")
	case m.now.revealed:
		return m, Refuse(ErrCannotUndo, "", "The last move revealed something new, so it stands.")
	}
	return Match[S, M, V, E]{m.game, m.now.before}, nil
}

// At returns the match as it stood at a turn, to step through a game. Unlike
// Undo it passes over what was revealed.
func (m Match[S, M, V, E]) At(turn int) (Match[S, M, V, E], error) {
	if turn < 0 || turn > m.Turn() {
		return m, fmt.Errorf("there is no turn %d: the match has turns 0 to %d", turn, m.Turn())
	}
	for m.Turn() > turn {
		m.now = m.now.before
	}
	return m, nil
}

// GoString prints the match as its record, which is how a test failure shows it.
func (m Match[S, M, V, E]) GoString() string { return m.Record().String() }

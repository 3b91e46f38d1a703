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
	game   Game[S, M, V, E]
	now    *moment[S, M, E]
	origin *origin[M, E]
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
	drewNew  bool // the move made a draw that could have gone another way
	arranged bool // the match began here, from a position
}

// NewMatch sets up a game.
func NewMatch[S, M comparable, V, E any](g Game[S, M, V, E], c Chance) (Match[S, M, V, E], error) {
	m := Match[S, M, V, E]{g, new(moment[S, M, E]), new(origin[M, E])}
	w := m.origin.borrow()
	defer m.origin.giveBack(w)
	var err error
	m.now.state, err = g.Start(w.begin(c))
	if err = m.now.keep(w, err); err != nil {
		return Match[S, M, V, E]{}, err
	}
	return m, nil
}

// MatchFrom begins a match at a state, such as a puzzle or a saved position.
func MatchFrom[S, M comparable, V, E any](g Game[S, M, V, E], s S) (Match[S, M, V, E], error) {
	if _, err := NotationOf(g).MarshalState(s); err != nil {
		return Match[S, M, V, E]{}, fmt.Errorf("a match cannot begin at this state: %w", err)
	}
	return arrange(g, s, 0), nil
}

// arrange begins a match at a state, as if so many moves had led to it.
func arrange[S, M comparable, V, E any](g Game[S, M, V, E], s S, turn int) Match[S, M, V, E] {
	return Match[S, M, V, E]{g, &moment[S, M, E]{state: s, turn: turn, arranged: true}, &origin[M, E]{turn: turn}}
}

// keep takes the draws and events of a setup or move, unless it or its source
// of chance has failed.
func (at *moment[S, M, E]) keep(w *workspace[M, E], err error) error {
	if err == nil {
		err = w.chance.Err()
	}
	w.chance.source = nil
	if err != nil {
		return err
	}
	at.draws = w.draws.keep(w.chance.outcomes)
	at.events = w.events.keep(w.log.entries)
	at.drewNew = w.chance.drewNew
	return nil
}

// revealed reports whether the move told anybody something new.
func (at *moment[S, M, E]) revealed() bool {
	return at.drewNew || slices.ContainsFunc(at.events, func(e Entry[E]) bool { return e.Reveals })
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

// FirstTurn is the earliest turn that the match has. It is 0 unless the match
// came from a Snapshot.
func (m Match[S, M, V, E]) FirstTurn() int {
	if m.origin == nil {
		return 0
	}
	return m.origin.turn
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
	w := m.origin.borrow()
	moves := w.moves.keep(m.game.Moves(m.now.state, seat, w.moves.room(roomForMoves)))
	m.origin.giveBack(w)
	return moves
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
	next := &moment[S, M, E]{before: m.now, turn: m.now.turn + 1, seat: seat, move: move}
	w := m.origin.borrow()
	chance, log := w.begin(c)
	var err error
	next.state, err = m.game.Apply(m.now.state, seat, move, chance, log)
	err = next.keep(w, err)
	m.origin.giveBack(w)
	if err == nil {
		m.now = next
	}
	return m, err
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
	moments := make([]*moment[S, M, E], 0, max(m.Turn()-max(first, m.FirstTurn())+1, 0))
	for at := m.now; at != nil && at.turn >= first; at = at.before {
		moments = append(moments, at)
	}
	slices.Reverse(moments)
	return moments
}

// Last returns the last move and who made it, or false before the first. The
// move itself may be a secret, such as a card played face down.
func (m Match[S, M, V, E]) Last() (seat Seat, move M, ok bool) {
	if m.Turn() == m.FirstTurn() {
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
	case m.Turn() == m.FirstTurn():
		return m, Refuse(ErrCannotUndo, "", "There is no move to take back.")
	case m.now.revealed():
		return m, Refuse(ErrCannotUndo, "", "The last move revealed something new, so it stands.")
	}
	m.now = m.now.before
	return m, nil
}

// At returns the match as it stood at a turn, to step through a game. Unlike
// Undo it passes over what was revealed.
func (m Match[S, M, V, E]) At(turn int) (Match[S, M, V, E], error) {
	if turn < m.FirstTurn() || turn > m.Turn() {
		return m, fmt.Errorf("there is no turn %d: the match has turns %d to %d", turn, m.FirstTurn(), m.Turn())
	}
	for m.Turn() > turn {
		m.now = m.now.before
	}
	return m, nil
}

// GoString prints the match as its record, which is how a test failure shows it.
func (m Match[S, M, V, E]) GoString() string { return m.Record().String() }

// Package basic makes a whole heist.Game from a small game's rules alone. It
// does the plumbing: it knows its own states, admits the seat that is due,
// lists and reads moves, saves positions, and undoes a move whose source of
// chance has failed.
//
// It finds the legal moves by trying every move, so it suits a game with up to
// a few hundred. For more, or for the last bit of speed, write the contract.
package basic

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

// Rules is all that a game must say. S is its state, whose fields are exported
// and hold no slice, map or pointer. M is a move, V a view and E an event.
type Rules[S, M comparable, V, E any] struct {
	// Info needs a Name and Seats. Title defaults to the name, and Rules to 1.
	Info heist.Info
	// Moves holds every move that is ever legal. A move is typed as it prints.
	Moves []M
	// Start sets up a game in a zero state.
	Start func(s *S, c heist.Chance, log *heist.Log[E])
	// Status says who may act, or how the game ended.
	Status func(s S) heist.Status
	// Check says why one of Moves is not legal for a seat that is due, or
	// returns nil. Without it, all of them are.
	Check func(s S, seat heist.Seat, m M) *heist.Refusal
	// Apply plays a legal move.
	Apply func(s *S, seat heist.Seat, m M, c heist.Chance, log *heist.Log[E])
	// View returns what a seat knows. The seat is at the table, or is
	// heist.Spectator.
	View func(s S, seat heist.Seat) V
	// Sample returns a state that fits a view, with its secrets drawn from c.
	Sample func(v V, c heist.Chance) S
	// Valid says whether a state that was loaded or sampled can be played on.
	// Without it, any state is taken on trust.
	Valid func(s S) bool
}

// State is a state of a Game.
type State[S comparable] struct {
	heist.Opaque
	stamp uint32
	own   S
}

// Position returns the game's own state, secrets and all.
func (s State[S]) Position() S { return s.own }

// Game is a heist.Game and a heist.Notation.
type Game[S, M comparable, V, E any] struct {
	rules  Rules[S, M, V, E]
	stamp  uint32
	known  map[M]bool
	byText map[string]M // by folded text
}

// New returns the game with these rules. The config is what they were made
// from, with its defaults filled in, for records to store. A game with no
// options passes struct{}{}.
func New[C any, S, M comparable, V, E any](config C, rules Rules[S, M, V, E]) (*Game[S, M, V, E], error) {
	if rules.Start == nil || rules.Status == nil || rules.Apply == nil || rules.View == nil || rules.Sample == nil {
		return nil, errors.New("the rules need Start, Status, Apply, View and Sample")
	}
	info := &rules.Info
	if err := cmp.Or(heist.CheckName("name", info.Name), heist.CheckRange("seats", "", info.Seats, 1, heist.MaxSeats)); err != nil {
		return nil, err
	}
	text, err := json.Marshal(config)
	if err != nil {
		return nil, fmt.Errorf("the config: %w", err)
	}
	info.Title = cmp.Or(info.Title, info.Name)
	info.Rules = cmp.Or(info.Rules, 1)
	info.Config = string(text)

	g := &Game[S, M, V, E]{rules: rules, stamp: info.Stamp(), known: map[M]bool{}, byText: map[string]M{}}
	for _, m := range rules.Moves {
		typed := foldMove(g.FormatMove(m))
		if _, taken := g.byText[typed]; taken {
			return nil, fmt.Errorf("two moves are typed as %q", g.FormatMove(m))
		}
		g.known[m] = true
		g.byText[typed] = m
	}
	return g, nil
}

var (
	refusedUnknown = heist.Refuse(heist.ErrUnknownMove, "", "That is not a move of this game.")
	errInvalid     = errors.New("that is not a state that this game can be in")
)

// Info names the game and its config.
func (g *Game[S, M, V, E]) Info() heist.Info { return g.rules.Info }

// Start sets up a new game.
func (g *Game[S, M, V, E]) Start(c heist.Chance, log *heist.Log[E]) (State[S], error) {
	return g.change(State[S]{}, c, log, func(s *S) { g.rules.Start(s, c, log) })
}

// Apply returns the state after a move.
func (g *Game[S, M, V, E]) Apply(s State[S], seat heist.Seat, m M, c heist.Chance, log *heist.Log[E]) (State[S], error) {
	if err := g.Check(s, seat, m); err != nil {
		return s, err
	}
	return g.change(s, c, log, func(s *S) { g.rules.Apply(s, seat, m, c, log) })
}

// Sample returns a state that fits the view.
func (g *Game[S, M, V, E]) Sample(v V, c heist.Chance) (State[S], error) {
	sample, err := g.change(State[S]{}, c, nil, func(s *S) { *s = g.rules.Sample(v, c) })
	if err != nil {
		return sample, err
	}
	return g.FromPosition(sample.own)
}

// change runs rules on a copy of a state. If c fails, nothing has happened.
func (g *Game[S, M, V, E]) change(s State[S], c heist.Chance, log *heist.Log[E], rules func(*S)) (State[S], error) {
	if c == nil {
		return s, heist.ErrNoChance
	}
	own, logged := s.own, log.Len()
	rules(&own)
	if err := c.Err(); err != nil {
		log.Truncate(logged)
		return s, err
	}
	return State[S]{stamp: g.stamp, own: own}, nil
}

// Status says who may act, or how the game ended.
func (g *Game[S, M, V, E]) Status(s State[S]) heist.Status {
	if s.stamp != g.stamp {
		return heist.Status{Ending: heist.NotStarted}
	}
	return g.rules.Status(s.own)
}

// Moves appends the seat's legal moves to buf.
func (g *Game[S, M, V, E]) Moves(s State[S], seat heist.Seat, buf []M) []M {
	if !g.Status(s).Due.Has(seat) {
		return buf
	}
	for _, m := range g.rules.Moves {
		if g.refusal(s, seat, m) == nil {
			buf = append(buf, m)
		}
	}
	return buf
}

// Check returns nil for a legal move, and otherwise a *heist.Refusal.
func (g *Game[S, M, V, E]) Check(s State[S], seat heist.Seat, m M) error {
	if refusal := g.Status(s).Admit(seat, g.rules.Info.Seats); refusal != nil {
		return refusal
	}
	if !g.known[m] {
		return refusedUnknown
	}
	return g.refusal(s, seat, m).Err()
}

func (g *Game[S, M, V, E]) refusal(s State[S], seat heist.Seat, m M) *heist.Refusal {
	if g.rules.Check == nil {
		return nil
	}
	return g.rules.Check(s.own, seat, m)
}

// View returns what the seat knows.
func (g *Game[S, M, V, E]) View(s State[S], seat heist.Seat) (v V) {
	if s.stamp != g.stamp {
		return v
	}
	if !heist.AllSeats(g.rules.Info.Seats).Has(seat) {
		seat = heist.Spectator
	}
	return g.rules.View(s.own, seat)
}

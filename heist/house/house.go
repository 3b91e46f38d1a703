// Package house changes a game's rules without a fork. A variant can forbid a
// move, change the state after a move, add an event, and end the game. It has a
// name of its own, and keeps the game's records, guide, bots and front ends.
//
// Do not embed a game and override its Apply: its other methods would go on
// playing the old rules.
package house

import (
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Game is a game G under house rules. It is immutable: each method that adds a
// rule returns a new Game. The rules get the IDs HOUSE-1, HOUSE-2 and so on, in
// the order that they were added.
type Game[G heist.Game[S, M, V, E], S, M comparable, V, E any] struct {
	base      G
	info      heist.Info
	explainer explain.Explainer[M, V, E]
	rules     []rule[S, M, V, E]
}

// rule is one house rule. Just one of its functions is set.
type rule[S, M comparable, V, E any] struct {
	id, text string
	forbids  func(v V, m M) bool
	refusal  *heist.Refusal
	after    func(step Step[S, M, E]) (S, error)
	ends     func(v V) (winners heist.Seats, over bool)
	ending   string
}

// Step is a move that the game has just played, for a rule that follows it.
type Step[S, M comparable, E any] struct {
	Before S
	Seat   heist.Seat
	Move   M
	After  S
	Events []heist.Entry[E]
	// Log takes any event that the rule adds.
	Log *heist.Log[E]
	// Chance is the source for any draw that the rule makes.
	Chance heist.Chance
}

// Variant returns a game under another name, with no house rule yet. The name
// goes in records and on the command line, and the title is for people.
func Variant[G heist.Game[S, M, V, E], S, M comparable, V, E any](base G, name, title string) *Game[G, S, M, V, E] {
	info := base.Info()
	if info.Base == "" {
		info.Base = info.Name
	}
	info.Name, info.Title = name, title
	return &Game[G, S, M, V, E]{base: base, info: info, explainer: explain.Of[S, M, V, E](base)}
}

// Forbid adds a rule that refuses some moves, with the text as the reason. It
// judges from the view of the seat that would move, so it can tell no secret.
// Where the house rules would leave a seat no move at all, they forbid none.
func (g *Game[G, S, M, V, E]) Forbid(text string, forbids func(v V, m M) bool) *Game[G, S, M, V, E] {
	return g.with(rule[S, M, V, E]{text: text, forbids: forbids})
}

// After adds a rule that follows every move. It returns the next state, which
// is step.After to change nothing, and may add events to step.Log. To change a
// state of one of the five games, edit its Position and call FromPosition.
func (g *Game[G, S, M, V, E]) After(text string, after func(step Step[S, M, E]) (S, error)) *Game[G, S, M, V, E] {
	return g.with(rule[S, M, V, E]{text: text, after: after})
}

// End adds a way for the game to end. It judges from what a spectator sees.
// The ending is a few fixed words for Status.Ending, such as "out of time".
func (g *Game[G, S, M, V, E]) End(text, ending string, ends func(v V) (winners heist.Seats, over bool)) *Game[G, S, M, V, E] {
	return g.with(rule[S, M, V, E]{text: text, ending: ending, ends: ends})
}

func (g *Game[G, S, M, V, E]) with(r rule[S, M, V, E]) *Game[G, S, M, V, E] {
	r.id = "HOUSE-" + strconv.Itoa(len(g.rules)+1)
	r.refusal = heist.Refuse(heist.ErrBlocked, r.id, r.text)
	next := *g
	next.rules = append(slices.Clone(g.rules), r)
	return &next
}

// Base returns the game without the house rules, which is what its own bots
// are made from. They choose among the moves that the variant gives them.
func (g *Game[G, S, M, V, E]) Base() G { return g.base }

// Unwrap returns the same game, for heist.As.
func (g *Game[G, S, M, V, E]) Unwrap() heist.Described { return g.base }

package house

// This file explains a variant. Costs and warnings are the game's own, so they
// do not allow for what a rule does after a move.

import (
	"example.com/heist/heist/explain"
)

// Guide is the game's own, with the house rules among its variants and rules.
func (g *Game[G, S, M, V, E]) Guide() explain.Guide {
	guide := g.explainer.Guide()
	for _, r := range g.rules {
		guide.Variants = append(guide.Variants, r.text)
		guide.Rules = append(guide.Rules, explain.Rule{
			ID: r.id, Section: "House rules", Text: r.text,
			Clauses: []explain.Clause{{Mark: explain.House, Text: r.text}},
		})
	}
	return guide
}

// Result is the game's own, unless a house rule ended it.
func (g *Game[G, S, M, V, E]) Result(v V) explain.Result {
	r, winners := g.endingRule(v)
	if status, ok := statusField(&v); r == nil || ok && status.Ending != r.ending {
		return g.explainer.Result(v)
	}
	return explain.Result{Text: explain.Say("The game is over ({}), won by {}.", explain.Words(r.ending), explain.Seats(winners))}
}

// Prompt is the game's own.
func (g *Game[G, S, M, V, E]) Prompt(v V, moves []M) explain.Prompt {
	return g.explainer.Prompt(v, moves)
}

// Describe is the game's own.
func (g *Game[G, S, M, V, E]) Describe(v V, m M) explain.Move { return g.explainer.Describe(v, m) }

// Default is the game's own choice among the moves.
func (g *Game[G, S, M, V, E]) Default(v V, moves []M) M { return g.explainer.Default(v, moves) }

// Tell is the game's own.
func (g *Game[G, S, M, V, E]) Tell(e E) explain.Event { return g.explainer.Tell(e) }

// Items is the game's own.
func (g *Game[G, S, M, V, E]) Items(v V) []explain.Item { return g.explainer.Items(v) }

// Summary is the game's own.
func (g *Game[G, S, M, V, E]) Summary(v V) string { return g.explainer.Summary(v) }

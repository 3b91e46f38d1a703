package wire

import (
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// The calls in this file work for any game. One that is no explain.Explainer
// answers as explain.Plain does.

// Guide returns the game's manual, under this config and rules version.
func (r *Rules) Guide() explain.Guide { return r.typed.guide() }

// Prompt says what the seat is asked, or returns false if it is not due.
func (m Match) Prompt(seat heist.Seat) (explain.Prompt, bool) { return m.inner().prompt(seat) }

// ExplainedMoves is Moves, with each move's Explained filled in.
func (m Match) ExplainedMoves(seat heist.Seat) ([]Move, error) {
	return m.inner().moves(seat, allForms)
}

// ExplainedMove reads a move as Play does, in any spelling that the game takes,
// and returns it as ExplainedMoves lists it. An app can so show the warnings of
// a typed move before it is made. An illegal move gets a *heist.Refusal.
func (m Match) ExplainedMove(seat heist.Seat, move string) (Move, error) {
	return m.inner().explainedMove(seat, move)
}

// ExplainedEvents is Events, with each event's Explained filled in.
func (m Match) ExplainedEvents(seat heist.Seat, first int) ([]Event, error) {
	return m.inner().events(seat, first, allForms)
}

// DefaultMove returns the move to make for a player who has run out of time. A
// seat that is not due gets a *heist.Refusal.
func (m Match) DefaultMove(seat heist.Seat) (Move, error) { return m.inner().defaultMove(seat) }

// Items lists the pieces, cards, tokens and counts that the seat sees.
func (m Match) Items(seat heist.Seat) []explain.Item { return m.inner().items(seat) }

// Summary returns the seat's view as a text short enough for a chat message.
func (m Match) Summary(seat heist.Seat) string { return m.inner().summary(seat) }

// Result adds up the game, or returns false until it is over.
func (m Match) Result(seat heist.Seat) (explain.Result, bool) { return m.inner().result(seat) }

func (r *typedRules[S, M, V, E]) guide() explain.Guide { return r.explainer.Guide() }

func (m typedMatch[S, M, V, E]) prompt(seat heist.Seat) (explain.Prompt, bool) {
	moves := m.Moves(seat)
	if len(moves) == 0 {
		return explain.Prompt{}, false
	}
	return m.rules.explainer.Prompt(m.View(seat), moves), true
}

func (m typedMatch[S, M, V, E]) explainedMove(seat heist.Seat, text string) (Move, error) {
	move, err := m.parseLegal(seat, text)
	if err != nil {
		return Move{}, err
	}
	view := m.View(seat)
	return m.rules.describe(&view, move, allForms)
}

func (m typedMatch[S, M, V, E]) defaultMove(seat heist.Seat) (Move, error) {
	if m.rules == nil {
		return Move{}, refusedZero
	}
	if refusal := m.Status().Admit(seat, m.rules.outer.info.Seats); refusal != nil {
		return Move{}, refusal
	}
	view := m.View(seat)
	return m.rules.describe(&view, m.rules.explainer.Default(view, m.Moves(seat)), usualForms)
}

func (m typedMatch[S, M, V, E]) items(seat heist.Seat) []explain.Item {
	if m.rules == nil {
		return nil
	}
	return m.rules.explainer.Items(m.View(seat))
}

func (m typedMatch[S, M, V, E]) summary(seat heist.Seat) string {
	if m.rules == nil {
		return ""
	}
	return m.rules.explainer.Summary(m.View(seat))
}

func (m typedMatch[S, M, V, E]) result(seat heist.Seat) (explain.Result, bool) {
	status := m.Status()
	if m.rules == nil || !status.Over() {
		return explain.Result{}, false
	}
	result := m.rules.explainer.Result(m.View(seat))
	if len(result.Text) == 0 {
		result.Text = explain.Say("The game is over ({}), won by {}.", explain.Words(status.Ending), explain.Seats(status.Winners))
	}
	return result, true
}

package heisttest

import (
	"errors"
	"fmt"
	"iter"
	"testing"

	"example.com/heist/heist"
)

// Transition is one step of a game, with every secret.
type Transition[S, M comparable, E any] struct {
	Before S
	Seat   heist.Seat
	Move   M
	After  S
	Events []heist.Entry[E]
	// Draws holds the outcome of each draw that the move made, for
	// heist.Scripted.
	Draws []int
}

// Law is something that must be true of every step of a game. It sees only the
// step, so it can judge a variant, or the log of another implementation.
type Law[S, M comparable, E any] struct {
	// Name is a few words: "cash is conserved".
	Name string
	// Check returns an error that says how a step breaks the law, or nil.
	Check func(t Transition[S, M, E]) error
	// Scene, if it is set, writes a state as Go source. A failure then prints
	// the state before the step, ready to paste into a test.
	Scene func(s S) string
}

// Judge returns an error that names each law that the step breaks, or nil.
func Judge[S, M comparable, E any](t Transition[S, M, E], laws ...Law[S, M, E]) error {
	var broken []error
	var scene func(S) string
	for _, law := range laws {
		if err := law.Check(t); err != nil {
			broken = append(broken, fmt.Errorf("%q by %v breaks the law %q: %w", fmt.Sprint(t.Move), t.Seat, law.Name, err))
			scene = law.Scene
		}
	}
	if scene != nil {
		broken = append(broken, fmt.Errorf("the move had the draws %v, and was made in this scene:\n%s", t.Draws, scene(t.Before)))
	}
	return errors.Join(broken...)
}

// CheckLaws fails the test at the first step of a match that breaks a law. To
// judge a record, open it with heist.Open.
func CheckLaws[S, M comparable, V, E any](tb testing.TB, m heist.Match[S, M, V, E], laws ...Law[S, M, E]) {
	tb.Helper()
	if err := judgeMatch(m, laws); err != nil {
		tb.Error(err)
	}
}

func judgeMatch[S, M comparable, V, E any](m heist.Match[S, M, V, E], laws []Law[S, M, E]) error {
	for turn, t := range Steps(m) {
		if err := Judge(t, laws...); err != nil {
			return fmt.Errorf("step %d: %w", turn, err)
		}
	}
	return nil
}

// Steps yields each step of a match in order, with its number from 1.
func Steps[S, M comparable, V, E any](m heist.Match[S, M, V, E]) iter.Seq2[int, Transition[S, M, E]] {
	return func(yield func(int, Transition[S, M, E]) bool) {
		// History links backwards, so one walk that way finds every turn.
		var turns []heist.Match[S, M, V, E]
		for at, err := m, error(nil); err == nil; at, err = at.At(at.Turn() - 1) {
			turns = append(turns, at)
		}
		for i := len(turns) - 1; i > 0; i-- {
			if before, after := turns[i], turns[i-1]; !yield(after.Turn(), lastStep(before, after)) {
				return
			}
		}
	}
}

func lastStep[S, M comparable, V, E any](before, after heist.Match[S, M, V, E]) Transition[S, M, E] {
	seat, move, _ := after.Last()
	return Transition[S, M, E]{
		Before: before.State(), Seat: seat, Move: move, After: after.State(),
		Events: after.Entries(after.Turn()), Draws: after.Draws(),
	}
}

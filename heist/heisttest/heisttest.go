// Package heisttest checks that a game keeps the contract of package heist.
// It works for any [heist.Game], and one call says all that is wrong:
//
//	heisttest.Check(t, game, heisttest.Options[State, Move, View, Event]{})
//
// [Matches], [Until] and [Transitions] are rapid generators, for properties of
// your own. README.md is a path from a first property to a house rule.
package heisttest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"testing"

	"example.com/heist/heist"
)

// Options says how hard to test a game, and tells the kit what only the game
// can know. Every field is optional.
type Options[S, M comparable, V, E any] struct {
	// Games is how many games to play. The default is 20.
	Games int
	// Seed chooses the games. The same seed always gives the same report.
	Seed uint64
	// MaxSteps is how long a game may last. The default is 10,000.
	MaxSteps int
	// Stride runs the slow checks on about one state in so many, besides the
	// first and the last. The default is 1: every state.
	Stride int
	// Bots play two games in three, since random play seldom reaches the end
	// game. In half of those, one move in eight is random.
	Bots []heist.Bot[M, V]
	// Invariant returns an error if a state breaks a law of the game, such as
	// that no card is lost. Samples must pass it too.
	Invariant func(s S) error
	// Transition returns an error if a step breaks a law of the game.
	Transition func(before S, seat heist.Seat, m M, after S, events []heist.Entry[E]) error
	// Laws are named laws, which every step must keep.
	Laws []Law[S, M, E]
	// Paid returns what a step took from its seat, by the units of
	// explain.Cost. Write it from the states and events. With it, the kit
	// checks the costs that the game states.
	Paid func(t Transition[S, M, E]) map[string]int
	// Harms lists the harm that came of a step, by the IDs of explain.Warning.
	// With it, the kit checks that each certain warning comes true.
	Harms func(t Transition[S, M, E]) []string
	// Required lists cases that must come up, as [Coverage] names them.
	Required []string
	// Disguise returns a valid state that differs from s only in what the seat
	// cannot know, or s itself if it knows everything. The seat may be the
	// Spectator. Write it from the rules, and not with View or Sample, which
	// are what it tests. Without it the kit cannot find a secret in a view.
	Disguise func(s S, seat heist.Seat, r *heist.Rand) S
}

// The checks, as Failure.Check names them.
const (
	checkShape       = "shape"
	checkPanic       = "panic"
	checkStatus      = "status"
	checkEnding      = "ending"
	checkLegality    = "legality"
	checkRefusal     = "refusal"
	checkDeterminism = "determinism"
	checkChance      = "chance"
	checkStepper     = "stepper"
	checkText        = "text"
	checkDamage      = "damage"
	checkSample      = "sample"
	checkSecrecy     = "secrecy"
	checkInvariant   = "invariant"
	checkBot         = "bot"
	checkExplain     = "explain"
	checkCoverage    = "coverage"
)

// Failure is one check that a game failed.
type Failure struct {
	// Check is one word for the check, such as "legality" or "secrecy".
	Check string
	// Detail says what went wrong.
	Detail string
	// Record is the shortest game found that leads to the state in question.
	Record heist.Record
}

// Error returns the check, the detail and the record, if a game was begun.
func (f *Failure) Error() string {
	if f.Record.Format == 0 {
		return f.Check + ": " + f.Detail
	}
	return fmt.Sprintf("%s: %s\nafter %d steps of this record:\n%v", f.Check, f.Detail, len(f.Record.Steps), f.Record)
}

// Check plays games and fails the test for each check that the game fails. If
// none does, it logs the kinds of move, event, card and refusal that never came up.
func Check[S, M comparable, V, E any](tb testing.TB, g heist.Game[S, M, V, E], opts Options[S, M, V, E]) {
	tb.Helper()
	k := newKit(g, opts)
	if err := k.run(); err != nil {
		tb.Error(err)
	} else if k.covered != nil {
		tb.Log(k.covered)
	}
}

// Verify is Check without a test. Its error joins one *Failure for each check
// that failed.
func Verify[S, M comparable, V, E any](g heist.Game[S, M, V, E], opts Options[S, M, V, E]) error {
	return newKit(g, opts).run()
}

func (k *kit[S, M, V, E]) run() error {
	opts := k.opts
	k.guard(func() { k.covered = newCoverage(k.g) })
	k.guard(k.checkShape)
	k.guard(k.checkZero)
	k.guard(k.checkGuide)
	if k.x != nil && k.x.inFull {
		k.guard(func() { k.checkDefaultsEnd(cmp.Or(opts.MaxSteps, 10_000)) })
	}
	games := cmp.Or(opts.Games, 20)
	for game := range games {
		k.play(game, cmp.Or(opts.MaxSteps, 10_000), max(opts.Stride, 1), true)
	}
	// Look for shorter records: the same games with every state checked, and
	// then other games, each cut short of the longest record so far.
	const tries, effort = 200, 20_000
	for game, start := 0, k.steps; game < tries && k.steps-start < effort && k.longest() > 0; game++ {
		k.play(game, k.longest()-1, 1, false)
	}
	if k.covered != nil && len(k.failures) == 0 {
		if err := k.covered.lacks(opts.Required); err != nil {
			k.failures = append(k.failures, &Failure{Check: checkCoverage, Detail: err.Error()})
		}
	}
	errs := make([]error, len(k.failures))
	for i, f := range k.failures {
		errs[i] = f
	}
	return errors.Join(errs...)
}

// kit is one run of the checks.
type kit[S, M comparable, V, E any] struct {
	g        heist.Game[S, M, V, E]
	opts     Options[S, M, V, E]
	text     heist.Notation[S, M]
	seats    int
	r        *heist.Rand             // for the checks' own choices, apart from the game's
	match    heist.Match[S, M, V, E] // the game so far, for a Failure's record
	seen     []M                     // moves that were legal somewhere
	viewer   heist.Viewer[S, V]      // one for the whole run, so that what it leaves behind shows
	x        *explaining[M, V, E]    // nil if the game does not explain itself
	known    map[M]bool
	words    vocabulary
	covered  *Coverage[S, M, V, E]
	steps    int
	failures []*Failure
}

func newKit[S, M comparable, V, E any](g heist.Game[S, M, V, E], opts Options[S, M, V, E]) *kit[S, M, V, E] {
	return &kit[S, M, V, E]{
		g: g, opts: opts, text: heist.NotationOf(g), seats: g.Info().Seats,
		r: heist.Seeded(opts.Seed), known: map[M]bool{}, words: vocabulary{},
	}
}

// failf keeps the shortest failure of each check.
func (k *kit[S, M, V, E]) failf(check, format string, args ...any) {
	i := slices.IndexFunc(k.failures, func(f *Failure) bool { return f.Check == check })
	if i >= 0 && len(k.failures[i].Record.Steps) <= k.match.Turn() {
		return
	}
	f := &Failure{Check: check, Detail: fmt.Sprintf(format, args...)}
	_ = catch(func() { f.Record = k.match.Record() }) // a Digest that panics has its own failure
	if i < 0 {
		k.failures = append(k.failures, f)
	} else {
		k.failures[i] = f
	}
}

// longest returns the length of the longest record that could be shorter.
func (k *kit[S, M, V, E]) longest() int {
	n := 0
	for _, f := range k.failures {
		if f.Check != checkEnding {
			n = max(n, len(f.Record.Steps))
		}
	}
	return n
}

// guard runs a check, and reports a panic in the game as a failure.
func (k *kit[S, M, V, E]) guard(check func()) {
	if err := catch(check); err != nil {
		k.failf(checkPanic, "%v", err)
	}
}

// viewers returns the Spectator and every seat.
func (k *kit[S, M, V, E]) viewers() []heist.Seat {
	return slices.AppendSeq([]heist.Seat{heist.Spectator}, heist.AllSeats(k.seats).All())
}

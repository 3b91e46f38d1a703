package heisttest

import (
	"slices"

	"pgregory.net/rapid"

	"example.com/heist/heist"
)

// Action is a move, and the seat that makes it.
type Action[M comparable] struct {
	Seat heist.Seat
	Move M
}

// Matches generates matches of up to maxSteps moves, so their states are all
// reachable. Any bots that are given play most moves of some of the matches.
// When a property fails, rapid shrinks the match and prints its record.
func Matches[S, M comparable, V, E any](g heist.Game[S, M, V, E], maxSteps int, bots ...heist.Bot[M, V]) *rapid.Generator[heist.Match[S, M, V, E]] {
	// A rapid slice has about five items. Slices of slices reach a long game,
	// and still let the shrinker cut out any step or run of steps.
	steps := rapid.SliceOf(rapid.Uint64())
	for typical := 5; typical*5 <= maxSteps; typical *= 5 {
		steps = rapid.Map(rapid.SliceOf(steps), func(runs [][]uint64) []uint64 { return slices.Concat(runs...) })
	}
	players := rapid.SampledFrom(append([]heist.Bot[M, V]{nil}, bots...))
	return rapid.Custom(func(t *rapid.T) heist.Match[S, M, V, E] {
		seed, player := rapid.Uint64().Draw(t, "seed"), players.Draw(t, "player")
		m, err := heist.NewMatch(g, heist.Seeded(seed))
		for _, step := range steps.Draw(t, "steps") {
			if err != nil || m.Turn() >= maxSteps || m.Status().Over() {
				break
			}
			r, bot := heist.Seeded(seed, step), player
			if r.IntN(8) == 0 {
				bot = nil
			}
			var a Action[M]
			if a, err = choose(g, m.State(), bot, r); err == nil {
				m, err = m.Play(m.Turn(), a.Seat, a.Move, r)
			}
		}
		if err != nil {
			t.Fatalf("%v, after this record:\n%#v", err, m)
		}
		return m
	})
}

// Moves generates the legal moves of a state. If the game is over, rapid skips
// the test case.
func Moves[S, M comparable, V, E any](g heist.Game[S, M, V, E], s S) *rapid.Generator[Action[M]] {
	var actions []Action[M]
	for seat := range g.Status(s).Due.All() {
		for _, m := range g.Moves(s, seat, nil) {
			actions = append(actions, Action[M]{seat, m})
		}
	}
	if len(actions) == 0 {
		return rapid.Just(Action[M]{}).Filter(func(Action[M]) bool { return false })
	}
	return rapid.SampledFrom(actions)
}

// Chances generates seeded sources.
func Chances() *rapid.Generator[*heist.Rand] {
	return rapid.Map(rapid.Uint64(), func(seed uint64) *heist.Rand { return heist.Seeded(seed) })
}

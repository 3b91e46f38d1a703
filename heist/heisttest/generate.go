package heisttest

import (
	"pgregory.net/rapid"

	"example.com/heist/heist"
)

// Action is a move, and the seat that makes it.
type Action[M comparable] struct {
	Seat heist.Seat
	Move M
}

// Matches generates matches of up to maxSteps moves, so their states are all
// reachable. Their lengths are spread evenly, unless the game ends first. Any
// bots that are given play most moves of some of the matches. When a property
// fails, rapid shrinks the match and prints its record.
func Matches[S, M comparable, V, E any](g heist.Game[S, M, V, E], maxSteps int, bots ...heist.Bot[M, V]) *rapid.Generator[heist.Match[S, M, V, E]] {
	steps := stepSeeds(maxSteps)
	players := rapid.SampledFrom(append([]heist.Bot[M, V]{nil}, bots...))
	return rapid.Custom(func(t *rapid.T) heist.Match[S, M, V, E] {
		seed, player := rapid.Uint64().Draw(t, "seed"), players.Draw(t, "player")
		m, err := heist.NewMatch(g, heist.Seeded(seed))
		for _, step := range steps.Draw(t, "steps") {
			if err != nil || m.Turn() >= maxSteps || m.Status().Over() {
				break
			}
			m, err = playOne(m, player, heist.Seeded(seed, step))
		}
		if err != nil {
			t.Fatalf("%v, after this record:\n%#v", err, m)
		}
		return m
	})
}

// stepSeeds generates a seed for each step of a match, up to about maxSteps.
// They come in short runs, from which the shrinker can cut any step.
func stepSeeds(maxSteps int) *rapid.Generator[[]uint64] {
	const usualRun, shareBits = 5, 10 // a rapid slice has about five items
	run := rapid.SliceOf(rapid.Uint64())
	return rapid.Custom(func(t *rapid.T) (seeds []uint64) {
		// Rapid's numbers lean towards 0, and its switches do not.
		share := 0
		for range shareBits {
			share *= 2
			if rapid.Bool().Draw(t, "longer") {
				share++
			}
		}
		for range 1 + min(maxSteps, 1<<20)*share>>shareBits/usualRun {
			seeds = append(seeds, run.Draw(t, "run")...)
		}
		return seeds
	})
}

// playOne makes one move: mostly the bot's, and otherwise one at random.
func playOne[S, M comparable, V, E any](m heist.Match[S, M, V, E], bot heist.Bot[M, V], r *heist.Rand) (heist.Match[S, M, V, E], error) {
	if r.IntN(8) == 0 {
		bot = nil
	}
	return playBy(m, bot, r)
}

// playBy makes the bot's move, or a random one if the bot is nil.
func playBy[S, M comparable, V, E any](m heist.Match[S, M, V, E], bot heist.Bot[M, V], r *heist.Rand) (heist.Match[S, M, V, E], error) {
	a, err := choose(m.Game(), m.State(), bot, r)
	if err != nil {
		return m, err
	}
	return m.Play(m.Turn(), a.Seat, a.Move, r)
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

// Transitions generates one step from each of the matches: any legal move, with
// any draws. From a match that is over, it gives one of the steps that were played.
func Transitions[S, M comparable, V, E any](matches *rapid.Generator[heist.Match[S, M, V, E]]) *rapid.Generator[Transition[S, M, E]] {
	return rapid.Custom(func(t *rapid.T) Transition[S, M, E] {
		m := matches.Draw(t, "match")
		if m.Status().Over() && m.Turn() > m.FirstTurn() {
			back := rapid.IntRange(0, m.Turn()-m.FirstTurn()-1).Draw(t, "steps before the last")
			after, _ := m.At(m.Turn() - back) // both turns are in the match
			before, _ := after.At(after.Turn() - 1)
			return lastStep(before, after)
		}
		a := Moves(m.Game(), m.State()).Draw(t, "move")
		next, err := m.Play(m.Turn(), a.Seat, a.Move, Chances().Draw(t, "chance"))
		if err != nil {
			t.Fatalf("%v, after this record:\n%#v", err, m)
		}
		return lastStep(m, next)
	})
}

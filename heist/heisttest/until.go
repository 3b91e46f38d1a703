package heisttest

import (
	"pgregory.net/rapid"

	"example.com/heist/heist"
)

// The limits of the search for one match.
const (
	untilGames = 50
	untilSteps = 5000
)

// Until generates matches that are not over, and whose state meets a condition.
// It plays until the condition first holds, and then a few moves more while it
// still does. The bots take turns at trying, and without any it plays at
// random. If 50 games never meet the condition, rapid skips the test case. A
// failing match shrinks towards the first state that meets it.
func Until[S, M comparable, V, E any](g heist.Game[S, M, V, E], meets func(s S) bool, bots ...heist.Bot[M, V]) *rapid.Generator[heist.Match[S, M, V, E]] {
	return until(func(r *heist.Rand) (heist.Match[S, M, V, E], error) { return heist.NewMatch(g, r) }, meets, bots)
}

// UntilFrom is Until for matches that begin at a state, such as a scene.
func UntilFrom[S, M comparable, V, E any](g heist.Game[S, M, V, E], start S, meets func(s S) bool, bots ...heist.Bot[M, V]) *rapid.Generator[heist.Match[S, M, V, E]] {
	m, err := heist.MatchFrom(g, start)
	return until(func(*heist.Rand) (heist.Match[S, M, V, E], error) { return m, err }, meets, bots)
}

func until[S, M comparable, V, E any](
	begin func(*heist.Rand) (heist.Match[S, M, V, E], error), meets func(S) bool, bots []heist.Bot[M, V],
) *rapid.Generator[heist.Match[S, M, V, E]] {
	if len(bots) == 0 {
		bots = []heist.Bot[M, V]{nil}
	}
	qualifies := func(m heist.Match[S, M, V, E]) bool { return !m.Status().Over() && meets(m.State()) }
	return rapid.Custom(func(t *rapid.T) heist.Match[S, M, V, E] {
		seed := rapid.Uint64().Draw(t, "seed")
		further := rapid.SliceOf(rapid.Uint64()).Draw(t, "further steps")
		for game := range untilGames {
			r, bot := heist.Seeded(seed, uint64(game)), bots[game%len(bots)]
			m, err := begin(r)
			for err == nil && !qualifies(m) && !m.Status().Over() && m.Turn() < untilSteps {
				m, err = playBy(m, bot, r)
			}
			if err != nil {
				t.Fatalf("%v, after this record:\n%#v", err, m)
			}
			if !qualifies(m) {
				continue
			}
			for _, step := range further {
				if next, err := playOne(m, bot, heist.Seeded(seed, step)); err == nil && qualifies(next) {
					m = next
				}
			}
			return m
		}
		t.Skipf("none of %d games met the condition: give Until a bot, or start from a scene", untilGames)
		return heist.Match[S, M, V, E]{}
	})
}

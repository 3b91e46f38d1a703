package heisttest

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"testing"

	"example.com/heist/heist"
)

// Soak plays many games fast, and checks only that each ends, that nothing
// panics, and that the Invariant, Transition and Laws hold at every step. Bots
// are slow, so they play one game in fifty. It stops at the first failure.
//
// It plays opts.Games games, times the number in the environment variable
// HEIST_SOAK if that is set, so one test serves both CI and a long soak.
func Soak[S, M comparable, V, E any](tb testing.TB, g heist.Game[S, M, V, E], opts Options[S, M, V, E]) {
	tb.Helper()
	times, err := strconv.Atoi(cmp.Or(os.Getenv("HEIST_SOAK"), "1"))
	if err != nil || times < 1 {
		tb.Errorf("HEIST_SOAK must be a whole number from 1, not %q", os.Getenv("HEIST_SOAK"))
		return
	}
	games, steps := cmp.Or(opts.Games, 20)*times, 0
	var log heist.Log[E]
	var moves []M
	for game := range games {
		var bot heist.Bot[M, V]
		if len(opts.Bots) > 0 && game%50 == 0 {
			bot = opts.Bots[game/50%len(opts.Bots)]
		}
		seed, step := heist.Seeded(opts.Seed, uint64(game)).Uint64(), 0
		dice, r := heist.Seeded(seed, diceStream), heist.Seeded(seed, playerStream)
		panicked := catch(func() {
			var s, next S
			draws := heist.Recording(dice)
			for s, err = g.Start(dice, nil); err == nil && !g.Status(s).Over(); s = next {
				var a Action[M]
				if step++; step > cmp.Or(opts.MaxSteps, 10_000) {
					err = fmt.Errorf("the game has not ended")
				} else if a, err = chooseIn(g, s, bot, r, &moves); err == nil {
					log.Truncate(0)
					draws.Draws, draws.Outcomes = draws.Draws[:0], draws.Outcomes[:0]
					next, err = g.Apply(s, a.Seat, a.Move, draws, &log)
				}
				if err == nil && opts.Invariant != nil {
					err = opts.Invariant(next)
				}
				if err == nil {
					err = opts.judge(Transition[S, M, E]{s, a.Seat, a.Move, next, log.Entries(), draws.Outcomes})
				}
			}
		})
		if err = cmp.Or(panicked, err); err != nil {
			var played heist.Match[S, M, V, E]
			_ = catch(func() { played, _ = Play(g, bot, seed, max(step-1, 0)) })
			tb.Errorf("game %d (Play seed %d), step %d: %v\nthe record before that step:\n%#v", game, seed, step, err, played)
			return
		}
		steps += step
	}
	tb.Logf("%d games, %d steps", games, steps)
}

package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestShortcutsAgreeWithTheRules(t *testing.T) {
	for players := 2; players <= 6; players++ {
		g, r := newGame(t, rabbit.Config{Players: players, Option: rabbit.Option(players % 3), Digits: 2, MaxRounds: 40}), heist.Seeded(1)
		var s rabbit.State
		var log heist.Log[rabbit.Event]
		for range 10_000 {
			if g.Status(s).Over() {
				s, _ = g.Start(r, nil)
			}
			seat := g.Status(s).Due.First()
			moves := g.Moves(s, seat, nil)
			m, twin := moves[r.IntN(len(moves))], *r
			quick, err := g.Apply(s, seat, m, &twin, nil)
			log.Truncate(0)
			if s, _ = g.Apply(s, seat, m, r, &log); err != nil || quick != s || twin != *r {
				require.Failf(t, "a move differs with no log", "%v gives %s (%v), not %s", m, g.Digest(quick), err, g.Digest(s))
			}
		}
	}
}

package burglebros_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/burglebros/bot"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
)

// checkShortcuts holds each fast path to the plain one: a move with no log to
// the same move with one, and a list in a roomy buffer to one that must grow.
func checkShortcuts(g *bb.Game, s bb.State, moves []bb.Move, seed uint64) error {
	seat := g.Status(s).Due.First()
	if roomy, grown := g.Moves(s, seat, make([]bb.Move, 1, 64))[1:], g.Moves(s, seat, nil); !slices.Equal(roomy, grown) {
		return fmt.Errorf("the list is %v in a roomy buffer, and %v in none", roomy, grown)
	}
	var log heist.Log[bb.Event]
	for _, m := range moves {
		log.Truncate(0)
		plain, quick := heist.Recording(heist.Seeded(seed)), heist.Recording(heist.Seeded(seed))
		want, refusal := g.Apply(s, seat, m, plain, &log)
		if got, err := g.Apply(s, seat, m, quick, nil); got != want || !errors.Is(err, refusal) || !slices.Equal(quick.Draws, plain.Draws) {
			return fmt.Errorf("%v with no log gives %s (%s), and with one %s (%s)", m, g.Digest(got), fmt.Sprint(err), g.Digest(want), fmt.Sprint(refusal))
		}
	}
	return nil
}

func TestShortcutsAgreeWithTheRules(t *testing.T) {
	for i, config := range everyOption() {
		g, r := newGame(t, config), heist.Seeded(uint64(i))
		for _, player := range []heist.Bot[bb.Move, bb.View]{nil, nil, nil, bot.Smart(g)} {
			m, err := heisttest.Play(g, player, r.Uint64(), 300)
			require.NoError(t, err)
			for ; err == nil; m, err = m.At(m.Turn() - 1) {
				moves := m.Moves(m.Status().Due.First())
				if r.IntN(100) == 0 && len(moves) > 0 && !testing.Short() {
					moves = everyMove
				}
				require.NoError(t, checkShortcuts(g, m.State(), moves, r.Uint64()), nameOf(config))
			}
		}
	}
}

package quake

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
)

func TestShortcutsAgreeWithTheRules(t *testing.T) {
	moves := []Move{{Kind: MoveEnd}, {Kind: MoveEnd, At: Inn}}
	for n := range uint8(130) {
		moves = append(moves, Move{Kind: MoveGo, At: Space(n)})
	}
	for f := range figures + 1 {
		moves = append(moves, Move{Kind: MoveActivate, Figure: f})
	}
	for _, config := range []Config{{}, {Players: 2, NoDark: true}, {Players: 3, Map: LargestMap}} {
		g, err := New(config)
		require.NoError(t, err)
		r := heist.Seeded(1)
		var s State
		for range 2000 {
			if g.Status(s).Over() {
				s, _ = g.Start(r, nil)
			}
			for _, m := range moves {
				quick, plain, dice, twin := s, s, *r, *r
				err, want := (&referee{g, &dice, nil}).hurry(&quick, s.due, m), (&referee{g, &twin, nil}).apply(&plain, s.due, m)
				if quick != plain || dice != twin || !errors.Is(err, want) {
					require.Failf(t, "a shortcut differs", "%v gives %s (%v), not %s (%v)", m, g.Digest(quick), err, g.Digest(plain), want)
				}
			}
			timely, _ := g.timely(&s, g.arcana.all)
			require.Equal(t, timely, g.arcana.all&^g.untimely(&s))
			legal := g.Moves(s, s.due, nil)
			s, err = g.Apply(s, s.due, legal[r.IntN(len(legal))], r, nil)
			require.NoError(t, err)
		}
	}
}

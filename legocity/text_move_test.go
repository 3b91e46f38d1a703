package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func TestParseMoveForgives(t *testing.T) {
	g := newGame(t, plain)
	for typed, want := range map[string]string{
		"  GO  T2 c3 ": "go t2 C3", "Steal Post Office": "steal post-office", "steal g2": "steal post-office",
		"helicopter A1": "helicopter bank", "helicopter A2": "helicopter bank", "take h8": "take fire-station", "PASS": "pass", "raid O2 a3": "raid o2 A3",
	} {
		m, err := g.ParseMove(typed)
		require.NoError(t, err)
		assert.Equal(t, want, g.FormatMove(m))
		back, err := g.ParseMove(m.String())
		require.NoError(t, err)
		assert.Equal(t, m, back)
	}
}

func TestParseMoveSaysWhatIsValid(t *testing.T) {
	g := newGame(t, plain)
	for typed, want := range map[string]string{
		"": "write place CELL", "fly": "write place CELL", "pass now": "write place CELL", "go t1": "go FIGURE CELL", "steal": "steal BUILDING",
		"go t5 C3": "t1 to t4", "go none C3": "t1 to t4", "ride Z9": "such as B3", "steal zoo": "use one of bank, post office",
	} {
		_, err := g.ParseMove(typed)
		assert.ErrorIs(t, err, heist.ErrUnknownMove, typed)
		assert.ErrorContains(t, err, want)
	}
}

func TestJunkInAMoveIsRefused(t *testing.T) {
	tb := atH2(t, 0, "", "")
	for _, m := range []legocity.Move{
		{}, {Kind: 99}, {Kind: legocity.MovePass, At: 1}, {Kind: legocity.MoveGo, Figure: 7},
		{Kind: legocity.MoveSteal, Figure: legocity.Thief1, At: cell("H1")},
	} {
		assert.ErrorIs(t, tb.g.Check(tb.s, legocity.Thieves, m), heist.ErrUnknownMove, "%#v", m)
	}
}

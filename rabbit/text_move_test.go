package rabbit_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

func TestParseMoveForgives(t *testing.T) {
	g := newGame(t, config())
	for typed, want := range map[string]string{
		"  ROLL ": "roll", "Offer  p3 $15": "offer P3 15", "visit g3": "visit stash2", "visit Vault": "visit vault", "digit 0": "digit 0",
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
	g := newGame(t, config())
	for typed, want := range map[string]string{
		"": "write digit N", "fly": "write digit N", "roll 6": "write digit N", "offer P2": "offer SEAT PRICE", "digit 12": "0 to 9",
		"digit x": "0 to 9", "visit zoo": "use one of stash1", "ally 2": "write P1", "offer P2 -5": "whole number", "offer me 5": "write P1",
	} {
		_, err := g.ParseMove(typed)
		assert.ErrorIs(t, err, heist.ErrUnknownMove, typed)
		assert.ErrorContains(t, err, want)
	}
}

func TestJunkInAMoveIsRefused(t *testing.T) {
	tb := sit(t, config(), position(p1, "B1 A1"))
	for _, m := range []rabbit.Move{{}, {Kind: 99}, {Kind: rabbit.MoveRoll, Amount: 6}, {Kind: rabbit.MoveRoll, Seat: 1}, {Kind: rabbit.MoveAlly, At: 1}} {
		assert.ErrorIs(t, tb.g.Check(tb.s, p1, m), heist.ErrUnknownMove, "%#v", m)
	}
}

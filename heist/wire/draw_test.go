package wire_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func TestASpentScriptTellsWhatLedUpToTheDraw(t *testing.T) {
	rules, err := duelGame(t).New(nil)
	require.NoError(t, err)
	_, err = rules.Start(heist.Scripted(2))
	var need *wire.NeedDraw
	require.ErrorAs(t, err, &need)
	assert.Equal(t, heist.SetOf(0, 1), need.Draw.From)
	for seat, want := range []string{"P1 draws the king.", "P1 draws a card."} {
		events := need.Events(heist.Seat(seat))
		require.Len(t, events, 1, "what came of the lacking draw is made up")
		assert.Equal(t, want, events[0].Text)
	}
	var kernels *heist.NeedDraw
	require.ErrorAs(t, err, &kernels)
	assert.Equal(t, need.Draw, kernels.Draw)
}

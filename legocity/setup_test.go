package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

func start(t *testing.T, c legocity.Config) *table {
	t.Helper()
	g := newGame(t, c)
	s, err := g.Start(heist.Scripted(), nil)
	require.NoError(t, err)
	return &table{t: t, g: g, s: s}
}

func TestPART_1_PART_2_SET_3_TheBoxAtTheStart(t *testing.T) {
	v := start(t, plain).view()
	waiting := legocity.Thief{Waiting: true}
	assert.Equal(t, [4]legocity.Thief{waiting, waiting, waiting, waiting}, v.Thieves)
	assert.Equal(t, "1 2 3 4 5 6 train", v.FaceDown.String())
	assert.Equal(t, 10, v.Left)
	assert.Zero(t, v.Stolen)
	assert.Empty(t, v.Helicopter)
	assert.True(t, v.Money.Empty())
	assert.Equal(t, 10, start(t, money).view().Money.Len())
}

func TestSET_1_SET_2_SET_4_ThievesChooseStationsAndMoveFirst(t *testing.T) {
	tb := start(t, plain).asks(legocity.PhasePlace, legocity.Thieves, 0)
	assert.Equal(t, []string{"place D1", "place A4", "place H4", "place F5", "place A6", "place E8"}, tb.moves(""))
	tb.refuses("place C3", heist.ErrBadTarget, "SET-2").refuses("pass", heist.ErrNotNow, "SET-2")
	tb.play("place A6").refuses("place A6", heist.ErrBadTarget, "SET-2")
	tb.play("place D1").play("place H4").play("place A4", 1)
	assert.Equal(t, "Thief 4 starts on A4. The thieves turn up the 1.", tb.story())
	assert.Equal(t, "A6 D1 H4 A4 E3 D6", tb.figures())
	tb.asks(legocity.PhaseMove, legocity.Thieves, 1)
	tb.play("go t4 B4", 2).asks(legocity.PhaseMove, legocity.Police, 2)
	tb.play("go o1 C3", 3).asks(legocity.PhaseMove, legocity.Thieves, 3)
}

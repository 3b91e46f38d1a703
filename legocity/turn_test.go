package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
)

func TestMOVE_1_EachRunOfSevenTurnsShowsEachBrickOnce(t *testing.T) {
	g, runs := newGame(t, plain), 0
	for seed := range uint64(20) {
		m, err := heisttest.Play(g, nil, seed, 1000)
		require.NoError(t, err)
		var shown []legocity.Brick
		for _, e := range m.Events(heist.Spectator, 0) {
			switch e.Kind {
			case legocity.EventBrick:
				shown = append(shown, e.Brick)
				require.Equal(t, len(shown), legocity.BricksOf(shown...).Len())
			case legocity.EventShuffle:
				require.Len(t, shown, 7)
				shown, runs = nil, runs+1
			}
		}
		assert.Equal(t, legocity.AllBricks&^legocity.BricksOf(shown...), m.View(0).FaceDown)
	}
	assert.Greater(t, runs, 20)
}

func TestMOVE_7_ASideThatCannotMoveLosesTheTurn(t *testing.T) {
	short := legocity.Config{Map: "S S SP SP S \n inn # # # zoo"}
	p := scene(1, 1, "A1 - - - C1 D1")
	p.FaceUp = legocity.BricksOf(3, 6, legocity.Train)
	tb := sit(t, short, p).play("go t1 B1", 4, 5, 2)
	assert.Equal(t, "Thief 1 walks from A1 to B1. The police turn up the 4. The police cannot move, and lose the turn. "+
		"The thieves turn up the 5. The thieves cannot move, and lose the turn. The police turn up the 2.", tb.story())
	assert.Zero(t, tb.asks(legocity.PhaseMove, legocity.Police, 4).view().FaceDown)

	for _, only := range []string{"A1 C1 C1 C1", "C1 A1 C1 C1", "C1 C1 A1 C1", "C1 C1 C1 A1"} {
		sit(t, short, scene(2, 1, only+" C1 D1")).play("go o2 E1", 4).asks(legocity.PhaseMove, legocity.Thieves, 3)
	}
	for _, only := range []string{"E1 C1", "C1 E1"} {
		sit(t, short, scene(1, 1, "A1 - - - "+only)).play("go t1 B1", 4).asks(legocity.PhaseMove, legocity.Police, 2)
	}
}

func TestMOVE_8_ArrivingByTrainIsLanding(t *testing.T) {
	tb := sit(t, plain, scene(1, legocity.Train, "C3 - - - E3 D6")).play("go t1 A6")
	assert.Equal(t, []string{"steal bakery", "pass"}, tb.moves(""))
	tb = sit(t, plain, scene(2, legocity.Train, "C3 A6 - - E3 D6")).play("go o2 A6")
	assert.Equal(t, "C3 - - - E3 A6", tb.figures())
}

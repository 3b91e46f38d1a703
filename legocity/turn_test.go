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

func TestMOVE_2_ExactStepsPastOtherFigures(t *testing.T) {
	tb := sit(t, plain, scene(1, 2, "H2 H3 - - H3 D6"))
	assert.Equal(t, []string{"go t1 G3", "go t1 H4"}, tb.moves("go t1"))
	tb.refuses("go t1 H3", heist.ErrUnreachable, "MOVE-2").refuses("go t1 H5", heist.ErrUnreachable, "MOVE-2")
	tb.refuses("go t1 G1", heist.ErrBadTarget, "MOVE-2").refuses("go o1 H5", heist.ErrNotHeld, "MOVE-2")
	tb.refuses("pass", heist.ErrNotNow, "MOVE-2")
	tb.play("go t1 H4")
	assert.Equal(t, "H4 H3 - - H3 D6", tb.figures())
	assert.Equal(t, "[H3 H4]", tb.log.For(0)[0].Path.String())
}

func TestMOVE_3_NoSpaceTwiceNotEvenTheFirst(t *testing.T) {
	sit(t, plain, scene(1, 4, "A3 - - - E3 D6")).refuses("go t1 A3", heist.ErrUnreachable, "MOVE-3")
	// H2 is a dead end, so from H3 only a 1 gets there.
	sit(t, plain, scene(1, 5, "H3 - - - E3 D6")).refuses("go t1 H2", heist.ErrUnreachable, "MOVE-2")
	sit(t, plain, scene(1, 3, "A3 - - - E3 D6")).play("go t1 B3")
}

func TestMOVE_4_TheTrainGoesToAnyStation(t *testing.T) {
	tb := sit(t, plain, scene(1, legocity.Train, "C3 A4 - - D1 D6"))
	assert.Equal(t, []string{"go t1 D1", "go t1 A4", "go t1 H4", "go t1 F5", "go t1 A6", "go t1 E8"}, tb.moves("go t1"))
	tb.refuses("go t1 C4", heist.ErrBadTarget, "MOVE-4").refuses("go t2 A4", heist.ErrBadTarget, "MOVE-6")
	assert.Equal(t, "Thief 1 takes the train from C3 to H4. The police turn up the 1.", tb.play("go t1 H4").story())
}

func TestMOVE_5_NothingIsDiagonal(t *testing.T) {
	tb := sit(t, plain, scene(1, 1, "B3 - - - E3 D6"))
	assert.Equal(t, []string{"go t1 A3", "go t1 C3", "go t1 B4"}, tb.moves(""))
	// C3 touches the corners of the jeweller and the museum.
	tb.play("go t1 C3").asks(legocity.PhaseMove, legocity.Police, 2)
}

func TestMOVE_6_MOVE_9_OnlyAnOfficersLandingCatchesAndOnlyOne(t *testing.T) {
	tb := sit(t, plain, scene(1, 1, "B4 - - - B5 D6")).play("go t1 B5")
	assert.Equal(t, "B5 - - - B5 D6", tb.figures(), "a thief may land on an officer")
	for _, thief := range []string{"t1", "t2", "t3", "t4"} {
		tb = sit(t, plain, scene(1, 1, "B4 B4 B4 B4 B5 D6")).play("go " + thief + " B5")
		assert.NotContains(t, tb.figures(), "-", "no thief's landing is an arrest")
	}
	tb = sit(t, plain, scene(2, 2, "C3 B3 B3 - D3 D6")).play("go o1 B3")
	assert.Equal(t, "C3 - B3 - B3 D6", tb.figures(), "the thief on the way and the second on the space stay")
	tb = sit(t, plain, scene(2, 1, "A3 - - - D3 E3")).play("go o1 E3")
	assert.Equal(t, "A3 - - - E3 E3", tb.figures())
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

func TestEND_1_END_3_ACaughtThiefStaysInJailAndTheMoneyStolen(t *testing.T) {
	p := scene(2, 1, "A3 D3 - - E3 D6")
	p.Stolen = 7
	tb := sit(t, plain, p).play("go o1 D3")
	assert.Equal(t, "Officer 1 walks from E3 to D3. Thief 2 is caught on D3 and goes to jail. The thieves turn up the 2.", tb.story())
	assert.True(t, tb.view().Thieves[1].Jailed)
	assert.Equal(t, 7, tb.view().Stolen)
	assert.Empty(t, tb.refuses("go t2 B3", heist.ErrBlocked, "END-1").moves("go t2"))
}

func TestEND_2_ThePoliceWinWithTheFourthThief(t *testing.T) {
	tb := sit(t, train, scene(2, 2, "- - - D1 D3 D6")).play("go o1 D1")
	tb.won(legocity.Police, legocity.EndingCaught)
	assert.Contains(t, tb.story(), "The police win: thieves caught.")
}

func TestEND_4_ThePoliceWinOnTime(t *testing.T) {
	tb := sit(t, plain, scene(199, 1, "B4 - - - E3 D6")).play("go t1 B5").asks(legocity.PhaseMove, legocity.Police, 200)
	tb.play("go o1 C3").won(legocity.Police, legocity.EndingTime)

	p := scene(5, 1, "C3 - - - E3 D6")
	p.Stolen = 9
	five := legocity.Config{MaxTurns: 5}
	sit(t, five, p).play("go t1 C2").play("steal jeweller", green).won(legocity.Thieves, legocity.EndingStolen)
	sit(t, five, p).play("go t1 C2").play("pass").won(legocity.Police, legocity.EndingTime)
}

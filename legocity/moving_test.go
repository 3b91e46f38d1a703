package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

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

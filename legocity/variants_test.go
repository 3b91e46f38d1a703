package legocity_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/legocitytest"
)

func TestJAIL_1_AThiefAtTheDoorFreesOneAndMayStillSteal(t *testing.T) {
	p := scene(1, 1, "H5 - - - E3 D6")
	tb := sit(t, jailBreak, p).play("go t1 H6").play("free A4").asks(legocity.PhaseSteal, legocity.Thieves, 1)
	assert.Equal(t, []string{"steal fire-station", "pass"}, tb.moves(""))
	assert.Equal(t, "1 steal 1 1 [2 3 4 5 6 train] H6 A4 - - E3 D6 t1 $0 freed h:", tb.g.Digest(tb.s))
	tb.refuses("free A6", heist.ErrUsedUp, "JAIL-1").play("steal fire-station", green).asks(legocity.PhaseMove, legocity.Police, 2)
	assert.Equal(t, 2, tb.view().Stolen)
	assert.False(t, tb.view().Freed)

	sit(t, jailBreak, p).play("go t1 H6").play("steal fire-station", green).asks(legocity.PhaseMove, legocity.Police, 2)
	p.Helicopter = "fire station"
	sit(t, jailBreak, p).play("go t1 H6").play("free A4").asks(legocity.PhaseMove, legocity.Police, 2)
}

func TestJAIL_1_InVersion1FreeingEndsTheTurn(t *testing.T) {
	old := legocity.Config{JailBreak: true, Rules: 1}
	sit(t, old, scene(1, 1, "H5 - - - E3 D6")).play("go t1 H6").play("free A4").asks(legocity.PhaseMove, legocity.Police, 2)
	_, err := legocitytest.Scene{Phase: legocity.PhaseSteal, Thieves: []string{"H6"}, Freed: true}.State(newGame(t, old))
	assert.ErrorContains(t, err, "rules version 2")
}

func TestJAIL_1_JAIL_2_FreeingAThief(t *testing.T) {
	p := scene(1, 1, "H5 - A3 - A6 D6")
	tb := sit(t, jailBreak, p).play("go t1 H6")
	assert.Equal(t, []string{"steal fire-station", "free D1", "free A4", "free H4", "free F5", "free A6", "free E8", "pass"}, tb.moves(""))
	tb.refuses("free C3", heist.ErrBadTarget, "JAIL-1").play("free A6")
	assert.Equal(t, "Thief 2 is freed from jail and goes to A6.", tb.story())
	tb.refuses("steal bakery", heist.ErrUnreachable, "STEAL-1").play("pass")
	assert.Equal(t, "H6 A6 A3 - A6 D6", tb.figures(), "one thief is freed, and neither robs nor is caught")

	crowded := sit(t, jailBreak, scene(1, 1, "H5 A4 A4 - E3 D6")).play("go t1 H6")
	assert.Equal(t, "H6 A4 A4 A4 E3 D6", crowded.play("free A4").figures(), "a station with thieves on it will do")

	p.Helicopter = "fire station"
	assert.Len(t, sit(t, jailBreak, p).play("go t1 H6").moves("free"), 6, "the door works with nothing to rob")
	sit(t, jailBreak, p).play("go t3 B3").refuses("free A6", heist.ErrUnreachable, "JAIL-1")
	sit(t, jailBreak, scene(1, 1, "H5 A3 A3 A3 E3 D6")).play("go t1 H6").refuses("free A6", heist.ErrBadTarget, "JAIL-1")
	sit(t, plain, scene(1, 1, "H5 - - - E3 D6")).play("go t1 H6").refuses("free A6", heist.ErrNotNow, "JAIL-1")
}

// alarm has t1 set off the alarm at the jeweller.
func alarm(t *testing.T, c legocity.Config, helicopter, figures string) *table {
	t.Helper()
	p := scene(1, 1, figures)
	p.Helicopter = helicopter
	return sit(t, c, p).play("go t1 C2").play("steal jeweller", blue)
}

func TestRAID_1_AnOfficerDropsBesideTheHelicopter(t *testing.T) {
	tb := alarm(t, raid, "bank", "C3 A3 - - E3 D6")
	assert.Equal(t, []string{"raid o1 C1", "raid o1 A3", "raid o2 C1", "raid o2 A3"}, tb.moves("raid"))
	tb.refuses("raid o1 C2", heist.ErrUnreachable, "RAID-1").refuses("raid t1 C1", heist.ErrNotHeld, "MOVE-2")
	tb.play("raid o2 A3").asks(legocity.PhaseMove, legocity.Police, 2)
	assert.Equal(t, "Officer 2 drops from the helicopter on A3. Thief 2 is caught on A3 and goes to jail. The police turn up the 2.", tb.story())
	assert.Equal(t, "bank", tb.view().Helicopter)

	alarm(t, raid, "", "C3 - - - E3 D6").refuses("raid o1 C1", heist.ErrNotNow, "RAID-1")
	alarm(t, plain, "bank", "C3 - - - E3 D6").refuses("raid o1 C1", heist.ErrNotNow, "RAID-1")
}

func TestRAID_2_AnOfficerMayDropWhereItStandsOrDoNothing(t *testing.T) {
	assert.Equal(t, "C2 - - - A3 D6", alarm(t, raid, "bank", "C3 A3 - - A3 D6").play("raid o1 A3").figures())
	assert.Equal(t, "C2 A3 - - A3 D6", alarm(t, raid, "bank", "C3 A3 - - A3 D6").play("pass").figures())
}

func TestTRAIN_1_RidingOn(t *testing.T) {
	p := scene(1, 1, "A5 D1 - - H4 D6")
	t.Run("a thief rides once, and steals where it ends", func(t *testing.T) {
		tb := sit(t, train, p).play("go t1 A6").asks(legocity.PhaseRide, legocity.Thieves, 1)
		assert.Equal(t, []string{"ride A4", "ride F5", "ride E8", "pass"}, tb.moves(""))
		tb.refuses("ride H4", heist.ErrBadTarget, "TRAIN-1").refuses("steal bakery", heist.ErrNotNow, "TRAIN-1")
		assert.Equal(t, "Thief 1 rides on from A6 to F5.", tb.play("ride F5").story())
		assert.Equal(t, []string{"steal toy-shop", "pass"}, tb.moves(""))
	})
	t.Run("a thief that stays may steal", func(t *testing.T) {
		assert.Equal(t, []string{"steal bakery", "pass"}, sit(t, train, p).play("go t1 A6").play("pass").moves(""))
	})
	t.Run("an officer arrests and then rides", func(t *testing.T) {
		tb := sit(t, train, scene(2, 1, "A3 A6 - - A5 D6")).play("go o1 A6").asks(legocity.PhaseRide, legocity.Police, 2)
		assert.Equal(t, "A3 - - - F5 D6", tb.play("ride F5").asks(legocity.PhaseMove, legocity.Thieves, 3).figures())
	})
	t.Run("there is no ride without a station, an empty one, and the variant", func(t *testing.T) {
		sit(t, train, p).play("go t1 B5").asks(legocity.PhaseMove, legocity.Police, 2)
		sit(t, train, scene(1, 1, "A5 D1 A6 E8 H4 F5")).play("go t1 A4").asks(legocity.PhaseMove, legocity.Police, 2)
		sit(t, plain, p).play("go t1 A6").refuses("ride A4", heist.ErrNotNow, "TRAIN-1")
	})
}

func TestTRAIN_2_TheTrainBrickAndARaidAreLandingsToo(t *testing.T) {
	sit(t, train, scene(1, legocity.Train, "C3 - - - E3 D6")).play("go t1 A4").asks(legocity.PhaseRide, legocity.Thieves, 1)
	both := legocity.Config{HelicopterRaid: true, RideTheTrain: true}
	tb := alarm(t, both, "bakery", "C3 - - - E3 D6").play("raid o1 A6").asks(legocity.PhaseRide, legocity.Police, 1)
	assert.Equal(t, "C2 - - - D1 D6", tb.play("ride D1").asks(legocity.PhaseMove, legocity.Police, 2).figures())
}

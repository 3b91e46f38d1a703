package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

func TestSCALE_1_EachTurnAddsOneDie(t *testing.T) {
	sc := stage(t, scale(3)).play("end", 5).asks(1, quake.PhaseAct)
	assert.Equal(t, 8, sc.view().Scale)
	assert.Equal(t, 10, sc.play("end", 2).view().Scale)
	assert.Zero(t, begin(t, quake.Config{}).view().Scale)
}

func TestSCALE_2_ReachingOrPassingALevelFiresItOnce(t *testing.T) {
	for _, level := range []int{18, 28, 42, 56, 70, 80, 98} {
		for _, c := range []struct{ from, die, fired int }{{level - 2, 1, 0}, {level - 1, 1, 1}, {level - 1, 6, 1}, {level, 6, 0}} {
			if c.from < 98 {
				sc := stage(t, scale(c.from)).play("end", c.die)
				require.Len(t, sc.told(quake.EventLevel), c.fired, "%d + %d", c.from, c.die)
			}
		}
	}
}

func TestSCALE_3_TokensGoRoundFromTheRoller(t *testing.T) {
	sc := stage(t, scale(27), turn(1)).play("end", 1)
	sc.asks(2, quake.PhaseFire).refuses("end", heist.ErrNotNow, "SCALE-3").play("fire C2")
	sc.asks(3, quake.PhaseFire).play("fire C3")
	sc.asks(0, quake.PhaseFire).play("fire B3")
	sc.asks(1, quake.PhaseFire).play("fire B5").asks(2, quake.PhaseAct)
}

func TestSCALE_3_ATokenWithNoPlaceIsSkipped(t *testing.T) {
	sc := stage(t, scale(41), fire(but("C2", "room"))).play("end", 1)
	sc.play("rubble D4").asks(1, quake.PhaseFire).play("fire C2").asks(2, quake.PhaseRubble).play("rubble D5")
	assert.Equal(t, []string{"P3 has no place for fire."}, sc.told(quake.EventSkip))
	sc.asks(3, quake.PhaseRubble).play("rubble D6").asks(0, quake.PhaseRubble).play("rubble D7").asks(1, quake.PhaseAct)
}

func TestLEVEL_18_RubbleThenStuns(t *testing.T) {
	sc := stage(t, scale(17), put("P1a", "C2"), put("P2a", "B5"), put("P3a", "D4"), put("P4a", "F3"), militia("E3 F4")).play("end", 1)
	sc.asks(1, quake.PhaseRubble).refuses("rubble D4", heist.ErrBadTarget, "RUBBLE-1").refuses("rubble F4", heist.ErrBadTarget, "RUBBLE-1")
	sc.refuses("rubble C3", heist.ErrBadTarget, "RUBBLE-1").play("rubble D5").refuses("rubble D5", heist.ErrBadTarget, "RUBBLE-1")
	sc.play("rubble E5").play("rubble F5").play("rubble G5", 3, 4, 1).asks(1, quake.PhaseMilitia)
	assert.Equal(t, spaces("D5 E5 F5 G5"), sc.view().Rubble)
	assert.Equal(t, []string{"P1a is stunned.", "P4a is stunned."}, sc.told(quake.EventStun))
	assert.True(t, sc.thief("P1a").Stunned)
}

func TestLEVEL_28_FireInRoomsWithNobody(t *testing.T) {
	sc := stage(t, scale(27), put("P1a", "C2"), militia("E3"), fire("B5"), chest("C3", "gem")).play("end", 3)
	assert.Equal(t, spaces(but("C2 E3 B5", "room")), sc.targets(quake.MoveFire))
	sc.refuses("fire B5", heist.ErrBadTarget, "FIRE-1").refuses("fire den", heist.ErrBadTarget, "FIRE-1")
	assert.Equal(t, spaces("C3 B5"), sc.play("fire C3").view().Fire)
}

func TestLEVEL_42_RubbleAndFireEach(t *testing.T) {
	sc := stage(t, scale(40), put("P1a", "I2")).play("end", 4)
	for i, at := range [][2]string{{"D4", "C2"}, {"D5", "C3"}, {"D6", "B3"}, {"D7", "B5"}} {
		seat := heist.Seat(1+i) % 4
		sc.asks(seat, quake.PhaseRubble).play("rubble "+at[0]).asks(seat, quake.PhaseFire).play("fire " + at[1])
	}
	assert.False(t, sc.asks(1, quake.PhaseAct).thief("P1a").Stunned, "only level 18 stuns")
}

func TestLEVEL_56_GATE_1_PortcullisesAndNewMissions(t *testing.T) {
	sc := stage(t, scale(55), put("P1a", "B1"), func(sc *quaketest.Scene) { sc.MissionDiscards = []string{"purse", "purse"} }).play("end", 1)
	sc.refuses("portcullis C1", heist.ErrBadTarget, "GATE-1")
	for i, exit := range spaces(but("", "exit"))[:10] {
		sc.asks(heist.Seat(1+i)%4, quake.PhasePortcullis).play("portcullis " + exit.String())
		if i == 0 {
			sc.refuses("portcullis B1", heist.ErrBadTarget, "GATE-1")
		}
	}
	v := sc.asks(1, quake.PhaseAct).view()
	assert.Len(t, v.Portcullises, 10)
	assert.Equal(t, []string{"purse", "purse", "purse"}, v.Missions, "the discards and the face-up ones are shuffled in")
	assert.Empty(t, v.MissionDiscards)
	assert.True(t, v.Open)
}

func TestLEVEL_70_OnePointLessAndNoMilitia(t *testing.T) {
	sc := stage(t, scale(68), militia("F4 F6")).play("end", 1).asks(1, quake.PhaseMilitia).play("activate M1", 6)
	assert.Equal(t, 7, sc.view().Points)
	v := sc.play("end", 1).asks(2, quake.PhaseAct).view()
	assert.Equal(t, 6, v.Points)
	assert.Zero(t, v.Militia)
	assert.Equal(t, 6, sc.play("end", 6).view().Points)
}

func TestLEVEL_80_StreetsKill(t *testing.T) {
	sc := stage(t, scale(79), put("P1a", "D4", "gem", "purse"), put("P2a", "D5", "gem"), put("P3a", "C2"), put("P4a", "D6"))
	sc.play("end", 1, 4, 5, 1).asks(1, quake.PhaseAct)
	assert.Equal(t, []string{"P1a dies at D4.", "P4a dies at D6."}, sc.told(quake.EventDeath))
	assert.Equal(t, quake.Thief{Fate: quake.FateDead, Carries: []string{}}, sc.thief("P1a"))
	assert.Equal(t, []string{"gem"}, sc.thief("P2a").Carries)
	assert.Len(t, sc.view().Lost, 23)
}

func TestLEVEL_98_EndsAtOnce(t *testing.T) {
	sc := stage(t, scale(96), put("P3a", "C2"), fire("C2")).play("end", 1).asks(1, quake.PhaseAct).play("end", 1)
	assert.Equal(t, heist.Status{Winners: heist.AllSeats(4), Ending: "earthquake"}, sc.g.Status(sc.s))
	assert.Empty(t, sc.told(quake.EventDraw))
}

func TestSCALE_4_WhatIsAStreetAndWhatIsOutside(t *testing.T) {
	outside := []setting{put("P1a", "den"), put("P1b", "scriptorium"), put("P1c", "ritual")}
	sc := stage(t, append(outside, scale(17))...).play("end", 1)
	sc.play("rubble B1").play("rubble C5").play("rubble D4").play("rubble D5").asks(1, quake.PhaseAct)
	sc = stage(t, append(outside, scale(79), put("P1d", "secret"), put("P2a", "B1"), put("P2b", "C5"))...).play("end", 1, 1, 1)
	assert.Equal(t, []string{"P2a dies at B1.", "P2b dies at C5."}, sc.told(quake.EventDeath))
}

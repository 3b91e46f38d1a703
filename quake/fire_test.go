package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestFIRE_1_FireStopsAMove(t *testing.T) {
	stage(t, active("P1a", "D3")).play("go C2")
	sc := stage(t, active("P1a", "D3"), fire("C3")).refuses("go C2", heist.ErrUnreachable, "ACT-1").play("go C3")
	assert.Equal(t, space("C3"), sc.thief("P1a").At)
	stage(t, active("P1a", "C3"), fire("C3")).play("go D5")
}

func TestFIRE_2_TheRoll(t *testing.T) {
	for die, want := range map[int]quake.Thief{
		1: {Fate: quake.FateDead},
		2: {At: space("C3"), Stunned: true, Spent: true},
		3: {At: space("C3"), Stunned: true, Spent: true},
		4: {At: space("C3")},
		6: {At: space("C3")},
	} {
		sc := stage(t, put("P2a", "C3"), put("P3a", "B5"), put("P2b", "C2"), fire("C3 B5")).play("end", 1, die).asks(1, quake.PhaseAct)
		want.Carries = []string{}
		require.Equal(t, want, sc.thief("P2a"), "die %d", die)
		if want.Spent {
			sc.refuses("activate P2a", heist.ErrUsedUp, "TURN-1")
		}
	}
}

func TestFIRE_2_TheRollFollowsEverySeismicEvent(t *testing.T) {
	for level, tokens := range map[int]int{18: 4, 28: 4, 42: 8, 56: 10, 70: 0, 80: 0} {
		sc, next, dice := stage(t, scale(level-1), put("P2a", "I8"), fire("I8")), "end", []int{1}
		for range tokens {
			sc.play(next, dice...)
			next, dice = sc.g.FormatMove(sc.g.Moves(sc.s, sc.due(), nil)[0]), nil
		}
		if level == 18 {
			dice = append(dice, 6) // the tremor die
		}
		assert.Equal(t, quake.FateDead, sc.play(next, append(dice, 1)...).thief("P2a").Fate, "level %d", level)
	}
}

func TestFIRE_2_TheOwnerDropsEachTreasureInAnEmptyRoom(t *testing.T) {
	sc := stage(t, put("P2a", "C3", "gem", "purse"), put("P3a", "C2"), chest("B3", "gem"), fire("C3")).play("end", 1, 1)
	sc.asks(1, quake.PhaseDrop).refuses("drop casket B5", heist.ErrNotHeld, "FIRE-2")
	for _, at := range []string{"C2", "B3", "D4"} {
		sc.refuses("drop gem "+at, heist.ErrBadTarget, "FIRE-2")
	}
	sc.play("drop gem B5").refuses("drop purse B5", heist.ErrBadTarget, "FIRE-2").play("drop purse C3").asks(1, quake.PhaseAct)
	assert.Equal(t, []quake.Chest{{space("B3"), "gem"}, {space("C3"), "purse"}, {space("B5"), "gem"}}, sc.view().Chests)
}

func TestFIRE_2_WithNoEmptyRoomTreasureIsLost(t *testing.T) {
	sc := stage(t, put("P2a", "C3", "gem", "purse"), fire("C3"), put("P3a", "C2"), fillRooms("C3 C2"))
	sc.play("end", 1, 1).play("drop gem C3").asks(1, quake.PhaseAct)
	assert.Equal(t, []string{"purse"}, sc.view().Lost)
}

func TestFIRE_3_AllRollBeforeAnyDrop(t *testing.T) {
	sc := stage(t, put("P2a", "C3", "gem"), put("P2b", "C2", "casket"), fire("C2 C3")).play("end", 1, 1, 1)
	sc.play("drop casket C3").play("drop gem C2").asks(1, quake.PhaseAct)
	sc.play("activate P2c").play("go F5")
	assert.Len(t, sc.view().Chests, 2)
}

func TestFIRE_3_FireStopsMilitiamenAndLosers(t *testing.T) {
	sc := stage(t, phase(quake.PhaseMilitia), militia("C2"), fire("C3")).play("activate M1", 5)
	assert.Equal(t, spaces("C3"), sc.targets(quake.MoveGo))
	sc = stage(t, active("P1b", "C3"), put("P2b", "C2"), fire("C3")).play("attack C2", 6, 6, 5, 5).play("rob")
	assert.Equal(t, spaces("C3"), sc.targets(quake.MovePush))
}

func TestFIRE_2_AStunnedThiefRollsToo(t *testing.T) {
	assert.Equal(t, quake.FateDead, stage(t, put("P2a", "C3"), stunned("P2a"), fire("C3")).play("end", 1, 1).thief("P2a").Fate)
}

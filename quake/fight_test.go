package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// duel has P1b attack P2b on F2, two dice against two.
func duel(t *testing.T, c quake.Config, settings ...setting) *scene {
	t.Helper()
	return stageWith(t, c, append([]setting{active("P1b", "F1"), put("P2b", "F2")}, settings...)...)
}

var havoc, calm = quake.Config{}, quake.Config{NoHavoc: true}

func TestFIGHT_1_WhoWins(t *testing.T) {
	for _, c := range []struct {
		dice            []int
		inCalm, inHavoc heist.Seat
	}{
		{[]int{1, 5, 4, 4}, 0, 0},
		{[]int{4, 4, 5, 1}, 1, 1},
		{[]int{5, 1, 5, 2}, 0, 1},
		{[]int{5, 3, 5, 2}, 0, 0},
		{[]int{2, 5, 5, 2}, 0, 0},
	} {
		duel(t, calm).play("attack F2", c.dice...).asks(c.inCalm, quake.PhaseSpoils)
		duel(t, havoc).play("attack F2", c.dice...).asks(c.inHavoc, quake.PhaseSpoils)
	}
}

func TestFIGHT_2_HavocStunsByTwo(t *testing.T) {
	assert.True(t, duel(t, havoc).play("attack F2", 5, 1, 3, 3).thief("P2b").Stunned)
	assert.True(t, duel(t, havoc).play("attack F2", 3, 3, 5, 1).thief("P1b").Stunned)
	assert.Empty(t, duel(t, havoc).play("attack F2", 5, 5, 4, 1).told(quake.EventStun))
	assert.Empty(t, duel(t, calm).play("attack F2", 6, 6, 1, 1).told(quake.EventStun))
}

func TestFIGHT_2_Spoils(t *testing.T) {
	rich := []setting{put("P2b", "F2", "gem", "gem", "purse"), ducats(1, 3), ducats(0, 1)}
	sc := duel(t, calm, rich...).play("attack F2", 6, 6, 1, 1).refuses("take casket", heist.ErrNotHeld, "FIGHT-2")
	sc.refuses("push F5", heist.ErrNotNow, "FIGHT-2").play("take gem").asks(0, quake.PhasePush)
	assert.Equal(t, []string{"gem"}, sc.thief("P1b").Carries)
	assert.Equal(t, []string{"purse", "gem"}, sc.thief("P2b").Carries)

	assert.Equal(t, []int{3, 1, 0, 0}, duel(t, calm, rich...).play("attack F2", 6, 6, 1, 1).play("rob").purses())
	assert.Equal(t, []int{0, 4, 0, 0}, duel(t, calm, rich...).play("attack F2", 1, 1, 6, 6).play("rob").purses())
	duel(t, calm, append(rich, active("P1b", "F1", "purse", "purse", "purse"))...).play("attack F2", 6, 6, 1, 1).refuses("take gem", heist.ErrUsedUp, "BASE-1")
}

func TestFIGHT_2_TheLoserGoesAsFarAsItCan(t *testing.T) {
	sc := duel(t, calm).play("attack F2", 1, 1, 6, 6).play("rob").asks(1, quake.PhasePush)
	assert.ElementsMatch(t, spaces("D1 D3 H1 H3 E4 G4 F5"), sc.targets(quake.MovePush))
	sc.refuses("push E2", heist.ErrBadTarget, "FIGHT-2").play("push D3").asks(0, quake.PhaseAct)
	assert.Equal(t, space("D3"), sc.thief("P1b").At)
	assert.Equal(t, space("F2"), sc.thief("P2b").At)

	sc = duel(t, calm, put("P3a", "D2"), put("P3b", "G2"), put("P3c", "F3")).play("attack F2", 6, 6, 1, 1).play("rob")
	assert.Equal(t, spaces("F1 E2"), sc.targets(quake.MovePush))
}

func TestFIGHT_2_FIGHT_3_WithNoRoomTheAttackerStepsBack(t *testing.T) {
	for _, dice := range [][]int{{6, 6, 5, 5}, {5, 5, 6, 6}} {
		sc := stage(t, active("P1d", "D2"), put("P2b", "F1"), put("P3a", "F2")).play("attack F1", dice...).play("rob").asks(0, quake.PhaseAct)
		require.Equal(t, spaces("D2 F1"), []quake.Space{sc.thief("P1d").At, sc.thief("P2b").At})
	}
}

func TestFIGHT_3_ALoserStaysInTheDistrict(t *testing.T) {
	sc := stage(t, active("P1b", "B5"), put("P2b", "C5"), put("P3a", "C4"), put("P3b", "C6"), put("P3c", "D5"), put("P3d", "I5"))
	assert.Equal(t, spaces("B5"), sc.play("attack C5", 6, 6, 5, 5).play("rob").targets(quake.MovePush))
}

func TestSTUN_1_STUN_2_AStunnedThiefDefendsWithOneDie(t *testing.T) {
	down := []setting{put("P2a", "F2"), put("P2b", "inn"), stunned("P2a"), gear("P2a", "Buckler")}
	sc := duel(t, havoc, down...).play("attack F2", 5, 5, 6).asks(1, quake.PhaseSpoils)
	assert.True(t, sc.thief("P2a").Stunned)
	duel(t, havoc, down...).play("attack F2", 5, 5, 4).asks(0, quake.PhaseSpoils)
	duel(t, havoc, append(down, hand(1, "Low Blow"))...).play("attack F2").play("play low-blow", 5, 5, 1, 6).asks(1, quake.PhaseSpoils)
}

func TestCARD_2_FightCardsAttackerFirstBeforeTheRoll(t *testing.T) {
	sc := duel(t, calm, hand(0, "Low Blow", "Low Blow", "Haste"), hand(1, "Hired Muscle")).refuses("play low-blow", heist.ErrNotNow, "CARD-2")
	sc.play("attack F2").asks(0, quake.PhaseAttack).refuses("play haste", heist.ErrNotNow, "CARD-2").play("play low-blow")
	assert.Equal(t, "Low Blow", sc.asks(1, quake.PhaseDefend).view().Fight.Card)
	sc.play("play hired-muscle", 1, 1, 5, 1, 1, 1, 6).asks(1, quake.PhaseSpoils)
	assert.Equal(t, []string{"Low Blow", "Hired Muscle"}, sc.view().Discards)

	sc = duel(t, calm, hand(0, "Haste"), hand(1, "Haste")).play("attack F2")
	sc.asks(0, quake.PhaseAttack).play("pass").asks(1, quake.PhaseDefend).play("pass", 1, 1, 1, 1)
}

func TestFIGHT_4_ALosingSideRollsAgainOnce(t *testing.T) {
	both := []setting{gear("P1b", "Buckler"), hand(1, "Second Wind")}
	duel(t, calm, both[0]).play("attack F2", 4, 4, 3, 3).asks(0, quake.PhaseSpoils)
	duel(t, calm, both[0]).play("attack F2", 1, 1, 3, 3, 2, 2).asks(1, quake.PhaseSpoils)
	duel(t, calm, both...).play("attack F2").play("play second-wind", 1, 1, 3, 3, 4, 4, 5, 5).asks(1, quake.PhaseSpoils)
}

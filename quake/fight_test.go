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

var havoc, calm, calmVersion1 = quake.Config{}, quake.Config{NoHavoc: true}, quake.Config{NoHavoc: true, Rules: 1}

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

	assert.Equal(t, []int{0, 4, 0, 0}, duel(t, calm, rich...).play("attack F2", 1, 1, 6, 6).play("rob").purses())
}

func TestFIGHT_2_DucatsOnlyWhereThereIsNoTreasure(t *testing.T) {
	rich := []setting{put("P2b", "F2", "purse"), ducats(1, 3)}
	duel(t, calm, rich...).play("attack F2", 6, 6, 1, 1).refuses("rob", heist.ErrBlocked, "FIGHT-2")
	assert.Equal(t, []int{2, 1, 0, 0}, duel(t, calm, ducats(1, 3)).play("attack F2", 6, 6, 1, 1).play("rob").purses())
	assert.Equal(t, []int{2, 1, 0, 0}, duel(t, calmVersion1, rich...).play("attack F2", 6, 6, 1, 1).play("rob").purses())
}

func TestFIGHT_2_TheLoserGoesAsFarAsItCan(t *testing.T) {
	for _, c := range []quake.Config{calm, calmVersion1} {
		sc := duel(t, c).play("attack F2", 1, 1, 6, 6).play("rob").asks(1, quake.PhasePush)
		assert.ElementsMatch(t, spaces("D1 D3 H1 H3 E4 G4 F5"), sc.targets(quake.MovePush))
		sc.refuses("push E2", heist.ErrBadTarget, "FIGHT-2").play("push D3").asks(0, quake.PhaseAct)
		assert.Equal(t, space("D3"), sc.thief("P1b").At)
		assert.Equal(t, space("F2"), sc.thief("P2b").At)
	}
	sc := stage(t, active("P1b", "F2"), put("P2b", "F1"), put("P3a", "D2"), put("P3b", "H2"), put("P3c", "F4"))
	assert.Equal(t, spaces("E2 G2 F3"), sc.play("attack F1", 6, 6, 5, 5).play("rob").targets(quake.MovePush))
}

func TestFIGHT_3_AFlightCrossesFiguresAndEndsOnAFreeSpace(t *testing.T) {
	crowd := []setting{put("P3a", "D2"), put("P3b", "G2"), put("P3c", "F3"), put("P3d", "F5")}
	sc := duel(t, calm, crowd...).play("attack F2", 6, 6, 1, 1).play("rob")
	assert.ElementsMatch(t, spaces("D1 D3 H1 H3 E4 G4"), sc.targets(quake.MovePush))
	sc = duel(t, calmVersion1, crowd...).play("attack F2", 6, 6, 1, 1).play("rob")
	assert.Equal(t, spaces("F1 E2"), sc.targets(quake.MovePush))
}

func TestFIGHT_3_AFlightMayTurnButRepeatsNoSpace(t *testing.T) {
	fight := []setting{active("P1b", "D3"), put("P2b", "D4")}
	ends := stage(t, fight...).play("attack D4", 6, 6, 5, 5).play("rob").targets(quake.MovePush)
	assert.Subset(t, ends, spaces("C4 D5"), "each is three steps round the square that they make with C5")
	assert.NotContains(t, ends, space("D3"), "it takes a step back to end there")
	assert.NotContains(t, stageIn(t, version1, fight...).play("attack D4", 6, 6, 5, 5).play("rob").targets(quake.MovePush), space("C4"))
}

func TestFIGHT_2_FIGHT_3_WithNoRoomTheAttackerStepsBack(t *testing.T) {
	blocked := []setting{active("P1d", "D2"), put("P2b", "F1"), put("P3a", "F2")}
	for _, dice := range [][]int{{6, 6, 5, 5}, {5, 5, 6, 6}} {
		for _, sc := range []*scene{stageIn(t, version1, blocked...), stage(t, append(blocked, put("P3b", "E2"), put("P3c", "G2"), put("P3d", "F3"),
			put("P4a", "H2"), put("P4b", "F4"), put("P4c", "D2"), active("P1d", "D1"))...)} {
			from := sc.thief("P1d").At
			sc.play("attack F1", dice...).play("rob").asks(0, quake.PhaseAct)
			require.Equal(t, []quake.Space{from, space("F1")}, []quake.Space{sc.thief("P1d").At, sc.thief("P2b").At})
		}
	}
}

func TestFIGHT_3_ALoserStaysInTheDistrict(t *testing.T) {
	fight := []setting{active("P1b", "B5"), put("P2b", "C5"), put("P3a", "C4"), put("P3b", "C6"), put("P3c", "D5"), put("P3d", "I5")}
	assert.Equal(t, spaces("B5"), stageIn(t, version1, fight...).play("attack C5", 6, 6, 5, 5).play("rob").targets(quake.MovePush))
	stage(t, fight...).play("attack C5", 6, 6, 5, 5).play("rob").refuses("push ritual", heist.ErrBadTarget, "FIGHT-2")
}

func TestSTUN_1_AStunnedThiefDefendsInFull(t *testing.T) {
	sc := duel(t, havoc, stunned("P2b"), gear("P2b", "Dagger"))
	assert.EqualValues(t, 3, sc.view().Standings[1].Thieves[1].Combat)
	assert.True(t, sc.play("attack F2", 5, 5, 1, 1, 6).asks(1, quake.PhaseSpoils).thief("P2b").Stunned)
}

func TestSTUN_1_STUN_2_InVersion1ItHasOneDieAndItsCard(t *testing.T) {
	down := []setting{stunned("P2b"), gear("P2b", "Buckler")}
	duel(t, calmVersion1, down...).play("attack F2", 5, 5, 6).asks(1, quake.PhaseSpoils)
	duel(t, calmVersion1, down...).play("attack F2", 5, 5, 4).asks(0, quake.PhaseSpoils)
	duel(t, calmVersion1, append(down, hand(1, "Low Blow"))...).play("attack F2").play("play low-blow", 5, 5, 1, 6).asks(1, quake.PhaseSpoils)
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

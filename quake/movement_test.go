package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestACT_1_AMoveIsOnePointForUpToMoveSpaces(t *testing.T) {
	sc := stage(t, active("P1a", "F1"))
	assert.ElementsMatch(t, spaces("F2 E2 G2 F3 D2 H2 F4 D1 H1 D3 H3 E4 G4 F5"), sc.targets(quake.MoveGo))
	sc.refuses("go D4", heist.ErrUnreachable, "ACT-1").refuses("go A1", heist.ErrUnreachable, "ACT-1").refuses("go F1", heist.ErrBlocked, "ACT-1")
	assert.Equal(t, 6, sc.play("go E2").view().Points)
	sc.refuses("go D2", heist.ErrUsedUp, "ACT-1")
	stage(t, active("P1a", "F1"), points(0)).refuses("go F2", heist.ErrCannotPay, "BASE-1")
}

func TestACT_1_FiguresBlock(t *testing.T) {
	for _, blocker := range []setting{put("P1b", "F2"), put("P2a", "F2"), militia("F2")} {
		sc := stage(t, active("P1a", "F1"), blocker).refuses("go F2", heist.ErrBlocked, "ACT-1")
		assert.Empty(t, sc.targets(quake.MoveGo))
	}
}

func TestACT_1_OneMoveAndOneActionInEitherOrder(t *testing.T) {
	sc := stage(t, active("P1a", "C2"), chest("C2", "gem"), chest("C3", "gem"))
	sc.play("bash").play("go C3").refuses("pick", heist.ErrUsedUp, "ACT-1")
	sc = stage(t, active("P1a", "C2"), chest("C3", "gem"))
	sc.play("go C3").play("bash").refuses("go C2", heist.ErrUsedUp, "ACT-1")
}

func TestACT_3_AnAttackEndsAMoveAndCostsOnePointMore(t *testing.T) {
	setup := []setting{active("P1c", "F1"), put("P2b", "D2"), put("P1b", "G2"), militia("F3"), put("P3a", "D4")}
	sc := stage(t, setup...).refuses("attack G2", heist.ErrBadTarget, "ACT-3").refuses("attack E2", heist.ErrBadTarget, "ACT-3")
	sc.refuses("attack F3", heist.ErrBadTarget, "MIL-1").refuses("attack D4", heist.ErrUnreachable, "ACT-1")
	sc.play("attack D2", 6, 6, 5, 5).play("rob").play("push C2")
	assert.Equal(t, 5, sc.view().Points)
	assert.Equal(t, space("D2"), sc.thief("P1c").At)
	sc.refuses("go E2", heist.ErrUsedUp, "ACT-1").refuses("pick", heist.ErrUsedUp, "ACT-1")

	stage(t, append(setup, points(1))...).refuses("attack D2", heist.ErrCannotPay, "BASE-1")
	stage(t, setup...).play("go E2").refuses("attack D2", heist.ErrUsedUp, "ACT-1")
	stage(t, active("P1c", "C3"), chest("C3", "gem"), put("P2b", "D3")).play("bash").refuses("attack D3", heist.ErrUsedUp, "ACT-1")
}

func TestRUBBLE_1_EachRubbleEnteredCostsAPoint(t *testing.T) {
	setup := []setting{active("P1a", "F1"), rubble("F1 F2 E2")}
	assert.Equal(t, 5, stage(t, setup...).play("go G2").view().Points)
	assert.Equal(t, 4, stage(t, setup...).play("go D2").view().Points)
	stage(t, append(setup, points(2))...).refuses("go E2", heist.ErrCannotPay, "RUBBLE-1").play("go F2")
	stage(t, append(setup, points(2), put("P2a", "F2"))...).refuses("attack F2", heist.ErrCannotPay, "RUBBLE-1")
}

func TestRUBBLE_1_MilitiamenAndLosersIgnoreIt(t *testing.T) {
	sc := stage(t, phase(quake.PhaseMilitia), militia("F1"), rubble("F2 E2")).play("activate M1", 2).play("go E2")
	assert.Equal(t, 7, sc.view().Points)
	sc = stage(t, active("P1b", "F2"), put("P2b", "F1"), rubble("E2")).play("attack F1", 6, 6, 5, 5).play("rob").play("push D2")
	assert.Equal(t, 5, sc.view().Points)
}

func TestACT_5_TheCheapestWayIsTaken(t *testing.T) {
	assert.Equal(t, 6, stage(t, active("P1a", "C4"), rubble("C5 D4")).play("go B3").view().Points)
	assert.Equal(t, 6, stage(t, active("P1a", "D4"), rubble("D5")).play("go D6").view().Points, "round by C4, C5 and C6")
	assert.Equal(t, 5, stage(t, active("P1a", "D4"), rubble("D5")).play("go D7").view().Points, "the way round is too long")
}

func TestGATE_1_LeavingByAnOpenExit(t *testing.T) {
	stage(t, active("P1a", "F1"), scale(55)).refuses("escape", heist.ErrNotNow, "GATE-1")
	stage(t, active("P1a", "F1"), scale(56), gates("F1")).refuses("escape", heist.ErrUnreachable, "GATE-1")
	stage(t, active("P1a", "F5"), scale(56), gates("F9")).refuses("escape", heist.ErrUnreachable, "GATE-1").play("go F1")
	stage(t, active("P1a", "F4"), scale(56), put("P2a", "F1")).refuses("escape", heist.ErrUnreachable, "GATE-1")
	stage(t, active("P1a", "F4"), scale(56), rubble("F1"), points(1)).refuses("escape", heist.ErrCannotPay, "RUBBLE-1")
	sc := stage(t, active("P1a", "F4", "gem"), scale(56)).play("escape")
	assert.Equal(t, quake.Thief{Fate: quake.FateEscaped, Carries: []string{"gem"}}, sc.thief("P1a"))
	assert.Equal(t, 6, sc.view().Points)
}

func TestBASE_2_ThePentaclesAreAdjacent(t *testing.T) {
	stage(t, active("P1a", "C5")).play("go F5")
	stage(t, active("P1a", "C5")).refuses("go K2", heist.ErrUnreachable, "ACT-1").play("go K4")
}

func TestBASE_5_OutsidePlacesHoldAnyNumberAndNoFights(t *testing.T) {
	for at, from := range map[string]string{"inn": "F5", "ritual": "den", "secret": "ritual"} {
		sc := stage(t, scale(56), active("P1a", from), put("P2a", at)).refuses("attack "+at, heist.ErrBadTarget, "ACT-3").play("go " + at)
		assert.Equal(t, sc.thief("P2a").At, sc.thief("P1a").At)
	}
	stage(t, phase(quake.PhaseMilitia), militia("F5")).play("activate M1", 5).
		refuses("go inn", heist.ErrUnreachable, "MIL-1").refuses("go den", heist.ErrUnreachable, "MIL-1")
}

func TestDARK_1_TheRitualChamberIsTheOnlyWayIn(t *testing.T) {
	ways := func(g *quake.Game) map[string][]string {
		next := map[string][]string{}
		for _, s := range g.Board().Spaces {
			next[s.ID] = s.Next
		}
		return next
	}
	assert.Equal(t, []string{"C5", "I5", "den", "scriptorium", "secret"}, ways(standard)["ritual"])
	assert.Equal(t, []string{"ritual"}, ways(standard)["den"])
	assert.Equal(t, []string{"ritual"}, ways(standard)["scriptorium"])
	stage(t, active("P1a", "D4"), scale(56)).play("go secret")

	assert.Equal(t, []string{"C5", "ritual"}, ways(version1)["den"])
	assert.Equal(t, []string{"I5", "ritual"}, ways(version1)["scriptorium"])
	stageIn(t, version1, active("P1a", "C5")).refuses("go ritual", heist.ErrUnreachable, "ACT-1")
}

func TestDARK_1_GasHaltsUnderSeven(t *testing.T) {
	stage(t, active("P1a", "C5")).play("go den", 3, 3).refuses("go ritual", heist.ErrUsedUp, "ACT-1").refuses("gamble", heist.ErrUsedUp, "ACT-1")
	stage(t, active("P1a", "I5")).play("go scriptorium", 3, 4).play("study")
	stageIn(t, version1, active("P1a", "C5")).play("go den", 3, 3).refuses("go ritual", heist.ErrUsedUp, "ACT-1").play("gamble", 1)
}

func TestDARK_6_ARunCardRollsTheGasAgain(t *testing.T) {
	setup := []setting{active("P1a", "C5"), hand(0, "Sprint", "Sprint", "Haste")}
	sc := stage(t, setup...).play("go den", 3, 3).asks(0, quake.PhaseGas).refuses("play haste", heist.ErrNotNow, "DARK-6").refuses("gamble", heist.ErrNotNow, "DARK-6")
	v := sc.play("play sprint", 1, 1).asks(0, quake.PhaseGas).play("play sprint", 3, 4).asks(0, quake.PhaseAct).view()
	assert.Equal(t, quake.Activation{Thief: quake.ThiefOf(0, 0), Moved: true, Steps: 2, Cards: []string{}}, v.Active)
	assert.Equal(t, []string{"Sprint", "Sprint"}, v.Discards)

	stage(t, setup...).play("go den", 3, 3).play("pass").asks(0, quake.PhaseAct).refuses("gamble", heist.ErrUsedUp, "ACT-1")
	stage(t, setup[0], hand(0, "Haste")).play("go den", 3, 3).asks(0, quake.PhaseGas)
	stageIn(t, version1, setup...).play("go den", 3, 3).asks(0, quake.PhaseAct).refuses("play sprint", heist.ErrNotNow, "CARD-3")
}

func TestDARK_4_TheRestOfAMoveAfterGasIsFree(t *testing.T) {
	sc := stage(t, active("P1a", "C5"), scale(56), points(1)).play("go den", 6, 6)
	assert.Equal(t, 2, sc.view().Active.Steps)
	assert.Equal(t, space("secret"), sc.play("go secret").thief("P1a").At)
	stage(t, active("P1a", "D5"), scale(56)).play("go den", 6, 6).refuses("go secret", heist.ErrUnreachable, "ACT-1").play("go ritual")
	stage(t, active("P1a", "I5")).play("go scriptorium", 6, 6).play("study").refuses("go ritual", heist.ErrUsedUp, "ACT-1")
	sc = stage(t, active("P1a", "D5"), rubble("C5")).play("go den", 6, 6)
	require.Equal(t, []int{1, 5}, []int{sc.view().Active.Steps, sc.view().Points})
}

package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

func TestSECRET_1_TheWayIn(t *testing.T) {
	stage(t, active("P1a", "den")).play("go ritual")
	stage(t, active("P1a", "scriptorium")).play("go ritual")
	stage(t, active("P1a", "ritual"), scale(55)).refuses("go secret", heist.ErrBlocked, "SECRET-1")
	stage(t, active("P1a", "ritual"), scale(56)).refuses("search", heist.ErrBadTarget, "SECRET-2").play("go secret")
}

func chamber(t *testing.T, settings ...setting) *scene {
	t.Helper()
	return stage(t, append([]setting{scale(56), active("P1a", "secret", "gem")}, settings...)...)
}

func TestSECRET_2_TheRoll(t *testing.T) {
	sc := chamber(t).play("search", 1)
	assert.Equal(t, quake.Thief{Fate: quake.FateDead, Carries: []string{}}, sc.thief("P1a"))
	assert.Equal(t, 6, sc.view().Points)
	for die := 2; die <= 4; die++ {
		sc = chamber(t).play("search", die).asks(0, quake.PhaseEmerge)
		assert.Equal(t, spaces("C5 I5"), sc.targets(quake.MoveEmerge))
		assert.Equal(t, space("I5"), sc.play("emerge I5").thief("P1a").At)
	}
	for die, prize := range map[int]int{5: 0, 6: 5} {
		sc = chamber(t).play("search", die)
		assert.Equal(t, quake.Thief{Fate: quake.FateEscaped, Carries: []string{"gem"}}, sc.thief("P1a"))
		assert.Equal(t, prize, sc.purses()[0])
	}
	chamber(t, points(0)).refuses("search", heist.ErrCannotPay, "BASE-1")
}

func TestSECRET_2_FullPentacles(t *testing.T) {
	sc := chamber(t, put("P2a", "C5")).play("search", 2).refuses("emerge C4", heist.ErrBadTarget, "SECRET-2")
	assert.Equal(t, spaces("I5"), sc.targets(quake.MoveEmerge))
	sc = chamber(t, put("P2a", "C5"), militia("I5"), put("P2b", "C4")).play("search", 2)
	assert.ElementsMatch(t, spaces("B5 D5 C6 I4 H5 J5 I6"), sc.targets(quake.MoveEmerge))
}

func TestSECRET_4_WithNoSpaceTheThiefStays(t *testing.T) {
	sc := chamber(t, func(sc *quaketest.Scene) {
		for i, at := range spaces("C5 I5 C4 B5 D5 C6 I4 H5 J5 I6") {
			put(quake.ThiefOf(heist.Seat(1+i/4), i%4).String(), at.String())(sc)
		}
	})
	sc.play("search", 3).asks(0, quake.PhaseAct).refuses("search", heist.ErrUsedUp, "ACT-1")
	assert.Equal(t, quake.SecretChamber, sc.thief("P1a").At)
}

func TestSECRET_3_AScrollRollsAgainOnce(t *testing.T) {
	scroll := active("P1a", "secret", "scroll", "scroll")
	sc := chamber(t, scroll).play("search", 1).asks(0, quake.PhaseReroll).play("reroll", 5).asks(0, quake.PhaseAct)
	assert.Equal(t, quake.Thief{Fate: quake.FateEscaped, Carries: []string{"scroll", "scroll"}}, sc.thief("P1a"))
	assert.Equal(t, 6, sc.view().Points)
	assert.Equal(t, quake.FateDead, chamber(t, scroll).play("search", 5).play("reroll", 1).thief("P1a").Fate)
	assert.Equal(t, 5, chamber(t, scroll).play("search", 6).play("pass").purses()[0])
	chamber(t, put("P1b", "secret", "scroll")).play("search", 1).asks(0, quake.PhaseAct)
}

func TestDARK_2_Gambling(t *testing.T) {
	den := func() *scene { return stage(t, active("P1a", "den"), ducats(0, 1)) }
	for want, sc := range map[int]*scene{
		1:  den().play("gamble", 3).play("gamble", 2),
		3:  den().play("gamble", 6).asks(0, quake.PhaseGamble).play("pass"),
		9:  den().play("gamble", 3).play("gamble", 4).play("gamble", 5).play("gamble", 6).play("pass"),
		11: den().play("gamble", 3).play("gamble", 3).play("gamble", 3).play("gamble", 3).play("gamble", 3),
	} {
		require.Equal(t, want, sc.asks(0, quake.PhaseAct).purses()[0])
		assert.Equal(t, quake.Inn, sc.thief("P1a").At)
		assert.Equal(t, 6, sc.view().Points)
	}
	stage(t, active("P1a", "inn")).refuses("gamble", heist.ErrBadTarget, "DARK-2")
	assert.Equal(t, spaces("F5"), stage(t, active("P1a", "inn"), put("P2a", "E5"), put("P2b", "G5"), militia("F4 F6")).targets(quake.MoveGo))
}

func TestDARK_3_TheScriptoriumDrawsACard(t *testing.T) {
	v := stage(t, active("P1a", "scriptorium")).play("study").refuses("study", heist.ErrUsedUp, "ACT-1").view()
	assert.Equal(t, []int{1, 6}, []int{len(v.Hand), v.Points})
	stage(t, active("P1a", "den")).refuses("study", heist.ErrBadTarget, "DARK-3")
	full := hand(0, "Haste", "Haste", "Haste", "Haste", "Haste", "Haste", "Haste")
	stage(t, active("P1a", "scriptorium"), full).refuses("study", heist.ErrUsedUp, "DARK-3")
}

func TestDARK_5_WithoutTheExpansionPentaclesLeadToTheRitualChamber(t *testing.T) {
	for _, at := range []string{"C5", "I5"} {
		sc := stageWith(t, quake.Config{NoDark: true}, active("P1a", at), scale(56), put("P2a", map[string]string{"C5": "I5", "I5": "C5"}[at]))
		sc.refuses("go den", heist.ErrUnreachable, "ACT-1").refuses("go scriptorium", heist.ErrUnreachable, "ACT-1").play("go secret")
	}
	stageWith(t, quake.Config{NoInn: true}, active("P1a", "F5")).play("go inn")
	assert.Len(t, must(quake.New(quake.Config{NoInn: true, NoDark: true})).Board().Spaces, 91+2)
}

package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestACT_2_PickingAndBashing(t *testing.T) {
	setup := []setting{active("P1a", "C2"), chest("C2", "gem")}
	sc := stage(t, setup...).play("pick", 4)
	assert.Equal(t, []string{"gem"}, sc.thief("P1a").Carries)
	assert.Empty(t, sc.view().Chests)
	assert.Equal(t, 6, sc.view().Points)

	sc = stage(t, setup...).play("pick", 5).refuses("pick", heist.ErrUsedUp, "ACT-1")
	assert.Empty(t, sc.thief("P1a").Carries)
	assert.Len(t, sc.view().Chests, 1)

	sc = stage(t, setup...).play("bash")
	assert.Equal(t, []string{"gem"}, sc.thief("P1a").Carries)
	assert.Equal(t, 5, sc.view().Points)

	stage(t, append(setup, points(1))...).refuses("bash", heist.ErrCannotPay, "BASE-1").play("pick", 1)
	stage(t, active("P1a", "C3"), chest("C2", "gem")).refuses("pick", heist.ErrBadTarget, "ACT-2")
	stage(t, active("P1a", "D3"), chest("C2", "gem")).refuses("bash", heist.ErrBadTarget, "ACT-2")
}

func TestSTUN_1_STUN_2_StandingUpComesFirstAndIsNoAction(t *testing.T) {
	setup := []setting{active("P1a", "C2"), stunned("P1a"), chest("C2", "gem")}
	sc := stage(t, setup...).refuses("go C3", heist.ErrBlocked, "STUN-1").refuses("pick", heist.ErrBlocked, "STUN-1").play("stand")
	assert.Equal(t, 6, sc.view().Points)
	sc.refuses("stand", heist.ErrBadTarget, "STUN-1").play("bash").play("go C3")
	stage(t, append(setup, points(0))...).refuses("stand", heist.ErrCannotPay, "BASE-1")
}

func TestSKILL_1_TheDefaultSkills(t *testing.T) {
	assert.Equal(t, [4]quake.Profile{{"Brawler", 2, 4, 4}, {"Runner", 2, 5, 4}, {"Locksmith", 2, 4, 5}, {"Acrobat", 2, 4, 4}}, stage(t).view().Standings[3].Thieves)
	stage(t, active("P1a", "F1"), put("P2b", "F2")).play("attack F2", 1, 1, 6, 5, 5).asks(0, quake.PhaseSpoils)
	stage(t, active("P1b", "F1"), put("P2a", "F2")).play("attack F2", 1, 1, 5, 5).asks(1, quake.PhaseSpoils)
	stage(t, active("P1b", "F1")).refuses("go D5", heist.ErrUnreachable, "ACT-1").play("go D4")
	require.NotEmpty(t, stage(t, active("P1c", "C2"), chest("C2", "gem")).play("pick", 5).thief("P1c").Carries)
	stage(t, active("P1d", "F1"), put("P2a", "F2"), militia("F3")).refuses("go F3", heist.ErrBlocked, "ACT-1").play("go F5")
}

func TestSKILL_1_SixteenSkillsGoBySeat(t *testing.T) {
	skills := make([]quake.Skill, 16)
	for i := range skills {
		skills[i] = quake.Skill{Name: "Salamander", Effect: quake.EffectFireBonus}
	}
	skills[6] = quake.Skill{Name: "Giant", Effect: quake.EffectExtraDice, Amount: 3}
	standings := stageWith(t, quake.Config{Skills: skills}).view().Standings
	assert.Equal(t, quake.Profile{Skill: "Giant", Combat: 5, Move: 4, Mind: 4}, standings[1].Thieves[2])
	assert.Equal(t, "Salamander", standings[0].Thieves[2].Skill)
}

func TestINN_1_TheLockOpener(t *testing.T) {
	setup := []setting{chest("C2", "gem"), gear("P1a", "Lock-Opener")}
	sc := stage(t, append(setup, active("P1a", "C2"))...).play("pick", 5)
	assert.NotEmpty(t, sc.thief("P1a").Carries)
	assert.False(t, sc.view().Gangs[0].Gear[0].Broken)

	v := stage(t, append(setup, active("P1a", "C2"))...).play("pick", 6).view()
	assert.True(t, v.Gangs[0].Gear[0].Broken)
	assert.EqualValues(t, 4, v.Standings[0].Thieves[0].Mind)
	assert.Equal(t, 2, v.Standings[0].Debt)

	sc = stage(t, append(setup, active("P1b", "C2"), gear("P1b", "Dagger"))...).play("pick", 6)
	assert.Empty(t, sc.told(quake.EventBreak), "only a fragile piece of the thief's own breaks")
	assert.Empty(t, stage(t, append(setup, active("P1b", "C2"))...).play("pick", 5).thief("P1b").Carries)
}

func TestINN_3_TheOtherPieces(t *testing.T) {
	assert.Equal(t, 6, stage(t, active("P1a", "C2"), chest("C2", "gem"), gear("P1a", "Crowbar")).play("bash").view().Points)
	stage(t, active("P1b", "F1"), put("P2b", "F2"), gear("P2b", "Dagger")).play("attack F2", 5, 5, 1, 1, 6).asks(1, quake.PhaseSpoils)
	assert.EqualValues(t, 7, stage(t, gear("P1b", "Spring Heels")).view().Standings[0].Thieves[1].Move)
	for die, want := range map[int]bool{1: true, 2: false} {
		sc := stage(t, put("P2a", "C3"), fire("C3"), gear("P2a", "Wet Cloak")).play("end", 1, die)
		assert.Equal(t, want, sc.thief("P2a").Stunned)
	}
	for die, want := range map[int]quake.Fate{2: quake.FateDead, 3: quake.FateInside} {
		assert.Equal(t, want, stage(t, scale(79), put("P2a", "D4"), gear("P2a", "Wet Cloak")).play("end", 1, die).thief("P2a").Fate)
	}
	assert.False(t, stage(t, put("P2a", "C3"), fire("C3"), gear("P2a", "Beaked Mask")).play("end", 1, 1).thief("P2a").Stunned)
	chamber(t, gear("P1a", "Grapnel")).play("search", 1).asks(0, quake.PhaseEmerge)
	assert.Equal(t, 5, chamber(t, gear("P1a", "Grapnel")).play("search", 5).purses()[0])
}

func TestINN_3_EffectsThatNoDefaultPieceHas(t *testing.T) {
	c := quake.Config{Equipment: []quake.Equipment{{Name: "Stilts", Effect: quake.EffectIgnoreRubble}, {Name: "Sponge", Effect: quake.EffectIgnoreGas}}}
	assert.Equal(t, 6, stageWith(t, c, active("P1a", "F1"), rubble("F2"), gear("P1a", "Stilts")).play("go E2").view().Points)
	stageWith(t, c, active("P1a", "C5"), gear("P1a", "Sponge")).play("go den").play("go ritual")
}

func TestINN_2_APieceBreaksAfterTheDieThatOpensTheLock(t *testing.T) {
	sc := stage(t, active("P1c", "C2"), chest("C2", "gem"), gear("P1c", "Lock-Opener")).play("pick", 6)
	assert.Equal(t, []string{"gem"}, sc.thief("P1c").Carries)
	assert.True(t, sc.view().Gangs[0].Gear[0].Broken)
}

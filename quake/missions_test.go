package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestACT_4_SellEveryOneWithTheBonus(t *testing.T) {
	for want, loads := range map[int][]setting{
		4 + 2:  {put("P1a", "C2", "gem", "purse")},
		8 + 4:  {put("P1a", "C2", "gem", "purse"), put("P1d", "inn", "gem")},
		12 + 7: {put("P1a", "C2", "gem", "gem", "purse"), put("P1d", "D4", "gem")},
		16 + 7: {put("P1a", "C2", "gem", "purse"), put("P1d", "D4", "gem", "gem", "gem")},
	} {
		sc := stage(t, append(loads, ducats(0, 1))...).play("sell gem")
		v := sc.view()
		require.Equal(t, []int{1 + want, 0, 0, 0}, sc.purses())
		assert.Equal(t, []string{"purse"}, sc.thief("P1a").Carries)
		assert.Empty(t, sc.thief("P1d").Carries)
		assert.Equal(t, 4, v.Points)
		assert.Equal(t, []string{"purse", "purse", "casket"}, v.Missions)
		assert.Equal(t, []string{"gem"}, v.MissionDiscards)
		sc.refuses("sell purse", heist.ErrUsedUp, "ACT-4")
	}
}

func TestACT_4_WhatASaleNeeds(t *testing.T) {
	sc := stage(t, put("P1a", "C2", "scroll"), put("P2a", "C3", "gem"), put("P1b", "D4", "purse"), points(3))
	sc.refuses("sell scroll", heist.ErrBadTarget, "ACT-4").refuses("sell gem", heist.ErrNotHeld, "ACT-4").play("sell purse")
	sc.play("end", 1).play("sell gem")
	stage(t, put("P1a", "C2", "gem"), points(2)).refuses("sell gem", heist.ErrCannotPay, "BASE-1")
	assert.Equal(t, 13, stageWith(t, quake.Config{MissionBonus: []int{9, 0, 0}}, put("P1a", "C2", "gem")).play("sell gem").purses()[0])
}

func TestACT_6_OnlyThievesInsideSell(t *testing.T) {
	stage(t, gone("P1a", quake.FateEscaped, "gem")).refuses("sell gem", heist.ErrNotHeld, "ACT-4")
	sc := stage(t, gone("P1a", quake.FateEscaped, "gem"), active("P1b", "C2", "gem"), put("P1c", "D4", "gem"), stunned("P1c"))
	sc.play("sell gem").play("go C3")
	assert.Equal(t, 12, sc.purses()[0])
	assert.Equal(t, []string{"gem"}, sc.thief("P1a").Carries)
	assert.Equal(t, []string{"gem", "gem"}, sc.view().Sold)
}

func TestACT_4_TheLimitIsForOneTurn(t *testing.T) {
	sc := stageWith(t, quake.Config{Players: 2}, put("P1a", "C2", "gem", "purse")).play("sell gem").play("end", 1)
	assert.False(t, sc.view().Fulfilled)
	assert.Equal(t, []int{6 + 4, 0}, sc.play("end", 1).play("sell purse").purses())
}

package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
	"example.com/heist/quake/quaketest"
)

func TestTURN_1_DrawThenMilitiaThenThievesOnceEach(t *testing.T) {
	sc := stage(t, militia("F4 F6"), gone("P2d", quake.FateEscaped)).play("end", 1).asks(1, quake.PhaseMilitia)
	assert.Len(t, sc.view().Hand, 1)
	sc.refuses("activate P2a", heist.ErrBadTarget, "TURN-1").refuses("end", heist.ErrNotNow, "TURN-1").play("activate M2", 6)
	assert.Equal(t, 7, sc.view().Points)
	sc.refuses("go F5", heist.ErrNotNow, "TURN-1").refuses("stand", heist.ErrNotNow, "TURN-1").refuses("pick", heist.ErrNotNow, "TURN-1")
	for _, f := range []string{"P1a", "P2d", "M1"} {
		sc.refuses("activate "+f, heist.ErrBadTarget, "TURN-1")
	}
	sc.play("activate P2a").play("activate P2b").refuses("activate P2a", heist.ErrUsedUp, "TURN-1").play("go F5")
	require.Equal(t, space("F5"), sc.thief("P2b").At)
	for range 4 {
		sc.play("end", 1).play("activate M1", 6)
	}
	sc.play("activate P2a")
}

func TestTURN_1_NoDrawWithSevenCards(t *testing.T) {
	six := []string{"Sprint", "Sprint", "Sprint", "Haste", "Haste", "Haste"}
	assert.Len(t, stage(t, hand(1, six...)).play("end", 1).view().Hand, 7)
	assert.Len(t, stage(t, hand(1, append(six, "Haste")...)).play("end", 1).view().Hand, 7)
	assert.Len(t, stageWith(t, quake.Config{HandLimit: 6}, hand(1, six...)).play("end", 1).view().Hand, 6)
}

func TestTURN_1_EmptyDecksAreRefilled(t *testing.T) {
	sc := stage(t, put("P2a", "C2", "gem"), func(p *quaketest.Scene) {
		for _, card := range quake.DefaultConfig().Arcana {
			for range card.Count {
				p.Discards = append(p.Discards, card.Name)
			}
		}
		for _, kind := range []string{"purse", "gem", "casket", "scroll", "bracelet"} {
			p.MissionDiscards = append(p.MissionDiscards, kind, kind)
		}
		p.MissionDiscards = append(p.MissionDiscards, "scroll", "bracelet")
	})
	v := sc.play("end", 1).view()
	assert.Equal(t, []int{1, 59, 0}, []int{len(v.Hand), v.Stock, len(v.Discards)})
	v = sc.play("sell gem").view()
	assert.Equal(t, []string{"purse", "purse", "casket"}, v.Missions)
	assert.Empty(t, v.MissionDiscards)
}

func TestTURN_1_TURN_2_AGangWithNobodyInsideOnlyRollsAndPlaces(t *testing.T) {
	sc := stage(t, scale(27), militia("F4"), everyone(quake.FateDead), put("P1a", "inn"), put("P3a", "inn")).play("end", 1)
	sc.asks(1, quake.PhaseFire).play("fire C2").play("fire C3").play("fire B3").play("fire B5", 2).asks(2, quake.PhaseMilitia)
	assert.Equal(t, 30, sc.view().Scale)
	assert.Zero(t, sc.view().Standings[1].Cards)
}

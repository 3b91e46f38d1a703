package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestCARD_1_TheDeckAndSecretHands(t *testing.T) {
	sc := begin(t, quake.Config{})
	assert.Equal(t, 60-20, sc.view().Stock)
	assert.Len(t, sc.g.View(sc.s, 2).Hand, 5)
	assert.Empty(t, sc.g.View(sc.s, heist.Spectator).Hand)

	sc = stage(t, hand(1, "Haste")).refuses("play haste", heist.ErrNotHeld, "CARD-1").play("end", 1)
	assert.Equal(t, []string{"P2 draws a card."}, sc.told(quake.EventDraw))
	assert.Contains(t, sc.log.For(1), quake.Event{Kind: quake.EventDraw, Seat: 1, Name: "Low Blow"})
	assert.NotContains(t, sc.log.For(0), quake.Event{Kind: quake.EventDraw, Seat: 1, Name: "Low Blow"})
}

func TestCARD_3_CardsOnTheActiveThief(t *testing.T) {
	cards := hand(0, "Sprint", "Sprint", "Rooftops", "Keen Eye", "Steady Hand")
	sc := stage(t, cards, put("P1a", "F1"), put("P2a", "F2"), put("P1b", "F9")).refuses("play sprint", heist.ErrNotNow, "TURN-1")
	sc.play("activate P1a").play("play sprint").refuses("play sprint", heist.ErrUsedUp, "CARD-3").play("play rooftops")
	require.Equal(t, 7, sc.view().Points)
	sc.refuses("go D6", heist.ErrUnreachable, "ACT-1").play("go D5")
	sc.play("activate P1b").refuses("go D5", heist.ErrBlocked, "ACT-1").refuses("go F3", heist.ErrUnreachable, "ACT-1").play("play sprint").play("go F3")
}

func TestCARD_3_ACardComesBeforeWhatItHelps(t *testing.T) {
	setup := []setting{hand(0, "Sprint", "Keen Eye", "Steady Hand"), active("P1a", "C2"), chest("C2", "gem"), chest("C3", "gem")}
	sc := stage(t, setup...).play("go C3").refuses("play sprint", heist.ErrNotNow, "CARD-3").play("play keen-eye").play("pick", 6)
	assert.Equal(t, []string{"gem"}, sc.thief("P1a").Carries)
	stage(t, setup...).play("bash").refuses("play keen-eye", heist.ErrNotNow, "CARD-3").play("play sprint")
	assert.NotEmpty(t, stage(t, setup...).play("play steady-hand").play("pick", 5, 4).thief("P1a").Carries)
	assert.Empty(t, stage(t, setup...).play("play steady-hand").play("pick", 5, 5).thief("P1a").Carries)
	stage(t, setup...).play("play steady-hand").play("pick", 1)
}

func TestCARD_4_CardsForTheGang(t *testing.T) {
	assert.Equal(t, 3, stage(t, points(0), hand(0, "Haste", "Frenzy")).play("play haste").play("play frenzy").view().Points)
	racket, tribute := []setting{hand(0, "Racket"), ducats(0, 9), ducats(2, 5), ducats(3, 5)}, quake.DefaultConfig()
	assert.Equal(t, []int{10, 0, 4, 5}, stage(t, racket...).play("play racket").purses())
	tribute.Arcana[10].Effect = quake.EffectTakeDucats
	assert.Equal(t, []int{11, 0, 4, 4}, stageWith(t, tribute, racket...).play("play racket").purses())

	sc := stage(t, hand(0, "Shovel"), rubble("D4 D5"), fire("C2")).refuses("play shovel C2", heist.ErrBadTarget, "CARD-4").play("play shovel D4")
	assert.Equal(t, spaces("D5"), sc.view().Rubble)

	stage(t, hand(0, "Tip-Off")).refuses("play tip-off", heist.ErrBadTarget, "CARD-4")
	sc = stage(t, hand(0, "Tip-Off"), militia("F1"), active("P1a", "C2"), points(1)).play("play tip-off")
	sc.asks(0, quake.PhaseMilitia).refuses("activate M2", heist.ErrBadTarget, "TURN-1").play("activate M1", 1).play("go F2").play("go C3")
	assert.Equal(t, space("C3"), sc.thief("P1a").At)
}

package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestSCORE_1_TheSum(t *testing.T) {
	setup := []setting{
		ducats(0, 10), gone("P1a", quake.FateEscaped, "gem", "gem", "casket"), gone("P1b", quake.FateDead),
		put("P1c", "C2", "casket"), gear("P1a", "Dagger"), gear("P1b", "Grapnel"),
	}
	sc := stage(t, setup...)
	assert.Equal(t, 10+13-3-6-4, sc.g.Score(sc.s, 0))
	assert.Equal(t, -12, sc.g.Score(sc.s, 1))
	sc = stageWith(t, quake.Config{NoDeathPenalty: true}, setup...)
	assert.Equal(t, 10+13-6-4, sc.g.Score(sc.s, 0))
	assert.Zero(t, sc.g.Score(sc.s, 4))
}

func TestSCORE_1_Ties(t *testing.T) {
	winners := func(settings ...setting) string {
		sc := stage(t, append(settings, scale(97))...).play("end", 1)
		return sc.g.Status(sc.s).Winners.String()
	}
	assert.Equal(t, "P3", winners(ducats(1, 3), gone("P3a", quake.FateEscaped)))
	assert.Equal(t, "P2, P4", winners(ducats(1, 3), ducats(3, 3)))
	assert.Equal(t, "P2", winners(ducats(1, 13), gone("P1a", quake.FateEscaped), gone("P1b", quake.FateEscaped), gone("P1c", quake.FateEscaped),
		gone("P1d", quake.FateEscaped), turn(1)))
}

func TestSCORE_1_TheGameEndsWhenNobodyIsInside(t *testing.T) {
	for _, sc := range []*scene{
		stage(t, everyone(quake.FateDead), active("P1a", "F1"), scale(56)).play("escape"),
		stage(t, everyone(quake.FateDead), active("P1a", "secret"), scale(56), ducats(0, 1)).play("search", 1),
		stage(t, everyone(quake.FateDead), put("P2a", "C2", "gem"), fire("C2"), ducats(0, 1)).play("end", 1, 1),
		stage(t, everyone(quake.FateDead), put("P1a", "D4"), scale(79), ducats(0, 1)).play("end", 1, 1),
	} {
		require.Equal(t, heist.Status{Winners: heist.Seat(0).Only(), Ending: "district empty"}, sc.g.Status(sc.s))
		assert.Equal(t, []string{"The game is over (district empty), and P1 wins."}, sc.told(quake.EventGameOver))
	}
}

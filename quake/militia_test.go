package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func patrol(t *testing.T, die int, settings ...setting) *scene {
	t.Helper()
	return stage(t, append([]setting{phase(quake.PhaseMilitia), militia("F1 F9")}, settings...)...).play("activate M1", die)
}

func TestMIL_1_HeMovesUpToHisRoll(t *testing.T) {
	assert.Equal(t, space("F1"), patrol(t, 6).asks(0, quake.PhaseAct).view().Militia[0])
	assert.Equal(t, space("F1"), patrol(t, 5).asks(0, quake.PhasePatrol).play("pass").asks(0, quake.PhaseAct).view().Militia[0])
	sc := patrol(t, 2, put("P1a", "G2"))
	assert.Equal(t, spaces("E2 F2 F3"), sc.targets(quake.MoveGo))
	sc.refuses("go D2", heist.ErrUnreachable, "MIL-1").refuses("go G2", heist.ErrBlocked, "ACT-1").refuses("attack G2", heist.ErrBadTarget, "ACT-3")
	assert.Equal(t, space("F3"), sc.play("go F3").view().Militia[0])
	patrol(t, 5, put("P1a", "F2")).refuses("go E2", heist.ErrUnreachable, "MIL-1")
}

func TestMIL_1_ABeatenThiefPaysAndFlees(t *testing.T) {
	for has, left := range map[int]int{5: 3, 1: 0} {
		sc := patrol(t, 1, put("P2b", "F2", "gem"), ducats(1, has)).play("attack F2", 5, 1, 5, 5)
		sc.asks(0, quake.PhasePush).play("push F5").asks(0, quake.PhaseAct)
		require.Equal(t, []int{0, left, 0, 0}, sc.purses(), "he wins a tie whatever the sums, and the bank is paid")
		assert.Equal(t, quake.Thief{At: space("F5"), Carries: []string{"gem"}}, sc.thief("P2b"))
		assert.Equal(t, space("F2"), sc.view().Militia[0])
	}
}

func TestMIL_2_ABeatenMilitiamanOnlyFlees(t *testing.T) {
	sc := patrol(t, 1, put("P2b", "F2"), ducats(0, 5), hand(0, "Low Blow"), hand(1, "Low Blow")).play("attack F2")
	sc.asks(1, quake.PhaseDefend).play("play low-blow", 1, 1, 1, 1, 6)
	assert.Empty(t, sc.told(quake.EventStun))
	sc.asks(1, quake.PhasePush).play("push F5").asks(0, quake.PhaseAct)
	assert.Equal(t, space("F5"), sc.view().Militia[0])
	assert.Equal(t, []int{5, 0, 0, 0}, sc.purses())
}

func TestMIL_1_FIGHT_2_HeStunsByTwoLikeAnyWinner(t *testing.T) {
	assert.True(t, patrol(t, 1, put("P2b", "F2")).play("attack F2", 5, 1, 3, 3).thief("P2b").Stunned)
}

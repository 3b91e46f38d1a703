package legocity_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
)

// atH2 has a thief land between the post office (G1) and the lighthouse (H1).
// With left given, those buildings hold all the money that is not stolen.
func atH2(t *testing.T, stolen int, helicopter, left string) *table {
	t.Helper()
	c, p := plain, scene(1, 1, "H3 A3 - - E3 D6")
	p.Stolen, p.Helicopter, p.Money = stolen, helicopter, strings.Fields(left)
	if left != "" {
		c = money
	}
	return sit(t, c, p).play("go t1 H2")
}

func TestPART_3_OneRollGivesSevenSixthsAndTwoAlarmsInThree(t *testing.T) {
	tb := atH2(t, 0, "", "")
	stacks, alarm := new(big.Rat), new(big.Rat)
	steal := legocity.Move{Kind: legocity.MoveSteal, At: cell("H1")}
	for o, err := range heist.Outcomes(tb.g, tb.s, legocity.Thieves, steal, 100) {
		require.NoError(t, err)
		v := tb.g.View(o.Value.State, 0)
		stacks.Add(stacks, new(big.Rat).Mul(o.Odds, big.NewRat(int64(v.Stolen), 1)))
		if v.Phase == legocity.PhaseAlarm {
			alarm.Add(alarm, o.Odds)
		}
	}
	assert.Equal(t, "7/6", stacks.String())
	assert.Equal(t, "2/3", alarm.String())
}

func TestSTEAL_1_ATheftIsOptionalAndNextToTheLanding(t *testing.T) {
	tb := atH2(t, 0, "", "").asks(legocity.PhaseSteal, legocity.Thieves, 1)
	assert.Equal(t, []string{"steal post-office", "steal lighthouse", "pass"}, tb.moves(""))
	tb.refuses("steal bank", heist.ErrUnreachable, "STEAL-1").refuses("steal C3", heist.ErrBadTarget, "STEAL-1")
	tb.refuses("go t1 H3", heist.ErrNotNow, "STEAL-1")
	assert.Equal(t, "Thief 1 lies low. The police turn up the 2.", tb.play("pass").story())
	assert.Zero(t, tb.view().Stolen)
	// An officer next to a building is asked nothing.
	tb.play("go o1 F2").asks(legocity.PhaseMove, legocity.Thieves, 3)
}

func TestSTEAL_2_TheFaces(t *testing.T) {
	for roll, stolen := range map[int]int{1: 5, 2: 5, 3: 4, 4: 4, 5: 4, 6: 3} {
		tb := atH2(t, 3, "", "").play("steal lighthouse", roll)
		assert.Equal(t, stolen, tb.view().Stolen)
		if roll <= 2 {
			tb.asks(legocity.PhaseMove, legocity.Police, 2)
		} else {
			tb.asks(legocity.PhaseAlarm, legocity.Police, 1)
		}
	}
	assert.Equal(t, "Thief 1 tries the lighthouse and rolls green and blue. The thieves take 1 from the lighthouse, "+
		"and have 4 of the 10 stacks. The alarm goes off.", atH2(t, 3, "", "").play("steal lighthouse", greenBlue).story())
}

func TestSTEAL_3_ThePoliceMoveTheHelicopterOrLeaveIt(t *testing.T) {
	tb := atH2(t, 0, "", "").play("steal lighthouse", blue)
	assert.Len(t, tb.moves("helicopter"), 10)

	tb = atH2(t, 0, "bank", "").play("steal lighthouse", blue)
	tb.refuses("helicopter bank", heist.ErrBadTarget, "STEAL-3").refuses("go o1 D3", heist.ErrNotNow, "STEAL-3")
	left := *tb
	assert.Equal(t, "bank", left.play("pass").asks(legocity.PhaseMove, legocity.Police, 2).view().Helicopter)
	assert.Equal(t, "toy shop", tb.play("helicopter toy-shop").asks(legocity.PhaseMove, legocity.Police, 2).view().Helicopter)
}

func TestSTEAL_4_NothingIsStolenUnderTheHelicopter(t *testing.T) {
	tb := atH2(t, 0, "lighthouse", "").refuses("steal lighthouse", heist.ErrBlocked, "STEAL-4")
	assert.Equal(t, []string{"steal post-office", "pass"}, tb.moves(""))

	p := scene(1, 1, "C3 - - - E3 D6")
	p.Helicopter = "jeweller"
	sit(t, plain, p).play("go t1 C2").asks(legocity.PhaseMove, legocity.Police, 2)
}

func TestSTEAL_5_OneCommonPile(t *testing.T) {
	tb := sit(t, plain, scene(1, 1, "C3 A5 - - E3 D6")).play("go t1 C2").play("steal jeweller", green, 2)
	tb.play("go o2 E7", 3).play("go t2 B3").play("steal jeweller", green)
	assert.Equal(t, 4, tb.view().Stolen, "a building can be robbed again")
	assert.Equal(t, 10, atH2(t, 9, "", "").play("steal lighthouse", green).view().Stolen, "green takes a last single stack")
}

func TestSTEAL_5_STEAL_6_MoneyOnBuildings(t *testing.T) {
	t.Run("an empty building cannot be robbed", func(t *testing.T) {
		atH2(t, 8, "", "A1 H1").refuses("steal post-office", heist.ErrUsedUp, "STEAL-5")
		atH2(t, 8, "", "A1 B2").asks(legocity.PhaseMove, legocity.Police, 2)
	})
	t.Run("blue leaves the stack, and green and blue takes it", func(t *testing.T) {
		assert.Equal(t, cells("A1 H1"), atH2(t, 8, "", "A1 H1").play("steal lighthouse", blue).view().Money)
		assert.Equal(t, cells("A1"), atH2(t, 8, "", "A1 H1").play("steal lighthouse", greenBlue).view().Money)
	})
	t.Run("the thieves choose the second stack", func(t *testing.T) {
		tb := atH2(t, 6, "bank", "A1 H1 B2 A7").play("steal lighthouse", green).asks(legocity.PhaseTake, legocity.Thieves, 1)
		assert.Equal(t, []string{"take jeweller", "take bakery"}, tb.moves(""))
		tb.refuses("take bank", heist.ErrBlocked, "STEAL-4").refuses("take museum", heist.ErrUsedUp, "STEAL-5")
		tb.refuses("pass", heist.ErrNotNow, "STEAL-5").play("take bakery").asks(legocity.PhaseMove, legocity.Police, 2)
		assert.Equal(t, cells("A1 B2"), tb.view().Money)
		assert.Equal(t, 8, tb.view().Stolen)
		assert.Equal(t, "bank", tb.view().Helicopter)
	})
	t.Run("the helicopter leaves the last stack", func(t *testing.T) {
		tb := atH2(t, 8, "bank", "A1 H1").play("steal lighthouse", green)
		assert.Contains(t, tb.story(), "The helicopter leaves the bank, which holds the last stack.")
		tb.play("take bank").won(legocity.Thieves, legocity.EndingStolen)

		tb = atH2(t, 9, "museum", "H1").play("steal lighthouse", blue).play("helicopter lighthouse")
		assert.Empty(t, tb.view().Helicopter)
	})
}

func TestEND_2_END_3_TheTenthStackWinsBeforeTheAlarm(t *testing.T) {
	tb := atH2(t, 9, "", "").play("steal lighthouse", greenBlue)
	tb.won(legocity.Thieves, legocity.EndingStolen)
	assert.NotContains(t, tb.story(), "alarm")
	atH2(t, 8, "", "").play("steal lighthouse", green).won(legocity.Thieves, legocity.EndingStolen)
	atH2(t, 8, "", "").play("steal lighthouse", greenBlue).asks(legocity.PhaseAlarm, legocity.Police, 1)
	atH2(t, 9, "", "H1").play("steal lighthouse", green).won(legocity.Thieves, legocity.EndingStolen)
}

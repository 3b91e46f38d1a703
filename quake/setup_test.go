package quake_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestBASE_1_BASE_2_LOOT_1_TheSetup(t *testing.T) {
	v := begin(t, quake.Config{}).view()
	counts, kinds := map[string]int{}, map[string]int{}
	for _, c := range v.Chests {
		counts[c.Treasure]++
	}
	for _, s := range standard.Board().Spaces {
		kinds[s.Kind]++
	}
	assert.Equal(t, map[string]int{"purse": 6, "scroll": 5, "bracelet": 5, "gem": 4, "casket": 4}, counts)
	assert.Equal(t, []int{24, 16, 2}, []int{kinds["room"], kinds["exit"], kinds["pentacle"]})
	for i, value := range []int{2, 2, 3, 4, 5} {
		assert.Equal(t, []int{value, 3}, []int{v.Treasures[i].Value, v.Treasures[i].Missions})
	}
	assert.Len(t, v.Missions, 3)
	assert.Equal(t, spaces("F4 F6"), v.Militia[:])
	for seat := range v.Gangs {
		assert.Equal(t, []int{0, 5}, []int{v.Gangs[seat].Ducats, v.Standings[seat].Cards})
	}
	assert.Equal(t, []int{4, 4, 4, 4}, begin(t, quake.Config{StartingDucats: 4}).purses())
}

func TestINN_1_INN_2_TheDraftSnakesFromTheFirstSeat(t *testing.T) {
	sc := begin(t, quake.Config{})
	require.Len(t, sc.view().Offer, 9)
	sc.asks(0, quake.PhaseDraft).refuses("equip dagger P4a", heist.ErrBadTarget, "INN-2").play("equip dagger P1b")
	sc.refuses("equip dagger P2a", heist.ErrUsedUp, "INN-1")
	for _, seat := range []heist.Seat{1, 2, 3, 3, 2, 1} {
		sc.asks(seat, quake.PhaseDraft).play("pass")
	}
	sc.asks(0, quake.PhaseDraft).refuses("equip grapnel P1b", heist.ErrUsedUp, "INN-2")
	v := sc.play("equip grapnel P1c").asks(3, quake.PhaseDeploy).view()
	assert.Equal(t, []quake.Gear{{Name: "Dagger", Holder: quake.ThiefOf(0, 1)}, {Name: "Grapnel", Holder: quake.ThiefOf(0, 2)}}, v.Gangs[0].Gear)
	assert.Equal(t, 4, v.Standings[0].Debt)
}

func TestINN_2_InVersion1TheLastSeatStartsAndAThiefHoldsTwo(t *testing.T) {
	sc := begin(t, quake.Config{Rules: 1}).asks(3, quake.PhaseDraft).play("equip dagger P4b")
	for _, seat := range []heist.Seat{2, 1, 0, 0, 1, 2} {
		sc.asks(seat, quake.PhaseDraft).play("pass")
	}
	assert.Len(t, sc.asks(3, quake.PhaseDraft).play("equip grapnel P4b").view().Gangs[3].Gear, 2)
}

func TestINN_1_ADraftOfVersion1GoesOnWithTwoPiecesAGang(t *testing.T) {
	sc := begin(t, quake.Config{Rules: 1}).play("equip dagger P4b")
	sc.g, sc.s = standard, must(standard.FromPosition(version1.Position(sc.s)))
	sc.play("pass").play("pass").play("equip grapnel P4a").refuses("equip crowbar P4c", heist.ErrUsedUp, "INN-2").play("pass")
}

func TestBASE_2_BASE_3_BASE_4_DeployingGoesRoundFromTheLastSeat(t *testing.T) {
	for players := 2; players <= 4; players++ {
		sc := begin(t, quake.Config{Players: players, NoInn: true})
		for i, exit := range spaces(but("", "exit"))[:4*players] {
			seat := heist.Seat(players - 1 - i%players)
			thief := quake.ThiefOf(seat, 3-i/players).String()
			sc.asks(seat, quake.PhaseDeploy).refuses("deploy "+thief+" C1", heist.ErrBadTarget, "BASE-2")
			if i >= players {
				sc.refuses("deploy "+thief+" B1", heist.ErrBadTarget, "BASE-2").refuses("deploy "+seat.String()+"d J9", heist.ErrBadTarget, "BASE-2")
			}
			var seismic []int
			if i == 4*players-1 {
				seismic = []int{4}
			}
			sc.play("deploy "+thief+" "+exit.String(), seismic...)
		}
		assert.Equal(t, 4, sc.asks(0, quake.PhaseMilitia).view().Scale)
	}
}

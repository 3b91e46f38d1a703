package robnrun_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
	"example.com/heist/robnrun/robnruntest"
)

// ending returns a table on which "play acid" opens the safes, and "pass" fails.
func ending(t tester, c Config, safes []int, change func(p *Position)) *table {
	t.Helper()
	return robbing(t, c, safes, "acid ram").edit(func(p *Position) {
		for _, number := range safes {
			p.FaceUp += c.Safes[number-1].Needs
		}
		p.FaceUp, p.Idle, p.Phase = p.FaceUp.Minus(cards("acid")), 3, PhasePlay
		change(p)
	})
}

// getaway returns a table on which P1 may spend gold after robbing B1.
func getaway(t tester, c Config, change func(p *Position)) *table {
	t.Helper()
	return stage(t, c, robnruntest.Scene{Phase: PhaseGetaway, Succeeded: true, UsedSafes: []int{easySafe}}).edit(change)
}

func TestRUN_1_SuccessPaysAndMovesTheCarASquareASafe(t *testing.T) {
	at := ending(t, driving(plain(2)), []int{easySafe, doubleSafe, fineSafe}, func(p *Position) { p.Cubes.Blue = 3 }).do("play acid")
	v := at.view(p2)
	assert.Equal(t, [4]int{3 + 6, 8, 0, 1}, [4]int{v.Gold, v.Car, v.Police, v.Pursuit})
	v = at.do("done").view(p2)
	assert.Equal(t, [3]int{1, 0, 5}, [3]int{v.Police, v.Buildings[0].Safes, v.SafeStack})
	assert.Equal(t, heist.SetOf(1, 2, 3), v.UsedSafes)
}

func TestRUN_1_FailureBringsThePoliceAndOneNewSafe(t *testing.T) {
	for stack, want := range map[int][2]int{5: {1, 4}, 1: {1, 0}, 0: {0, 0}} {
		v := ending(t, plain(2), []int{easySafe, doubleSafe}, func(p *Position) { p.SafeStack = stack }).do("pass").view(p2)
		assert.Equal(t, want, [2]int{v.Buildings[0].Safes, v.SafeStack})
		assert.Equal(t, [3]int{3, 5, 2}, [3]int{v.Gold, v.Car, v.Police})
		assert.Equal(t, heist.SetOf(1, 2), v.UsedSafes)
	}
}

func TestRUN_2_CubesReachedOrPassedGoOnTheirScales(t *testing.T) {
	at := ending(t, driving(plain(2)), []int{easySafe, doubleSafe, fineSafe}, func(p *Position) { p.Route = [5]Colour{Red, Blue, Green, Red, Red} })
	p := at.do("play acid").position()
	assert.Equal(t, Cubes{Red: 1, Blue: 1}, p.Cubes)
	assert.Equal(t, [5]Colour{NoColour, NoColour, Green, Red, Red}, p.Route)
	assert.Contains(t, at.told(p2), "The blue cube on R8 goes on its scale.")
	assert.Equal(t, Cubes{Green: 1, Red: 1, Blue: 1}, at.do("drive", "drive").position().Cubes)
}

func TestRUN_3_ADealerRemovesOneCubeOnceForTwoGold(t *testing.T) {
	cubes := func(p *Position) { p.Gold, p.Cubes, p.Route[1] = 9, Cubes{Red: 2}, Green }
	at := getaway(t, driving(plain(3)), cubes)
	assert.Equal(t, []string{"dealer red", "dealer R8", "drive", "done"}, at.moves(""))
	at.refuses("dealer blue", heist.ErrBadTarget, "RUN-3")
	at.refuses("dealer R6", heist.ErrBadTarget, "RUN-3")
	at.refuses("dealer R7", heist.ErrBadTarget, "RUN-3")
	p := at.do("dealer red").position()
	assert.Equal(t, [2]int{7, 1}, [2]int{p.Gold, p.Cubes.Red})
	assert.Equal(t, [4]bool{true}, p.DealersUsed)
	at.refuses("dealer R8", heist.ErrUsedUp, "RUN-3")

	c := driving(plain(3))
	c.Dealers = []Quarter{SouthEast, NorthWest, SouthEast, NorthWest}
	at = getaway(t, c, cubes).do("dealer R8", "dealer red")
	assert.Equal(t, [4]bool{false, true, false, true}, at.position().DealersUsed)
	assert.Equal(t, [5]Colour{}, at.position().Route)
	assert.Equal(t, []string{"P1 pays a dealer 2 gold to remove the green cube on R8.", "P1 pays a dealer 2 gold to remove a cube from the red scale."}, at.told(p2))

	at.edit(func(p *Position) { p.Building = 3 }).refuses("dealer red", heist.ErrUnreachable, "RUN-3")
	at.edit(func(p *Position) { p.Building, p.Gold = 7, 1 }).refuses("dealer red", heist.ErrCannotPay, "RUN-3")
	at.edit(func(p *Position) { p.Gold = 2 }).do("dealer red")
}

func TestRUN_3_FourGoldDrivesASquareBeforeThePoliceMove(t *testing.T) {
	at := getaway(t, driving(plain(3)), func(p *Position) { p.Gold, p.Police, p.Succeeded = 8, 4, false })
	v := at.do("drive").view(p1)
	assert.Equal(t, [3]int{4, 6, 4}, [3]int{v.Gold, v.Car, v.Police})
	v = at.do("drive").view(p1)
	assert.Equal(t, [3]int{0, 7, 6}, [3]int{v.Gold, v.Car, v.Police}, "with nothing left to buy, the police move")
	assert.Equal(t, PhaseTarget, v.Phase)
	getaway(t, driving(plain(3)), func(*Position) {}).refuses("drive", heist.ErrCannotPay, "RUN-3")
}

func TestRUN_4_Endings(t *testing.T) {
	lastSafe := func(p *Position) { p.Buildings, p.SafeStack, p.Gold = make([]int, 8), 0, 0 }
	for _, tc := range []struct {
		name   string
		change func(p *Position)
		move   string
		want   heist.Status
	}{
		{"at the airport", func(p *Position) { p.Car, p.Police = 14, 13 }, "play acid", heist.Status{Winners: 0b11, Ending: "escaped"}},
		{"at the airport with the last safe", func(p *Position) { lastSafe(p); p.Car = 14 }, "play acid", heist.Status{Winners: 0b11, Ending: "escaped"}},
		{"short of the airport", func(p *Position) { p.Car, p.Gold = 12, 0 }, "play acid", heist.Status{Due: p2.Only()}},
		{"the police reach the car", func(p *Position) { p.Police = 3 }, "pass", heist.Status{Ending: "caught"}},
		{"the police would pass the car", func(p *Position) { p.Police = 4 }, "pass", heist.Status{Ending: "caught"}},
		{"the police stop short", func(p *Position) { p.Police = 2 }, "pass", heist.Status{Due: p2.Only()}},
		{"caught at the last safe", func(p *Position) { lastSafe(p); p.Police = 3 }, "pass", heist.Status{Ending: "caught"}},
		{"no safe is left", lastSafe, "play acid", heist.Status{Ending: "no safes left"}},
		{"only the stack has safes", func(p *Position) { lastSafe(p); p.SafeStack = 5 }, "play acid", heist.Status{Ending: "no safes left"}},
		{"a failure restocks the last building", func(p *Position) { lastSafe(p); p.SafeStack = 1 }, "pass", heist.Status{Due: p2.Only()}},
	} {
		at := ending(t, plain(2), []int{easySafe, doubleSafe}, tc.change).do(tc.move)
		assert.Equal(t, tc.want, at.g.Status(at.s), tc.name)
		last := map[string]EventKind{"escaped": EventEscaped, "caught": EventCaught, "no safes left": EventNoSafes, "": EventBoss}[tc.want.Ending]
		assert.Equal(t, last.String(), at.log.Entries()[at.log.Len()-1].Event.Kind.String(), tc.name)
	}
}

func TestRUN_5_TheToolsAreGathered(t *testing.T) {
	at := ending(t, plain(2), []int{easySafe}, func(p *Position) { p.Bin, p.Alarm, p.Idle = cards("ram acid"), cards("id-card"), 2 })
	v := at.do("pass", "rob B2").view(p1)
	assert.Equal(t, [4]int{56 - 7, 0, 0, 0}, [4]int{v.StackCount, v.BinCount, v.Wrong, v.FaceUp.Len()})
}

func TestRUN_6_BlueIsReadLast(t *testing.T) {
	at := ending(t, plain(2), []int{easySafe}, func(p *Position) { p.Cubes.Blue = 1 }).do("pass")
	assert.Equal(t, 3, at.view(p1).Pursuit)
	assert.Equal(t, 2, at.do("dealer blue").view(p1).Police)
}

func TestTheHouseNumbersAreConfig(t *testing.T) {
	c := driving(plain(3))
	c.RouteLength, c.PoliceLead, c.PoliceOnSuccess, c.PoliceOnFailure, c.DealerPrice, c.DrivePrice, c.BagGold = 20, 8, new(0), 5, 1, 7, new(3)
	c.RouteCubes[0] = Blue
	at := robbing(t, c, []int{easySafe}, "acid ram", "bag ram").edit(func(p *Position) { p.FaceUp, p.Gold = cards("dynamite ram"), 4 })
	v := at.do("done", "play acid", "play bag", "dealer blue", "drive").view(p1)
	assert.Equal(t, [4]int{4 + 1 + 3 - 1 - 7, 10, 0, 19}, [4]int{v.Gold, v.Car, v.Police, v.Airport})
	assert.Equal(t, 5, at.do("rob B2", "done", "pass", "pass", "done", "pass", "pass").view(p1).Police)
}

package robnrun_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestSET_1_FourQuartersLieRoundTheRoute(t *testing.T) {
	for _, c := range []Config{{}, extreme()} {
		g := newGame(t, c)
		c, board := g.Config(), g.Board()
		places := map[[2]int]bool{}
		for i, space := range board.Spaces {
			places[[2]int{space.X, space.Y}] = true
			if i < c.RouteLength {
				assert.Equal(t, [2]int{i, 1}, [2]int{space.X, space.Y})
				continue
			}
			b := c.Buildings[i-c.RouteLength]
			assert.Equal(t, b.Name, space.Name)
			assert.Equal(t, b.Quarter == NorthWest || b.Quarter == NorthEast, space.Y == 0)
			assert.Equal(t, b.Quarter == NorthWest || b.Quarter == SouthWest, space.X < c.RouteLength/2)
		}
		assert.Len(t, places, c.RouteLength+len(c.Buildings), "no two spaces share a place")
	}
}

func TestSET_2_ElevenSafesInEightBuildingsAndFiveInTheStack(t *testing.T) {
	v := start(t, Config{}).view(p2)
	perQuarter, bySafes := map[Quarter]int{}, map[int]int{}
	for _, b := range v.Buildings {
		perQuarter[b.Quarter]++
		bySafes[b.Safes]++
	}
	assert.Equal(t, map[Quarter]int{NorthWest: 2, NorthEast: 2, SouthWest: 2, SouthEast: 2}, perQuarter)
	assert.Equal(t, map[int]int{1: 5, 2: 3}, bySafes)
	assert.Equal(t, 5, v.SafeStack)
	start(t, Config{}).refuses("rob B9", heist.ErrBadTarget, "SET-2")
}

func TestSET_3_SeventyFacesWithMoreGoldInHarderSafes(t *testing.T) {
	faces := map[Tools]bool{}
	for _, safe := range DefaultConfig().Safes {
		faces[safe.Needs] = true
		assert.Equal(t, map[int]int{3: 1, 4: 2, 5: 3}[safe.Needs.Len()], safe.Gold)
	}
	assert.Len(t, faces, 70)
}

func TestSET_3_AUsedSafeIsShownAndNeverDrawnAgain(t *testing.T) {
	at := robbing(t, plain(2), []int{easySafe}, "dynamite ram").edit(func(p *Position) { p.FaceUp = cards("ram acid") })
	at.do("done", "play dynamite")
	assert.Contains(t, at.told(heist.Spectator), "Safe 1 held 1 gold and needed dynamite, ram, acid.")
	assert.Equal(t, heist.SetOf(easySafe), at.view(p2).UsedSafes)

	draws := heist.Recording(heist.Seeded(1))
	at.c = draws
	at.do("rob B2")
	assert.Equal(t, heist.Below(71).Without(0).Without(easySafe), draws.Draws[0].From)
	assert.Equal(t, draws.Draws[0].From.Without(draws.Outcomes[0]), draws.Draws[1].From)
}

func TestSET_4_ThreeGoldToStart(t *testing.T) { assert.Equal(t, 3, start(t, Config{}).view(p1).Gold) }

func TestSET_5_EightOfEachToolAndFiveBagsUnlessTwoPlay(t *testing.T) {
	for players, bags := range map[int]int{2: 0, 3: 5, 5: 5} {
		at, draws := start(t, plain(players)), heist.Recording(heist.Seeded(1))
		at.c = draws
		at.do("rob B1")
		stack, faces := draws.Draws[1], map[string]int{"bag": 0}
		for card := range stack.From.All() {
			faces[at.g.OutcomeName(stack, card)]++
		}
		assert.Equal(t, "tool card for P2", stack.What)
		assert.Equal(t, map[string]int{"dynamite": 8, "ram": 8, "jackhammer": 8, "flashlight": 8, "id-card": 8, "stethoscope": 8, "acid": 8, "bag": bags}, faces)
	}
}

func TestSET_6_Groups(t *testing.T) {
	assert.Equal(t, Groups{Heavy: cards("dynamite ram jackhammer"), Chemicals: cards("dynamite acid"), Fine: cards("flashlight id-card stethoscope")}, DefaultConfig().Groups)

	c := plain(2, ClueGroup)
	c.Groups.Chemicals = cards("flashlight")
	assert.Equal(t, []string{"clue 10 chemicals", "clue 10 fine"}, robbing(t, c, []int{fineSafe}, "ram ram").moves("clue 10 "))
}

func TestSET_7_AScenarioPlacesCluesDealersAndCubes(t *testing.T) {
	c := plain(3, 16, 9)
	c.Station, c.RouteCubes = &Cubes{Yellow: 1, Green: 2, Red: 3, Blue: 4}, []Colour{Red, NoColour, Blue, Green, Yellow}
	c.Dealers = []Quarter{SouthEast, SouthEast, NorthWest, NorthEast}
	v := start(t, c).view(p1)
	assert.Equal(t, [5]Mark{{6, Red}, {8, NoColour}, {10, Blue}, {11, Green}, {12, Yellow}}, v.Route)
	assert.Equal(t, [4]Scale{{Yellow, 1, 5}, {Green, 2, 4}, {Red, 3, 0}, {Blue, 4, 2}}, v.Scales)
	assert.Equal(t, [4]Dealer{{Quarter: SouthEast}, {Quarter: SouthEast}, {Quarter: NorthWest}, {Quarter: NorthEast}}, v.Dealers)
	assert.Equal(t, ClueCard{Clue: 16, Title: "listen to the crew"}, v.Clues[5])
}

func TestSET_8_FiveAheadWithTenToGo(t *testing.T) {
	at := start(t, Config{})
	v, spaces := at.view(p1), at.g.Board().Spaces
	assert.Equal(t, [3]int{0, 5, 15}, [3]int{v.Police, v.Car, v.Airport})
	assert.Equal(t, heist.Space{ID: "R0", Kind: "station", Name: "Police station", Y: 1, Next: []string{"R1"}}, spaces[0])
	assert.Equal(t, heist.Space{ID: "R15", Kind: "airport", Name: "Airport", X: 15, Y: 1}, spaces[15])
}

func TestSET_9_SET_10_TheBossPassesClockwiseFromP1(t *testing.T) {
	at := start(t, plain(3)).edit(func(p *Position) { p.Car, p.Gold = 14, 0 })
	for i, boss := range []heist.Seat{p1, p2, p3, p1} {
		assert.Equal(t, boss.Only(), at.due())
		assert.Equal(t, i+1, at.view(p1).Robbery)
		assert.Equal(t, []string{"boss", "crew", ""}, []string{at.g.Role(at.s, boss), at.g.Role(at.s, (boss+1)%3), at.g.Role(at.s, p4)})
		at.do("rob B1", "done", "pass", "pass", "done", "pass", "pass")
	}
}

func TestAlarmScales(t *testing.T) {
	for _, tc := range []struct {
		name    string
		colour  Colour
		players int
		values  []int
	}{
		{"ALARM-1 yellow", Yellow, 4, []int{6, 5, 4, 3, 3}},
		{"ALARM-2 green for 2", Green, 2, []int{8, 7, 6, 5, 5}},
		{"ALARM-2 green for 3", Green, 3, []int{7, 6, 5, 4, 4}},
		{"ALARM-2 green for 4", Green, 4, []int{5, 4, 3, 2, 2}},
		{"ALARM-2 green for 5", Green, 5, []int{4, 3, 2, 2, 2}},
		{"ALARM-3 red for 2", Red, 2, []int{4, 3, 2, 1, 1}},
		{"ALARM-3 red for 3", Red, 3, []int{2, 1, 1, 0, 0}},
		{"ALARM-3 red for 4", Red, 4, []int{2, 1, 1, 0, 0}},
		{"ALARM-3 red for 5", Red, 5, []int{2, 1, 1, 0, 0}},
		{"ALARM-4 blue", Blue, 4, []int{0, 1, 1, 2, 2}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			for cubes, want := range tc.values {
				c := plain(tc.players)
				c.Scales = Scales{}
				at := start(t, c).edit(func(p *Position) {
					*map[Colour]*int{Yellow: &p.Cubes.Yellow, Green: &p.Cubes.Green, Red: &p.Cubes.Red, Blue: &p.Cubes.Blue}[tc.colour] = cubes
					p.Gold = 0
				})
				// Play a robbery in which the crew only pass, and see what the scales did.
				got := map[Colour]int{Yellow: 6, Red: -1}
				for at.do("rob B1"); at.view(p1).Phase == PhaseLayout; got[Yellow]-- {
					at.do(at.moves("shelve")[0])
				}
				for got[Green] = at.view(p1).Hands[p2].Count; at.view(p1).Phase == PhaseClues; got[Red]++ {
					at.do("done").do(slices.Repeat([]string{"pass"}, tc.players-1)...)
				}
				got[Blue] = at.view(p1).Police - 2
				assert.Equal(t, want, got[tc.colour], "with %d cubes", cubes)
			}
		})
	}
}

func TestAStateFromElsewhereIsRefused(t *testing.T) {
	g := newGame(t, Config{})
	for _, s := range []State{{}, start(t, Config{Players: 3}).s} {
		assert.Equal(t, heist.Status{Ending: heist.NotStarted}, g.Status(s))
		assert.Empty(t, g.Moves(s, p1, nil))
		assert.ErrorIs(t, g.Check(s, p1, Move{Kind: MoveRob, Number: 1}), heist.ErrNotStarted)
		assert.Equal(t, "Rob 'n Run: the game has not started.\n", g.View(s, p1).String())
		_, err := g.MarshalState(s)
		assert.ErrorIs(t, err, heist.ErrNotStarted)
	}
}

func TestNoChanceIsAnError(t *testing.T) {
	at := start(t, Config{})
	_, err := at.g.Start(nil, nil)
	assert.ErrorIs(t, err, heist.ErrNoChance)
	s, err := at.g.Apply(at.s, p1, Move{Kind: MoveRob, Number: 1}, nil, nil)
	assert.ErrorIs(t, err, heist.ErrNoChance)
	assert.Equal(t, at.s, s)
	_, err = at.g.Sample(at.view(p1), nil)
	assert.ErrorIs(t, err, heist.ErrNoChance)
}

package robnrun_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	. "example.com/heist/robnrun"
)

func version(rules int, c Config) Config {
	c.Rules = rules
	return c
}

func TestNewGamesGetVersion2(t *testing.T) {
	assert.Equal(t, 2, newGame(t, Config{}).Info().Rules)
	assert.Equal(t, 1, newGame(t, Config{Rules: 1}).Info().Rules)
}

func TestSET_3_ASafeCanNeedFourOfATool(t *testing.T) {
	for rules, want := range map[int][]int{1: {0, 1, 2}, 2: {0, 1, 2, 3, 4}} {
		for _, tool := range tools {
			var counts []int
			for _, safe := range newGame(t, Config{Rules: rules}).Config().Safes {
				counts = append(counts, safe.Needs.Count(tool))
			}
			slices.Sort(counts)
			assert.Equal(t, want, slices.Compact(counts), "%v in version %d", tool, rules)
		}
	}
}

func TestSET_3_SafesThatNeedMoreThanTheStackHoldsCannotBeOpened(t *testing.T) {
	c := plain(2)
	for i, needs := range []string{"ram ram ram ram dynamite", "ram ram ram acid", "ram ram ram flashlight"} {
		c.Safes[i].Needs = cards(needs)
	}
	at := robbing(t, c, []int{1, 2, 3}, "ram acid").edit(func(p *Position) { p.FaceUp = cards("ram ram ram ram ram ram ram dynamite acid flashlight") })
	assert.Equal(t, cards("ram ram"), at.do("done", "play ram").view(p1).Missing, "all eight rams lie face up")
	at.do("done", "pass", "done", "pass", "done", "pass", "done", "pass")
	assert.Contains(t, at.told(p2), "The alarm goes off after 4 wrong tools.")
}

func TestRUN_3_SquaresAreSoldOnlyAsAnOption(t *testing.T) {
	rich := func(p *Position) { p.Gold = 9 }
	at := getaway(t, plain(3), rich)
	at.refuses("drive", heist.ErrBlocked, "RUN-3")
	assert.Zero(t, at.view(p1).DrivePrice)
	assert.Equal(t, PhaseTarget, ending(t, plain(2), []int{easySafe}, rich).do("play acid").view(p1).Phase, "there is nothing to buy")
	for _, c := range []Config{driving(plain(3)), version(1, plain(3))} {
		v := getaway(t, c, rich).do("drive").view(p1)
		assert.Equal(t, [3]int{6, 5, 4}, [3]int{v.Car, v.Gold, v.DrivePrice})
	}
}

func TestRUN_6_GoldStopsAtTwentyOnlyInVersion1(t *testing.T) {
	for rules, want := range map[int]int{1: 20, 2: 22} {
		at := ending(t, version(rules, plain(2)), []int{easySafe, fineSafe}, func(p *Position) { p.Gold = 18 }).do("play acid")
		assert.Equal(t, want, at.view(p1).Gold)
		assert.Equal(t, want-18, at.view(p1).Last.Gold)
	}
}

func TestRUN_7_TheGoldThatTheGangEscapesWithIsItsScore(t *testing.T) {
	for rules, want := range map[int]int{1: 0, 2: 3 + 1} {
		at := ending(t, version(rules, plain(2)), []int{easySafe}, func(p *Position) { p.Car = 14 }).do("play acid")
		assert.Equal(t, [2]int{want, want}, [2]int{at.g.Score(at.s, p1), at.g.Score(at.s, p2)})
	}
	caught := ending(t, plain(2), []int{easySafe}, func(p *Position) { p.Police = 4 }).do("pass")
	assert.Zero(t, caught.g.Score(caught.s, p1))

	paid := getaway(t, plain(3), func(p *Position) { p.Gold, p.Cubes.Red = 9, 1 }).do("dealer red")
	assert.Equal(t, 7, paid.g.Score(paid.s, p1), "a dealer eats into it")
}

func TestSET_7_AScenarioHasOneLayoutAndToleratesAWrongTool(t *testing.T) {
	for scenario := 1; scenario <= 7; scenario++ {
		four := start(t, Config{Scenario: scenario}).position()
		for players := 2; players <= MaxPlayers; players++ {
			at := start(t, Config{Scenario: scenario, Players: players})
			assert.Equal(t, four.Cubes, at.position().Cubes)
			assert.Equal(t, four.Route, at.position().Route)
			assert.Positive(t, at.view(p1).Scales[Red-1].Value, "clue 6 needs an alarm stack: scenario %d for %d", scenario, players)
		}
	}
	assert.Equal(t, Cubes{Green: 2, Red: 1, Blue: 1}, start(t, Config{Rules: 1, Scenario: 3, Players: 2}).position().Cubes)
	assert.Equal(t, Cubes{Green: 3, Red: 2, Blue: 1}, start(t, Config{Rules: 1, Scenario: 3}).position().Cubes)
}

func TestARobberySavedUnderVersion1KeepsItsSafesAndScales(t *testing.T) {
	const changed = 50 // needs five different tools in version 1, and four of one in version 2
	old := robbing(t, Config{Rules: 1, Players: 5, Station: &Cubes{}}, []int{changed}, "ram ram ram acid acid", "bag bag", "ram ram", "acid acid").do("clue 3")
	require.EqualValues(t, 5, old.lastNote().Number)

	at := start(t, Config{Players: 5})
	at.edit(func(p *Position) { *p = old.position() })
	assert.Equal(t, old.view(p1).Safes, at.view(p1).Safes)
	assert.Equal(t, old.view(p1).Scales, at.view(p1).Scales)
	guess, err := at.g.Sample(at.view(p2), heist.Seeded(1))
	require.NoError(t, err)
	assert.Equal(t, at.view(p2), at.g.View(guess, p2))

	at.do(slices.Repeat([]string{"done", "pass", "pass", "pass", "pass"}, 2)...)
	assert.Equal(t, old.view(p1).Missing, at.view(p2).Last.Needed)
	assert.Equal(t, 2, at.view(p2).Scales[Red-1].Value, "the next robbery has today's defaults")
}

func TestARecordOfVersion1ReplaysOnTheSameOptions(t *testing.T) {
	old, err := heisttest.Play(newGame(t, Config{Rules: 1, Scenario: 3}), nil, 1, 1000)
	require.NoError(t, err)
	replayed, err := heist.Replay(newGame(t, Config{Scenario: 3}), old.Record())
	require.NoError(t, err)
	assert.Equal(t, old.State(), replayed.State())
}

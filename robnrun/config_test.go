package robnrun_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/heist"
	. "example.com/heist/robnrun"
)

func TestTheDefaultsMakeOneGame(t *testing.T) {
	g := newGame(t, Config{})
	assert.Equal(t, g.Info(), newGame(t, DefaultConfig()).Info())
	assert.Equal(t, g.Info(), newGame(t, g.Config()).Info())
	random := newGame(t, extreme())
	assert.Equal(t, random.Info(), newGame(t, random.Config()).Info())

	c := DefaultConfig()
	c.Players, c.Scenario = 2, 3
	assert.Equal(t, newGame(t, Config{Players: 2, Scenario: 3}).Info(), newGame(t, c).Info(), "one changed line is enough")
}

func TestAGameSharesNoMemory(t *testing.T) {
	c := newGame(t, Config{}).Config()
	at := start(t, c)
	want := at.g.Config()
	for _, c := range []Config{c, at.g.Config()} {
		c.Safes[0].Gold, c.Buildings[0].Name, c.Scales.Red[0], c.Station.Red, *c.BagGold, c.Dealers[0], c.Clues[0] = 3, "x", 9, 5, 0, SouthEast, 9
	}
	at.view(p1).Buildings[1].Name = "x"
	assert.Equal(t, want, at.g.Config())
	assert.Equal(t, want, newGame(t, Config{}).Config())
}

func TestABadConfigIsRefusedWithItsPlaceAndRule(t *testing.T) {
	for want, change := range map[string]func(c *Config){
		"players: 6 is out of range: use 2 to 5 (SET-1)":              func(c *Config) { c.Players = 6 },
		"players: 1 is out of range":                                  func(c *Config) { c.Players = 1 },
		"scenario: 8 is out of range: use 1 to 7":                     func(c *Config) { c.Scenario = 8 },
		"clues: there are 2 clues: list 6":                            func(c *Config) { c.Clues = []Clue{1, 2} },
		"clues[5]: 17 is out of range":                                func(c *Config) { c.Clues[5] = 17 },
		"clues[5]: clue 1 is listed twice":                            func(c *Config) { c.Clues[5] = 1 },
		"clues: random_clues draws the clues":                         func(c *Config) { c.RandomClues = true },
		"station.blue: -1 is out of range":                            func(c *Config) { c.Station.Blue = -1 },
		"route_cubes: the list has 1 items: give 5":                   func(c *Config) { c.RouteCubes = []Colour{Red} },
		"route_cubes[2]: colour(9) is not a colour":                   func(c *Config) { c.RouteCubes[2] = 9 },
		"dealers: the list has 3 items: give 4":                       func(c *Config) { c.Dealers = c.Dealers[:3] },
		"dealers[1]: none is not a quarter":                           func(c *Config) { c.Dealers[1] = NoQuarter },
		"scales.red: the list has 2 items":                            func(c *Config) { c.Scales.Red = []int{1, 0} },
		"scales.yellow[0]: 7 is out of range: use 0 to 6 (ALARM-1)":   func(c *Config) { c.Scales.Yellow[0] = 7 },
		"scales.green[3]: 1 is out of range: use 2 to 10 (ALARM-2)":   func(c *Config) { c.Scales.Green[3] = 1 },
		"scales.green[0]: 9 is out of range: use 2 to 8 (ALARM-2)":    func(c *Config) { c.Players, c.Scales.Green[0] = 5, 9 },
		"route_length: 25 is out of range: use 10 to 24 (SET-8)":      func(c *Config) { c.RouteLength = 25 },
		"police_lead: 8 is out of range: use 1 to 7 (SET-8)":          func(c *Config) { c.PoliceLead = 8 },
		"police_on_success: 10 is out of range":                       func(c *Config) { c.PoliceOnSuccess = new(10) },
		"police_on_failure: -1 is out of range":                       func(c *Config) { c.PoliceOnFailure = -1 },
		"dealer_price: 21 is out of range":                            func(c *Config) { c.DealerPrice = 21 },
		"drive_price: -4 is out of range":                             func(c *Config) { c.DrivePrice = -4 },
		"bag_gold: 4 is out of range":                                 func(c *Config) { c.BagGold = new(4) },
		"buildings: there are 16 buildings":                           func(c *Config) { c.Buildings = slices.Repeat(c.Buildings, 2) },
		"buildings: the buildings hold 12 safes: give them 11 in all": func(c *Config) { c.Buildings[0].Safes = 2 },
		"buildings[0].safes: 3 is out of range: use 1 to 2 (SET-2)":   func(c *Config) { c.Buildings[0].Safes = 3 },
		"buildings[2].name: the name":                                 func(c *Config) { c.Buildings[2].Name = "\x1b[2J" },
		`buildings[2].name: "Corner Bank" is the name of an earlier`:  func(c *Config) { c.Buildings[2].Name = "Corner Bank" },
		"tool_copies: the list has 1 items":                           func(c *Config) { c.ToolCopies = []int{56} },
		"tool_copies[6]: 16 is out of range":                          func(c *Config) { c.ToolCopies[6] = 16 },
		"tool_copies: there are 57 tools: give 56 in all (SET-5)":     func(c *Config) { c.ToolCopies[6] = 9 },
		"groups.fine: the group is bag":                               func(c *Config) { c.Groups.Fine = cards("bag") },
		"safes: there are 15 safes: give 16 to 100":                   func(c *Config) { c.Safes = c.Safes[:15] },
		"safes: there are 140 safes":                                  func(c *Config) { c.Safes = slices.Repeat(c.Safes, 2) },
		"safes[3].needs: the safe needs 2 ram: list 3 to 5 tools":     func(c *Config) { c.Safes[3].Needs = cards("ram ram") },
		"safes[3].needs: the safe needs 2 ram, bag":                   func(c *Config) { c.Safes[3].Needs = cards("ram ram bag") },
		"safes[3].gold: 0 is out of range: use 1 to 3 (SET-3)":        func(c *Config) { c.Safes[3].Gold = 0 },
		"safes[8].needs: the safe needs 3 ram, and there are 2: ease": func(c *Config) { c.ToolCopies[1], c.ToolCopies[2] = 2, 14 },
		"rules: 3 is out of range: use 1 to 2":                        func(c *Config) { c.Rules = 3 },
	} {
		c := newGame(t, Config{}).Config()
		change(&c)
		_, err := New(c)
		assert.ErrorAs(t, err, new(*heist.ConfigError), want)
		assert.ErrorContains(t, err, want)
	}
}

func TestListsOfCardsAreReadStrictly(t *testing.T) {
	for text, want := range map[string]string{
		`{"safes":[{"needs":"ram"}]}`:                                     "a list of names",
		`{"safes":[{"needs":["saw"]}]}`:                                   `unknown tool "saw"`,
		`{"safes":[{"needs":["none"]}]}`:                                  `cannot hold "none"`,
		`{"groups":{"fine":[` + strings.Repeat(`"ram",`, 15) + `"ram"]}}`: "more than 15",
	} {
		_, err := heist.DecodeJSON[Config]([]byte(text))
		assert.ErrorContains(t, err, want)
	}
	for _, text := range []string{`[0]`, `[17]`, `[1,1]`, `"1"`} {
		_, err := heist.DecodeJSON[Clues]([]byte(text))
		assert.ErrorContains(t, err, "1 to 16")
	}
}

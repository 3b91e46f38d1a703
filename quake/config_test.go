package quake_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

func TestDefaultsAndCopies(t *testing.T) {
	c := quake.DefaultConfig()
	g := must(quake.New(c))
	assert.Equal(t, standard.Info(), g.Info())
	c.Treasures[0].Value, g.Config().Arcana[0].Name = 40, "changed"
	assert.Equal(t, quake.DefaultConfig(), g.Config())

	g = must(quake.New(cramped))
	assert.Equal(t, g.Info(), must(quake.New(g.Config())).Info())
	assert.Zero(t, cramped.Arcana[0].Amount, "New must not fill in the caller's lists")
}

func TestBadConfigsNameThePlaceAndTheReason(t *testing.T) {
	type config = quake.Config
	redraw := func(old, with string) func(*config) {
		return func(c *config) { c.Map = strings.Replace(c.Map, old, with, 1) }
	}
	for want, edit := range map[string]func(*config){
		"players: 5 is out of range: use 2 to 4 (BASE-3)":                 func(c *config) { c.Players = 5 },
		"rules: 3 is out of range: use 1 to 2":                            func(c *config) { c.Rules = 3 },
		"players: 1 is out of range":                                      func(c *config) { c.Players = 1 },
		"hand_limit: 4 is out":                                            func(c *config) { c.HandLimit = 4 },
		"starting_ducats: -1 is out":                                      func(c *config) { c.StartingDucats = -1 },
		"portcullises: 16 is out of range: use 1 to 15":                   func(c *config) { c.Portcullises = 16 },
		"mission_bonus: there are 1 numbers":                              func(c *config) { c.MissionBonus = []int{1} },
		"mission_bonus[2]: 51 is out":                                     func(c *config) { c.MissionBonus[2] = 51 },
		"treasures: there are 9 types":                                    func(c *config) { c.Treasures = make([]quake.Treasure, 9) },
		"treasures: the counts add up to 25":                              func(c *config) { c.Treasures[0].Count++ },
		"treasures: there are 33 missions":                                func(c *config) { c.Treasures[0].Missions = 21 },
		"treasures[1].name: an earlier name":                              func(c *config) { c.Treasures[1].Name = " PURSE" },
		"treasures[1].name: a name cannot start with #":                   func(c *config) { c.Treasures[1].Name = "#1" },
		"treasures[4].value: -1 is out":                                   func(c *config) { c.Treasures[4].Value = -1 },
		"skills: there are 3 skills":                                      func(c *config) { c.Skills = c.Skills[:3] },
		"skills[0].name: the name \"\\x1b\" has":                          func(c *config) { c.Skills[0].Name = "\x1b" },
		"skills[1].effect: extra-points does not fit":                     func(c *config) { c.Skills[1].Effect = quake.EffectExtraPoints },
		"skills[3].amount: pass-through is not counted":                   func(c *config) { c.Skills[3].Amount = 2 },
		"equipment: there are 33 pieces":                                  func(c *config) { c.Equipment = make([]quake.Equipment, 33) },
		"equipment[2].effect: the effect is missing: use":                 func(c *config) { c.Equipment[2].Effect = 0 },
		"equipment[2].debt: 51 is out":                                    func(c *config) { c.Equipment[2].Debt = 51 },
		"arcana: there are 65 cards":                                      func(c *config) { c.Arcana[0].Count += 5 },
		"arcana: there are 8 cards":                                       func(c *config) { c.Arcana = c.Arcana[:1] },
		`arcana[0].amount: 4 is out of range: use 1 to 3, for "Low Blow"`: func(c *config) { c.Arcana[0].Amount = 4 },
		"arcana[1].effect: fire-bonus does not fit":                       func(c *config) { c.Arcana[1].Effect = quake.EffectFireBonus },
		"map: line 3, column 10: cell B1: unknown mark":                   redraw("E       E |", "X       E |"),
		"map: line 11, column 38: cell I5: one D":                         redraw(" S ", " D "),
		"map: the map has 1 of M":                                         redraw(" M ", "   "),
		"map: the map has 15 exits":                                       redraw("E       E |", "        E |"),
		"map: line 11, column 10: cell B5: walls cut it":                  redraw("R   D", "R | D"),
		"map: line 1, column 23: cell L1: the map is 12":                  func(c *config) { c.Map = strings.Repeat(". ", 12) },
		"map: line 1, column 1: the art is empty":                         func(c *config) { c.Map = " " },
	} {
		c := quake.DefaultConfig()
		edit(&c)
		_, err := quake.New(c)
		_, ok := errors.AsType[*heist.ConfigError](err)
		require.True(t, ok, want)
		assert.ErrorContains(t, err, want)
	}
}

package burglebros_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	bb "example.com/heist/burglebros"
	"example.com/heist/heist"
)

func TestDefaults(t *testing.T) {
	g := newGame(t, bb.Config{})
	assert.Equal(t, g.Info(), newGame(t, bb.DefaultConfig()).Info())
	assert.Equal(t, g.Info(), newGame(t, g.Config()).Info())
	assert.JSONEq(t, `{"players":2,"job":"office","stealth":3,"characters":[],"sides":"basic","random_walls":false,"walls":[],
		"walkway_per_floor":false,"newest_alarm":"on","guards_speed_up":"off","first_player":1,"lost_visual":false,
		"box":{"tiles":{},"tools":{},"loot":{},"events":{}},"rules":2}`, g.Info().Config)

	bank := bb.DefaultConfig()
	bank.Job = bb.JobBank
	bank = newGame(t, bank).Config()
	assert.Equal(t, []bb.Switch{bb.SwitchOff, bb.SwitchOn}, []bb.Switch{bank.NewestAlarm, bank.GuardsSpeedUp})
}

func TestConfigIsCopied(t *testing.T) {
	config := bb.Config{Characters: []bb.Character{bb.Hawk}}
	g := newGame(t, config)
	config.Characters[0], g.Config().Characters[0] = bb.Rook, bb.Rook
	assert.Equal(t, "hawk", g.Role(start(t, g, 1), 0))
}

func TestBadConfigs(t *testing.T) {
	sealed := strings.Replace(ownFloor, "+   +   +---+   +", "+---+   +---+   +", 1)
	knox := func(floors ...string) bb.Config { return bb.Config{Job: bb.JobFortKnox, Walls: floors} }
	for want, config := range map[string]bb.Config{
		"players: 5 is out of range: use 1 to 4":                                               {Players: 5},
		"stealth: -1 is out of range: use 1 to 20":                                             {Stealth: -1},
		`job: unknown job "job(3)": the nearest is "bank"; use one of office, bank, fort-knox`: {Job: 3},
		"first_player: 3 is out of range: use 1 to 2":                                          {FirstPlayer: 3},
		"rules: 3 is out of range: use 1 to 2":                                                 {Rules: 3},
		"sides: unknown choice of sides":                                                       {Sides: 9},
		"newest_alarm: unknown setting":                                                        {NewestAlarm: 9},
		"guards_speed_up: unknown setting":                                                     {GuardsSpeedUp: 9},
		"characters: there are 3 characters for 2 players":                                     {Characters: make([]bb.Character, 3)},
		"characters[0]: unknown character":                                                     {Characters: []bb.Character{99}},
		"characters[1]: an earlier seat has the card of the hawk-advanced":                     {Characters: []bb.Character{bb.Hawk, bb.HawkAdvanced}},
		"characters[0]: the rook needs a team":                                                 {Players: 1, Characters: []bb.Character{bb.RookAdvanced}},
		"random_walls: the config has walls of its own":                                        {RandomWalls: true, Walls: []string{openFloor, openFloor}},
		"walkway_per_floor: only the Office Job":                                               {Job: bb.JobBank, WalkwayPerFloor: true},
		"walls: the office job has 2 floors, not 1":                                            {Walls: []string{openFloor}},
		"walls[1]: line 1, column 1: the art is empty":                                         {Walls: []string{openFloor, ""}},
		"walls[0]: the floor is 5 by 5: the office job needs 4 by 4":                           {Walls: []string{gappedFloor, openFloor}},
		"walls[1]: line 3, column 4: cell A1: walls seal this room off":                        {Walls: []string{openFloor, sealed}},
		"walls[0]: line 1, column 1: cell A1: tiles are dealt at random":                       {Walls: []string{"safe" + openFloor[1:], openFloor}},
		"walls[0]: line 1, column 1: cell A1: only Fort Knox has a gap":                        {Walls: []string{"#" + openFloor[1:], openFloor}},
		"walls[0]: the fort-knox job has one gap":                                              knox(strings.Replace(gappedFloor, "#", ".", 1), gappedFloor),
		"walls[1]: line 1, column 3: cell B1: only Fort Knox has a gap":                        knox(gappedFloor, strings.Replace(gappedFloor, "# .", ". #", 1)),
		"walls[0]: line 1, column 5: cell C1: only Fort Knox has a gap: ju":                    knox(strings.Replace(gappedFloor, "# .", "# #", 1), gappedFloor),
	} {
		_, err := bb.New(config)
		var configErr *heist.ConfigError
		require.ErrorAs(t, err, &configErr, want)
		assert.ErrorContains(t, err, want)
	}
}

package robnrun

import (
	"reflect"
	"slices"

	"example.com/heist/heist"
)

const newestRules = 2

// rules holds a switch for each correction.
type rules struct {
	goldIsScore        bool // RUN-7
	squaresAreAnOption bool // RUN-3
	goldHasNoLimit     bool // RUN-6
}

func rulesOf(version int) rules {
	return rules{
		goldIsScore:        version >= 2,
		squaresAreAnOption: version >= 2,
		goldHasNoLimit:     version >= 2,
	}
}

// Reopen returns the game for a config in JSON, which may ask for older rules.
func (g *Game) Reopen(config []byte) (heist.Game[State, Move, View, Event], error) {
	return heist.NewFromJSON(New, config)
}

// ChangedDefaults lists the config's keys whose defaults differ in an older
// rules version.
func (g *Game) ChangedDefaults(since int) []string {
	if since >= newestRules {
		return nil
	}
	return []string{"safes", "scales", "station", "route_cubes"}
}

// withFirstDefaults fills in the defaults that are version 1's own.
func (c Config) withFirstDefaults() Config {
	scene, side := firstScenarios[c.Scenario], firstStationSides[c.Players]
	c.Safes = listOr(c.Safes, safesOf(firstSafePatterns))
	c.Scales.Green = listOr(c.Scales.Green, side.Green)
	c.Scales.Red = listOr(c.Scales.Red, side.Red)
	c.RouteCubes = listOr(c.RouteCubes, scene.route[:])
	if c.Station == nil {
		c.Station = &scene.stations[c.Players-2]
	}
	return c
}

var firstSafePatterns = [][]int{
	{0, 1, 3}, {0, 2, 4}, {0, 0, 1}, {0, 0, 4},
	{0, 1, 2, 4}, {0, 0, 2, 5}, {0, 0, 3, 3},
	{0, 1, 2, 3, 5}, {0, 0, 1, 4, 6}, {0, 0, 2, 2, 3},
}

var firstStationSides = [...]Scales{
	2: {Green: []int{7, 6, 5, 4}, Red: []int{3, 2, 1, 0}},
	3: {Green: []int{6, 5, 4, 3}, Red: []int{1, 1, 0, 0}},
	4: {Green: []int{5, 4, 3, 2}, Red: []int{1, 1, 0, 0}},
	5: {Green: []int{5, 4, 3, 2}, Red: []int{1, 0, 0, 0}},
}

// firstScenarios has version 1's cubes: on the station for 2, 3, 4 and 5
// players, and on the route.
var firstScenarios = [...]struct {
	stations [MaxPlayers - 1]Cubes
	route    [len(marks)]Colour
}{
	1: {[...]Cubes{{0, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 0}}, [...]Colour{Yellow, Red, Blue, Green, Red}},
	2: {[...]Cubes{{1, 0, 1, 1}, {1, 2, 2, 1}, {1, 2, 2, 1}, {1, 2, 2, 1}}, [...]Colour{Yellow, Red, Blue, Red, Green}},
	3: {[...]Cubes{{0, 2, 1, 1}, {0, 3, 2, 1}, {0, 3, 2, 1}, {0, 3, 2, 1}}, [...]Colour{Green, Red, Green, Red, Green}},
	4: {[...]Cubes{{2, 1, 2, 3}, {2, 1, 3, 4}, {3, 1, 3, 4}, {3, 3, 3, 4}}, [...]Colour{Blue, Red, Blue, Red, Blue}},
	5: {[...]Cubes{{3, 0, 2, 2}, {3, 1, 2, 1}, {4, 1, 3, 1}, {4, 0, 3, 1}}, [...]Colour{Yellow, Red, Yellow, Red, Yellow}},
	6: {[...]Cubes{{0, 0, 3, 2}, {3, 2, 5, 2}, {3, 3, 6, 2}, {4, 1, 6, 2}}, [...]Colour{Red, Green, Red, Blue, Red}},
	7: {[...]Cubes{{0, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 0}, {1, 1, 1, 0}}, [...]Colour{Yellow, Red, Blue, Green, Red}},
}

// firstBox returns the safes and scales that the same options gave in version 1,
// or nil if they are the same. A position of that version names its safes only
// by number, so the robbery that it saved is played to its end with these.
func (c Config) firstBox() *box {
	first, side := c, stationSides[c.Players]
	first.Safes = either(slices.Equal(c.Safes, safesOf(safePatterns)), nil, c.Safes)
	first.Scales.Green = either(slices.Equal(c.Scales.Green, side.Green), nil, c.Scales.Green)
	first.Scales.Red = either(slices.Equal(c.Scales.Red, side.Red), nil, c.Scales.Red)
	first = first.withFirstDefaults()
	if c.Rules == 1 || reflect.DeepEqual(first, c) {
		return nil
	}
	return first.box()
}

// boxFor returns the safes and scales of a robbery, given whether it was begun
// under version 1's defaults.
func (g *Game) boxFor(firstDefaults bool) *box {
	return either(firstDefaults && g.firstBox != nil, g.firstBox, g.box)
}

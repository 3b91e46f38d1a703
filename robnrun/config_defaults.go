package robnrun

import (
	"cmp"
	"slices"
)

const (
	defaultPlayers  = 4
	defaultScenario = 1
)

// DefaultConfig returns Training for four players, with every value spelled
// out but those that are auto. Its groups are SET-6.
func DefaultConfig() Config {
	return Config{
		Rules: newestRules, Players: defaultPlayers, Scenario: defaultScenario,
		Scales:      Scales{Yellow: []int{6, 5, 4, 3}, Blue: []int{0, 1, 1, 2}},
		RouteLength: 16, PoliceLead: 5, PoliceOnSuccess: new(1), PoliceOnFailure: 2,
		DealerPrice: 2, DrivePrice: 4, BagGold: new(1),
		Buildings: []Building{
			{"Corner Bank", NorthWest, 1}, {"Art Museum", NorthWest, 2},
			{"Lucky Casino", NorthEast, 1}, {"State Bank", NorthEast, 2},
			{"Clock Museum", SouthWest, 1}, {"Grand Casino", SouthWest, 2},
			{"Harbour Bank", SouthEast, 1}, {"Coin Museum", SouthEast, 1},
		},
		ToolCopies: slices.Repeat([]int{toolCards / toolTypes}, toolTypes),
		Groups: Groups{
			Heavy:     ToolsOf(Dynamite, Ram, Jackhammer),
			Chemicals: ToolsOf(Dynamite, Acid),
			Fine:      ToolsOf(Flashlight, IDCard, Stethoscope),
		},
		Safes: safesOf(safePatterns),
	}
}

// safePatterns is SET-3. In a pattern, equal numbers are copies of one tool.
var safePatterns = [][]int{
	{0, 1, 3}, {0, 0, 0}, {0, 0, 1}, {0, 0, 4},
	{0, 1, 2, 4}, {0, 0, 0, 2}, {0, 0, 3, 3},
	{0, 0, 0, 0, 3}, {0, 0, 1, 4, 6}, {0, 0, 0, 2, 2},
}

// safesOf turns each pattern through the seven tools, so that no tool is needed
// more often than another.
func safesOf(patterns [][]int) []Safe {
	var safes []Safe
	for _, pattern := range patterns {
		for turn := range toolTypes {
			safe := Safe{Gold: len(pattern) - 2}
			for _, offset := range pattern {
				safe.Needs = safe.Needs.With(Dynamite + Tool((turn+offset)%toolTypes))
			}
			safes = append(safes, safe)
		}
	}
	return safes
}

// stationSides holds the scales that differ with the number of players (SET-1).
var stationSides = [...]Scales{
	2: {Green: []int{8, 7, 6, 5}, Red: []int{4, 3, 2, 1}},
	3: {Green: []int{7, 6, 5, 4}, Red: []int{2, 1, 1, 0}},
	4: {Green: []int{5, 4, 3, 2}, Red: []int{2, 1, 1, 0}},
	5: {Green: []int{4, 3, 2, 2}, Red: []int{2, 1, 1, 0}},
}

// filled returns a deep copy with the defaults in. Rules, Players and Scenario
// must be in range.
func (c Config) filled() Config {
	if c.Rules == 1 {
		c = c.withFirstDefaults()
	}
	d, scene, side := DefaultConfig(), scenarios[c.Scenario], stationSides[c.Players]
	if c.RandomClues {
		c.Clues = listOr(c.Clues, nil)
	} else {
		c.Clues = listOr(c.Clues, slices.Collect(scene.cluesFor(c.Players).All()))
	}
	c.Station = new(*cmp.Or(c.Station, &scene.station))
	c.RouteCubes = listOr(c.RouteCubes, scene.route[:])
	c.Dealers = listOr(c.Dealers, scene.dealers[:])
	c.Scales.Yellow = listOr(c.Scales.Yellow, d.Scales.Yellow)
	c.Scales.Green = listOr(c.Scales.Green, side.Green)
	c.Scales.Red = listOr(c.Scales.Red, side.Red)
	c.Scales.Blue = listOr(c.Scales.Blue, d.Scales.Blue)
	c.RouteLength = cmp.Or(c.RouteLength, d.RouteLength)
	c.PoliceLead = cmp.Or(c.PoliceLead, d.PoliceLead)
	c.PoliceOnSuccess = new(*cmp.Or(c.PoliceOnSuccess, d.PoliceOnSuccess))
	c.PoliceOnFailure = cmp.Or(c.PoliceOnFailure, d.PoliceOnFailure)
	c.DealerPrice = cmp.Or(c.DealerPrice, d.DealerPrice)
	c.DrivePrice = cmp.Or(c.DrivePrice, d.DrivePrice)
	c.BagGold = new(*cmp.Or(c.BagGold, d.BagGold))
	c.Buildings = listOr(c.Buildings, d.Buildings)
	c.ToolCopies = listOr(c.ToolCopies, d.ToolCopies)
	c.Groups.Heavy = cmp.Or(c.Groups.Heavy, d.Groups.Heavy)
	c.Groups.Chemicals = cmp.Or(c.Groups.Chemicals, d.Groups.Chemicals)
	c.Groups.Fine = cmp.Or(c.Groups.Fine, d.Groups.Fine)
	c.Safes = listOr(c.Safes, d.Safes)
	return c
}

// listOr returns a copy of the list, or of the fallback if the list is empty.
func listOr[T any](list, fallback []T) []T {
	return slices.Clone(either(len(list) > 0, list, fallback))
}

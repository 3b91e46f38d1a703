package robnrun

import (
	"cmp"
	"slices"
)

// MaxPlayers is the most seats that a game can have.
const MaxPlayers = 5

// Printed and reported numbers.
const (
	startGold     = 3
	allGold       = 20
	toolCards     = 56
	bagCards      = 5
	safesInCity   = 11
	safesInStack  = 5
	dealerCount   = 4
	maxSafesAtJob = 3
	scaleSteps    = 4
	colours       = int(Blue)
)

// marks are the route squares that may hold a cube, counted from the car's start.
var marks = [...]int{1, 3, 5, 6, 7}

// Config holds the options and the contents of the box. A zero field means its
// default. Those marked "auto" follow the scenario or the number of players.
type Config struct {
	Players     int       `json:"players" doc:"The number of players: 2 to 5."`
	Scenario    int       `json:"scenario" doc:"The scenario: 1 (Training) to 6 (Red alert), or 7 for your own, which starts from Training."`
	Clues       []Clue    `json:"clues" doc:"Six different clue cards from 1 to 16, within what the scenario allows; empty is auto."`
	RandomClues bool      `json:"random_clues" doc:"Whether each boss draws six clues at random, in place of a fixed set: true or false."`
	Station     *Cubes    `json:"station" doc:"The cubes that start on the alarm scales; null is auto."`
	RouteCubes  []Colour  `json:"route_cubes" doc:"The cubes 1, 3, 5, 6 and 7 squares ahead of the car: five of none, yellow, green, red and blue; empty is auto."`
	Dealers     []Quarter `json:"dealers" doc:"The quarter of each dealer: four of north-west, north-east, south-west and south-east; empty is auto."`
	Scales      Scales    `json:"scales" doc:"What each alarm scale gives with 0, 1, 2, and 3 or more cubes."`

	RouteLength     int  `json:"route_length" doc:"The squares of the route, from the police station to the airport: 10 to 24."`
	PoliceLead      int  `json:"police_lead" doc:"How far ahead of the police the car starts: from 1, with at least 8 squares to go."`
	PoliceOnSuccess *int `json:"police_on_success" doc:"The squares that the police move after a success: 0 to 9."`
	PoliceOnFailure int  `json:"police_on_failure" doc:"The squares that the police move after a failure, before the blue scale adds to them: 1 to 9."`
	DealerPrice     int  `json:"dealer_price" doc:"The gold that a dealer takes to remove a cube: 1 to 20."`
	DrivePrice      int  `json:"drive_price" doc:"The gold that moves the car one square: 1 to 20."`
	BagGold         *int `json:"bag_gold" doc:"The gold that a played bag yields after a success: 0 to 3."`

	Buildings  []Building `json:"buildings" doc:"The buildings, numbered from 1, with 11 safes in all."`
	ToolCopies []int      `json:"tool_copies" doc:"The cards of dynamite, ram, jackhammer, flashlight, id-card, stethoscope and acid: 1 to 15 of each, and 56 in all."`
	Groups     Groups     `json:"groups" doc:"The tools in each group."`
	Safes      []Safe     `json:"safes" doc:"The faces of the safe cards, numbered from 1: 16 to 100 of them."`
}

// Cubes counts the cubes on each alarm scale.
type Cubes struct {
	Yellow int `json:"yellow" doc:"The cubes on the scale of clues: 0 to 6."`
	Green  int `json:"green" doc:"The cubes on the scale of hand size: 0 to 6."`
	Red    int `json:"red" doc:"The cubes on the scale of wrong tools: 0 to 6."`
	Blue   int `json:"blue" doc:"The cubes on the scale of police speed: 0 to 6."`
}

func (c Cubes) list() [colours]int { return [...]int{c.Yellow, c.Green, c.Red, c.Blue} }

// Scales holds the four values of each alarm scale, for 0, 1, 2, and 3 or more
// cubes.
type Scales struct {
	Yellow []int `json:"yellow" doc:"The clue cards face up: four values from 0 to 6."`
	Green  []int `json:"green" doc:"The cards in a crew hand: four values from 2 to 10, or to 8 with 5 players; empty is auto."`
	Red    []int `json:"red" doc:"The wrong tools tolerated: four values from 0 to 9; empty is auto."`
	Blue   []int `json:"blue" doc:"The extra squares for the police after a failure: four values from 0 to 9."`
}

func (s Scales) list() [colours][]int { return [...][]int{s.Yellow, s.Green, s.Red, s.Blue} }

// Building is a bank, casino or museum.
type Building struct {
	Name    string  `json:"name" doc:"A name that no other building has: 1 to 60 characters."`
	Quarter Quarter `json:"quarter" doc:"Where it stands: north-west, north-east, south-west or south-east."`
	Safes   int     `json:"safes" doc:"The face-down safes in it: 1 or 2 at the start."`
}

// Groups says which tools make up each Group. A tool may be in several.
type Groups struct {
	Heavy     Tools `json:"heavy" doc:"The heavy equipment: 1 to 7 different tools."`
	Chemicals Tools `json:"chemicals" doc:"The chemicals: 1 to 7 different tools."`
	Fine      Tools `json:"fine" doc:"The fine tools: 1 to 7 different tools."`
}

func (g Groups) list() [Fine]Tools { return [...]Tools{g.Heavy, g.Chemicals, g.Fine} }

// Safe is the face of a safe card.
type Safe struct {
	Needs Tools `json:"needs" doc:"The tools that open it: 3 to 5, and no bag."`
	Gold  int   `json:"gold" doc:"The gold in it: 1 to 3."`
}

// DefaultConfig returns Training for four players, with every value spelled
// out but those that are auto.
func DefaultConfig() Config {
	return Config{
		Players: 4, Scenario: 1,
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
		Safes: defaultSafes(),
	}
}

// defaultSafes turns ten patterns through the seven tools, so that no tool is
// needed more often than another.
func defaultSafes() []Safe {
	patterns := [][]int{
		{0, 1, 3}, {0, 2, 4}, {0, 0, 1}, {0, 0, 4},
		{0, 1, 2, 4}, {0, 0, 2, 5}, {0, 0, 3, 3},
		{0, 1, 2, 3, 5}, {0, 0, 1, 4, 6}, {0, 0, 2, 2, 3},
	}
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

// stationSides holds the scales that differ with the number of players.
var stationSides = [...]Scales{
	2: {Green: []int{7, 6, 5, 4}, Red: []int{3, 2, 1, 0}},
	3: {Green: []int{6, 5, 4, 3}, Red: []int{1, 1, 0, 0}},
	4: {Green: []int{5, 4, 3, 2}, Red: []int{1, 1, 0, 0}},
	5: {Green: []int{5, 4, 3, 2}, Red: []int{1, 0, 0, 0}},
}

// filled returns a deep copy with the defaults in. Players and Scenario must
// be in range.
func (c Config) filled() Config {
	d, scene, side := DefaultConfig(), scenarios[c.Scenario], stationSides[c.Players]
	if c.RandomClues {
		c.Clues = listOr(c.Clues, nil)
	} else {
		c.Clues = listOr(c.Clues, slices.Collect(scene.cluesFor(c.Players).All()))
	}
	c.Station = new(*cmp.Or(c.Station, &scene.stations[c.Players-2]))
	c.RouteCubes = listOr(c.RouteCubes, scene.route[:])
	c.Dealers = listOr(c.Dealers, scene.dealers[:])
	c.Scales = Scales{
		Yellow: listOr(c.Scales.Yellow, d.Scales.Yellow), Green: listOr(c.Scales.Green, side.Green),
		Red: listOr(c.Scales.Red, side.Red), Blue: listOr(c.Scales.Blue, d.Scales.Blue),
	}
	c.RouteLength = cmp.Or(c.RouteLength, d.RouteLength)
	c.PoliceLead = cmp.Or(c.PoliceLead, d.PoliceLead)
	c.PoliceOnSuccess = new(*cmp.Or(c.PoliceOnSuccess, d.PoliceOnSuccess))
	c.PoliceOnFailure = cmp.Or(c.PoliceOnFailure, d.PoliceOnFailure)
	c.DealerPrice = cmp.Or(c.DealerPrice, d.DealerPrice)
	c.DrivePrice = cmp.Or(c.DrivePrice, d.DrivePrice)
	c.BagGold = new(*cmp.Or(c.BagGold, d.BagGold))
	c.Buildings = listOr(c.Buildings, d.Buildings)
	c.ToolCopies = listOr(c.ToolCopies, d.ToolCopies)
	c.Groups = Groups{cmp.Or(c.Groups.Heavy, d.Groups.Heavy), cmp.Or(c.Groups.Chemicals, d.Groups.Chemicals), cmp.Or(c.Groups.Fine, d.Groups.Fine)}
	c.Safes = listOr(c.Safes, d.Safes)
	return c
}

// listOr returns a copy of the list, or of the fallback if the list is empty.
func listOr[T any](list, fallback []T) []T {
	return slices.Clone(either(len(list) > 0, list, fallback))
}

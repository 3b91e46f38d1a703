package robnrun

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/heist/heist"
)

const (
	maxRoute        = 24
	maxSafes        = 100
	maxStationCubes = 6
	maxPoliceMove   = 9
	// With at most 32 cards in hand, 9 on the alarm stack and 14 tools face
	// up, a crew member never has to draw from an empty stack and bin.
	maxHand      = 10
	maxInHands   = 32
	maxTolerated = 9
	// minHand leaves a card to pass on beside one that has been turned.
	minHand = 2
)

func badConfig(field, rule, format string, args ...any) error {
	return &heist.ConfigError{Field: field, Rule: rule, Err: fmt.Errorf(format, args...)}
}

// check returns the first fault of a config that has its defaults in.
func (c Config) check() error {
	for _, check := range []func() error{c.checkClues, c.checkCubes, c.checkScales, c.checkChase, c.checkCity, c.checkTools, c.checkSafes} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func checkLength(field, rule string, length, want int) error {
	if length != want {
		return badConfig(field, rule, "the list has %d items: give %d, or none for the default", length, want)
	}
	return nil
}

func checkQuarter(field string, q Quarter) error {
	if q == NoQuarter || !quarterNames.Valid(q) {
		return badConfig(field, "SET-1", "%v is not a quarter: use north-west, north-east, south-west or south-east", q)
	}
	return nil
}

func (c Config) checkCubes() error {
	err := checkLength("route_cubes", "SET-7", len(c.RouteCubes), len(marks))
	for i, n := range c.Station.list() {
		err = cmp.Or(err, heist.CheckRange("station."+Colour(i+1).String(), "", n, 0, maxStationCubes))
	}
	if i := slices.IndexFunc(c.RouteCubes, func(cube Colour) bool { return !colourNames.Valid(cube) }); err == nil && i >= 0 {
		return badConfig(fmt.Sprintf("route_cubes[%d]", i), "SET-7", "%v is not a colour: use none, yellow, green, red or blue", c.RouteCubes[i])
	}
	return err
}

func (c Config) checkScales() error {
	limits := [colours]struct {
		rule      string
		low, high int
	}{
		{"ALARM-1", 0, cluesDealt},
		{"ALARM-2", minHand, min(maxHand, maxInHands/(c.Players-1))},
		{"ALARM-3", 0, maxTolerated},
		{"ALARM-4", 0, maxPoliceMove},
	}
	for i, values := range c.Scales.list() {
		field, limit := "scales."+Colour(i+1).String(), limits[i]
		if err := checkLength(field, limit.rule, len(values), scaleSteps); err != nil {
			return err
		}
		for step, value := range values {
			if err := heist.CheckRange(fmt.Sprintf("%s[%d]", field, step), limit.rule, value, limit.low, limit.high); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c Config) checkChase() error {
	// The last cube must lie short of the airport.
	toGo := marks[len(marks)-1] + 1
	return cmp.Or(
		heist.CheckRange("route_length", "SET-8", c.RouteLength, toGo+2, maxRoute),
		heist.CheckRange("police_lead", "SET-8", c.PoliceLead, 1, c.RouteLength-1-toGo),
		heist.CheckRange("police_on_success", "RUN-1", *c.PoliceOnSuccess, 0, maxPoliceMove),
		heist.CheckRange("police_on_failure", "RUN-1", c.PoliceOnFailure, 1, maxPoliceMove),
		heist.CheckRange("dealer_price", "RUN-3", c.DealerPrice, 1, allGold),
		heist.CheckRange("drive_price", "RUN-3", c.DrivePrice, 1, allGold),
		heist.CheckRange("bag_gold", "ROB-5", *c.BagGold, 0, 3),
	)
}

func (c Config) checkCity() error {
	if err := checkLength("dealers", "SET-7", len(c.Dealers), dealerCount); err != nil {
		return err
	}
	for i, q := range c.Dealers {
		if err := checkQuarter(fmt.Sprintf("dealers[%d]", i), q); err != nil {
			return err
		}
	}
	if len(c.Buildings) > safesInCity {
		return badConfig("buildings", "SET-2", "there are %d buildings: %d safes fill at most %[2]d", len(c.Buildings), safesInCity)
	}
	safes := 0
	for i, b := range c.Buildings {
		field := fmt.Sprintf("buildings[%d].", i)
		err := cmp.Or(heist.CheckName(field+"name", b.Name), checkQuarter(field+"quarter", b.Quarter), heist.CheckRange(field+"safes", "SET-2", b.Safes, 1, 2))
		if err != nil {
			return err
		}
		if slices.ContainsFunc(c.Buildings[:i], func(other Building) bool { return other.Name == b.Name }) {
			return badConfig(field+"name", "", "%q is the name of an earlier building: use another", b.Name)
		}
		safes += b.Safes
	}
	if safes != safesInCity {
		return badConfig("buildings", "SET-2", "the buildings hold %d safes: give them %d in all", safes, safesInCity)
	}
	return nil
}

func (c Config) checkTools() error {
	if err := checkLength("tool_copies", "SET-5", len(c.ToolCopies), toolTypes); err != nil {
		return err
	}
	cards := 0
	for i, n := range c.ToolCopies {
		if err := heist.CheckRange(fmt.Sprintf("tool_copies[%d]", i), "SET-5", n, 1, maxCopies); err != nil {
			return err
		}
		cards += n
	}
	if cards != toolCards {
		return badConfig("tool_copies", "SET-5", "there are %d tools: give %d in all", cards, toolCards)
	}
	for i, members := range c.Groups.list() {
		if members != members.Kinds()&anyTools {
			return badConfig("groups."+Group(i+1).String(), "SET-6", "the group is %v: list each tool once, and no bag", members)
		}
	}
	return nil
}

func (c Config) checkSafes() error {
	if n := len(c.Safes); n < safesInCity+safesInStack || n > maxSafes {
		return badConfig("safes", "SET-2", "there are %d safes: give %d to %d", n, safesInCity+safesInStack, maxSafes)
	}
	for i, safe := range c.Safes {
		field := fmt.Sprintf("safes[%d].", i)
		if n := safe.Needs.Len(); n < 3 || n > 5 || safe.Needs.Has(Bag) {
			return badConfig(field+"needs", "SET-3", "the safe needs %v: list 3 to 5 tools, and no bag", safe.Needs)
		}
		if err := heist.CheckRange(field+"gold", "SET-3", safe.Gold, 1, 3); err != nil {
			return err
		}
	}
	for i, copies := range c.ToolCopies {
		if t := Tool(i + 1); c.mostNeeded(t) > copies {
			return badConfig("safes", "SET-3", "three safes can need %d %v, and there are %d: ease the safes, or change tool_copies", c.mostNeeded(t), t, copies)
		}
	}
	return nil
}

// mostNeeded returns how many of a tool the worst three safes need together.
func (c Config) mostNeeded(t Tool) int {
	counts := make([]int, len(c.Safes))
	for i, safe := range c.Safes {
		counts[i] = safe.Needs.Count(t)
	}
	slices.Sort(counts)
	most := 0
	for _, n := range counts[len(counts)-maxSafesAtJob:] {
		most += n
	}
	return most
}

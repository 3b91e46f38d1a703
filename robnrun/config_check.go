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
	maxSafeGold     = 3
	maxBagGold      = 3
	maxLoot         = maxSafesAtOnce*maxSafeGold + bagCards*maxBagGold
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

// checkChoices checks the options that the other defaults depend on.
func (c Config) checkChoices() error {
	return cmp.Or(
		heist.CheckRange("rules", "", c.Rules, 1, newestRules),
		heist.CheckRange("players", "SET-1", c.Players, 2, MaxPlayers),
		heist.CheckRange("scenario", "", c.Scenario, 1, len(scenarios)-1),
	)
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

func (c Config) checkClues() error {
	scene := scenarios[c.Scenario]
	own, pool := scene.cluesFor(c.Players), scene.pool(c.Players)
	switch {
	case c.RandomClues && len(c.Clues) > 0:
		return badConfig("clues", "SCEN-9", "random_clues draws the clues: leave this list empty")
	case c.RandomClues:
		return nil
	case len(c.Clues) != cluesDealt:
		return badConfig("clues", "SET-7", "there are %d clues: list %d, or none for the scenario's own", len(c.Clues), cluesDealt)
	}
	for i, clue := range c.Clues {
		field := fmt.Sprintf("clues[%d]", i)
		if err := heist.CheckRange(field, "SET-7", int(clue), int(ClueNeeded), int(lastClue)); err != nil {
			return err
		}
		switch {
		case slices.Contains(c.Clues[:i], clue):
			return badConfig(field, "SET-7", "clue %d is listed twice: use six different clues", clue)
		case c.Players == 2 && needsACrew.Has(clue):
			return badConfig(field, "SCEN-8", "clue %d is never used with 2 players: choose from %v", clue, either(scene.fixed, own, pool))
		case scene.fixed && !own.Has(clue):
			return badConfig(field, scene.rule, "%s has no clue %d: use %v, or scenario 7 for a set of your own", scene.name, clue, own)
		case !pool.Has(clue):
			return badConfig(field, scene.rule, "%s does not allow clue %d: choose from %v", scene.name, clue, pool)
		}
	}
	return nil
}

func (c Config) checkCubes() error {
	err := checkLength("route_cubes", "SET-7", len(c.RouteCubes), len(marks))
	for colour := Yellow; colour <= Blue; colour++ {
		err = cmp.Or(err, heist.CheckRange("station."+colour.String(), "", c.Station.of(colour), 0, maxStationCubes))
	}
	for i, cube := range c.RouteCubes {
		if err == nil && !colourNames.Valid(cube) {
			err = badConfig(fmt.Sprintf("route_cubes[%d]", i), "SET-7", "%v is not a colour: use none, yellow, green, red or blue", cube)
		}
	}
	return err
}

func (c Config) checkScales() (err error) {
	for colour := Yellow; colour <= Blue; colour++ {
		field, row, values := "scales."+colour.String(), colourRows[colour], c.Scales.of(colour)
		if colour == Green {
			row.high = min(row.high, maxInHands/(c.Players-1))
		}
		if err := cmp.Or(err, checkLength(field, row.rule, len(values), scaleSteps)); err != nil {
			return err
		}
		for step, value := range values {
			err = cmp.Or(err, heist.CheckRange(fmt.Sprintf("%s[%d]", field, step), row.rule, value, row.low, row.high))
		}
	}
	return err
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
		heist.CheckRange("bag_gold", "ROB-5", *c.BagGold, 0, maxBagGold),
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
		err := cmp.Or(heist.CheckStoredName(field+"name", b.Name), checkQuarter(field+"quarter", b.Quarter), heist.CheckRange(field+"safes", "SET-2", b.Safes, 1, 2))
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
		if members != members.Kinds()&noBags {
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
		if lacking := safe.Needs.Minus(c.toolStack()); lacking != 0 {
			t := lacking.first()
			return badConfig(field+"needs", "SET-3", "the safe needs %d %v, and there are %d: ease it, or change tool_copies", safe.Needs.Count(t), t, c.toolStack().Count(t))
		}
		if err := heist.CheckRange(field+"gold", "SET-3", safe.Gold, 1, maxSafeGold); err != nil {
			return err
		}
	}
	return nil
}

package burglebros

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"example.com/heist/heist"
)

const (
	maxPlayers      = 4
	maxStartStealth = 20
	maxSafes        = 3
)

func configFault(field, rule, format string, args ...any) error {
	return &heist.ConfigError{Field: field, Rule: rule, Err: fmt.Errorf(format, args...)}
}

// check covers all but the text art, which needs the building.
func (c Config) check() error {
	err := cmp.Or(
		heist.CheckRange("players", "SET-2", c.Players, 1, maxPlayers),
		heist.CheckRange("stealth", "SET-1", c.Stealth, 1, maxStartStealth),
		heist.CheckRange("first_player", "SET-4", c.FirstPlayer, 1, c.Players),
		heist.CheckRange("rules", "", c.Rules, 1, newestRules),
		checkNamed("job", c.Job, jobNames.Parse),
		checkNamed("sides", c.Sides, sidesNames.Parse),
		checkNamed("newest_alarm", c.NewestAlarm, switchNames.Parse),
		checkNamed("guards_speed_up", c.GuardsSpeedUp, switchNames.Parse),
		c.checkCharacters(),
		c.checkLayout(),
		c.checkDeck("tools", c.Box.Tools, toolCards),
		c.checkDeck("loot", c.Box.Loot, lootCards),
		c.checkDeck("events", c.Box.Events, eventCards),
	)
	if err != nil {
		return err
	}
	return cmp.Or(c.checkTiles(), c.checkDeckSizes())
}

// checkNamed refuses a number that has no name, with the error that lists the names.
func checkNamed[T fmt.Stringer](field string, value T, parse func(string) (T, error)) error {
	if _, err := parse(value.String()); err != nil {
		return &heist.ConfigError{Field: field, Err: err}
	}
	return nil
}

func (c Config) checkCharacters() error {
	if len(c.Characters) > c.Players {
		return configFault("characters", "SET-1", "there are %d characters for %d players: name at most one for each seat", len(c.Characters), c.Players)
	}
	var taken cast
	for i, who := range c.Characters {
		field := fmt.Sprintf("characters[%d]", i)
		switch err := checkNamed(field, who, characterNames.Parse); {
		case err != nil:
			return err
		case taken.has(who):
			return configFault(field, "SET-1", "an earlier seat has the card of the %v: choose another character, or random", who)
		case c.Players == 1 && teamCharacters.has(who):
			return configFault(field, "SET-3", "the rook needs a team: choose another character, or 2 to 4 players")
		}
		taken |= who.bothSides()
	}
	return nil
}

func (c Config) checkLayout() error {
	switch {
	case c.RandomWalls && len(c.Walls) > 0:
		return configFault("random_walls", "WALL-3", "the config has walls of its own: turn this off, or leave walls empty")
	case c.WalkwayPerFloor && c.Job != JobOffice:
		return configFault("walkway_per_floor", "JOB-1", "only the Office Job has this option: turn it off, or set job to office")
	}
	return nil
}

// checkDeck holds one deck of the box to BOX-2.
func (c Config) checkDeck(name string, counts map[Card]int, deck Cards) error {
	for _, card := range slices.Sorted(maps.Keys(counts)) {
		field, n := fmt.Sprintf("box.%s.%v", name, card), counts[card]
		switch {
		case !deck.Has(card):
			return configFault(field, "BOX-1", "that card is not among the %s: use one of %v", name, deck)
		case n < 0 || n > maxCopies:
			return heist.CheckRange(field, "BOX-2", n, 0, maxCopies)
		case n > 1 && cardRows[card].unique:
			return configFault(field, "BOX-2", "the rules can follow only one %s: use 0 or 1", cardRows[card].name)
		case n == 1 && card == CardGoldBar:
			return configFault(field, "BOX-2", "the Gold Bars come as a pair: use 0 or 2")
		case n > 0 && c.Players == 1 && cardRows[card].needsTeam:
			return configFault(field, "SET-3", "that card needs a team: use 0, or 2 to 4 players")
		case n > 1 && c.Players == 1 && deck == lootCards:
			return configFault(field, "BOX-2", "a lone burglar could not carry both copies out: use 0 or 1")
		}
	}
	return nil
}

// checkTiles holds the tiles of the box to BOX-2.
func (c Config) checkTiles() error {
	job := &jobRows[c.Job]
	for _, t := range slices.Sorted(maps.Keys(c.Box.Tiles)) {
		field, n := "box.tiles."+t.String(), c.Box.Tiles[t]
		switch {
		case t.row().rule == "":
			return configFault(field, "BOX-1", "that is not a kind of tile")
		case n < 0 || n > job.rooms():
			return heist.CheckRange(field, "BOX-2", n, 0, job.rooms())
		case (t == TileSafe || t == TileStairs) && n < job.floors:
			return configFault(field, "BOX-2", "each of the %d floors needs one, and the box has %d", job.floors, n)
		case t == TileSafe && n > maxSafes:
			return configFault(field, "BOX-2", "a game can have at most %d Safes", maxSafes)
		case t == TileStairs && n > job.floors+1:
			return configFault(field, "BOX-2", "a game can have one Stairs for each floor and one more: use %d or %d", job.floors, job.floors+1)
		case t == TileWalkway && c.WalkwayPerFloor && n != job.floors:
			return configFault(field, "JOB-1", "walkway_per_floor needs exactly %d Walkways", job.floors)
		}
	}
	total := 0
	for t := range tileRows {
		total += c.tileCount(Tile(t))
	}
	switch {
	case total < job.rooms():
		return configFault("box.tiles", "BOX-2", "%d tiles cannot fill the %d rooms of this job: add %d of other kinds", total, job.rooms(), job.rooms()-total)
	case total > job.rooms():
		return configFault("box.tiles", "BOX-2", "%d tiles do not fit the %d rooms of this job: take out %d of other kinds", total, job.rooms(), total-job.rooms())
	}
	return nil
}

func (c Config) checkDeckSizes() error {
	stock, safes := c.stock(), c.tileCount(TileSafe)
	switch loot, events := stock.of(lootCards).len(), stock.of(eventCards).len(); {
	case loot < safes:
		return configFault("box.loot", "BOX-2", "%d Safes need %[1]d draws of loot, and the deck has %d", safes, loot)
	case events > maxBuried:
		return configFault("box.events", "BOX-2", "the deck has %d cards, and can have at most %d", events, maxBuried)
	}
	return nil
}

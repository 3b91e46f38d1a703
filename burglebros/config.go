package burglebros

import (
	"cmp"
	"errors"
	"fmt"

	"example.com/heist/heist"
)

const (
	maxPlayers      = 4
	maxStartStealth = 20
)

// Config holds the options of a game. A zero field means its default.
type Config struct {
	Players         int         `json:"players" doc:"The number of burglars: 1 to 4."`
	Job             Job         `json:"job" doc:"The building: office, bank or fort-knox."`
	Stealth         int         `json:"stealth" doc:"The stealth that each burglar starts with, 1 to 20: 6 is easy, 3 normal and 1 hard."`
	Characters      []Character `json:"characters" doc:"The character of each seat in order, such as hawk, hawk-advanced or random; seats that are left out get a random one."`
	Sides           Sides       `json:"sides" doc:"The sides that a character drawn at random can have: basic, advanced or both."`
	RandomWalls     bool        `json:"random_walls" doc:"Whether each game draws its own walls, in place of the standard ones."`
	Walls           []string    `json:"walls" doc:"Your own walls, as boxed text art for each floor from the lowest, with ### in the gap of Fort Knox; empty for the standard ones."`
	WalkwayPerFloor bool        `json:"walkway_per_floor" doc:"Whether each floor of the Office Job gets exactly one Walkway."`
	NewestAlarm     Switch      `json:"newest_alarm" doc:"Whether a guard heads for the newest alarm rather than the nearest: on, off, or auto for on in the Office Job only."`
	GuardsSpeedUp   Switch      `json:"guards_speed_up" doc:"Whether a guard's die rises when his patrol deck is reshuffled: on, off, or auto for off in the Office Job only."`
}

// DefaultConfig returns the Office Job for two burglars with random basic characters.
func DefaultConfig() Config {
	return Config{Players: 2, Stealth: 3, Characters: []Character{}, Walls: []string{}}
}

func (c Config) clone() Config {
	c.Characters = append([]Character{}, c.Characters...)
	c.Walls = append([]string{}, c.Walls...)
	return c
}

// filled returns a copy with every default written out.
func (c Config) filled() Config {
	defaults := DefaultConfig()
	c.Players, c.Stealth = cmp.Or(c.Players, defaults.Players), cmp.Or(c.Stealth, defaults.Stealth)
	c.NewestAlarm, c.GuardsSpeedUp = c.NewestAlarm.or(c.Job == JobOffice), c.GuardsSpeedUp.or(c.Job != JobOffice)
	return c.clone()
}

// check covers all but the text art, which needs the building.
func (c Config) check() error {
	return cmp.Or(
		heist.CheckRange("players", "SET-2", c.Players, 1, maxPlayers),
		heist.CheckRange("stealth", "SET-1", c.Stealth, 1, maxStartStealth),
		checkNamed("job", c.Job, jobNames.Parse),
		checkNamed("sides", c.Sides, sidesNames.Parse),
		checkNamed("newest_alarm", c.NewestAlarm, switchNames.Parse),
		checkNamed("guards_speed_up", c.GuardsSpeedUp, switchNames.Parse),
		c.checkCharacters(),
		c.checkLayout(),
	)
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
		return &heist.ConfigError{Field: "characters", Rule: "SET-1",
			Err: fmt.Errorf("there are %d characters for %d players: name at most one for each seat", len(c.Characters), c.Players)}
	}
	var taken cast
	for i, who := range c.Characters {
		field := fmt.Sprintf("characters[%d]", i)
		if err := checkNamed(field, who, characterNames.Parse); err != nil {
			return err
		}
		switch {
		case taken.has(who):
			return &heist.ConfigError{Field: field, Rule: "SET-1", Err: fmt.Errorf("an earlier seat has the card of the %v: choose another character, or random", who)}
		case c.Players == 1 && Rook.bothSides().has(who):
			return &heist.ConfigError{Field: field, Rule: "SET-3", Err: errors.New("the rook needs a team: choose another character, or 2 to 4 players")}
		}
		taken |= who.bothSides()
	}
	return nil
}

func (c Config) checkLayout() error {
	switch {
	case c.RandomWalls && len(c.Walls) > 0:
		return &heist.ConfigError{Field: "random_walls", Rule: "WALL-3", Err: errors.New("the config has walls of its own: turn this off, or leave walls empty")}
	case c.WalkwayPerFloor && c.Job != JobOffice:
		return &heist.ConfigError{Field: "walkway_per_floor", Rule: "JOB-1", Err: errors.New("only the Office Job has this option: turn it off, or set job to office")}
	}
	return nil
}

package rabbit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/heist/heist"
)

// Config holds the options, the board and the cards. A zero field, and an
// empty list, means its default.
type Config struct {
	Players        int         `json:"players" doc:"The number of players, the Rabbit included: 2 to 6."`
	Option         Option      `json:"option" doc:"How the Rabbit wins: vault, survival or fortune."`
	RabbitSeat     *heist.Seat `json:"rabbit_seat" doc:"The Rabbit's seat, counted from 0, or null to draw one."`
	SurvivalRounds int         `json:"survival_rounds" doc:"The rounds that the Rabbit must last under survival: 1 to 1000."`
	Fortune        int         `json:"fortune" doc:"The cash that the Rabbit must reach under fortune: 1 to 100000, and more than it starts with."`
	MaxRounds      int         `json:"max_rounds" doc:"A Rabbit that is free after this many rounds wins under any option: 1 to 1000."`
	Digits         int         `json:"digits" doc:"How many values a digit of the code can have: 2 to 9 count from 1, and 10 means 0 to 9."`
	RabbitCash     *int        `json:"rabbit_cash" doc:"The Rabbit's cash at the start: 0 to 1000."`
	HunterCash     *int        `json:"hunter_cash" doc:"Each hunter's cash at the start: 0 to 1000."`
	VaultCash      int         `json:"vault_cash" doc:"The vault's cash at the start and after a refill: 1 to 1000."`
	RefillRounds   int         `json:"refill_rounds" doc:"The whole rounds that the vault stays empty before the bank refills it: 1 to 100."`
	CaptureRoll    int         `json:"capture_roll" doc:"The lowest roll that captures the Rabbit at a named location: 1 to 6."`
	EscapeSteps    int         `json:"escape_steps" doc:"How far the Rabbit runs after a failed capture: 1 to 12."`

	Map             string     `json:"map" doc:"The board as text art of up to 12 by 12 cells and 64 spaces: each space is an arrow (> < ^ v), with any word and start mark (R, H) before it and colons between, and # is a gap."`
	Locations       []Location `json:"locations" doc:"The locations that have cards, each of them once on the map: 1 to 10."`
	StashDeck       []Card     `json:"stash_deck" doc:"The Rabbit's cards at the Stash Houses, each drawn once: 1 to 32, and none that moves."`
	HunterStashDeck []Card     `json:"hunter_stash_deck" doc:"The hunters' cards at the Stash Houses: 1 to 15."`
	BlankDeck       []Card     `json:"blank_deck" doc:"The cards for a meeting on a blank space: 1 to 15, each captured, slip or bribe."`
}

// Location is a named place with a deck for each role.
type Location struct {
	Key        string `json:"key" doc:"Its word on the map and on cards: 2 to 16 lower-case letters and digits, a letter first."`
	Name       string `json:"name" doc:"Its name for people: 1 to 60 characters."`
	RabbitDeck []Card `json:"rabbit_deck" doc:"The cards that the Rabbit draws here: 1 to 15."`
	HunterDeck []Card `json:"hunter_deck" doc:"The cards that a hunter draws here: 1 to 15."`
}

// The limits of a config.
const (
	maxPlayers    = 6
	maxRounds     = 1000
	maxAmount     = 1000
	maxFortune    = 100_000
	maxRefill     = 100
	maxSteps      = 12
	maxSide       = 12 // so that a view prints in 100 columns
	maxSpaces     = 64
	maxLocations  = 10
	maxKey        = 16
	maxCards      = 15 // so that a pile's order is one word
	maxStashCards = 32
)

// DefaultConfig returns the Vault option for four players, on the default board.
func DefaultConfig() Config { return Config{}.withDefaults() }

func (c Config) withDefaults() Config {
	rabbitCash, hunterCash := 50, 30
	c.Players = cmp.Or(c.Players, 4)
	c.SurvivalRounds = cmp.Or(c.SurvivalRounds, 50)
	c.Fortune = cmp.Or(c.Fortune, 200)
	c.MaxRounds = cmp.Or(c.MaxRounds, 100)
	c.Digits = cmp.Or(c.Digits, 2)
	c.RabbitCash = cmp.Or(c.RabbitCash, &rabbitCash)
	c.HunterCash = cmp.Or(c.HunterCash, &hunterCash)
	c.VaultCash = cmp.Or(c.VaultCash, 100)
	c.RefillRounds = cmp.Or(c.RefillRounds, 3)
	c.CaptureRoll = cmp.Or(c.CaptureRoll, 6)
	c.EscapeSteps = cmp.Or(c.EscapeSteps, 2)
	c.Map = cmp.Or(c.Map, defaultMap)
	c.Locations = orDefault(c.Locations, defaultLocations)
	c.StashDeck = orDefault(c.StashDeck, defaultStashDeck)
	c.HunterStashDeck = orDefault(c.HunterStashDeck, defaultHunterStashDeck)
	c.BlankDeck = orDefault(c.BlankDeck, defaultBlankDeck)
	return c
}

func orDefault[T any](list []T, fallback func() []T) []T {
	if len(list) == 0 {
		return fallback()
	}
	return list
}

func (c Config) clone() Config {
	c.RabbitSeat, c.RabbitCash, c.HunterCash = copyOf(c.RabbitSeat), copyOf(c.RabbitCash), copyOf(c.HunterCash)
	c.StashDeck, c.HunterStashDeck, c.BlankDeck = slices.Clone(c.StashDeck), slices.Clone(c.HunterStashDeck), slices.Clone(c.BlankDeck)
	c.Locations = slices.Clone(c.Locations)
	for i := range c.Locations {
		l := &c.Locations[i]
		l.RabbitDeck, l.HunterDeck = slices.Clone(l.RabbitDeck), slices.Clone(l.HunterDeck)
	}
	return c
}

func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	value := *p
	return &value
}

// check covers all but the map and the cards, which are checked as they are read.
func (c *Config) check() error {
	err := cmp.Or(
		heist.CheckRange("players", "SET-4", c.Players, 2, maxPlayers),
		heist.CheckRange("survival_rounds", "END-1", c.SurvivalRounds, 1, maxRounds),
		heist.CheckRange("fortune", "END-1", c.Fortune, 1, maxFortune),
		heist.CheckRange("max_rounds", "END-1", c.MaxRounds, 1, maxRounds),
		heist.CheckRange("digits", "SET-3", c.Digits, 2, 10),
		heist.CheckRange("rabbit_cash", "SET-4", *c.RabbitCash, 0, maxAmount),
		heist.CheckRange("hunter_cash", "SET-4", *c.HunterCash, 0, maxAmount),
		heist.CheckRange("vault_cash", "SET-4", c.VaultCash, 1, maxAmount),
		heist.CheckRange("refill_rounds", "VAULT-2", c.RefillRounds, 1, maxRefill),
		heist.CheckRange("capture_roll", "CATCH-2", c.CaptureRoll, 1, 6),
		heist.CheckRange("escape_steps", "CATCH-2", c.EscapeSteps, 1, maxSteps),
		checkCount("locations", "locations", len(c.Locations), maxLocations),
	)
	if err == nil && c.RabbitSeat != nil {
		err = heist.CheckRange("rabbit_seat", "SET-2", int(*c.RabbitSeat), 0, c.Players-1)
	}
	switch {
	case err != nil:
		return err
	case !options.Valid(c.Option):
		return &heist.ConfigError{Field: "option", Rule: "SET-1", Err: fmt.Errorf("there is no %v: use vault, survival or fortune", c.Option)}
	case c.Option == OptionFortune && c.Fortune <= *c.RabbitCash:
		return &heist.ConfigError{Field: "fortune", Rule: "END-1", Err: fmt.Errorf("the Rabbit starts with %d: use more than that", *c.RabbitCash)}
	}
	for i := range c.Locations {
		if err := c.checkLocation(i); err != nil {
			return err
		}
	}
	return nil
}

func checkCount(field, things string, n, limit int) error {
	if n >= 1 && n <= limit {
		return nil
	}
	return &heist.ConfigError{Field: field, Err: fmt.Errorf("there are %d %s: use 1 to %d", n, things, limit)}
}

func (c *Config) checkLocation(i int) error {
	l, field := c.Locations[i], fmt.Sprintf("locations[%d]", i)
	if err := heist.CheckName(field+".name", l.Name); err != nil {
		return err
	}
	switch {
	case !isKey(l.Key):
		return &heist.ConfigError{Field: field + ".key", Err: fmt.Errorf("%.40q is not a key: use 2 to %d lower-case letters and digits, a letter first", l.Key, maxKey)}
	case slices.ContainsFunc(fixtures[:], func(f space) bool { return f.key == l.Key }):
		return &heist.ConfigError{Field: field + ".key", Err: fmt.Errorf("%q has a meaning of its own on the map: choose another", l.Key)}
	case slices.ContainsFunc(c.Locations[:i], func(other Location) bool { return other.Key == l.Key || other.Name == l.Name }):
		return &heist.ConfigError{Field: field, Err: errors.New("an earlier location has the same key or name: give each its own")}
	}
	return nil
}

func isKey(word string) bool {
	for i, r := range word {
		if (r < 'a' || r > 'z') && (i == 0 || r < '0' || r > '9') {
			return false
		}
	}
	return len(word) >= 2 && len(word) <= maxKey && !isArrows(word)
}

// digitsOf returns the set of n values: from 1, or all ten from 0.
func digitsOf(n int) uint16 {
	if n == 10 {
		return 1<<10 - 1
	}
	return (1<<n - 1) << 1
}

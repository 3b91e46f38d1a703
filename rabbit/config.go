package rabbit

import (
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

	Rules int `json:"rules" doc:"The rules version: 2, or 1 for the older rules."`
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

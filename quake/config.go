package quake

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
)

// Config holds the options and the game's data. A zero or empty field means
// its default, so Config{} is the full adventure for four.
type Config struct {
	Players        int         `json:"players" doc:"The number of gangs: 2 to 4."`
	NoInn          bool        `json:"no_inn" doc:"Switches off The Inn, so that no equipment is drafted."`
	NoHavoc        bool        `json:"no_havoc" doc:"Switches off Cry Havoc, so that sums break no ties and fights stun nobody."`
	NoDark         bool        `json:"no_dark" doc:"Switches off Gamble in the Dark, so that there is no Gambling Den, Scriptorium or gas."`
	NoDeathPenalty bool        `json:"no_death_penalty" doc:"Makes a dead thief cost nothing in the score, instead of 3."`
	Portcullises   int         `json:"portcullises" doc:"How many exits close at level 56: from 1 to one less than the map's exits."`
	HandLimit      int         `json:"hand_limit" doc:"A gang with this many Arcana cards draws no more: 5 to 15."`
	StartingDucats int         `json:"starting_ducats" doc:"The ducats that each gang starts with: 0 to 50."`
	MissionBonus   []int       `json:"mission_bonus" doc:"The extra ducats for selling one, two, and three or more treasures: three numbers from 0 to 50."`
	Map            string      `json:"map" doc:"The district as text art of up to 11 by 11 cells, marked R room, E exit, D and S pentacle, M militiaman and I door of the Inn."`
	Treasures      []Treasure  `json:"treasures" doc:"The 1 to 8 types of treasure, whose counts add up to the map's rooms."`
	Skills         []Skill     `json:"skills" doc:"The thieves' skills: 4 that every gang shares, or 16 in the order of the seats."`
	Equipment      []Equipment `json:"equipment" doc:"The 1 to 32 pieces that are drafted at the Inn."`
	Arcana         []Arcana    `json:"arcana" doc:"The 1 to 32 kinds of Arcana card, which make a deck of 20 to 64."`
}

// Treasure is one type of treasure, and the missions that ask for it.
type Treasure struct {
	Name     string `json:"name" doc:"The name, which no other treasure has."`
	Value    int    `json:"value" doc:"The worth of one in ducats: 0 to 50."`
	Count    int    `json:"count" doc:"How many there are: 1 to 32."`
	Missions int    `json:"missions" doc:"How many missions name it: 0 to 32, and 3 to 32 over all types."`
	Scroll   bool   `json:"scroll" doc:"Whether it gives a second roll in the Secret Chamber."`
}

// Skill is an effect that one thief always has.
type Skill struct {
	Name   string `json:"name" doc:"The name of the skill."`
	Effect Effect `json:"effect" doc:"One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash, extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus."`
	Amount int    `json:"amount" doc:"The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces and fire-bonus, and else 1."`
}

// Equipment is a piece that gives its effect to the thief who holds it.
type Equipment struct {
	Name    string `json:"name" doc:"The name, which no other piece has."`
	Effect  Effect `json:"effect" doc:"One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash, extra-spaces, pass-through, ignore-rubble, ignore-gas, fire-bonus."`
	Amount  int    `json:"amount" doc:"The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces and fire-bonus, and else 1."`
	Debt    int    `json:"debt" doc:"What it takes from the score: 0 to 50."`
	Fragile bool   `json:"fragile" doc:"Whether it breaks when its thief rolls a 6 at a lock."`
}

// Arcana is one kind of card in the Arcana deck.
type Arcana struct {
	Name   string `json:"name" doc:"The name, which no other kind of card has."`
	Effect Effect `json:"effect" doc:"One of extra-dice, fight-reroll, mind, lock-reroll, cheap-bash, extra-spaces, pass-through, ignore-rubble, ignore-gas, extra-points, move-militia, take-ducats, clear-rubble."`
	Amount int    `json:"amount" doc:"The size of the effect: 1 to 3 for extra-dice, mind, extra-spaces, extra-points and take-ducats, and else 1."`
	Count  int    `json:"count" doc:"How many copies the deck has: 1 to 64."`
}

const (
	maxRooms     = 32
	maxTreasures = 8
	maxMissions  = 32
	maxKinds     = 32 // of equipment, and of Arcana
	maxCards     = 64
	maxPrice     = 50
)

// filled returns a deep copy with the defaults in place of zero fields.
func (c Config) filled() Config {
	d := DefaultConfig()
	c.Players = cmp.Or(c.Players, d.Players)
	c.Portcullises = cmp.Or(c.Portcullises, d.Portcullises)
	c.HandLimit = cmp.Or(c.HandLimit, d.HandLimit)
	c.Map = cmp.Or(c.Map, d.Map)
	c.MissionBonus = listOr(c.MissionBonus, d.MissionBonus)
	c.Treasures = listOr(c.Treasures, d.Treasures)
	c.Skills = listOr(c.Skills, d.Skills)
	c.Equipment = listOr(c.Equipment, d.Equipment)
	c.Arcana = listOr(c.Arcana, d.Arcana)
	for i := range c.Skills {
		c.Skills[i].Amount = cmp.Or(c.Skills[i].Amount, 1)
	}
	for i := range c.Equipment {
		c.Equipment[i].Amount = cmp.Or(c.Equipment[i].Amount, 1)
	}
	for i := range c.Arcana {
		c.Arcana[i].Amount = cmp.Or(c.Arcana[i].Amount, 1)
	}
	return c
}

func listOr[T any](list, fallback []T) []T {
	if len(list) == 0 {
		return fallback
	}
	return slices.Clone(list)
}

// check validates all but the map, which must be read to be judged.
func (c *Config) check() error {
	return cmp.Or(
		heist.CheckRange("players", "BASE-3", c.Players, 2, maxPlayers),
		heist.CheckRange("hand_limit", "TURN-1", c.HandLimit, startingCards, 15),
		heist.CheckRange("starting_ducats", "BASE-1", c.StartingDucats, 0, maxPrice),
		c.checkBonus(), c.checkTreasures(), c.checkSkills(), c.checkEquipment(), c.checkArcana(),
	)
}

func configError(field, rule, format string, args ...any) error {
	return &heist.ConfigError{Field: field, Rule: rule, Err: fmt.Errorf(format, args...)}
}

func checkTotal(field, rule, what string, n, low, high int) error {
	if n < low || n > high {
		return configError(field, rule, "there are %d %s: use %d to %d", n, what, low, high)
	}
	return nil
}

func (c *Config) checkBonus() error {
	if len(c.MissionBonus) != 3 {
		return configError("mission_bonus", "ACT-4", "there are %d numbers: give 3, for one, two, and three or more treasures", len(c.MissionBonus))
	}
	for i, bonus := range c.MissionBonus {
		if err := heist.CheckRange(fmt.Sprintf("mission_bonus[%d]", i), "ACT-4", bonus, 0, maxPrice); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) checkTreasures() error {
	err := checkTotal("treasures", "LOOT-1", "types", len(c.Treasures), 1, maxTreasures)
	names, missions := nameSet{}, 0
	for i := 0; err == nil && i < len(c.Treasures); i++ {
		t, at := c.Treasures[i], fmt.Sprintf("treasures[%d].", i)
		err = cmp.Or(names.add(at+"name", t.Name),
			heist.CheckRange(at+"value", "LOOT-1", t.Value, 0, maxPrice),
			heist.CheckRange(at+"count", "LOOT-1", t.Count, 1, maxRooms),
			heist.CheckRange(at+"missions", "LOOT-1", t.Missions, 0, maxMissions))
		missions += t.Missions
	}
	return cmp.Or(err, checkTotal("treasures", "BASE-2", "missions in all", missions, faceUpMissions, maxMissions))
}

func (c *Config) checkSkills() (err error) {
	if n := len(c.Skills); n != gangSize && n != gangSize*maxPlayers {
		return configError("skills", "SKILL-1", "there are %d skills: give 4 that the gangs share, or 16", n)
	}
	for i, s := range c.Skills {
		at := fmt.Sprintf("skills[%d].", i)
		err = cmp.Or(err, heist.CheckName(at+"name", s.Name), checkEffect(at, "SKILL-1", s.Effect, s.Amount, Effect.suitsThief))
	}
	return err
}

func (c *Config) checkEquipment() error {
	err := checkTotal("equipment", "INN-1", "pieces", len(c.Equipment), 1, maxKinds)
	names := nameSet{}
	for i := 0; err == nil && i < len(c.Equipment); i++ {
		e, at := c.Equipment[i], fmt.Sprintf("equipment[%d].", i)
		err = cmp.Or(names.add(at+"name", e.Name), checkEffect(at, "INN-1", e.Effect, e.Amount, Effect.suitsThief),
			heist.CheckRange(at+"debt", "INN-1", e.Debt, 0, maxPrice))
	}
	return err
}

func (c *Config) checkArcana() error {
	err := checkTotal("arcana", "CARD-1", "kinds", len(c.Arcana), 1, maxKinds)
	names, cards := nameSet{}, 0
	for i := 0; err == nil && i < len(c.Arcana); i++ {
		a, at := c.Arcana[i], fmt.Sprintf("arcana[%d].", i)
		err = cmp.Or(names.add(at+"name", a.Name), checkEffect(at, "CARD-1", a.Effect, a.Amount, Effect.suitsCard),
			heist.CheckRange(at+"count", "CARD-1", a.Count, 1, maxCards))
		cards += a.Count
	}
	return cmp.Or(err, checkTotal("arcana", "CARD-1", "cards in all", cards, startingCards*maxPlayers, maxCards))
}

func checkEffect(at, rule string, e Effect, amount int, suits func(Effect) bool) error {
	if suits(e) {
		return heist.CheckRange(at+"amount", rule, amount, 1, e.maxAmount())
	}
	var choices []string
	for other := EffectExtraDice; effects.Valid(other); other++ {
		if suits(other) {
			choices = append(choices, other.String())
		}
	}
	fault := fmt.Sprintf("%v does not fit here", e)
	if e == 0 {
		fault = "the effect is missing"
	}
	return configError(at+"effect", rule, "%s: use one of %s", fault, strings.Join(choices, ", "))
}

// nameSet holds the names of one list, as moves spell them.
type nameSet map[string]bool

func (n nameSet) add(field, name string) error {
	if err := heist.CheckName(field, name); err != nil {
		return err
	}
	word := slug(name)
	switch {
	case n[word]:
		return configError(field, "", "an earlier name is also typed as %q: choose another", word)
	case strings.HasPrefix(word, "#"):
		return &heist.ConfigError{Field: field, Err: errors.New("a name cannot start with #, which marks a number in a move")}
	}
	n[word] = true
	return nil
}

// slug spells a name as one word of a move.
func slug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

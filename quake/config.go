package quake

import (
	"cmp"
	"slices"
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
	Rules          int         `json:"rules" doc:"The rules version: 2, or 1 for the older rules."`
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
	Effect Effect `json:"effect" doc:"An effect that suits skills and equipment, such as extra-dice. The rules page has the table."`
	Amount int    `json:"amount" doc:"The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1."`
}

// Equipment is a piece that gives its effect to the thief who holds it.
type Equipment struct {
	Name    string `json:"name" doc:"The name, which no other piece has."`
	Effect  Effect `json:"effect" doc:"An effect that suits skills and equipment, such as extra-dice. The rules page has the table."`
	Amount  int    `json:"amount" doc:"The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1."`
	Debt    int    `json:"debt" doc:"What it takes from the score: 0 to 50."`
	Fragile bool   `json:"fragile" doc:"Whether it breaks when its thief rolls a 6 at a lock."`
}

// Arcana is one kind of card in the Arcana deck.
type Arcana struct {
	Name   string `json:"name" doc:"The name, which no other kind of card has."`
	Effect Effect `json:"effect" doc:"An effect that suits cards, such as extra-points. The rules page has the table."`
	Amount int    `json:"amount" doc:"The size of the effect: 1 to 3 for one that is counted, such as extra-dice, and else 1."`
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
	c.Rules = cmp.Or(c.Rules, d.Rules)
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

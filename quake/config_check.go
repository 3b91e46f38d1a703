package quake

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
)

// check validates all but the map, which must be read to be judged. By BASE-3
// any expansion may be off.
func (c *Config) check() error {
	return cmp.Or(
		heist.CheckRange("rules", "", c.Rules, 1, newestRules),
		heist.CheckRange("players", "BASE-3", c.Players, 2, maxPlayers),
		heist.CheckRange("hand_limit", "TURN-1", c.HandLimit, startingCards, 15),
		heist.CheckRange("starting_ducats", "BASE-1", c.StartingDucats, 0, maxPrice),
		c.checkBonus(), c.checkTreasures(), c.checkSkills(), c.checkEquipment(), c.checkArcana(),
	)
}

func configError(field, rule, format string, args ...any) error {
	return &heist.ConfigError{Field: field, Rule: rule, Err: fmt.Errorf(format, args...)}
}

// naming returns the first fault of a treasure, skill, piece or card, with its name added.
func naming(name string, faults ...error) error {
	fault, found := errors.AsType[*heist.ConfigError](cmp.Or(faults...))
	if !found {
		return nil
	}
	return configError(fault.Field, fault.Rule, "%w, for %q", fault.Err, name)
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
		err = cmp.Or(names.add(at+"name", t.Name), naming(t.Name,
			heist.CheckRange(at+"value", "LOOT-1", t.Value, 0, maxPrice),
			heist.CheckRange(at+"count", "LOOT-1", t.Count, 1, maxRooms),
			heist.CheckRange(at+"missions", "LOOT-1", t.Missions, 0, maxMissions)))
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
		err = cmp.Or(err, heist.CheckStoredName(at+"name", s.Name), naming(s.Name, checkEffect(at, "SKILL-1", s.Effect, s.Amount, Effect.suitsThief)))
	}
	return err
}

func (c *Config) checkEquipment() error {
	err := checkTotal("equipment", "INN-1", "pieces", len(c.Equipment), 1, maxKinds)
	names := nameSet{}
	for i := 0; err == nil && i < len(c.Equipment); i++ {
		e, at := c.Equipment[i], fmt.Sprintf("equipment[%d].", i)
		err = cmp.Or(names.add(at+"name", e.Name), naming(e.Name,
			checkEffect(at, "INN-1", e.Effect, e.Amount, Effect.suitsThief),
			heist.CheckRange(at+"debt", "INN-1", e.Debt, 0, maxPrice)))
	}
	return err
}

func (c *Config) checkArcana() error {
	err := checkTotal("arcana", "CARD-1", "kinds", len(c.Arcana), 1, maxKinds)
	names, cards := nameSet{}, 0
	for i := 0; err == nil && i < len(c.Arcana); i++ {
		a, at := c.Arcana[i], fmt.Sprintf("arcana[%d].", i)
		err = cmp.Or(names.add(at+"name", a.Name), naming(a.Name,
			checkEffect(at, "CARD-1", a.Effect, a.Amount, Effect.suitsCard),
			heist.CheckRange(at+"count", "CARD-1", a.Count, 1, maxCards)))
		cards += a.Count
	}
	return cmp.Or(err, checkTotal("arcana", "CARD-1", "cards in all", cards, startingCards*maxPlayers, maxCards))
}

func checkEffect(at, rule string, e Effect, amount int, suits func(Effect) bool) error {
	switch {
	case suits(e) && e.counted():
		return heist.CheckRange(at+"amount", rule, amount, 1, maxAmount)
	case suits(e) && amount != 1:
		return configError(at+"amount", rule, "%v is not counted, so its amount cannot be %d: use 1, or leave it out", e, amount)
	case suits(e):
		return nil
	}
	var choices []string
	for other := range Effect(len(effectRows)) {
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
	if err := heist.CheckStoredName(field, name); err != nil {
		return err
	}
	word := slug(name)
	switch {
	case n[word]:
		return configError(field, "", "an earlier name is also typed as %q: choose another", word)
	case strings.HasPrefix(word, "#"):
		return configError(field, "", "a name cannot start with #, which marks a number in a move")
	}
	n[word] = true
	return nil
}

// slug spells a name as one word of a move.
func slug(name string) string { return strings.Join(strings.Fields(strings.ToLower(name)), "-") }

// checkFit holds the rest of the config to the map.
func (c *Config) checkFit(d *district) error {
	treasures := 0
	for _, t := range c.Treasures {
		treasures += t.Count
	}
	if treasures != len(d.roomList) {
		return configError("treasures", "BASE-2", "the counts add up to %d, and the map has %d rooms: make them equal", treasures, len(d.roomList))
	}
	if need := c.Players * gangSize; d.exits.Len() < need {
		return configError("map", "BASE-2", "the map has %d exits, and the thieves of %d players need %d to start on", d.exits.Len(), c.Players, need)
	}
	return heist.CheckRange("portcullises", "GATE-1", c.Portcullises, 1, d.exits.Len()-1)
}

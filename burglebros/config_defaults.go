package burglebros

import (
	"cmp"
	"maps"
)

// DefaultConfig returns the Office Job for two burglars with random basic characters.
func DefaultConfig() Config {
	return Config{Players: 2, Stealth: 3, FirstPlayer: 1, Rules: newestRules}.clone()
}

// clone returns a copy that shares no memory, and has an empty list or map for each nil one.
func (c Config) clone() Config {
	c.Characters = append([]Character{}, c.Characters...)
	c.Walls = append([]string{}, c.Walls...)
	c.Box = Box{cloneCounts(c.Box.Tiles), cloneCounts(c.Box.Tools), cloneCounts(c.Box.Loot), cloneCounts(c.Box.Events)}
	return c
}

func cloneCounts[K comparable](counts map[K]int) map[K]int { return maps.Collect(maps.All(counts)) }

// filled returns a copy with every default written out.
func (c Config) filled() Config {
	defaults := DefaultConfig()
	c.Players = cmp.Or(c.Players, defaults.Players)
	c.Stealth = cmp.Or(c.Stealth, defaults.Stealth)
	c.FirstPlayer = cmp.Or(c.FirstPlayer, defaults.FirstPlayer)
	c.Rules = cmp.Or(c.Rules, defaults.Rules)
	c.NewestAlarm = c.NewestAlarm.or(c.Job == JobOffice)
	c.GuardsSpeedUp = c.GuardsSpeedUp.or(c.Job != JobOffice)
	return c.clone()
}

// or settles SwitchAuto.
func (s Switch) or(on bool) Switch {
	switch {
	case s != SwitchAuto:
		return s
	case on:
		return SwitchOn
	}
	return SwitchOff
}

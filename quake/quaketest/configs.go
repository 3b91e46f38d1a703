package quaketest

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"pgregory.net/rapid"

	"example.com/heist/quake"
)

// Configs generates valid configs: either rules version, any number of players
// and any expansions. Each of the map, the skills, the equipment and the cards
// is the default or made up, and shrinks towards the default.
func Configs() *rapid.Generator[quake.Config] {
	return rapid.Custom(func(t *rapid.T) quake.Config {
		flag := func(label string) bool { return rapid.Bool().Draw(t, label) }
		c := quake.Config{
			Rules: rapid.IntRange(0, 1).Draw(t, "rules"), Players: rapid.IntRange(2, 4).Draw(t, "players"),
			NoInn: flag("no inn"), NoHavoc: flag("no havoc"), NoDark: flag("no dark"), NoDeathPenalty: flag("no death penalty"),
			HandLimit: rapid.IntRange(5, 15).Draw(t, "hand limit"), StartingDucats: rapid.IntRange(0, 50).Draw(t, "ducats"),
			MissionBonus: rapid.SliceOfN(rapid.IntRange(0, 50), 3, 3).Draw(t, "mission bonus"),
		}
		if flag("own map") {
			c.Map = Maps().Draw(t, "map")
			c.Portcullises = rapid.IntRange(1, strings.Count(c.Map, "E")-1).Draw(t, "portcullises")
			c.Treasures = drawTreasures(t, strings.Count(c.Map, "R"))
		}
		if flag("own skills") {
			for i := range rapid.SampledFrom([]int{4, 16}).Draw(t, "skills") {
				p := rapid.SampledFrom(thiefPowers()).Draw(t, "skill")
				c.Skills = append(c.Skills, quake.Skill{Name: fmt.Sprint("Skill ", i+1), Effect: p.effect, Amount: p.amount})
			}
		}
		if flag("own equipment") {
			for i, p := range rapid.SliceOfN(rapid.SampledFrom(thiefPowers()), 1, 32).Draw(t, "equipment") {
				c.Equipment = append(c.Equipment, quake.Equipment{Name: fmt.Sprint("Piece ", i+1), Effect: p.effect, Amount: p.amount,
					Debt: rapid.IntRange(0, 5).Draw(t, "debt"), Fragile: flag("fragile")})
			}
		}
		if flag("own cards") {
			powers := rapid.SliceOfN(rapid.SampledFrom(cardPowers()), 1, 32).Draw(t, "cards")
			for i, count := range shareOut(t, rapid.IntRange(max(20, len(powers)), 64).Draw(t, "deck"), len(powers), 1) {
				c.Arcana = append(c.Arcana, quake.Arcana{Name: fmt.Sprint("Card ", i+1), Effect: powers[i].effect, Amount: powers[i].amount, Count: count})
			}
		}
		return c
	})
}

type power struct {
	effect quake.Effect
	amount int
}

var (
	thiefPowers = powersThatFit(func(c *quake.Config, p power) { c.Skills[0].Effect, c.Skills[0].Amount = p.effect, p.amount })
	cardPowers  = powersThatFit(func(c *quake.Config, p power) { c.Arcana[0].Effect, c.Arcana[0].Amount = p.effect, p.amount })
)

// powersThatFit asks the game which effects and amounts it takes in one place
// of a config, so that a new effect is generated without being listed here.
func powersThatFit(put func(*quake.Config, power)) func() []power {
	return sync.OnceValue(func() (list []power) {
		for effect := quake.EffectExtraDice; ; effect++ {
			if _, err := effect.MarshalText(); err != nil {
				return list
			}
			for amount := 1; amount <= 3; amount++ {
				c := quake.DefaultConfig()
				put(&c, power{effect, amount})
				if _, err := quake.New(c); err == nil {
					list = append(list, power{effect, amount})
				}
			}
		}
	})
}

// shareOut cuts a total into so many shares, of at least some size.
func shareOut(t *rapid.T, total, shares, least int) []int {
	list := slices.Repeat([]int{least}, shares)
	for range total - shares*least {
		list[rapid.IntRange(0, shares-1).Draw(t, "share")]++
	}
	return list
}

func drawTreasures(t *rapid.T, rooms int) (list []quake.Treasure) {
	types := rapid.IntRange(1, min(rooms, 8)).Draw(t, "types")
	missions := shareOut(t, rapid.IntRange(3, 32).Draw(t, "missions"), types, 0)
	for i, count := range shareOut(t, rooms, types, 1) {
		list = append(list, quake.Treasure{Name: fmt.Sprint("treasure ", i+1), Count: count, Missions: missions[i],
			Value: rapid.IntRange(0, 50).Draw(t, "value"), Scroll: rapid.Bool().Draw(t, "scroll")})
	}
	return list
}

// Maps generates valid maps of 5 by 5 to 11 by 11, with walls, and with exits
// for four players. The letters R and E stand in one only for rooms and exits,
// so counting them tells how many treasures and portcullises a config needs.
func Maps() *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		cols, rows := rapid.IntRange(5, 11).Draw(t, "columns"), rapid.IntRange(5, 11).Draw(t, "rows")
		marks := "DSIMM" + strings.Repeat("E", rapid.IntRange(16, 19).Draw(t, "exits"))
		marks += strings.Repeat("R", rapid.IntRange(1, min(32, cols*rows-len(marks))).Draw(t, "rooms"))
		marks += strings.Repeat(" ", cols*rows-len(marks))
		cells := rapid.Permutation(strings.Split(marks, "")).Draw(t, "marks")
		var art strings.Builder
		for row := range rows {
			above, line := "", ""
			for col := range cols {
				north, west := drawWalls(t, col, row)
				above += "+" + north
				line += west + " " + cells[row*cols+col] + " "
			}
			art.WriteString(above + "+\n" + line + "|\n")
		}
		return art.String() + strings.Repeat("+---", cols) + "+\n"
	})
}

// drawWalls leaves each cell but the first open to the north or the west, which
// keeps the map joined up.
func drawWalls(t *rapid.T, col, row int) (north, west string) {
	north, west = "   ", " "
	wall := 0
	if col > 0 && row > 0 {
		wall = rapid.IntRange(0, 2).Draw(t, "wall")
	}
	if row == 0 || wall == 1 {
		north = "---"
	}
	if col == 0 || wall == 2 {
		west = "|"
	}
	return north, west
}

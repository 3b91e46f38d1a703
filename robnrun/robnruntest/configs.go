package robnruntest

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"example.com/heist/robnrun"
)

// Configs generates valid configs, of either rules version. Each group of
// options is left to its defaults about half of the time, and shrinks to them.
func Configs() *rapid.Generator[robnrun.Config] {
	return rapid.Custom(func(t *rapid.T) robnrun.Config {
		c := robnrun.Config{
			Rules:    rapid.IntRange(0, 1).Draw(t, "rules"),
			Players:  rapid.IntRange(2, robnrun.MaxPlayers).Draw(t, "players"),
			Scenario: rapid.IntRange(1, 7).Draw(t, "scenario"),
		}
		for _, vary := range []func(*rapid.T, *robnrun.Config){varyClues, varyAlarms, varyChase, varyCity, varyCards} {
			if rapid.Bool().Draw(t, "vary") {
				vary(t, &c)
			}
		}
		return c
	})
}

func varyClues(t *rapid.T, c *robnrun.Config) {
	c.RandomClues = c.Scenario <= 3 || rapid.Bool().Draw(t, "random clues")
	if c.RandomClues {
		return
	}
	allowed := robnrun.CluesOf(2, 3, 4, 5, 7, 8, 10, 11, 12)
	if c.Players > 2 {
		allowed |= robnrun.CluesOf(6, 9, 13, 14)
	}
	if c.Scenario == 7 {
		allowed |= robnrun.CluesOf(1, 15)
	}
	if c.Scenario == 7 && c.Players > 2 {
		allowed |= robnrun.CluesOf(16)
	}
	c.Clues = rapid.Permutation(slices.Collect(allowed.All())).Draw(t, "clues")[:6]
}

func varyAlarms(t *rapid.T, c *robnrun.Config) {
	four := func(label string, low, high int) []int {
		return rapid.SliceOfN(rapid.IntRange(low, high), 4, 4).Draw(t, label)
	}
	cubes := four("station", 0, 6)
	c.Station = &robnrun.Cubes{Yellow: cubes[0], Green: cubes[1], Red: cubes[2], Blue: cubes[3]}
	colours := rapid.SampledFrom([]robnrun.Colour{robnrun.NoColour, robnrun.Yellow, robnrun.Green, robnrun.Red, robnrun.Blue})
	c.RouteCubes = rapid.SliceOfN(colours, len(marks), len(marks)).Draw(t, "route")
	c.Scales = robnrun.Scales{
		Yellow: four("yellow", 0, 6), Green: four("green", 2, min(10, 32/(c.Players-1))), Red: four("red", 0, 9), Blue: four("blue", 0, 9),
	}
}

func varyChase(t *rapid.T, c *robnrun.Config) {
	c.RouteLength = rapid.IntRange(10, 24).Draw(t, "route length")
	c.PoliceLead = rapid.IntRange(1, c.RouteLength-9).Draw(t, "lead")
	c.PoliceOnSuccess = new(rapid.IntRange(0, 9).Draw(t, "police on success"))
	c.PoliceOnFailure = rapid.IntRange(1, 9).Draw(t, "police on failure")
	c.DealerPrice = rapid.IntRange(1, 20).Draw(t, "dealer price")
	c.BuySquares = rapid.Bool().Draw(t, "buy squares")
	c.DrivePrice = rapid.IntRange(1, 20).Draw(t, "drive price")
	c.BagGold = new(rapid.IntRange(0, 3).Draw(t, "bag gold"))
}

func varyCity(t *rapid.T, c *robnrun.Config) {
	quarters := rapid.SampledFrom([]robnrun.Quarter{robnrun.NorthWest, robnrun.NorthEast, robnrun.SouthWest, robnrun.SouthEast})
	c.Dealers = rapid.SliceOfN(quarters, 4, 4).Draw(t, "dealers")
	for left := 11; left > 0; {
		safes := rapid.IntRange(1, min(left, 2)).Draw(t, "safes")
		c.Buildings = append(c.Buildings, robnrun.Building{Name: fmt.Sprint("Bank ", len(c.Buildings)+1), Quarter: quarters.Draw(t, "quarter"), Safes: safes})
		left -= safes
	}
}

func varyCards(t *rapid.T, c *robnrun.Config) {
	tool := rapid.SampledFrom(tools)
	heap := func(label string, low, high int) robnrun.Tools {
		return robnrun.ToolsOf(rapid.SliceOfN(tool, low, high).Draw(t, label)...)
	}
	c.Groups = robnrun.Groups{Heavy: heap("heavy", 1, 7).Kinds(), Chemicals: heap("chemicals", 1, 7).Kinds(), Fine: heap("fine", 1, 7).Kinds()}
	// Five of each tool open any one safe. The other 21 cards go anywhere.
	c.ToolCopies = slices.Repeat([]int{5}, len(tools))
	for range 21 {
		i := tool.Draw(t, "copy") - robnrun.Dynamite
		for c.ToolCopies[i] == 15 {
			i = (i + 1) % robnrun.Acid
		}
		c.ToolCopies[i]++
	}
	for range rapid.IntRange(16, 40).Draw(t, "safe count") {
		c.Safes = append(c.Safes, robnrun.Safe{Needs: heap("needs", 3, 5), Gold: rapid.IntRange(1, 3).Draw(t, "gold")})
	}
}

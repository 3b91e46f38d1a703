package robnrun

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
)

// scenario is a row of the scenario table. The names and the limits on clues
// are printed. The cubes, the dealers, and the six clues that stand in where
// the players may choose are ours.
type scenario struct {
	name, rule string
	// clues is the default set, and pairClues that for two players.
	clues, pairClues Clues
	// fixed is true if no other set is allowed. Otherwise banned is left out.
	fixed   bool
	banned  Clues
	station Cubes
	route   [len(marks)]Colour
	dealers [dealerCount]Quarter
}

var (
	tooEasy    = CluesOf(ClueNeeded, ClueWords, ClueListen)
	needsACrew = CluesOf(ClueAlarm, ClueShowPoint, ClueTurn, CluePassOn, ClueListen)
	spreadOut  = [...]Quarter{NorthWest, NorthEast, SouthWest, SouthEast}
)

var scenarios = [...]scenario{
	1: {
		name: "Training", rule: "SCEN-1", fixed: true,
		clues: CluesOf(1, 2, 3, 4, 5, 6), pairClues: CluesOf(1, 2, 3, 4, 5, 8),
		route: [...]Colour{Green, Yellow, Blue, Green, Yellow}, dealers: spreadOut,
	},
	2: {
		name: "The next robbery", rule: "SCEN-2", fixed: true,
		clues: CluesOf(1, 3, 4, 7, 8, 9), pairClues: CluesOf(1, 3, 4, 7, 8, 11),
		route: [...]Colour{Yellow, Green, Blue, Red, Yellow}, dealers: spreadOut,
	},
	3: {
		name: "Empty pockets", rule: "SCEN-3", fixed: true,
		clues: CluesOf(2, 6, 7, 10, 11, 12), pairClues: CluesOf(2, 5, 7, 10, 11, 12),
		station: Cubes{Green: 1},
		route:   [...]Colour{Green, Green, Yellow, Green, Blue}, dealers: spreadOut,
	},
	4: {
		name: "The experts", rule: "SCEN-4", banned: tooEasy,
		clues: CluesOf(2, 3, 5, 8, 12, 13), pairClues: CluesOf(2, 3, 5, 8, 11, 12),
		station: Cubes{Blue: 1},
		route:   [...]Colour{Blue, Red, Blue, Red, Blue}, dealers: spreadOut,
	},
	5: {
		name: "The dead spot", rule: "SCEN-5", banned: tooEasy,
		clues: CluesOf(2, 4, 5, 9, 10, 14), pairClues: CluesOf(2, 4, 5, 8, 10, 12),
		station: Cubes{Yellow: 1},
		route:   [...]Colour{Yellow, Red, Yellow, Red, Yellow}, dealers: spreadOut,
	},
	6: {
		name: "Red alert", rule: "SCEN-6", banned: tooEasy,
		clues: CluesOf(3, 4, 7, 8, 10, 12), pairClues: CluesOf(3, 4, 7, 8, 10, 12),
		station: Cubes{Red: 2},
		route:   [...]Colour{Red, Green, Red, Blue, Red}, dealers: spreadOut,
	},
	7: {
		name: "Your own scenario", rule: "SCEN-7",
		clues: CluesOf(1, 2, 3, 4, 5, 6), pairClues: CluesOf(1, 2, 3, 4, 5, 8),
		route: [...]Colour{Green, Yellow, Blue, Green, Yellow}, dealers: spreadOut,
	},
}

func (s scenario) cluesFor(players int) Clues { return either(players == 2, s.pairClues, s.clues) }

// pool returns the clues that a free choice or a random draw may take.
func (s scenario) pool(players int) Clues {
	return everyClue &^ s.banned &^ either(players == 2, needsACrew, 0)
}

func (c Config) checkClues() error {
	scene := scenarios[c.Scenario]
	switch {
	case c.RandomClues && len(c.Clues) > 0:
		return badConfig("clues", "SCEN-9", "random_clues draws the clues: leave this list empty")
	case c.RandomClues:
		return nil
	case len(c.Clues) != cluesDealt:
		return badConfig("clues", "SET-7", "there are %d clues: list %d, or none for the scenario's own", len(c.Clues), cluesDealt)
	}
	for i, clue := range c.Clues {
		field := fmt.Sprintf("clues[%d]", i)
		if err := heist.CheckRange(field, "SET-7", int(clue), int(ClueNeeded), int(ClueListen)); err != nil {
			return err
		}
		switch own, pool := scene.cluesFor(c.Players), scene.pool(c.Players); {
		case slices.Contains(c.Clues[:i], clue):
			return badConfig(field, "SET-7", "clue %d is listed twice: use six different clues", clue)
		case c.Players == 2 && needsACrew.Has(clue):
			return badConfig(field, "SCEN-8", "clue %d is never used with 2 players: choose from %v", clue, either(scene.fixed, own, pool))
		case scene.fixed && !own.Has(clue):
			return badConfig(field, scene.rule, "%s has no clue %d: use %v, or scenario 7 for a set of your own", scene.name, clue, own)
		case !pool.Has(clue):
			return badConfig(field, scene.rule, "%s does not allow clue %d: choose from %v", scene.name, clue, pool)
		}
	}
	return nil
}

package robnrun

// scenario is a row of the scenario table. The names and the limits on clues
// are printed. The cubes, the dealers, and the six clues that stand in where
// the players may choose are ours.
type scenario struct {
	name, rule string
	// clues is the default set, and pairClues that for two players.
	clues, pairClues Clues
	// fixed is true if no other set is allowed. Otherwise banned is left out.
	fixed  bool
	banned Clues
	// The cubes are the same for any number of players (SET-7).
	station Cubes
	route   [len(marks)]Colour
	dealers [dealerCount]Quarter
}

var (
	// Where the players choose the clues they will choose good ones, so the
	// cubes are tuned against these.
	strong       = CluesOf(2, 3, 5, 8, 9, 12)
	strongForTwo = CluesOf(2, 3, 4, 5, 8, 12)

	tooEasy    = cluesWhere(func(row *clueRow) bool { return row.tooEasy })
	needsACrew = cluesWhere(func(row *clueRow) bool { return row.needsACrew })
)

// The cubes are tuned by simulation (SCEN-10).
var scenarios = [...]scenario{
	1: training,
	2: {
		name: "The next robbery", rule: "SCEN-2", fixed: true,
		clues: CluesOf(1, 3, 4, 7, 8, 9), pairClues: CluesOf(1, 3, 4, 7, 8, 11),
		station: Cubes{Yellow: 1, Green: 1, Red: 1},
		route:   [...]Colour{Yellow, Red, Blue, Red, Green},
		dealers: [...]Quarter{NorthWest, NorthEast, SouthWest, SouthEast},
	},
	3: {
		name: "Empty pockets", rule: "SCEN-3", fixed: true,
		clues: CluesOf(2, 6, 7, 10, 11, 12), pairClues: CluesOf(2, 5, 7, 10, 11, 12),
		station: Cubes{Green: 2, Blue: 1},
		route:   [...]Colour{Green, Red, Green, Red, Green},
		dealers: [...]Quarter{NorthWest, NorthEast, SouthEast, SouthEast},
	},
	4: {
		name: "The experts", rule: "SCEN-4", banned: tooEasy,
		clues: strong, pairClues: strongForTwo,
		station: Cubes{Yellow: 2, Green: 2, Red: 2, Blue: 3},
		route:   [...]Colour{Blue, Red, Blue, Red, Blue},
		dealers: [...]Quarter{NorthWest, NorthEast, SouthWest, SouthEast},
	},
	5: {
		name: "The dead spot", rule: "SCEN-5", banned: tooEasy,
		clues: strong, pairClues: strongForTwo,
		station: Cubes{Yellow: 2, Red: 1, Blue: 1},
		route:   [...]Colour{Yellow, Red, Yellow, Red, Yellow},
		dealers: [...]Quarter{NorthWest, NorthWest, SouthWest, SouthEast},
	},
	6: {
		name: "Red alert", rule: "SCEN-6", banned: tooEasy,
		clues: strong, pairClues: strongForTwo,
		station: Cubes{Yellow: 1, Green: 1, Red: 2, Blue: 2},
		route:   [...]Colour{Red, Yellow, Red, Yellow, Red},
		dealers: [...]Quarter{NorthEast, NorthEast, SouthWest, SouthEast},
	},
	7: {
		name: "Your own scenario", rule: "SCEN-7",
		clues: training.clues, pairClues: training.pairClues,
		station: training.station,
		route:   training.route, dealers: training.dealers,
	},
}

var training = scenario{
	name: "Training", rule: "SCEN-1", fixed: true,
	clues: CluesOf(1, 2, 3, 4, 5, 6), pairClues: CluesOf(1, 2, 3, 4, 5, 8),
	station: Cubes{},
	route:   [...]Colour{Yellow, Green, Blue, Green, Red},
	dealers: [...]Quarter{NorthWest, NorthEast, SouthWest, SouthEast},
}

func (s scenario) cluesFor(players int) Clues { return either(players == 2, s.pairClues, s.clues) }

// pool returns the clues that a free choice or a random draw may take (SCEN-8).
func (s scenario) pool(players int) Clues {
	return everyClue &^ s.banned &^ either(players == 2, needsACrew, 0)
}

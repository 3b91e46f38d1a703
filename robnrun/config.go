package robnrun

// Config holds the options and the contents of the box. A zero field means its
// default. Those marked "auto" follow the scenario or the number of players.
type Config struct {
	Rules       int       `json:"rules" doc:"The rules version: 2, or 1 for the older rules and their defaults."`
	Players     int       `json:"players" doc:"The number of players: 2 to 5."`
	Scenario    int       `json:"scenario" doc:"The scenario: 1 (Training) to 6 (Red alert), or 7 for your own, which starts from Training."`
	Clues       []Clue    `json:"clues" doc:"Six different clue cards from 1 to 16, within what the scenario allows; empty is auto."`
	RandomClues bool      `json:"random_clues" doc:"Whether each boss draws six clues at random, in place of a fixed set: true or false."`
	Station     *Cubes    `json:"station" doc:"The cubes that start on the alarm scales; null is auto."`
	RouteCubes  []Colour  `json:"route_cubes" doc:"The cubes 1, 3, 5, 6 and 7 squares ahead of the car: five of none, yellow, green, red and blue; empty is auto."`
	Dealers     []Quarter `json:"dealers" doc:"The quarter of each dealer: four of north-west, north-east, south-west and south-east; empty is auto."`
	Scales      Scales    `json:"scales" doc:"What each alarm scale gives with 0, 1, 2, and 3 or more cubes."`

	RouteLength     int  `json:"route_length" doc:"The squares of the route, from the police station to the airport: 10 to 24."`
	PoliceLead      int  `json:"police_lead" doc:"How far ahead of the police the car starts: from 1, with at least 8 squares to go."`
	PoliceOnSuccess *int `json:"police_on_success" doc:"The squares that the police move after a success: 0 to 9."`
	PoliceOnFailure int  `json:"police_on_failure" doc:"The squares that the police move after a failure, before the blue scale adds to them: 1 to 9."`
	DealerPrice     int  `json:"dealer_price" doc:"The gold that a dealer takes to remove a cube: 1 to 20."`
	BuySquares      bool `json:"buy_squares" doc:"Whether gold may buy squares of the route, as it always may under rules version 1: true or false."`
	DrivePrice      int  `json:"drive_price" doc:"The gold that moves the car one square, with buy_squares: 1 to 20."`
	BagGold         *int `json:"bag_gold" doc:"The gold that a played bag yields after a success: 0 to 3."`

	Buildings  []Building `json:"buildings" doc:"The buildings, numbered from 1, with 11 safes in all."`
	ToolCopies []int      `json:"tool_copies" doc:"The cards of dynamite, ram, jackhammer, flashlight, id-card, stethoscope and acid: 1 to 15 of each, and 56 in all."`
	Groups     Groups     `json:"groups" doc:"The tools in each group."`
	Safes      []Safe     `json:"safes" doc:"The faces of the safe cards, numbered from 1: 16 to 100 of them."`
}

// Cubes counts the cubes on each alarm scale.
type Cubes struct {
	Yellow int `json:"yellow" doc:"The cubes on the scale of clues: 0 to 6."`
	Green  int `json:"green" doc:"The cubes on the scale of hand size: 0 to 6."`
	Red    int `json:"red" doc:"The cubes on the scale of wrong tools: 0 to 6."`
	Blue   int `json:"blue" doc:"The cubes on the scale of police speed: 0 to 6."`
}

func (c Cubes) of(colour Colour) int {
	return [...]int{Yellow: c.Yellow, Green: c.Green, Red: c.Red, Blue: c.Blue}[colour]
}

// Scales holds the four values of each alarm scale, for 0, 1, 2, and 3 or more
// cubes.
type Scales struct {
	Yellow []int `json:"yellow" doc:"The clue cards face up: four values from 0 to 6."`
	Green  []int `json:"green" doc:"The cards in a crew hand: four values from 2 to 10, or to 8 with 5 players; empty is auto."`
	Red    []int `json:"red" doc:"The wrong tools tolerated: four values from 0 to 9; empty is auto."`
	Blue   []int `json:"blue" doc:"The extra squares for the police after a failure: four values from 0 to 9."`
}

func (s Scales) of(colour Colour) []int {
	return [...][]int{Yellow: s.Yellow, Green: s.Green, Red: s.Red, Blue: s.Blue}[colour]
}

// Building is a bank, casino or museum.
type Building struct {
	Name    string  `json:"name" doc:"A name that no other building has: 1 to 60 characters."`
	Quarter Quarter `json:"quarter" doc:"Where it stands: north-west, north-east, south-west or south-east."`
	Safes   int     `json:"safes" doc:"The face-down safes in it: 1 or 2 at the start."`
}

// Groups says which tools make up each Group. A tool may be in several.
type Groups struct {
	Heavy     Tools `json:"heavy" doc:"The heavy equipment: 1 to 7 different tools."`
	Chemicals Tools `json:"chemicals" doc:"The chemicals: 1 to 7 different tools."`
	Fine      Tools `json:"fine" doc:"The fine tools: 1 to 7 different tools."`
}

func (g Groups) list() [Fine]Tools { return [...]Tools{g.Heavy, g.Chemicals, g.Fine} }

// Safe is the face of a safe card.
type Safe struct {
	Needs Tools `json:"needs" doc:"The tools that open it: 3 to 5, and no bag."`
	Gold  int   `json:"gold" doc:"The gold in it: 1 to 3."`
}

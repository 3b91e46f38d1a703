package legocity

// Config holds the map and the options. A zero field means its default.
type Config struct {
	Players          int    `json:"players" doc:"The number of players: 2 to 6. P1, P3 and P5 play the thieves, and the others the police."`
	JailBreak        bool   `json:"jail_break" doc:"A thief that lands at the jail door may free a caught thief: true or false."`
	HelicopterRaid   bool   `json:"helicopter_raid" doc:"On an alarm an officer may drop beside the helicopter's building: true or false."`
	RideTheTrain     bool   `json:"ride_the_train" doc:"A figure that lands on a station may ride on to an empty one: true or false."`
	MoneyOnBuildings bool   `json:"money_on_buildings" doc:"Each of ten buildings holds one stack, and there is no common pile: true or false."`
	MaxTurns         int    `json:"max_turns" doc:"The police win after this many turns, counting both sides: 1 to 10000."`
	Map              string `json:"map" doc:"The city as text art of up to 10 by 10 cells: . is a street, S a station, P an officer's start, J the jail door, # a gap, and a lower-case word a building."`
	Rules            int    `json:"rules" doc:"The rules version: 2, or 1 for the older rules."`
}

package burglebros

import "example.com/heist/heist/enum"

// Config holds the options of a game. A zero field means its default.
type Config struct {
	Players         int         `json:"players" doc:"The number of burglars: 1 to 4."`
	Job             Job         `json:"job" doc:"The building: office, bank or fort-knox."`
	Stealth         int         `json:"stealth" doc:"The stealth that each burglar starts with, 1 to 20: 6 is easy, 3 normal and 1 hard."`
	Characters      []Character `json:"characters" doc:"The character of each seat in order, such as hawk, hawk-advanced or random; seats that are left out get a random one."`
	Sides           Sides       `json:"sides" doc:"The sides that a character drawn at random can have: basic, advanced or both."`
	RandomWalls     bool        `json:"random_walls" doc:"Whether each game draws its own walls, in place of the standard ones."`
	Walls           []string    `json:"walls" doc:"Your own walls, as boxed text art for each floor from the lowest, with ### in the gap of Fort Knox; empty for the standard ones."`
	WalkwayPerFloor bool        `json:"walkway_per_floor" doc:"Whether each floor of the Office Job gets exactly one Walkway."`
	NewestAlarm     Switch      `json:"newest_alarm" doc:"Whether a guard heads for the newest alarm rather than the nearest: on, off, or auto for on in the Office Job only."`
	GuardsSpeedUp   Switch      `json:"guards_speed_up" doc:"Whether a guard's die rises when his patrol deck is reshuffled: on, off, or auto for off in the Office Job only."`
	FirstPlayer     int         `json:"first_player" doc:"Who picks the entrance and plays first: 1 for P1, and so on."`
	LostVisual      bool        `json:"lost_visual" doc:"Whether each patrol deck has a Lost Visual card, which takes the guard off the board until his next phase."`
	Box             Box         `json:"box" doc:"How many of each tile and card are in play, where that is not the job's own number."`
	Rules           int         `json:"rules" doc:"The rules version: 2, or 1 for the older rules."`
}

// Box changes how many of each tile and card are in play. Whatever it does not
// list has the job's own number, and 0 leaves a thing out.
type Box struct {
	Tiles  map[Tile]int `json:"tiles" doc:"The number of each kind of tile, such as laser: 0. All the tiles together must fill the building."`
	Tools  map[Card]int `json:"tools" doc:"The number of each tool, 0 to 2, such as smoke-bomb: 2."`
	Loot   map[Card]int `json:"loot" doc:"The number of each loot card, 0 to 2, such as tiara: 0."`
	Events map[Card]int `json:"events" doc:"The number of each event, 0 to 2, such as crash: 2."`
}

// Sides says which sides of the character cards a random draw can give.
type Sides uint8

// The choices of sides.
const (
	SidesBasic Sides = iota
	SidesAdvanced
	SidesBoth
)

var sidesNames = enum.New[Sides]("choice of sides", "basic", "advanced", "both")

// Switch turns a rule on or off, or leaves that to the job.
type Switch uint8

// The settings of a switch.
const (
	SwitchAuto Switch = iota
	SwitchOn
	SwitchOff
)

var switchNames = enum.New[Switch]("setting", "auto", "on", "off")

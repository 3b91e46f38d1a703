// Package quaketest is for tests that use Run for Your Life!. A [Scene] sets up
// a state in a few lines, [Configs] and [Maps] generate valid games, and [Laws]
// holds any step to the rules page. All of it works with package heisttest.
package quaketest

import (
	"example.com/heist/heist"
	"example.com/heist/quake"
)

// These stand in Thief.At and Scene.Others for a thief that is not on the board.
const (
	Waiting = "waiting"
	Escaped = "escaped"
	Dead    = "dead"
)

// NoPoints stands in Scene.Points for a gang that has spent them all.
const NoPoints = -1

// Scene is a state that names only what matters. Spaces, figures and names are
// written as in moves: "C2", "den", "P1a", "Low Blow".
//
// The zero Scene is P1's actions at the start of the game, with every chest in
// its room, the militiamen at their posts and empty hands. The thieves are out
// of the way in the Inn, or in the Ritual Chamber if there is no Inn.
type Scene struct {
	// Phase is PhaseAct by default, or PhaseOver if the game has ended.
	Phase quake.Phase
	Turn  heist.Seat
	Scale int
	// Points is by default all that the turn begins with.
	Points    int
	Fulfilled bool

	// Thieves goes by figure. Others is where the rest are.
	Thieves map[string]Thief
	Others  string
	// Gear is in the order of each gang's picks.
	Gear []Gear
	// Ducats and Hands go by seat, and may stop short.
	Ducats []int
	Hands  [][]string

	// Active is the active thief. The fields after it are those of quake.Activation.
	Active       string
	Moved, Acted bool
	Steps        int
	Cards        []string

	// Militia has a space for M1 and M2, or "" for one who has left.
	Militia []string
	// Chests gives a room's treasure, or "" for an empty room. The other rooms
	// get what treasure is left over, in the config's order.
	Chests map[string]string
	// Portcullises is by default the first exits in reading order, from level 56.
	Rubble, Fire, Portcullises []string
	// Bare leaves out the militiamen, chests and portcullises that are not
	// named. Treasure that has no place is lost.
	Bare bool

	// Missions is by default the first three, taking each type in turn.
	Missions []string
	// These are as in quake.Table.
	MissionDiscards, Discards, Sold []string
	Step, Die, Pot                  int
	Patrol                          string
	Fight                           Fight
}

// Thief is one thief of a Scene.
type Thief struct {
	// At is a space, or Waiting, Escaped or Dead. It is by default Scene.Others.
	At             string
	Stunned, Spent bool
	Carries        []string
}

// Gear is a piece of equipment, and the thief that holds it.
type Gear struct {
	Holder, Name string
	Broken       bool
}

// Fight is a fight under way. Its attacker is the scene's Patrol, or else its
// Active thief. The fields are those of quake.Fight.
type Fight struct {
	Defender, From, Card, Winner string
}

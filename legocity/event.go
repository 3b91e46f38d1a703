package legocity

import (
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/heist/grid"
)

// Event is one thing that happened. Every event is public. Its kind says
// which other fields it uses, and the rest are zero.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the player who acts, or heist.Spectator for none. In
	// EventGameOver it is the side that wins: Thieves or Police.
	Seat   heist.Seat `json:"seat"`
	Figure Figure     `json:"figure,omitempty"`
	From   grid.Cell  `json:"from"`
	// At is a street, or the first cell of Building.
	At    grid.Cell `json:"at"`
	Brick Brick     `json:"brick,omitempty"`
	Face  Face      `json:"face,omitempty"`
	// Phase is the question that a pass declines.
	Phase Phase `json:"phase,omitempty"`
	// Path is one of the walks from From to At.
	Path     Path   `json:"path,omitempty"`
	Building string `json:"building,omitempty"`
	// Stacks is how many are taken, and Stolen is the thieves' total after it.
	Stacks int    `json:"stacks,omitempty"`
	Stolen int    `json:"stolen,omitempty"`
	Ending string `json:"ending,omitempty"`
}

// EventKind is what an Event tells.
type EventKind uint8

// The kinds of event, each with the fields that it uses.
const (
	EventPlace            EventKind = iota + 1 // Figure starts on At
	EventShuffle                               // the bricks are turned down and mixed
	EventBrick                                 // a turn begins with Brick
	EventStuck                                 // the side cannot move, and loses the turn
	EventMove                                  // Figure plays Brick, and goes by Path from From to At
	EventTrain                                 // Figure plays the train Brick, from From to At
	EventRide                                  // Figure rides on from From to At
	EventRoll                                  // Figure rolls Face against Building, At
	EventSteal                                 // Stacks leave Building, At, making Stolen
	EventAlarm                                 // the police may answer
	EventHelicopter                            // the helicopter moves to Building, At
	EventHelicopterLeaves                      // it leaves Building, At, and the board
	EventRaid                                  // Figure drops from From on At
	EventArrest                                // the thief Figure is caught on At
	EventFree                                  // Figure leaves jail for At
	EventPass                                  // the side declines Phase, for Figure if there is one
	EventGameOver                              // the side wins, by Ending
)

// eventFields has the JSON keys that each kind fills.
var eventFields = map[EventKind]string{
	EventPlace:            "seat figure at",
	EventShuffle:          "",
	EventBrick:            "seat brick",
	EventStuck:            "seat",
	EventMove:             "seat figure from at brick path",
	EventTrain:            "seat figure from at brick",
	EventRide:             "seat figure from at",
	EventRoll:             "seat figure at building face",
	EventSteal:            "seat at building stacks stolen",
	EventAlarm:            "seat",
	EventHelicopter:       "seat at building",
	EventHelicopterLeaves: "at building",
	EventRaid:             "seat figure from at",
	EventArrest:           "seat figure at",
	EventFree:             "seat figure at",
	EventPass:             "seat figure phase",
	EventGameOver:         "seat ending",
}

// Fields returns the JSON keys, besides "kind", that count in an event of this
// kind. Schemas are made from it.
func (k EventKind) Fields() []string { return strings.Fields(eventFields[k]) }

// eventRow has a kind's name, and the template of its sentence.
type eventRow struct{ name, says string }

var eventRows = [...]eventRow{
	EventPlace:            {"place", "{figure} starts on {at}."},
	EventShuffle:          {"shuffle", "the bricks are turned face down and mixed."},
	EventBrick:            {"brick", "the {side} turn up the {brick}."},
	EventStuck:            {"stuck", "the {side} cannot move, and lose the turn."},
	EventMove:             {"move", "{figure} walks from {from} to {at}."},
	EventTrain:            {"train", "{figure} takes the train from {from} to {at}."},
	EventRide:             {"ride", "{figure} rides on from {from} to {at}."},
	EventRoll:             {"roll", "{figure} tries the {building} and rolls {face}."},
	EventSteal:            {"steal", "the thieves take {stacks} from the {building}, and have {stolen} stacks."},
	EventAlarm:            {"alarm", "the {alarm} goes off."},
	EventHelicopter:       {"helicopter", "the {helicopter} flies to the {building}."},
	EventHelicopterLeaves: {"helicopter-leaves", "the {helicopter} leaves the {building}, which holds the last stack."},
	EventRaid:             {"raid", "{figure} drops from the {helicopter} on {at}."},
	EventArrest:           {"arrest", "{figure} is caught on {at} and goes to {jail}."},
	EventFree:             {"free", "{figure} is freed from {jail} and goes to {at}."},
	EventPass:             {"pass", "{declined}."},
	EventGameOver:         {"game-over", "the {side} win: {ending}."},
}

var eventKinds = enum.Of[EventKind]("event", eventRows[:], func(r eventRow) string { return r.name })

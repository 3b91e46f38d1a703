package robnrun

import (
	"strings"

	"example.com/heist/heist"
)

// Event is one thing that happened. Its kind says which fields it uses.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is who acts. For what befalls the whole gang it is the boss.
	Seat heist.Seat `json:"seat"`
	// Hidden marks the copy of a private event that the others get, with its
	// Tool, Tools, Safe and Gold blanked.
	Hidden bool   `json:"hidden,omitempty"`
	Tool   Tool   `json:"tool,omitempty"`
	Word   Word   `json:"word,omitempty"`
	Colour Colour `json:"colour,omitempty"`
	Clue   Clue   `json:"clue,omitempty"`
	Clues  Clues  `json:"clues,omitempty"`
	Tools  Tools  `json:"tools,omitempty"`
	Count  int    `json:"count,omitempty"`
	Gold   int    `json:"gold,omitempty"`
	// Square is a route square, and never square 0.
	Square int `json:"square,omitempty"`
	// Safe and Building are numbers from 1, and Name is the building's.
	Safe     int    `json:"safe,omitempty"`
	Building int    `json:"building,omitempty"`
	Name     string `json:"name,omitempty"`
	Note     Note   `json:"note,omitzero"`
}

// EventKind is what an Event tells.
type EventKind uint8

// The kinds of event, with the fields that each uses.
const (
	EventBoss       EventKind = iota + 1 // Seat leads robbery number Count
	EventCluesDrawn                      // the boss draws Clues at random
	EventRob                             // the boss takes Count safes for a robbery of Building
	EventPeek                            // private: the boss sees that Safe needs Tools and holds Gold
	EventShelve                          // Clue stays out of this robbery
	EventDraw                            // private: Seat draws Count cards, which are Tools
	EventReshuffle                       // the Count cards of the bin become the stack
	EventRound                           // round number Count begins
	EventClueBegun                       // the boss begins a Clue that takes several moves
	EventChoose                          // private: Seat chooses Tool to show or to pass on
	EventShow                            // Seat shows Tool
	EventHand                            // Seat shows the whole hand, Tools
	EventTurn                            // Seat turns Tool to face everyone
	EventReceive                         // private to Seat and the giver: Seat is passed Tool
	EventSay                             // Seat says Word
	EventClue                            // a Clue is complete, and Note is what it told
	EventPlay                            // private: Seat plays Tool face down
	EventPlayTurned                      // Seat plays Tool, which faced everyone
	EventExchange                        // private: Seat bins Count cards, which are Tools
	EventPass                            // Seat passes
	EventFaceUp                          // Count of the played cards go face up: Tools
	EventWrong                           // private to the boss: Count cards, Tools, go on the alarm stack
	EventIdle                            // nobody played, which counts as a wrong tool
	EventSuccess                         // the Count safes are open, and the gang gains Gold
	EventFailure                         // Count wrong tools have set off the alarm
	EventSafe                            // Safe, which needed Tools and held Gold, is shown and leaves the game
	EventRestock                         // Building gets a safe from the stack
	EventCar                             // the car moves one square, to Square
	EventCube                            // the cube on Square goes on the scale of Colour
	EventDealer                          // Gold removes a cube of Colour, from Square or else from its scale
	EventDrive                           // the gang pays Gold to drive on
	EventPolice                          // the police move Count squares, to Square
	EventEscaped                         // the gang wins
	EventCaught                          // the police reach the car
	EventNoSafes                         // no building has a safe left
)

// eventFields has the JSON keys that each kind fills.
var eventFields = map[EventKind]string{
	EventBoss:       "seat count",
	EventCluesDrawn: "seat clues",
	EventRob:        "seat building name count",
	EventPeek:       "seat safe tools gold hidden",
	EventShelve:     "seat clue",
	EventDraw:       "seat tools count hidden",
	EventReshuffle:  "seat count",
	EventRound:      "seat count",
	EventClueBegun:  "seat clue",
	EventChoose:     "seat tool hidden",
	EventShow:       "seat tool",
	EventHand:       "seat tools",
	EventTurn:       "seat tool",
	EventReceive:    "seat tool hidden",
	EventSay:        "seat word",
	EventClue:       "seat clue note",
	EventPlay:       "seat tool hidden",
	EventPlayTurned: "seat tool",
	EventExchange:   "seat tools count hidden",
	EventPass:       "seat",
	EventFaceUp:     "seat tools count",
	EventWrong:      "seat tools count hidden",
	EventIdle:       "seat",
	EventSuccess:    "seat count gold",
	EventFailure:    "seat count",
	EventSafe:       "seat safe tools gold",
	EventRestock:    "seat building name",
	EventCar:        "seat square",
	EventCube:       "seat square colour",
	EventDealer:     "seat gold colour square",
	EventDrive:      "seat gold",
	EventPolice:     "seat count square",
	EventEscaped:    "seat",
	EventCaught:     "seat",
	EventNoSafes:    "seat",
}

// Fields returns the JSON keys, besides "kind", that count in an event of this
// kind. Schemas are made from it.
func (k EventKind) Fields() []string { return strings.Fields(eventFields[k]) }

// blanked returns the twin of a private event, for those who may not see it.
func (e *Event) blanked() Event {
	return Event{Kind: e.Kind, Seat: e.Seat, Count: e.Count, Hidden: true}
}

package robnrun

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Move is one decision. Its kind says which fields it uses, and the others
// must be zero.
type Move struct {
	Kind  MoveKind `json:"kind"`
	Clue  Clue     `json:"clue,omitempty"`
	Tool  Tool     `json:"tool,omitempty"`
	Group Group    `json:"group,omitempty"`
	// Seat is the player whom the move picks, not the one who makes it.
	Seat heist.Seat `json:"seat"`
	// Number is a building's number, from 1; a route square; or a count of tools.
	Number int8   `json:"number,omitempty"`
	Word   Word   `json:"word,omitempty"`
	Colour Colour `json:"colour,omitempty"`
}

// MoveKind is what a Move does.
type MoveKind uint8

// The kinds of move, with the fields that each uses.
const (
	MoveRob           MoveKind = iota + 1 // rob building Number
	MoveRobExtra                          // the same, with the top safe of the stack added
	MoveShelve                            // leave Clue out of this robbery
	MoveClue                              // give Clue, with Tool for 1 and 2, Number for 4, Group for 10, Seat for 11, 12 and 15
	MoveDone                              // give no more clues this round, or spend no more gold
	MoveShow                              // clues 8 and 9: show Tool
	MovePoint                             // clue 9: point at the card that Seat shows
	MoveOrderExchange                     // clue 11: order an exchange
	MoveOrderKeep                         // clue 11: order that the hand be kept
	MoveAskNeeded                         // clue 12: ask whether Tool is still needed
	MoveAskAtLeast                        // clue 12: ask whether at least Number of Tool are needed in all
	MoveAskGroup                          // clue 12: ask whether a tool of Group is still needed
	MoveAskMore                           // clue 12: ask whether any face-up type needs more
	MoveTurn                              // clue 13: turn Tool to face everyone
	MoveGivePlay                          // clue 14: pass Tool on, saying "play"
	MoveGiveDontPlay                      // clue 14: pass Tool on, saying "don't play"
	MoveSay                               // clue 15: say Word
	MovePlay                              // play Tool face down
	MovePlayTurned                        // play the card that faces everyone
	MoveExchange                          // swap the whole hand
	MovePass                              // do nothing this round
	MoveClearScale                        // pay a dealer to take a cube off the scale of Colour
	MoveClearRoute                        // pay a dealer to take the cube off route square Number
	MoveDrive                             // pay to move the car one square
)

var moveNames = enum.New[MoveKind]("move",
	"", "rob", "rob-extra", "shelve", "clue", "done", "show", "point", "order-exchange", "order-keep",
	"ask-needed", "ask-at-least", "ask-group", "ask-more", "turn", "give-play", "give-dont-play", "say", "play",
	"play-turned", "exchange", "pass", "clear-scale", "clear-route", "drive",
)

// String returns the name, such as "play".
func (k MoveKind) String() string { return moveNames.String(k) }

// MarshalText writes the name.
func (k MoveKind) MarshalText() ([]byte, error) { return moveNames.Marshal(k) }

// UnmarshalText reads a name.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveNames.Unmarshal(k, text) }

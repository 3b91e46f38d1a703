package robnrun

import "example.com/heist/heist"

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

// moveRow is one kind of move.
type moveRow struct {
	name string
	// group is its heading in a menu.
	group string
	// pattern is the move's text, with a blank in capitals for each field.
	pattern string
	// phase is when it is made. MoveDone is also made in PhaseGetaway.
	phase Phase
	asks  Question
}

var moveRows = [...]moveRow{
	MoveRob:           {name: "rob", group: "Rob", pattern: "rob BUILDING", phase: PhaseTarget},
	MoveRobExtra:      {name: "rob-extra", group: "Rob", pattern: "rob BUILDING extra", phase: PhaseTarget},
	MoveShelve:        {name: "shelve", group: "Shelve", pattern: "shelve CLUE", phase: PhaseLayout},
	MoveClue:          {name: "clue", group: "Give a clue", pattern: "clue CLUE", phase: PhaseClues},
	MoveDone:          {name: "done", group: "Be done", pattern: "done", phase: PhaseClues},
	MoveShow:          {name: "show", group: "Show", pattern: "show CARD", phase: PhaseShow},
	MovePoint:         {name: "point", group: "Point", pattern: "point SEAT", phase: PhasePoint},
	MoveOrderExchange: {name: "order-exchange", group: "Order", pattern: "order exchange", phase: PhaseOrder},
	MoveOrderKeep:     {name: "order-keep", group: "Order", pattern: "order keep", phase: PhaseOrder},
	MoveAskNeeded:     {name: "ask-needed", group: "Ask", pattern: "ask needed TOOL", phase: PhaseAsk, asks: QuestionNeeded},
	MoveAskAtLeast:    {name: "ask-at-least", group: "Ask", pattern: "ask at-least COUNT TOOL", phase: PhaseAsk, asks: QuestionAtLeast},
	MoveAskGroup:      {name: "ask-group", group: "Ask", pattern: "ask group GROUP", phase: PhaseAsk, asks: QuestionGroup},
	MoveAskMore:       {name: "ask-more", group: "Ask", pattern: "ask more", phase: PhaseAsk, asks: QuestionMore},
	MoveTurn:          {name: "turn", group: "Turn", pattern: "turn CARD", phase: PhaseTurn},
	MoveGivePlay:      {name: "give-play", group: "Pass on", pattern: "give CARD play", phase: PhaseGive},
	MoveGiveDontPlay:  {name: "give-dont-play", group: "Pass on", pattern: "give CARD dont-play", phase: PhaseGive},
	MoveSay:           {name: "say", group: "Say", pattern: "say WORD", phase: PhaseTalk},
	MovePlay:          {name: "play", group: "Play", pattern: "play CARD", phase: PhasePlay},
	MovePlayTurned:    {name: "play-turned", group: "Play", pattern: "play-turned", phase: PhasePlay},
	MoveExchange:      {name: "exchange", group: "Play no card", pattern: "exchange", phase: PhasePlay},
	MovePass:          {name: "pass", group: "Play no card", pattern: "pass", phase: PhasePlay},
	MoveClearScale:    {name: "clear-scale", group: "Pay a dealer", pattern: "dealer COLOUR", phase: PhaseGetaway},
	MoveClearRoute:    {name: "clear-route", group: "Pay a dealer", pattern: "dealer SQUARE", phase: PhaseGetaway},
	MoveDrive:         {name: "drive", group: "Drive", pattern: "drive", phase: PhaseGetaway},
}

func (k MoveKind) belongsIn(phase Phase) bool {
	return moveRows[k].phase == phase || k == MoveDone && phase == PhaseGetaway
}

package quake

import (
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// Event is one thing that happened. Its Kind says which fields it fills.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the player who chose or whose thief it befell, or heist.Spectator.
	Seat   heist.Seat `json:"seat"`
	Figure Figure     `json:"figure,omitempty"`
	// Other is the figure on the other side of a fight.
	Other Figure `json:"other,omitempty"`
	From  Space  `json:"from,omitempty"`
	At    Space  `json:"at,omitempty"`
	// Name is a treasure, card or piece, as the config spells it.
	Name   string    `json:"name,omitempty"`
	Roll   dice.Roll `json:"roll,omitempty"`
	Amount int       `json:"amount"`
	Count  int       `json:"count,omitempty"`
}

// EventKind is what an event tells.
type EventKind uint8

// The kinds of event. All are public but the Name of an EventDraw.
const (
	EventChest      EventKind = iota + 1 // the room At starts with the treasure Name
	EventMission                         // a mission for Name is turned up
	EventDraw                            // Seat draws the card Name, which is empty for the others
	EventShuffle                         // the discards of the deck Name become its stock
	EventEquip                           // Figure gets the piece Name, for a debt of Amount
	EventDecline                         // Seat drafts nothing
	EventDeploy                          // Figure starts on At
	EventSeismic                         // Seat begins a turn with Roll, which brings the scale to Amount
	EventLevel                           // the scale has reached the level Amount
	EventRubble                          // Seat puts rubble on At
	EventFire                            // Seat puts fire in At
	EventSkip                            // Seat has no place for the token Name
	EventPortcullis                      // Seat closes the exit At
	EventTremor                          // Figure makes its Roll at level 18 or 80
	EventBurn                            // Figure makes its Roll in a burning room
	EventStun                            // Figure is stunned
	EventDeath                           // Figure dies on At
	EventDrop                            // the treasure Name of the dead or overloaded Figure goes to At
	EventLose                            // the treasure Name of the dead Figure leaves the game
	EventPatrol                          // Seat makes the Roll of the militiaman Figure
	EventStay                            // Figure stays on At
	EventActivate                        // Figure starts to act
	EventMove                            // Figure walks From one space to At, for Amount points
	EventGas                             // Figure gets through gas with Roll
	EventHalt                            // gas halts Figure on Roll
	EventEscape                          // Figure, last on At, leaves the district alive
	EventStand                           // Figure stands up
	EventPick                            // Figure opens a lock with Roll
	EventFumble                          // Figure fails at a lock with Roll
	EventBreak                           // Figure's piece Name breaks
	EventBash                            // Figure bashes a chest
	EventLoot                            // Figure takes the treasure Name from the room At
	EventSell                            // Seat sells Count of Name for Amount ducats
	EventPlay                            // Seat plays the card Name; At is set if it is to roll again in the gas there
	EventCollect                         // Seat's card takes Amount ducats from its rivals
	EventClear                           // Seat's card removes the rubble on At
	EventAttack                          // Figure attacks Other on At
	EventNoCard                          // Seat plays no fight card
	EventFightRoll                       // Figure makes its Roll in a fight
	EventWin                             // Figure beats Other, its highest die Amount ahead
	EventTake                            // Figure takes the treasure Name from Other
	EventRob                             // Figure takes Amount ducats from Other
	EventFine                            // Figure pays Amount ducats to the militiaman Other
	EventFlee                            // Seat makes the loser Figure flee From the fight to At
	EventRetreat                         // the attacker Figure goes back From the fight to At
	EventGamble                          // Figure makes a Roll in the Den
	EventLeaveDen                        // Figure goes to the Inn with Amount ducats
	EventStudy                           // Figure studies in the Scriptorium
	EventSearch                          // Figure makes a Roll in the Secret Chamber
	EventPrize                           // Figure finds Amount ducats there
	EventEmerge                          // Figure comes out of it on At
	EventEndTurn                         // Seat's turn ends
	EventScore                           // Seat ends the game with Amount points
	EventGameOver                        // Seat is one of Count winners, and Name is the ending
	EventNoRun                           // Seat plays no Run card for Figure in the gas
)

// eventFields has the JSON keys that each kind fills.
var eventFields = map[EventKind]string{
	EventChest:      "at name",
	EventMission:    "name",
	EventDraw:       "seat name",
	EventShuffle:    "name",
	EventEquip:      "seat figure name amount",
	EventDecline:    "seat",
	EventDeploy:     "seat figure at",
	EventSeismic:    "seat roll amount",
	EventLevel:      "seat amount",
	EventRubble:     "seat at",
	EventFire:       "seat at",
	EventSkip:       "seat name",
	EventPortcullis: "seat at",
	EventTremor:     "seat figure at roll",
	EventBurn:       "seat figure at roll",
	EventStun:       "seat figure at",
	EventDeath:      "seat figure at",
	EventDrop:       "seat figure at name",
	EventLose:       "seat figure name",
	EventPatrol:     "seat figure at roll",
	EventStay:       "seat figure at",
	EventActivate:   "seat figure at",
	EventMove:       "seat figure from at amount",
	EventGas:        "seat figure at roll",
	EventHalt:       "seat figure at roll",
	EventEscape:     "seat figure at",
	EventStand:      "seat figure at",
	EventPick:       "seat figure at roll",
	EventFumble:     "seat figure at roll",
	EventBreak:      "seat figure name",
	EventBash:       "seat figure at",
	EventLoot:       "seat figure at name",
	EventSell:       "seat name count amount",
	EventPlay:       "seat name at",
	EventCollect:    "seat amount",
	EventClear:      "seat at",
	EventAttack:     "seat figure other at",
	EventNoCard:     "seat",
	EventFightRoll:  "seat figure at roll",
	EventWin:        "seat figure other at amount",
	EventTake:       "seat figure other name",
	EventRob:        "seat figure other amount",
	EventFine:       "seat figure other amount",
	EventFlee:       "seat figure from at",
	EventRetreat:    "seat figure from at",
	EventGamble:     "seat figure at roll",
	EventLeaveDen:   "seat figure from at amount",
	EventStudy:      "seat figure at",
	EventSearch:     "seat figure at roll",
	EventPrize:      "seat figure at amount",
	EventEmerge:     "seat figure from at",
	EventEndTurn:    "seat",
	EventScore:      "seat amount",
	EventGameOver:   "seat name count",
	EventNoRun:      "seat figure",
}

// Fields returns the JSON keys, besides "kind", that count in an event of this
// kind. Schemas are made from it.
func (k EventKind) Fields() []string { return strings.Fields(eventFields[k]) }

package quake

import (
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

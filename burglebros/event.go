package burglebros

import (
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// EventKind is what an [Event] tells. The cards of the event deck are a [Card].
type EventKind uint8

// The kinds of event, each with the fields that it fills.
const (
	_ EventKind = iota

	EventCharacter // Seat plays Character
	EventTurn      // Seat starts a turn with Count actions
	EventEndTurn   // Seat ends his actions, of which Count count
	EventSkip      // Seat loses a turn
	EventExpire    // the round of Seat's Card is over
	EventWin       // everyone has escaped

	EventPeek    // Seat peeks at room At
	EventReveal  // room At is Tile, with the digit Count
	EventMove    // Seat enters room At, From another
	EventPlace   // Seat is placed in room At, From another or from none
	EventFall    // Seat falls from the Walkway in room At
	EventEscape  // Seat goes From a room to the roof
	EventBlocked // Seat does not get into room At
	EventPay     // Seat pays Count more actions for room At
	EventKeypad  // Seat makes a Roll at room At; a 6 unlocks it

	EventAlarm   // an alarm arises in room At
	EventSilence // the alarm in room At is removed
	EventCancel  // Seat cancels the alarm of room At with a token from the Computer Tile, or else the Hacker's
	EventHacks   // the Computer in room At has Count tokens

	EventSeen    // Seat is seen in room At, and has Count stealth left
	EventHide    // Seat is seen, and spends a token of room At, which has Count left
	EventCaught  // Seat is seen in room At with no stealth
	EventStealth // Seat has Count stealth
	EventTokens  // room At has Count stealth tokens

	EventPatrol     // the patrol card of room At is drawn on Floor
	EventShuffle    // the patrol deck of Floor is reshuffled
	EventWake       // the guard of Floor appears in room At
	EventAim        // the guard of Floor heads for room At
	EventMarch      // the guard of Floor starts a phase of Count moves in room At
	EventStep       // the guard of Floor steps into room At, From another; Card is the event that moves him, if any
	EventDistracted // the guard of Floor loses his phase to the crow in room At
	EventDonuts     // the guard of Floor loses his phase to the Donuts
	EventFaster     // the die of the guard of Floor rises to Count

	EventAddDie  // Seat brings the Safe in room At to Count dice
	EventCrack   // Seat makes a Roll at the Safe in room At
	EventTurnDie // Seat's Stethoscope changes that to Roll
	EventMark    // Seat marks the digit Count in room At
	EventOpen    // Seat opens the Safe in room At

	EventCard    // Seat draws the event Card
	EventDraw    // Seat gains the tool or loot Card
	EventShow    // Seat sees Card, or the patrol card of room At, before a choice
	EventDiscard // Seat discards Card
	EventUse     // Seat uses Card, on room At if it names one
	EventLoose   // Card comes to lie in room At
	EventPickUp  // Seat picks up Card in room At
	EventOffer   // Seat offers Card to Other
	EventRequest // Seat asks Other for Card
	EventGive    // Card goes from Seat to Other
	EventDecline // Seat turns down a trade or an order
	EventPet     // Seat makes a Roll for the loot Card
	EventArrange // Seat makes Card number Count of the event deck
	EventBury    // Seat puts Card, or the patrol card of room At, under its deck

	EventStore // Seat stores a hack token
	EventLift  // Seat lifts the alarm from room At
	EventCrow  // Seat puts the crow in room At
	EventOrder // Seat asks Other to Move

	EventNoEffect // the event Card that Seat has drawn does nothing
	EventLost     // a Lost Visual card takes the guard of Floor off the board
	EventReturn   // the lost guard of Floor is placed in room At
)

// eventFields has the JSON keys that each kind fills.
var eventFields = map[EventKind]string{
	EventCharacter:  "seat character",
	EventTurn:       "seat count",
	EventEndTurn:    "seat count",
	EventSkip:       "seat",
	EventExpire:     "seat card",
	EventWin:        "",
	EventPeek:       "seat at",
	EventReveal:     "at tile count",
	EventMove:       "seat from at",
	EventPlace:      "seat from at",
	EventFall:       "seat at",
	EventEscape:     "seat from at",
	EventBlocked:    "seat at",
	EventPay:        "seat at count",
	EventKeypad:     "seat at roll",
	EventAlarm:      "at",
	EventSilence:    "at",
	EventCancel:     "seat at tile",
	EventHacks:      "at count",
	EventSeen:       "seat at count",
	EventHide:       "seat at count",
	EventCaught:     "seat at",
	EventStealth:    "seat count",
	EventTokens:     "at count",
	EventPatrol:     "floor at",
	EventShuffle:    "floor",
	EventWake:       "floor at",
	EventAim:        "floor at",
	EventMarch:      "floor at count",
	EventStep:       "floor from at card",
	EventDistracted: "floor at",
	EventDonuts:     "floor at",
	EventFaster:     "floor count",
	EventAddDie:     "seat at count",
	EventCrack:      "seat at roll",
	EventTurnDie:    "seat at roll",
	EventMark:       "seat at count",
	EventOpen:       "seat at",
	EventCard:       "seat card",
	EventDraw:       "seat card chosen",
	EventShow:       "seat card at",
	EventDiscard:    "seat card",
	EventUse:        "seat card at",
	EventLoose:      "card at",
	EventPickUp:     "seat card at",
	EventOffer:      "seat other card",
	EventRequest:    "seat other card",
	EventGive:       "seat other card",
	EventDecline:    "seat",
	EventPet:        "seat card roll",
	EventArrange:    "seat card count",
	EventBury:       "seat card at",
	EventStore:      "seat",
	EventLift:       "seat at",
	EventCrow:       "seat at",
	EventOrder:      "seat other",
	EventNoEffect:   "seat card",
	EventLost:       "floor",
	EventReturn:     "floor at",
}

// Fields returns the JSON keys, besides "kind", that count in an event of this
// kind. Schemas are made from it.
func (k EventKind) Fields() []string { return strings.Fields(eventFields[k]) }

// Event is one thing that happened. All events are public. The constants of
// [EventKind] say which fields each fills, and the rest are zero.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the burglar concerned, or heist.Spectator if there is none.
	Seat      heist.Seat `json:"seat"`
	Other     heist.Seat `json:"other"`
	At        Room       `json:"at,omitempty"`
	From      Room       `json:"from,omitempty"`
	Tile      Tile       `json:"tile,omitempty"`
	Card      Card       `json:"card,omitempty"`
	Character Character  `json:"character,omitempty"`
	// Floor is a guard's floor, from 0.
	Floor int       `json:"floor"`
	Count int       `json:"count"`
	Roll  dice.Roll `json:"roll,omitempty"`
	// Chosen is true if the card of an EventDraw was not left to chance, as the Rigger's are not.
	Chosen bool `json:"chosen,omitempty"`
}

// noSeat is the Seat of an event that concerns no burglar.
const noSeat = heist.Spectator

func (e *env) say(event Event) { e.log.Add(heist.Public, event) }

// These build the commonest events, and only if somebody listens.

func (e *env) tell(kind EventKind, who heist.Seat, c cell, count uint8) {
	if e.log != nil {
		e.say(Event{Kind: kind, Seat: who, At: e.roomOf[c], Count: int(count)})
	}
}

func (e *env) tellWalk(kind EventKind, who heist.Seat, from, to cell) {
	if e.log != nil {
		e.say(Event{Kind: kind, Seat: who, From: e.roomOf[from], At: e.roomOf[to]})
	}
}

func (e *env) tellCard(kind EventKind, who heist.Seat, card Card, c cell) {
	if e.log != nil {
		e.say(Event{Kind: kind, Seat: who, Card: card, At: e.roomOf[c]})
	}
}

func (e *env) tellGuard(kind EventKind, f int, c cell, count uint8) {
	if e.log != nil {
		e.say(Event{Kind: kind, Seat: noSeat, Floor: f, At: e.roomOf[c], Count: int(count)})
	}
}

func (e *env) tellStep(f int, from, to cell, card Card) {
	if e.log != nil {
		e.say(Event{Kind: EventStep, Seat: noSeat, Floor: f, From: e.roomOf[from], At: e.roomOf[to], Card: card})
	}
}

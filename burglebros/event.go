package burglebros

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/enum"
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
	EventStep       // the guard of Floor steps or jumps into room At, From another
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
	eventKinds
)

// eventTexts gives each kind its name and its sentence.
var eventTexts = [eventKinds]struct{ name, sentence string }{
	EventCharacter:  {"character", "{seat} is the {character}."},
	EventTurn:       {"turn", "{seat} starts a turn with {count action}."},
	EventEndTurn:    {"end-turn", "{seat} stops after {count action}."},
	EventSkip:       {"skip", "{seat} loses a turn."},
	EventExpire:     {"expire", "The round of {card} is over."},
	EventWin:        {"win", "The whole team is away with the loot."},
	EventPeek:       {"peek", "{seat} peeks at {room}."},
	EventReveal:     {"reveal", "Room {room} is revealed: {face}."},
	EventMove:       {"move", "{seat} moves from {from} to {room}."},
	EventPlace:      {"place", "{seat} is placed in {room}."},
	EventFall:       {"fall", "{seat} falls from the Walkway in {room}."},
	EventEscape:     {"escape", "{seat} escapes to the roof."},
	EventBlocked:    {"blocked", "{seat} does not get into {room}."},
	EventPay:        {"pay", "{seat} pays {count action} more for {room}."},
	EventKeypad:     {"keypad", "{seat} rolls {roll} at the Keypad in {room}."},
	EventAlarm:      {"alarm", "An alarm goes off in {room}."},
	EventSilence:    {"silence", "The alarm in {room} stops."},
	EventCancel:     {"cancel", "{seat} spends a hack token, and {room} stays quiet."},
	EventHacks:      {"hacks", "The Computer in {room} now has {count token}."},
	EventSeen:       {"seen", "{seat} is seen in {room}, and has {count} stealth left."},
	EventHide:       {"hide", "{seat} hides in {room}, which has {count token} left."},
	EventCaught:     {"caught", "{seat} is caught in {room}, and the job has failed."},
	EventStealth:    {"stealth", "{seat} now has {count} stealth."},
	EventTokens:     {"tokens", "Room {room} now has {count} stealth to hide with."},
	EventPatrol:     {"patrol", "The patrol card {room} is drawn."},
	EventShuffle:    {"shuffle", "The patrol deck of floor {floor} is reshuffled."},
	EventWake:       {"wake", "The guard of floor {floor} appears in {room}."},
	EventAim:        {"aim", "The guard of floor {floor} heads for {room}."},
	EventMarch:      {"march", "The guard of floor {floor} has {count move}."},
	EventStep:       {"step", "The guard goes from {from} to {room}."},
	EventDistracted: {"distracted", "The guard of floor {floor} stops for the crow, which flies home."},
	EventDonuts:     {"donuts", "The guard of floor {floor} stops for the Donuts."},
	EventFaster:     {"faster", "The die of the guard of floor {floor} rises to {count}."},
	EventAddDie:     {"add-die", "{seat} adds a die to the Safe in {room}, which now has {count}."},
	EventCrack:      {"crack", "{seat} rolls {roll} at the Safe in {room}."},
	EventTurnDie:    {"turn-die", "{seat} changes the roll to {roll}."},
	EventMark:       {"mark", "The {count} in {room} is marked."},
	EventOpen:       {"open", "{seat} opens the Safe in {room}."},
	EventCard:       {"card", "{seat} draws the event {card}."},
	EventDraw:       {"draw", "{seat} gets the {card}."},
	EventShow:       {"show", "{seat} looks at the card {shown}."},
	EventDiscard:    {"discard", "{seat} discards the {card}."},
	EventUse:        {"use", "{seat} uses the {card}{on room}."},
	EventLoose:      {"loose", "The {card} now lies in {room}."},
	EventPickUp:     {"pick-up", "{seat} picks up the {card}."},
	EventOffer:      {"offer", "{seat} offers the {card} to {other}."},
	EventRequest:    {"request", "{seat} asks {other} for the {card}."},
	EventGive:       {"give", "{seat} hands the {card} to {other}."},
	EventDecline:    {"decline", "{seat} says no."},
	EventPet:        {"pet", "{seat} rolls {roll} for the {card}."},
	EventArrange:    {"arrange", "{seat} makes {card} card {count} of the event deck."},
	EventBury:       {"bury", "{seat} puts the card {shown} under its deck."},
	EventStore:      {"store", "{seat} stores a hack token."},
	EventLift:       {"lift", "{seat} lifts the alarm from {room}."},
	EventCrow:       {"crow", "{seat} puts the crow in {room}."},
	EventOrder:      {"order", "{seat} asks {other} to move."},
}

var eventNames = func() enum.Names[EventKind] {
	var names []string
	for _, text := range eventTexts {
		names = append(names, text.name)
	}
	return enum.New[EventKind]("event", names...)
}()

// String returns the kind's name.
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Unmarshal(k, text) }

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
}

// String tells the event as a sentence.
func (e Event) String() string {
	if !eventNames.Valid(e.Kind) {
		return fmt.Sprintf("Something unknown happens: %v.", e.Kind)
	}
	var out strings.Builder
	for rest := eventTexts[e.Kind].sentence; rest != ""; {
		var text, field string
		text, rest, _ = strings.Cut(rest, "{")
		field, rest, _ = strings.Cut(rest, "}")
		out.WriteString(text + e.word(field))
	}
	return out.String()
}

// word fills one blank of a sentence.
func (e Event) word(field string) string {
	if unit, ok := strings.CutPrefix(field, "count "); ok {
		return plural(e.Count, unit)
	}
	switch {
	case field == "seat":
		return e.Seat.String()
	case field == "other":
		return e.Other.String()
	case field == "room", field == "shown" && e.Card == NoCard:
		return e.At.String()
	case field == "on room" && e.At != NoRoom:
		return " on " + e.At.String()
	case field == "from":
		return e.From.String()
	case field == "face":
		return strings.TrimSuffix(title(e.Tile)+" "+strconv.Itoa(e.Count), " 0")
	case field == "card", field == "shown":
		return title(e.Card)
	case field == "character":
		return title(e.Character)
	case field == "floor":
		return strconv.Itoa(e.Floor + 1)
	case field == "count":
		return strconv.Itoa(e.Count)
	case field == "roll":
		return e.Roll.String()
	}
	return ""
}

package robnrun

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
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

var eventNames = enum.New[EventKind]("event",
	"", "boss", "clues-drawn", "rob", "peek", "shelve", "draw", "reshuffle", "round", "clue-begun",
	"choose", "show", "hand", "turn", "receive", "say", "clue", "play", "play-turned",
	"exchange", "pass", "face-up", "wrong", "idle", "success", "failure", "safe", "restock",
	"car", "cube", "dealer", "drive", "police", "escaped", "caught", "no-safes",
)

// String returns the name, such as "face-up".
func (k EventKind) String() string { return eventNames.String(k) }

// MarshalText writes the name.
func (k EventKind) MarshalText() ([]byte, error) { return eventNames.Marshal(k) }

// UnmarshalText reads a name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventNames.Unmarshal(k, text) }

// String tells the event as a sentence.
func (e Event) String() string {
	if e.Hidden {
		return e.blanked()
	}
	switch e.Kind {
	case EventBoss:
		return fmt.Sprintf("%v is the boss of robbery %d.", e.Seat, e.Count)
	case EventCluesDrawn:
		return fmt.Sprintf("%v draws clues %v.", e.Seat, e.Clues)
	case EventRob:
		return fmt.Sprintf("%v leads the gang into %s (B%d), to open %s.", e.Seat, e.Name, e.Building, plural(e.Count, "safe"))
	case EventPeek:
		return fmt.Sprintf("%v sees that safe %d holds %d gold and needs %v.", e.Seat, e.Safe, e.Gold, e.Tools)
	case EventShelve:
		return fmt.Sprintf("%v shelves clue %d (%s).", e.Seat, e.Clue, e.Clue.Title())
	case EventDraw:
		return fmt.Sprintf("%v draws %v.", e.Seat, e.Tools)
	case EventReshuffle:
		return fmt.Sprintf("The bin is shuffled into a new stack of %s.", plural(e.Count, "card"))
	case EventRound:
		return fmt.Sprintf("Round %d begins.", e.Count)
	case EventClueBegun:
		return fmt.Sprintf("%v begins clue %d (%s).", e.Seat, e.Clue, e.Clue.Title())
	case EventChoose:
		return fmt.Sprintf("%v chooses %v.", e.Seat, e.Tool)
	case EventShow:
		return fmt.Sprintf("%v shows %v.", e.Seat, e.Tool)
	case EventHand:
		return fmt.Sprintf("%v shows a hand of %v.", e.Seat, e.Tools)
	case EventTurn:
		return fmt.Sprintf("%v turns %v to face everyone.", e.Seat, e.Tool)
	case EventReceive:
		return fmt.Sprintf("%v is passed %v.", e.Seat, e.Tool)
	case EventSay:
		return fmt.Sprintf("%v says %q.", e.Seat, e.Word.String())
	case EventClue:
		return e.Note.String()
	case EventPlay:
		return fmt.Sprintf("%v plays %v face down.", e.Seat, e.Tool)
	case EventPlayTurned:
		return fmt.Sprintf("%v plays the turned %v.", e.Seat, e.Tool)
	case EventExchange:
		return fmt.Sprintf("%v exchanges %v.", e.Seat, e.Tools)
	case EventPass:
		return fmt.Sprintf("%v passes.", e.Seat)
	case EventFaceUp:
		return fmt.Sprintf("%v lays %v face up.", e.Seat, e.Tools)
	case EventWrong:
		return fmt.Sprintf("%v puts %v on the alarm stack.", e.Seat, e.Tools)
	case EventIdle:
		return "Nobody played a card, which counts as a wrong tool."
	case EventSuccess:
		return fmt.Sprintf("The gang opens %s and gains %d gold.", plural(e.Count, "safe"), e.Gold)
	case EventFailure:
		return fmt.Sprintf("The alarm goes off after %s.", plural(e.Count, "wrong tool"))
	case EventSafe:
		return fmt.Sprintf("Safe %d held %d gold and needed %v.", e.Safe, e.Gold, e.Tools)
	case EventRestock:
		return fmt.Sprintf("%s (B%d) gets a safe from the stack.", e.Name, e.Building)
	case EventCar:
		return fmt.Sprintf("The car moves to R%d.", e.Square)
	case EventCube:
		return fmt.Sprintf("The %v cube on R%d goes on its scale.", e.Colour, e.Square)
	case EventDealer:
		if e.Square > 0 {
			return fmt.Sprintf("%v pays a dealer %d gold to remove the %v cube on R%d.", e.Seat, e.Gold, e.Colour, e.Square)
		}
		return fmt.Sprintf("%v pays a dealer %d gold to remove a cube from the %v scale.", e.Seat, e.Gold, e.Colour)
	case EventDrive:
		return fmt.Sprintf("%v pays %d gold to drive on.", e.Seat, e.Gold)
	case EventPolice:
		return fmt.Sprintf("The police move %s, to R%d.", plural(e.Count, "square"), e.Square)
	case EventEscaped:
		return "The gang reaches the airport and wins."
	case EventCaught:
		return "The police catch the gang."
	case EventNoSafes:
		return "No building has a safe left, and the gang loses."
	}
	return e.Kind.String()
}

// blanked tells a private event to those who may not see its secret.
func (e Event) blanked() string {
	switch e.Kind {
	case EventPeek:
		return fmt.Sprintf("%v looks at a safe.", e.Seat)
	case EventDraw:
		return fmt.Sprintf("%v draws %s.", e.Seat, plural(e.Count, "card"))
	case EventChoose:
		return fmt.Sprintf("%v chooses a card.", e.Seat)
	case EventReceive:
		return fmt.Sprintf("%v is passed a card.", e.Seat)
	case EventPlay:
		return fmt.Sprintf("%v plays a card face down.", e.Seat)
	case EventExchange:
		return fmt.Sprintf("%v exchanges %s.", e.Seat, plural(e.Count, "card"))
	case EventWrong:
		return fmt.Sprintf("%v puts %s on the alarm stack.", e.Seat, plural(e.Count, "card"))
	default:
		return e.Kind.String()
	}
}

type eventLog = heist.Log[Event]

// confide logs an event for some seats, and its blanked twin for the rest.
func confide(log *eventLog, to heist.Seats, e Event) {
	log.Add(heist.To(to), e)
	log.Add(heist.AllBut(to), e.twin())
}

// disclose is confide for a secret that was already in the state.
func disclose(log *eventLog, to heist.Seats, e Event) {
	log.Reveal(heist.To(to), e)
	log.Add(heist.AllBut(to), e.twin())
}

func (e Event) twin() Event { return Event{Kind: e.Kind, Seat: e.Seat, Count: e.Count, Hidden: true} }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

package legocity

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/heist/grid"
)

// Event is one thing that happened. Every event is public. Its kind says
// which other fields it uses, and the rest are zero.
type Event struct {
	Kind EventKind `json:"kind"`
	// Seat is the side that acts or wins, or heist.Spectator for neither.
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

var eventKinds = enum.New[EventKind]("event", "", "place", "shuffle", "brick", "stuck", "move", "train", "ride", "roll",
	"steal", "alarm", "helicopter", "helicopter-leaves", "raid", "arrest", "free", "pass", "game-over")

// String returns the kind's name, such as "arrest".
func (k EventKind) String() string { return eventKinds.String(k) }

// MarshalText writes the kind's name.
func (k EventKind) MarshalText() ([]byte, error) { return eventKinds.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *EventKind) UnmarshalText(text []byte) error { return eventKinds.Unmarshal(k, text) }

// tell logs an event that has no details.
func (e *env) tell(kind EventKind, side heist.Seat) {
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: kind, Seat: side})
	}
}

// tellAt logs an event about a building.
func (e *env) tellAt(building uint8, event Event) {
	event.At, event.Building = e.site[building], e.layout.Buildings[building].Name
	e.log.Add(heist.Public, event)
}

// String tells the event as a sentence.
func (e Event) String() string {
	text := e.clause()
	return strings.ToUpper(text[:1]) + text[1:] + "."
}

func (e Event) clause() string {
	who, side := e.Figure.title(), "the "+sideName(e.Seat)
	switch e.Kind {
	case EventPlace:
		return fmt.Sprintf("%s starts on %v", who, e.At)
	case EventShuffle:
		return "the bricks are turned face down and mixed"
	case EventBrick:
		return fmt.Sprintf("%s turn up the %v", side, e.Brick)
	case EventStuck:
		return side + " cannot move, and lose the turn"
	case EventMove:
		return fmt.Sprintf("%s walks from %v to %v", who, e.From, e.At)
	case EventTrain:
		return fmt.Sprintf("%s takes the train from %v to %v", who, e.From, e.At)
	case EventRide:
		return fmt.Sprintf("%s rides on from %v to %v", who, e.From, e.At)
	case EventRoll:
		return fmt.Sprintf("%s tries the %s and rolls %s", who, e.Building, strings.ReplaceAll(e.Face.String(), "-", " and "))
	case EventSteal:
		return fmt.Sprintf("the thieves take %d from the %s, and have %d of the %d stacks", e.Stacks, e.Building, e.Stolen, Stacks)
	case EventAlarm:
		return "the alarm goes off"
	case EventHelicopter:
		return "the helicopter flies to the " + e.Building
	case EventHelicopterLeaves:
		return "the helicopter leaves the " + e.Building + ", which holds the last stack"
	case EventRaid:
		return fmt.Sprintf("%s drops from the helicopter on %v", who, e.At)
	case EventArrest:
		return fmt.Sprintf("%s is caught on %v and goes to jail", who, e.At)
	case EventFree:
		return fmt.Sprintf("%s is freed from jail and goes to %v", who, e.At)
	case EventPass:
		switch e.Phase {
		case PhaseRide:
			return who + " stays on the station"
		case PhaseSteal:
			return who + " lies low"
		}
		return "the police leave the helicopter where it is"
	case EventGameOver:
		return side + " win: " + e.Ending
	}
	return "there is no " + e.Kind.String()
}

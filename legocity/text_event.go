package legocity

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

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

// title names the figure inside a sentence.
func (f Figure) title() string {
	if f >= Officer1 {
		return "officer " + strconv.Itoa(int(f-Thief4))
	}
	return "thief " + strconv.Itoa(int(f))
}

func sideName(side heist.Seat) string {
	switch side {
	case Thieves:
		return "thieves"
	case Police:
		return "police"
	}
	return ""
}

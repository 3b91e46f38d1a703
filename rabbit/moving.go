package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
	"example.com/heist/heist/enum"
)

// Then is what follows when a moving player stops.
type Then uint8

// What can follow. In the last two the mover is the Rabbit, on the run.
const (
	ThenLand    Then = iota // a full landing
	ThenCapture             // less than that, since a card made the move
	ThenNothing             // the turn ends
	ThenResume              // the hunter whose turn it is finishes its own landing
)

var thens = enum.New[Then]("sequel", "land", "capture", "nothing", "resume")

const drawDie = "die"

// leg is a move, as far as it goes without a choice.
type leg struct {
	to    spot
	steps int // those taken: below 0 going back, and 0 for a figure that is placed
	left  int // those left over on the road
}

// roll is MOVE-1.
func (s *State) roll(e *env) {
	steps := dice.D6(e.chance, drawDie)
	e.tell(EventRoll, s.turn, steps)
	s.walk(e, s.turn, steps, ThenLand)
}

// walk takes a player forward, whatever moves it (MOVE-3).
func (s *State) walk(e *env, seat heist.Seat, steps int, then Then) {
	s.travel(e, seat, e.forward(s.at[seat], steps), then)
}

// leaveRoad takes the player who is due on, by the way whose first space is given.
func (s *State) leaveRoad(e *env, way EventKind, first spot) {
	e.tell(way, s.due, 0)
	s.travel(e, s.due, e.fromRoad(first, int(s.steps)), s.then)
}

// travel is MOVE-2. A player who reaches the road with steps left must choose
// its way, and one who lands on it goes 1 further. Then it arrives.
func (s *State) travel(e *env, seat heist.Seat, l leg, then Then) {
	if l.left > 0 {
		s.put(e, EventFork, seat, l)
		s.question = question{phase: PhaseFork, due: seat, then: then, steps: uint8(l.left)}
		return
	}
	s.put(e, EventMove, seat, l)
	if l.to == e.road {
		s.landOnRoad(e, seat)
	}
	s.arrive(e, seat, then)
}

// put sets a player's figure at the end of a leg, and tells of it.
func (s *State) put(e *env, kind EventKind, seat heist.Seat, l leg) {
	if e.log != nil {
		e.tellMove(kind, seat, s.at[seat], l)
	}
	s.at[seat] = l.to
}

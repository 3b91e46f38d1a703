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
	ThenCapture             // only a try at capture, since a card made the move
	ThenNothing             // the turn ends
	ThenResume              // the hunter whose turn it is finishes its own landing
)

var thens = enum.New[Then]("sequel", "land", "capture", "nothing", "resume")

const drawDie = "die"

// roll is MOVE-1.
func (s *State) roll(e *env) {
	steps := dice.D6(e.chance, drawDie)
	e.tell(EventRoll, s.turn, steps)
	s.walk(e, s.turn, s.at[s.turn], steps, ThenLand)
}

// walk takes a player forward from a space, whatever moves it (MOVE-3). If it
// reaches the road with steps left, it must choose its way (MOVE-2).
func (s *State) walk(e *env, seat heist.Seat, from spot, steps int, then Then) {
	to, left := e.stride(from, steps)
	if left == 0 {
		s.stop(e, seat, to, then)
		return
	}
	s.put(e, EventFork, seat, to, left)
	s.question = question{phase: PhaseFork, due: seat, then: then, steps: uint8(left)}
}

// leaveRoad takes the player who is due on, by the way whose first space is given.
func (s *State) leaveRoad(e *env, way EventKind, first spot) {
	e.tell(way, s.due, 0)
	s.walk(e, s.due, first, int(s.steps)-1, s.then)
}

// stop ends a move on a space, and goes on with what follows.
func (s *State) stop(e *env, seat heist.Seat, at spot, then Then) {
	s.put(e, EventMove, seat, at, 0)
	if at == e.road {
		s.crossBridge(e, seat)
	}
	switch then {
	case ThenLand, ThenCapture:
		s.arrive(e, then)
	case ThenNothing:
		s.endLanding(e)
	case ThenResume:
		s.offerAlliance(e)
	}
}

// crossBridge is MOVE-2: a player who lands on the road goes 1 further.
func (s *State) crossBridge(e *env, seat heist.Seat) { s.put(e, EventBridge, seat, e.bridge, 0) }

// put places a player's figure on a space, and tells of it.
func (s *State) put(e *env, kind EventKind, seat heist.Seat, at spot, stepsLeft int) {
	if e.log != nil {
		e.tellMove(kind, seat, s.at[seat], at, stepsLeft)
	}
	s.at[seat] = at
}

package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const drawDie = "die"

func (s *State) roll(e *env) {
	steps := dice.D6(e.chance, drawDie)
	e.tell(EventRoll, s.turn, steps)
	s.walk(e, s.turn, s.at[s.turn], steps, ThenLand)
}

// walk takes a player on from a space. It pauses on the road if steps are left.
func (s *State) walk(e *env, seat heist.Seat, from uint8, steps int, then Then) {
	left := steps - int(e.toRoad[from])
	if left <= 0 {
		s.stop(e, seat, e.ahead[from][steps], then)
		return
	}
	s.put(e, EventFork, seat, e.road, left)
	s.question = question{phase: PhaseFork, due: seat, then: then, amount: uint16(left)}
}

func (s *State) fork(e *env, alley bool) {
	first, kind := e.bridge(), EventStraight
	if alley {
		first, kind = e.alley, EventAlley
	}
	e.tell(kind, s.due, 0)
	s.walk(e, s.due, first, int(s.amount)-1, s.then)
}

// bridge is the space straight on from the road.
func (b *board) bridge() uint8 { return b.ahead[b.road][1] }

// behind returns the space so many steps back. Where the alley rejoins, the
// way back is the loop.
func (b *board) behind(at uint8, steps int) uint8 {
	for range steps {
		at = b.back[at]
	}
	return at
}

// stop ends a move on a space, or over the bridge if that is the road.
func (s *State) stop(e *env, seat heist.Seat, at uint8, then Then) {
	s.put(e, EventMove, seat, at, 0)
	if at == e.road {
		s.put(e, EventBridge, seat, e.bridge(), 0)
	}
	switch then {
	case ThenNothing:
		s.done(e)
	case ThenResume:
		s.land(e)
	default:
		s.arrive(e, then)
	}
}

func (s *State) put(e *env, kind EventKind, seat heist.Seat, at uint8, amount int) {
	if e.log != nil {
		e.tellMove(kind, seat, s.at[seat], at, amount)
	}
	s.at[seat] = at
}

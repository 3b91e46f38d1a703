package quake

import "example.com/heist/heist"

const standCost = 1

// activeRefusal is STUN-1: it refuses unless a thief is active and on its feet.
func (s *State) activeRefusal() *heist.Refusal {
	switch f := s.activation.thief; {
	case f == NoFigure:
		return refusedNoThief
	case s.stunned.has(f):
		return refusedStunned
	}
	return nil
}

func (e *env) stun(s *State, f Figure) {
	s.stunned |= f.only()
	e.tellOf(s, f, EventStun)
}

func (s *State) standRefusal() *heist.Refusal {
	switch f := s.activation.thief; {
	case f == NoFigure:
		return refusedNoThief
	case !s.stunned.has(f):
		return refusedStanding
	case s.points < standCost:
		return refusedPoints
	}
	return nil
}

// stand leaves the thief its move and its action, by STUN-2.
func (e *env) stand(s *State) {
	s.stunned &^= s.activation.thief.only()
	e.tellOf(s, s.activation.thief, EventStand)
}

// remove takes a thief off the board, for good.
func (s *State) remove(f Figure) {
	s.put(f, NoSpace)
	s.inside &^= f.only()
	s.stunned &^= f.only()
	s.spent &^= f.only()
	if s.activation.thief == f {
		s.activation = activation{}
	}
}

func (e *env) escape(s *State, f Figure) {
	e.tellOf(s, f, EventEscape)
	s.remove(f)
	s.escaped |= f.only()
}

// kill leaves the thief's load with it, for the caller to drop or lose.
func (e *env) kill(s *State, f Figure) {
	e.tellOf(s, f, EventDeath)
	s.remove(f)
	s.dead |= f.only()
}

func (e *env) loseLoad(s *State, f Figure) {
	for kind := range e.treasures.each(s.loads[f]) {
		e.treasures.transfer(kind, &s.loads[f], &s.lost)
		e.tell(Event{Kind: EventLose, Seat: f.Seat(), Figure: f, Name: e.treasures.names[kind]})
	}
}

package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

var (
	refusedNotMilitia = heist.Refuse(heist.ErrBadTarget, "TURN-1", "First activate a militiaman who is on the board.")
	refusedBeat       = heist.Refuse(heist.ErrUnreachable, "MIL-1", "The militiaman cannot get there with his roll, and never leaves the district.")
)

func (s *State) hasMilitia() bool { return s.at[firstMilitiaman]|s.at[firstMilitiaman+1] != NoSpace }

// militia returns the militiamen's spaces, and NoSpace for one who has left.
func (s *State) militia() area {
	return s.at[firstMilitiaman].only().Or(s.at[firstMilitiaman+1].only())
}

func (s *State) canRollFor(f Figure) *heist.Refusal {
	if !f.isMilitiaman() || s.at[f] == NoSpace {
		return refusedNotMilitia
	}
	return nil
}

func (s *State) militiaMoves(buf []Move) []Move {
	for f := firstMilitiaman; f < figures; f++ {
		if s.canRollFor(f) == nil {
			buf = append(buf, Move{Kind: MoveActivate, Figure: f})
		}
	}
	return buf
}

func (r *referee) rollMilitia(s *State, f Figure) {
	die := r.roll("militia die")
	s.phase, s.patrol, s.die = PhasePatrol, f, uint8(die)
	if r.log != nil {
		r.tell(Event{Kind: EventPatrol, Seat: s.turn, Figure: f, At: s.at[f], Roll: dice.Of(die)})
	}
	if die == 6 {
		r.stay(s)
	}
}

func (r *referee) stay(s *State) {
	r.tell(Event{Kind: EventStay, Seat: s.turn, Figure: s.patrol, At: s.at[s.patrol]})
	r.resume(s)
}

// passable returns the spaces that a militiaman or a fleeing figure goes on from.
func (g *Game) passable(s *State) area {
	return g.cells.AndNot(s.occupied).AndNot(s.hazards.And(g.rooms))
}

// beat returns the spaces that the militiaman's roll can take him into.
func (g *Game) beat(s *State) area {
	return g.flood(s.at[s.patrol], g.cells, g.passable(s), int(s.die))
}

func (g *Game) patrolMoves(s *State, buf []Move) []Move {
	near := g.beat(s)
	buf = appendAt(buf, packed(MoveGo), near.AndNot(s.occupied))
	buf = appendAt(buf, packed(MoveAttack), near.And(s.rivals()))
	return append(buf, Move{Kind: MovePass})
}

func (g *Game) canPatrol(s *State, m Move) *heist.Refusal {
	switch {
	case m.Kind == MoveAttack && s.canAttack(m.At) != nil:
		return s.canAttack(m.At)
	case m.Kind == MoveGo && m.At.in(s.occupied):
		return refusedOccupied
	case !m.At.in(g.beat(s)):
		return refusedBeat
	}
	return nil
}

func (r *referee) march(s *State, m Move) {
	r.tell(Event{Kind: EventMove, Seat: s.turn, Figure: s.patrol, From: s.at[s.patrol], At: m.At})
	if s.die = 0; m.Kind == MoveAttack {
		r.startFight(s, s.patrol, m.At)
		return
	}
	s.put(s.patrol, m.At)
	r.resume(s)
}

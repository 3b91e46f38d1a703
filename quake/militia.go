package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// militiaRests is the die that keeps a militiaman where he is.
const militiaRests = 6

func (s *State) hasMilitia() bool {
	return s.at[firstMilitiaman] != NoSpace || s.at[firstMilitiaman+1] != NoSpace
}

// militia returns the militiamen's spaces, and NoSpace for one who has left.
func (s *State) militia() area {
	return s.at[firstMilitiaman].only().Or(s.at[firstMilitiaman+1].only())
}

func (s *State) militiamanRefusal(f Figure) *heist.Refusal {
	if !f.isMilitiaman() || s.at[f] == NoSpace {
		return refusedNotMilitia
	}
	return nil
}

// rollMilitia is the roll of MIL-1.
func (e *env) rollMilitia(s *State, f Figure) {
	die := e.roll("militia die")
	s.phase, s.patrol, s.die = PhasePatrol, f, uint8(die)
	e.tell(Event{Kind: EventPatrol, Seat: s.turn, Figure: f, At: s.at[f], Roll: dice.Of(die)})
	if die == militiaRests {
		e.militiamanStays(s)
	}
}

func (e *env) militiamanStays(s *State) {
	e.tell(Event{Kind: EventStay, Seat: s.turn, Figure: s.patrol, At: s.at[s.patrol]})
	e.resumeActions(s)
}

// patrolReach returns the spaces that the militiaman's roll can take him into.
// Figures and fire stop him (FIRE-3), and he keeps to the district (BASE-5).
func (g *Game) patrolReach(s *State) area {
	through := g.cells.AndNot(s.occupied).AndNot(g.fires(s))
	return g.flood(s.at[s.patrol], g.cells, through, int(s.die))
}

func (g *Game) patrolRefusal(s *State, m Move) *heist.Refusal {
	switch {
	case m.Kind == MoveAttack && s.attackRefusal(m.At) != nil:
		return s.attackRefusal(m.At)
	case m.Kind == MoveGo && m.At.in(s.occupied):
		return refusedOccupied
	case !m.At.in(g.patrolReach(s)):
		return refusedPatrolFar
	}
	return nil
}

// patrol moves the militiaman, to a free space or into a fight.
func (e *env) patrol(s *State, m Move) {
	e.tell(Event{Kind: EventMove, Seat: s.turn, Figure: s.patrol, From: s.at[s.patrol], At: m.At})
	s.die = 0
	if m.Kind == MoveAttack {
		e.startFight(s, s.patrol, m.At)
		return
	}
	s.put(s.patrol, m.At)
	e.resumeActions(s)
}

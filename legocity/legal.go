package legocity

import "example.com/heist/heist"

// refusal says why a move is not legal, or returns nil. Each kind's own rule
// stands beside the method that plays it, and the list of moves asks it too.
func (g *Game) refusal(s *State, seat heist.Seat, m Move) *heist.Refusal {
	if refusal := g.status(s).Admit(seat, g.info.Seats); refusal != nil {
		return refusal
	}
	if !m.wellFormed() {
		return refusedUnknown
	}
	if refusal := g.variantRefusal(m.Kind); refusal != nil {
		return refusal
	}
	to, b := g.streetAt[m.At], g.buildingAt[m.At]
	switch row := &moveRows[m.Kind]; {
	case m.Kind == MovePass:
		return unless(s.phase.optional(), refusedNow[s.phase])
	case row.phase != s.phase:
		return refusedNow[s.phase]
	case row.figure && m.Figure.Side() != SideOf(seat):
		return refusedNotYours
	case row.building && b == noBuilding:
		return refusedNotBuilding
	}
	switch m.Kind {
	case MovePlace:
		return unless(g.startingStations(s).has(to), refusedStart)
	case MoveGo:
		return g.goRefusal(s, m.Figure, to)
	case MoveRide:
		return unless(g.emptyStations(s).has(to), refusedRide)
	case MoveSteal:
		return g.stealRefusal(s, s.actor, b)
	case MoveTake:
		return g.takeRefusal(s, b)
	case MoveFree:
		return g.freeRefusal(s, s.actor, to)
	case MoveHelicopter:
		return unless(g.helicopterTargets(s).has(b), refusedHovering)
	}
	return g.raidRefusal(s, to)
}

// unless returns the refusal, or nil if the move is allowed.
func unless(allowed bool, refusal *heist.Refusal) *heist.Refusal {
	if allowed {
		return nil
	}
	return refusal
}

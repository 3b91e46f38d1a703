package quake

import "example.com/heist/heist"

// refusal returns what a move costs in action points, or why it is not legal.
// It only dispatches. Each rule is in the file of its subject, as a set of
// spaces or a function that returns a refusal, and g.moves asks the same ones.
func (g *Game) refusal(s *State, seat heist.Seat, m Move) (cost int, refusal *heist.Refusal) {
	switch {
	case s.stamp != g.stamp || seat != s.due || s.phase == PhaseOver:
		return 0, g.status(s).Admit(seat, int(g.players))
	case !g.wellFormed(m):
		return 0, refusedUnknown
	case !phaseRows[s.phase].accepts.has(m.Kind):
		return 0, refusedOtherPhase[s.phase]
	}
	switch m.Kind {
	case MoveEquip:
		refusal = g.equipRefusal(s, m.Figure, m.Item)
	case MoveDeploy:
		refusal = g.deployRefusal(s, m.Figure, m.At)
	case MoveRubble, MoveFire, MovePortcullis, MoveEmerge, MovePush:
		refusal = g.placeRefusal(s, m.At)
	case MoveDrop:
		if s.phase == PhaseExcess {
			return 0, g.excessRefusal(s, m.Item, m.At)
		}
		refusal = g.dropRefusal(s, m.Item, m.At)
	case MoveActivate:
		if s.phase == PhaseMilitia {
			return 0, s.militiamanRefusal(m.Figure)
		}
		refusal = s.activateRefusal(m.Figure)
	case MoveGo, MoveAttack, MoveEscape:
		if s.phase == PhasePatrol {
			return 0, g.patrolRefusal(s, m)
		}
		return g.walkRefusal(s, m)
	case MoveStand:
		return standCost, s.standRefusal()
	case MovePick, MoveBash, MoveGamble, MoveStudy, MoveSearch:
		if s.phase == PhaseGamble {
			return 0, nil // the first roll paid for them all
		}
		return g.actionRefusal(s, m.Kind)
	case MoveSell:
		return missionCost, g.sellRefusal(s, m.Item)
	case MovePlay:
		refusal = g.playRefusal(s, m.Item, m.At)
	case MoveTake:
		refusal = g.takeRefusal(s, m.Item)
	case MoveRob:
		refusal = g.robRefusal(s)
	}
	return 0, refusal
}

// places returns where the thing that the phase asks for may be put.
func (g *Game) places(s *State) area {
	switch s.phase {
	case PhaseDeploy:
		return g.exits.AndNot(s.occupied)
	case PhaseRubble:
		return g.placesForToken(s, g.streets)
	case PhaseFire:
		return g.placesForToken(s, g.rooms)
	case PhasePortcullis:
		return g.exits.AndNot(s.gates)
	case PhaseDrop, PhaseExcess:
		return g.emptyRooms(s)
	case PhaseEmerge:
		return g.placesToEmerge(s)
	case PhasePush:
		return g.placesToFlee(s)
	}
	return area{}
}

func (g *Game) placeRefusal(s *State, at Space) *heist.Refusal {
	if !at.in(g.places(s)) {
		return refusedPlace[s.phase]
	}
	return nil
}

// seatAsked works out whose choice the phase is.
func (g *Game) seatAsked(s *State) heist.Seat {
	switch s.phase {
	case PhaseDraft:
		return g.drafter(int(s.step))
	case PhaseDeploy:
		return g.deployer(s)
	case PhaseRubble, PhaseFire:
		_, seat := g.nextToken(s)
		return seat
	case PhasePortcullis:
		return g.seatAfter(s.turn, s.gates.Len())
	case PhaseDefend:
		return s.fight.defender.Seat()
	case PhaseSpoils, PhasePush:
		return s.winningSeat()
	case PhaseExcess:
		return s.taker().Seat()
	}
	return s.turn
}

// seatAfter returns the seat that is n places on from another.
func (g *Game) seatAfter(seat heist.Seat, n int) heist.Seat {
	return heist.Seat((uint8(seat) + uint8(n)) % uint8(g.players))
}

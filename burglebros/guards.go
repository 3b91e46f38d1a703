package burglebros

import "example.com/heist/heist"

const (
	maxDie  = 6
	noFloor = -1
)

// postGuard places a floor's guard by a patrol card.
func (s *State) postGuard(e *env, f int) {
	if room, ok := s.takePatrol(e, f); ok {
		s.guards[f].at = room
		e.tellGuard(EventWake, f, room, 0)
	}
}

// wakeGuard brings out the guard of the floor that a burglar has reached, if
// he still sleeps (GUARD-1, CASE-7). What he sees of that burglar is left to
// the burglar's own Move.
func (s *State) wakeGuard(e *env, who heist.Seat) {
	f := e.floorOf[s.burglar(who).at]
	gd := &s.guards[f]
	if gd.awake() {
		return
	}
	s.turn.trail.clear()
	s.postGuard(e, f)
	s.aim(e, f)
	if e.rules.wakingGuardLooks && gd.present() {
		s.see(e, s.inSight(e.Game, gd.at).Without(who))
	}
	if e.rules.camerasSeeAGuardAppear {
		s.watchCameras(e, gd.at, s.occupied()&^e.floor[f])
	}
}

// aim gives a guard his next destination (GUARD-4). If alarms tie for it, he is
// left standing on his destination, and the players are asked before play goes on.
func (s *State) aim(e *env, f int) {
	gd := &s.guards[f]
	gd.goal = gd.at
	for gd.present() && gd.goal == gd.at {
		switch alarms := s.nearestAlarms(e.Game, f); {
		case alarms.several():
			return
		case alarms != 0:
			s.setDestination(e, f, alarms.first())
		default:
			s.drawDestination(e, f)
		}
	}
}

// drawDestination draws a patrol card. One for the guard's own room is passed over.
func (s *State) drawDestination(e *env, f int) {
	if room, ok := s.takePatrol(e, f); ok && room != s.guards[f].at {
		s.setDestination(e, f, room)
	}
}

func (s *State) setDestination(e *env, f int, goal cell) {
	s.guards[f].goal = goal
	e.tellGuard(EventAim, f, goal, 0)
}

// sendGuard makes a room the guard's destination. If he is in it, he is aimed at once (GUARD-4).
func (s *State) sendGuard(e *env, f int, goal cell) {
	if goal == s.guards[f].at {
		s.aim(e, f)
	} else {
		s.setDestination(e, f, goal)
	}
}

func (s *State) nearestAlarms(g *Game, f int) cells {
	alarms := s.alarms & g.floor[f]
	if !alarms.several() {
		return alarms
	}
	return g.nearest(s.open, s.guards[f].at.only(), alarms)
}

// tiedFloor returns the lowest floor whose guard waits for a choice between alarms, or noFloor.
func (s *State) tiedFloor() int {
	if s.alarms.several() {
		for f := range s.guards {
			if gd := &s.guards[f]; gd.at == gd.goal && gd.present() {
				return f
			}
		}
	}
	return noFloor
}

// speedUp adds 1 to a guard's die, up to GUARD-7's limit.
func (s *State) speedUp(e *env, f int) {
	if gd := &s.guards[f]; gd.die < maxDie {
		gd.die++
		e.tellGuard(EventFaster, f, nowhere, gd.die)
	}
}

// callGuards says whose phase it is: the guard of the active burglar's floor (TURN-1).
func (s *State) callGuards(g *Game) {
	if s.turn.event == CardShiftChange {
		s.shiftChange(g)
	} else {
		s.guards[s.activeFloor(g)].waiting = true
	}
}

// nextGuard returns the floor of the guard who is in the middle of his phase,
// or else of the lowest who waits for one, or else noFloor.
func (s *State) nextGuard() int {
	next := noFloor
	for f := range s.guards {
		if s.guards[f].steps > 0 {
			return f
		}
		if s.guards[f].waiting && next == noFloor {
			next = f
		}
	}
	return next
}

// advanceGuards starts a guard's phase, or spends one of its moves, or passes the turn.
func (s *State) advanceGuards(e *env) {
	switch f := s.nextGuard(); {
	case f == noFloor:
		s.passTurn(e)
	case s.guards[f].steps > 0:
		s.moveGuard(e, f)
	case s.shiftChangeChoices(e.Game).several():
		s.pose(PhaseShift, s.turn.seat, nowhere)
	default:
		s.startGuardPhase(e, f)
	}
}

// startGuardPhase counts the guard's moves (GUARD-2), unless he loses the phase.
func (s *State) startGuardPhase(e *env, f int) {
	gd := &s.guards[f]
	gd.waiting = false
	if s.crowDistracts(e, f) || s.eatDonuts(e, f) {
		return
	}
	alarms := s.alarms & e.floor[f]
	gd.steps = uint8(int(gd.die) + alarms.len() + s.espresso() - s.daydreaming())
	e.tellGuard(EventMarch, f, gd.at, gd.steps)
	if gd.lost {
		s.returnGuard(e, f)
	}
}

// moveGuard spends a move of a guard's phase on a step along his path (CASE-3).
func (s *State) moveGuard(e *env, f int) {
	gd := &s.guards[f]
	to := s.toward(e.Game, gd.at, gd.goal)
	gd.steps--
	if gd.steps > 0 && s.crowSlows(to) {
		gd.steps--
	}
	s.stepGuard(e, f, to, NoCard)
}

// stepGuard is a guard's step, in his phase or by an event card. Play and the forecast both take it.
func (s *State) stepGuard(e *env, f int, to cell, card Card) {
	gd := &s.guards[f]
	e.tellStep(f, gd.at, to, card)
	gd.at = to
	s.guardArrives(e, f)
}

// guardArrives is what follows a step, in the order of GUARD-3.
func (s *State) guardArrives(e *env, f int) {
	gd := &s.guards[f]
	if s.alarms.has(gd.at) {
		s.silence(e, gd.at.only())
	}
	if seen := s.inSight(e.Game, gd.at); seen != 0 {
		s.see(e, seen)
	}
	if s.tile(gd.at) == TileCamera {
		s.watchCameras(e, gd.at, inside)
	}
	if gd.at == gd.goal && !s.over() {
		s.aim(e, f)
	}
}

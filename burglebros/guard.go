package burglebros

const maxDie = 6

// wake brings out the guard of c's floor, if he still sleeps (GUARD-1).
func (s *State) wake(e *env, c cell) {
	if f := int(e.floorOf[c]); !s.guards[f].awake() {
		s.turn.trail.clear()
		s.post(e, f)
		s.aim(e, f)
	}
}

func (s *State) post(e *env, f int) {
	s.guards[f].at = s.takePatrol(e, f)
	e.tellGuard(EventWake, f, s.guards[f].at, 0)
}

// aim gives a guard his next destination (GUARD-4). If alarms tie, it leaves
// him standing on it, and run asks which.
func (s *State) aim(e *env, f int) {
	gd := &s.guards[f]
	gd.goal = gd.at
	if alarms := s.alarms & e.floor[f]; alarms != 0 {
		if alarms.several() {
			alarms = s.nearestAlarms(e.Game, f)
		}
		if !alarms.several() {
			s.head(e, f, alarms.first())
		}
		return
	}
	card := s.takePatrol(e, f)
	for card == gd.at {
		card = s.takePatrol(e, f)
	}
	s.head(e, f, card)
}

func (s *State) nearestAlarms(g *Game, f int) cells {
	return g.nearest(s.open, s.guards[f].at, s.alarms)
}

// head sets a guard's destination. One that is under him gives way to the next at once.
func (s *State) head(e *env, f int, goal cell) {
	if goal == s.guards[f].at {
		s.aim(e, f)
		return
	}
	s.guards[f].goal = goal
	e.tellGuard(EventAim, f, goal, 0)
}

// unaimed returns the lowest floor whose guard waits for a choice of alarms, or -1.
func (s *State) unaimed() int {
	if s.alarms.several() {
		for f := range s.guards {
			if gd := &s.guards[f]; gd.at == gd.goal && gd.awake() {
				return f
			}
		}
	}
	return -1
}

func (s *State) hasten(e *env, f int) {
	if gd := &s.guards[f]; gd.die < maxDie {
		gd.die++
		e.tellGuard(EventFaster, f, nowhere, gd.die)
	}
}

// callGuards says whose phase it is: the guard of the burglar's floor, or
// after a Shift Change all the others.
func (s *State) callGuards(g *Game) {
	own := s.guardOf(g, s.active().at)
	for f := range s.guards {
		gd := &s.guards[f]
		gd.waiting = gd.awake() && (gd == own) != (s.turn.event == CardShiftChange)
	}
}

// march plays the guards' phases, lowest first. It reports whether a choice, or
// the end of the game, has stopped it.
func (s *State) march(e *env) (stopped bool) {
	for f := range s.guards {
		gd := &s.guards[f]
		if gd.waiting {
			s.startPhase(e, f)
		}
		for gd.steps > 0 {
			s.pace(e, f)
			if s.aimIfThere(e, f); !s.free() {
				return true
			}
		}
	}
	return false
}

// startPhase fixes the guard's moves (GUARD-2), unless he loses the phase.
func (s *State) startPhase(e *env, f int) {
	gd, alarms := &s.guards[f], (s.alarms & e.floor[f]).len()
	gd.waiting = false
	switch {
	case gd.at == s.crow && alarms == 0 && s.cast.has(RavenAdvanced):
		s.crow = nowhere
		e.tellGuard(EventDistracted, f, gd.at, 0)
	case gd.donuts:
		gd.donuts = false
		e.tellGuard(EventDonuts, f, gd.at, 0)
	default:
		gd.steps = gd.die + uint8(alarms)
		switch s.turn.event {
		case CardEspresso:
			gd.steps++
		case CardDaydreaming:
			gd.steps--
		}
		e.tellGuard(EventMarch, f, gd.at, gd.steps)
	}
}

// pace spends one of the moves of a guard's phase.
func (s *State) pace(e *env, f int) {
	s.paceTo(e, f, s.toward(e.Game, s.guards[f].at, s.guards[f].goal))
}

func (s *State) paceTo(e *env, f int, to cell) {
	gd := &s.guards[f]
	gd.steps--
	if to == s.crow && gd.steps > 0 && s.cast.has(Raven) {
		gd.steps--
	}
	s.land(e, f, to)
}

// land is a guard's step onto a cell, up to his aiming (GUARD-3).
func (s *State) land(e *env, f int, to cell) {
	gd := &s.guards[f]
	if e.log != nil {
		e.note(EventStep, noSeat, to, gd.at, NoCard, f, 0)
	}
	gd.at = to
	if s.alarms.has(to) {
		s.silence(e, to.only())
	}
	if seen := s.inSight(e.Game, to); seen != 0 {
		s.see(e, seen)
	}
	if s.tile(to) == TileCamera && s.phase != PhaseOver && s.cameras(to.only()) != 0 {
		s.raise(e, s.cameras(s.occupied()))
	}
}

func (s *State) aimIfThere(e *env, f int) {
	if s.guards[f].at == s.guards[f].goal && s.phase != PhaseOver {
		s.aim(e, f)
	}
}

// step is a whole step that an event gives a guard.
func (s *State) step(e *env, f int, to cell) {
	s.land(e, f, to)
	s.aimIfThere(e, f)
}

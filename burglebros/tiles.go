package burglebros

import "example.com/heist/heist/dice"

const (
	maxHacks       = 6
	deadboltToll   = 2 // on top of the Move's own action
	laserToll      = 1
	keypadCode     = 6
	lavatoryTokens = 3
)

// revealed is the effect of a tile as it turns face up.
func (s *State) revealed(e *env, c cell) {
	switch s.tile(c) {
	case TileCamera:
		s.revealCamera(e, c)
	case TileLavatory:
		s.revealLavatory(e, c)
	}
}

// enter is the effect of the tile that the Move under way has come into.
func (s *State) enter(e *env, c cell) {
	if s.tile(c) == TileLaboratory {
		s.enterLaboratory(e, c)
	}
	if s.disabled.has(c) {
		return
	}
	switch s.tile(c) {
	case TileCamera:
		s.enterCamera(e, c)
	case TileDetector:
		s.enterDetector(e, c)
	case TileFingerprint:
		s.enterFingerprint(e, c)
	case TileLaser:
		s.enterLaser(e, c)
	case TileMotion:
		s.enterMotion()
	case TileThermo:
		s.isotopeHeats(e, c)
	}
}

// working reports whether c is a face-up tile of that kind that the Crowbar has spared.
func (s *State) working(c cell, kind Tile) bool { return s.tile(c) == kind && !s.disabled.has(c) }

// atriumView returns the rooms that an Atrium sees, and is seen from (TILE-1).
func (s *State) atriumView(g *Game, c cell) cells {
	return g.vertical[c].when(s.tile(c) == TileAtrium)
}

// cameras returns those of the rooms that are Cameras in working order.
func (s *State) cameras(rooms cells) cells {
	return s.among(rooms&^s.disabled, TileCamera.only()).when(!s.videoLooped())
}

// enterCamera is TILE-2, as a burglar comes into view.
func (s *State) enterCamera(e *env, c cell) {
	if !s.suitHides() && s.cameras(s.guarded()&^c.only()) != 0 {
		s.raise(e, c.only())
	}
}

// watchCameras is TILE-2, as a guard comes to a room. If that is a Camera, it
// rings the Cameras among the given rooms that have a burglar.
func (s *State) watchCameras(e *env, guard cell, rooms cells) {
	if s.cameras(guard.only()) != 0 && !s.over() {
		s.raise(e, s.cameras(rooms&s.occupied()))
	}
}

// revealCamera is TILE-2, as a Camera turns up under a guard.
func (s *State) revealCamera(e *env, c cell) {
	if e.rules.camerasSeeAGuardAppear && s.guarded().has(c) {
		s.watchCameras(e, c, inside)
	}
}

// hackedComputer returns the room of a Computer that has a token for the tile in c, or nowhere (TILE-3).
func (s *State) hackedComputer(g *Game, c cell) cell {
	for computer := range s.find(g, s.tile(c).Computer().only()).all() {
		if s.spaces[computer].count() > 0 {
			return computer
		}
	}
	return nowhere
}

func (s *State) setHacks(e *env, computer cell, n uint8) {
	s.spaces[computer].setCount(min(n, maxHacks))
	e.tell(EventHacks, noSeat, computer, s.spaces[computer].count())
}

// bolted reports whether c is a Deadbolt that nobody can open from inside (TILE-4).
func (s *State) bolted(c cell) bool {
	return (s.deadbolts &^ s.disabled).has(c) && !(s.occupied() | s.guarded()).has(c)
}

// tryDeadbolt is TILE-4. It reports whether the Move may go on, and asks first if that Move revealed the tile.
func (s *State) tryDeadbolt(e *env, justRevealed bool) bool {
	switch {
	case s.ordered():
	case s.walk.bare || s.turn.actions < deadboltToll:
		return false
	case justRevealed:
		s.pose(PhaseDeadbolt, s.walk.seat, s.walk.to)
	default:
		s.pay(e, s.walk.to, deadboltToll)
	}
	return true
}

func (s *State) answerDeadbolt(e *env, pays bool) {
	if pays {
		s.pay(e, s.walk.to, deadboltToll)
	} else {
		s.stayOut(e)
	}
}

// enterDetector is TILE-5.
func (s *State) enterDetector(e *env, c cell) {
	if s.walker().hand != 0 {
		s.raise(e, c.only())
	}
}

// enterFingerprint is TILE-6.
func (s *State) enterFingerprint(e *env, c cell) { s.tripSensor(e, c) }

// foyerWatchers returns the other rooms from which a guard sees into a Foyer (TILE-7).
func (s *State) foyerWatchers(g *Game, c cell) cells { return s.adjacent(g, c) }

func (s *State) locked(c cell) bool { return s.working(c, TileKeypad) && !s.opened.has(c) }

// tryKeypad is TILE-8. It reports whether the roll has unlocked it.
func (s *State) tryKeypad(e *env) bool {
	c := s.walk.to
	keypad := &s.spaces[c]
	countsFailures := !(s.ordered() && e.rules.orderedKeypadTakesOneDie)
	count := 1 + s.walker().petermanDice()
	if countsFailures {
		count += int(keypad.count())
	}
	roll := dice.Throw(e.chance, drawKeypad, count)
	e.say(Event{Kind: EventKeypad, Seat: s.walk.seat, At: e.roomOf[c], Roll: roll})
	s.turn.trail.clear()
	if roll.Has(keypadCode) {
		s.opened |= c.only()
		return true
	}
	if countsFailures {
		keypad.setCount(min(keypad.count()+1, maxFailures))
		s.turn.keypadFailed = true
	}
	return false
}

// forgetKeypadFailures ends a turn's extra dice.
func (s *State) forgetKeypadFailures(g *Game) {
	if s.turn.keypadFailed {
		for c := range s.find(g, TileKeypad.only()).all() {
			s.spaces[c].setCount(0)
		}
	}
}

// enterLaboratory is TILE-9.
func (s *State) enterLaboratory(e *env, c cell) {
	if !s.opened.has(c) {
		s.opened |= c.only()
		s.turn.trail.clear()
		s.drawTool(e, s.walk.seat, nowhere)
	}
}

// enterLaser is TILE-10. An ordered Move has no extra cost, so it counts as paid.
func (s *State) enterLaser(e *env, c cell) {
	if !s.ordered() && !s.walker().mirrorFoilsLasers() {
		s.tripSensor(e, c)
	}
}

func (s *State) canPayLaser(c cell) bool {
	return s.tile(c) == TileLaser && s.paysExtra() && s.turn.actions >= laserToll
}

// revealLavatory is TILE-11.
func (s *State) revealLavatory(e *env, c cell) { s.addTokens(e, c, lavatoryTokens) }

// enterMotion arms the tile for the active burglar (TILE-12, CASE-6).
func (s *State) enterMotion() {
	if !s.ordered() {
		s.turn.armed = true
	}
}

// leaveMotion is TILE-12, for a burglar who entered the room this turn.
func (s *State) leaveMotion(e *env, c cell) {
	if s.tile(c) == TileMotion {
		s.tripSensor(e, c)
	}
}

// secretDoors returns the Secret Doors that can be entered from c, through any wall (TILE-14).
func (s *State) secretDoors(g *Game, c cell) cells { return g.beside[c] & s.doors }

// otherDucts returns where a Service Duct in c leads (TILE-15).
func (s *State) otherDucts(c cell) cells {
	return s.ducts.when(s.ducts.has(c)) &^ c.only()
}

// stairs returns where stairs of any kind lead from c, the roof included (TILE-16).
func (s *State) stairs(g *Game, c cell) cells {
	lowerEnds := s.flights | s.holes
	if s.inForce(CardGymnastics) {
		lowerEnds |= s.gymnasticsStairs(g)
	}
	return g.above[c].when(lowerEnds.has(c)) | g.below[c]&lowerEnds
}

// checkThermo is TILE-17, as the active burglar ends his actions.
func (s *State) checkThermo(e *env) {
	if at := s.active().at; s.working(at, TileThermo) && !s.turn.entering {
		s.raise(e, at.only())
	}
}

// walkwayDown returns the room that a Walkway in c leads down to (TILE-18).
func (s *State) walkwayDown(g *Game, c cell) cells {
	return g.below[c].when(s.tile(c) == TileWalkway)
}

// fallFromWalkway ends the Move that has revealed one (TILE-18, CASE-1).
func (s *State) fallFromWalkway(e *env) {
	who, walkway := s.walk.seat, s.walk.to
	s.walk = walk{}
	e.tell(EventFall, who, walkway, 0)
	s.place(e, who, e.down[walkway])
}

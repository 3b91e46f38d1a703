package burglebros

// lostVisual returns the Lost Visual card of a floor.
func lostVisual(f int) cell { return firstLostVisual + cell(f) }

// patrolCards returns a floor's whole patrol deck (SET-2, LOST-1).
func (s *State) patrolCards(g *Game, f int) cells {
	return s.rooms(g)&g.floor[f] | lostVisual(f).only().when(g.config.LostVisual)
}

// unseenPatrol returns a floor's patrol cards that nobody has seen since the
// shuffle. Which of them are set aside is never settled: the deck just runs
// out while that many are still unseen.
func (s *State) unseenPatrol(g *Game, f int) cells {
	return s.patrol & (g.floor[f] | lostVisual(f).only())
}

// buriedPatrol returns the known bottom of a floor's patrol deck, as Rooms.
func (s *State) buriedPatrol(g *Game, f int) queue[uint8] {
	if !s.cast.has(Spotter) {
		return nil
	}
	share := maxBuried / g.floors
	return s.buried[f*share : (f+1)*share]
}

// patrolCard returns the card of a floor's deck that shows a room, or LostVisual.
func (g *Game) patrolCard(f int, r Room) cell {
	if r == LostVisual {
		return lostVisual(f)
	}
	return g.cellOf[r]
}

// patrolLeft counts a floor's patrol deck.
func (s *State) patrolLeft(g *Game, f int) int {
	n := s.unseenPatrol(g, f).len() - g.setAside + s.buriedPatrol(g, f).len()
	if s.guards[f].top != nowhere {
		n++
	}
	return n
}

// showPatrol makes the top card of a patrol deck known. The deck is not empty.
func (s *State) showPatrol(e *env, f int) {
	switch gd, unseen := &s.guards[f], s.unseenPatrol(e.Game, f); {
	case gd.top != nowhere:
	case unseen.len() > e.setAside:
		gd.top = cell(e.pickBit(e.drawNames.patrol[f], uint64(unseen)))
		s.patrol &^= gd.top.only()
	default:
		gd.top = e.patrolCard(f, Room(s.buriedPatrol(e.Game, f).pop()))
	}
}

// takePatrol draws a patrol card. A Lost Visual takes effect at once, and gives false.
func (s *State) takePatrol(e *env, f int) (room cell, ok bool) {
	if s.patrolLeft(e.Game, f) == 0 {
		s.reshufflePatrol(e, f)
	}
	s.showPatrol(e, f)
	card := s.guards[f].top
	s.guards[f].top = nowhere
	e.tellGuard(EventPatrol, f, card, 0)
	if card == lostVisual(f) {
		s.loseGuard(e, f)
		return nowhere, false
	}
	return card, true
}

// reshufflePatrol is GUARD-5 and GUARD-6.
func (s *State) reshufflePatrol(e *env, f int) {
	s.patrol |= s.patrolCards(e.Game, f)
	e.tellGuard(EventShuffle, f, nowhere, 0)
	if e.config.GuardsSpeedUp == SwitchOn {
		s.speedUp(e, f)
	}
}

// loseGuard is LOST-2.
func (s *State) loseGuard(e *env, f int) {
	gd := &s.guards[f]
	gd.at, gd.goal = nowhere, nowhere
	gd.steps = 0
	gd.lost = true
	e.tellGuard(EventLost, f, nowhere, 0)
}

// returnGuard is LOST-3.
func (s *State) returnGuard(e *env, f int) {
	if room, ok := s.takePatrol(e, f); ok {
		gd := &s.guards[f]
		gd.at, gd.goal = room, room
		gd.lost = false
		e.tellGuard(EventReturn, f, room, 0)
		s.guardArrives(e, f)
	}
}

package burglebros

import "example.com/heist/heist"

// walk is a burglar's Move while it is under way. Its legs follow the order of MOVE-1.
type walk struct {
	next    Leg
	seat    heist.Seat
	to      cell
	bare    bool // it cannot pay extra actions (MOVE-3)
	descent bool // it is down from a Walkway (MOVE-5)
	falls   bool // it has revealed a Walkway with a floor below
}

func (s *State) walker() *burglar { return s.burglar(s.walk.seat) }

// ordered reports whether the Move under way is another burglar's, on the Rook's order.
func (s *State) ordered() bool { return s.walk.seat != s.turn.seat }

// paysExtra reports whether the Move under way takes extra actions where they are due.
func (s *State) paysExtra() bool { return !s.walk.bare && !s.ordered() }

// near returns the rooms that are adjacent to c, or joined to it by stairs.
func (s *State) near(g *Game, c cell) cells { return s.adjacent(g, c) | s.stairs(g, c)&inside }

// crawlways returns the links from c that the Painting does not fit through.
func (s *State) crawlways(g *Game, c cell) cells { return s.secretDoors(g, c) | s.otherDucts(c) }

// links returns where one Move can take a burglar, whatever it costs (ACT-2).
func (s *State) links(g *Game, b *burglar) cells {
	to := s.adjacent(g, b.at) | s.walkwayDown(g, b.at)
	if !s.timeLocked() {
		to |= s.stairs(g, b.at)
	}
	if !b.paintingIsTooWide() {
		to |= s.crawlways(g, b.at)
	}
	return to
}

// ownAction returns the price of the active burglar's Move before any toll.
func (s *State) ownAction(to cell) uint8 {
	if s.acrobatTumbles(s.active(), to) {
		return 0
	}
	return 1
}

// movePrice returns the actions that the active burglar must have for a Move.
func (s *State) movePrice(g *Game, to cell) uint8 {
	b := s.active()
	price := s.ownAction(to) + s.gemstoneToll(b, to)
	switch {
	case s.walkwayDown(g, b.at).has(to):
	case s.bolted(to):
		price += deadboltToll
	case s.locked(to):
		price = max(price, 1) // even the Acrobat pays for a failed roll
	}
	return price
}

// doubtfulRooms returns the only places that the active burglar may be unable to Move to along a link.
func (s *State) doubtfulRooms() cells {
	if s.turn.actions == 0 || s.active().holds(CardGemstone) {
		return everywhere
	}
	return s.deadbolts | roof.only()
}

// moveTargets returns where the active burglar may Move as an action.
func (s *State) moveTargets(g *Game) cells {
	rooms := s.links(g, s.active())
	for to := range (rooms & s.doubtfulRooms()).all() {
		rooms &^= to.only().when(!s.canMoveTo(g, to))
	}
	return rooms
}

// canMoveTo reports whether the active burglar may take one of his links.
func (s *State) canMoveTo(g *Game, to cell) bool {
	return s.movePrice(g, to) <= s.turn.actions && (to != roof || s.canEscape(g))
}

// move is the Move action (ACT-2).
func (s *State) move(e *env, to cell) {
	paid := s.ownAction(to)
	s.spend(paid)
	if to == roof {
		s.escape(e)
		return
	}
	stopped := !s.setOut(e, walk{seat: s.turn.seat, to: to})
	if stopped && paid == 0 {
		s.spend(min(s.turn.actions, 1))
	}
}

// setOut starts a Move whose own action is paid. It returns false if a barrier has stopped it.
func (s *State) setOut(e *env, w walk) bool {
	climbing := s.turn.stage == StageThermo // only the advanced Acrobat Moves as his actions end
	blind := s.hidden.has(w.to)
	s.reveal(e, w.to)
	w.next = LegCross
	w.descent = s.walkwayDown(e.Game, s.burglar(w.seat).at).has(w.to) && !climbing
	w.falls = blind && !w.descent && s.walkwayDown(e.Game, w.to) != 0
	s.walk = w
	if !s.passBarrier(e, blind) {
		s.stayOut(e)
		return false
	}
	return true
}

// passBarrier meets any Keypad or Deadbolt, and reports whether the Move may go on.
func (s *State) passBarrier(e *env, justRevealed bool) bool {
	switch {
	case s.walk.descent:
	case s.locked(s.walk.to):
		return s.tryKeypad(e)
	case s.bolted(s.walk.to):
		return s.tryDeadbolt(e, justRevealed)
	}
	return true
}

// stayOut ends a Move that has entered nothing (MOVE-2).
func (s *State) stayOut(e *env) {
	e.tell(EventBlocked, s.walk.seat, s.walk.to, 0)
	s.walk = walk{}
}

// pay spends extra actions for a room.
func (s *State) pay(e *env, c cell, actions uint8) {
	s.spend(actions)
	e.tell(EventPay, s.turn.seat, c, actions)
}

// cross takes the burglar out of one room and into the next.
func (s *State) cross(e *env) {
	w, b := &s.walk, s.walker()
	from, armed := b.at, s.turn.armed && !s.ordered()
	if toll := s.gemstoneToll(b, w.to); toll > 0 && s.paysExtra() {
		s.pay(e, w.to, min(s.turn.actions, toll))
	}
	s.relocate(w.seat, w.to)
	e.tellWalk(EventMove, w.seat, from, w.to)
	w.next = LegArrive
	if armed {
		s.leaveMotion(e, from)
	}
}

// arrive is a fall, or else the guard's waking and the effect of the new tile.
func (s *State) arrive(e *env) {
	if s.walk.falls {
		s.fallFromWalkway(e)
		return
	}
	s.walk.next = LegSight
	s.wakeGuard(e, s.walk.seat)
	if !s.walk.descent && !s.over() {
		s.enter(e, s.walk.to)
	}
}

// finishMove is the last leg, in which a guard may see the burglar.
func (s *State) finishMove(e *env) {
	who, b := s.walk.seat, s.walker()
	own, unseen := !s.ordered(), s.suitHides()
	s.walk = walk{}
	switch {
	case s.acrobatTumbles(b, b.at):
		s.turn.debt = true
	case !unseen && s.seenEntering(e.Game, b):
		s.see(e, who.Only())
	}
	if own {
		s.turn.uncountLoop(b.at)
	}
}

// relocate changes a burglar's room, which ends what held only while he stayed.
func (s *State) relocate(who heist.Seat, to cell) {
	b := s.burglar(who)
	b.at = to
	if who == s.turn.seat {
		s.turn.armed = false
		s.turn.entering = false
	}
	if b.is(Acrobat) {
		s.turn.debt = false
	}
}

// place puts a burglar in a room that he does not enter (MOVE-4).
func (s *State) place(e *env, who heist.Seat, to cell) {
	from := s.burglar(who).at
	s.reveal(e, to)
	if from != to {
		s.relocate(who, to)
	}
	e.tellWalk(EventPlace, who, from, to)
	s.wakeGuard(e, who)
}

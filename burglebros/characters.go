package burglebros

import "example.com/heist/heist"

const orderActions = 1

// abilityTargets returns the rooms that an ability can be used on, or why it cannot be used at all (CHAR-10).
func (s *State) abilityTargets(g *Game, kind MoveKind) (cells, *heist.Refusal) {
	b := s.active()
	switch row := &characterRows[b.character]; {
	case !row.moves.has(kind):
		return 0, refusedAbility
	case row.once && s.turn.abilityUsed:
		return 0, refusedOnce
	}
	switch kind {
	case MoveClimb:
		return s.climbTargets(g)
	case MoveStore:
		return 0, unless(!b.token, refusedStored)
	case MoveScout:
		return s.scoutTargets(g), nil
	case MoveAlarm:
		return s.alarmTargets(g)
	case MoveLift:
		return 0, unless(!b.token && s.alarms.has(b.at), refusedLift)
	case MoveCrow:
		return s.crowTargets(g), nil
	case MoveRig:
		return 0, unless(b.stealth > 0 && s.hasToolToDraw(), refusedRig)
	case MoveOrder:
		return 0, unless(s.turn.actions >= orderActions, refusedActions)
	case MoveSwap:
		return 0, unless(!s.turn.acted, refusedLateSwap)
	}
	return 0, unless(s.hasCardToSpot(g), refusedEmptyDeck)
}

func (s *State) useAbility(e *env, m Move) {
	c := e.cellOf[m.At]
	s.turn.abilityUsed = characterRows[s.active().character].once
	switch m.Kind {
	case MoveClimb:
		s.acrobatClimbs(e, c)
	case MoveStore:
		s.hackerStores(e)
	case MoveScout:
		s.peek(e, c)
	case MoveAlarm:
		s.juicerRings(e, c)
	case MoveLift:
		s.juicerLifts(e)
	case MoveCrow:
		s.ravenSendsCrow(e, c)
	case MoveRig:
		s.riggerBuysTool(e)
	case MoveOrder:
		s.rookOrders(e, m.Seat)
	case MoveSwap:
		s.rookSwaps(e, m.Seat)
	case MoveSpot:
		s.spotterLooks(e)
	}
}

// acrobatTumbles reports whether a Move into the room is free and unseen (CHAR-1a).
func (s *State) acrobatTumbles(b *burglar, c cell) bool { return b.is(Acrobat) && s.guarded().has(c) }

// collectAcrobatsDebt sees the Acrobat if he is still with the guard whose room he tumbled into.
func (s *State) collectAcrobatsDebt(e *env) {
	if !s.turn.debt {
		return
	}
	s.turn.debt = false
	for seat := range e.players {
		if b := s.burglar(seat); s.acrobatTumbles(b, b.at) {
			s.see(e, seat.Only())
		}
	}
}

// climbTargets leaves out the rooms that would stop a bare Move for certain.
func (s *State) climbTargets(g *Game) (rooms cells, why *heist.Refusal) {
	b := s.active()
	if edge := g.rim | g.around(g.unwalled, g.shaft[s.gap]); !edge.has(b.at) {
		return 0, refusedNoEdge
	}
	for c := range g.vertical[b.at].all() {
		rooms |= c.only().when(!s.bolted(c) && s.gemstoneToll(b, c) == 0)
	}
	return rooms, nil
}

// acrobatClimbs is CHAR-1b.
func (s *State) acrobatClimbs(e *env, to cell) {
	s.turn.stage = StageThermo
	s.setOut(e, walk{seat: s.turn.seat, to: to, bare: true})
}

// hackerJams reports whether CHAR-2a keeps a burglar from tripping the sensor in c.
func (s *State) hackerJams(b *burglar, c cell) bool {
	hacker := s.playing(Hacker)
	return hacker != nil && (hacker == b || hacker.at == c)
}

// hackerStores is CHAR-2b.
func (s *State) hackerStores(e *env) {
	s.active().token = true
	e.tell(EventStore, s.turn.seat, nowhere, 0)
}

func (s *State) hackerHasToken() bool {
	hacker := s.playing(HackerAdvanced)
	return hacker != nil && hacker.token
}

// scoutTargets returns the tiles that the Hawk can Peek at for free (CHAR-3a, CHAR-3b).
func (s *State) scoutTargets(g *Game) cells {
	b := s.active()
	if b.is(Hawk) {
		return g.beside[b.at] &^ s.adjacent(g, b.at) & s.hidden
	}
	rooms := s.near(g, b.at)
	for between := range (rooms &^ s.hidden).all() {
		rooms |= s.near(g, between)
	}
	return rooms & s.hidden
}

// alarmTargets returns where the Juicer can set off an alarm (CHAR-4a, CHAR-4b).
func (s *State) alarmTargets(g *Game) (cells, *heist.Refusal) {
	b := s.active()
	if b.is(Juicer) {
		return s.adjacent(g, b.at) &^ s.hidden &^ s.quiet(), nil
	}
	return b.at.only() &^ s.quiet(), unless(b.token, refusedNoAlarmHeld)
}

func (s *State) juicerRings(e *env, c cell) {
	s.active().token = false
	s.raise(e, c.only())
}

// juicerLifts is CHAR-4b.
func (s *State) juicerLifts(e *env) {
	b := s.active()
	b.token = true
	s.alarms &^= b.at.only()
	e.tell(EventLift, s.turn.seat, b.at, 0)
	s.aim(e, s.activeFloor(e.Game))
}

// petermanDice returns the dice that CHAR-5a adds to a roll for a Safe or a Keypad.
func (b *burglar) petermanDice() int {
	if b.is(Peterman) {
		return 1
	}
	return 0
}

// petermanSafes returns the Safes on other floors that the advanced Peterman can work on (CHAR-5b).
func (s *State) petermanSafes(g *Game) cells {
	return s.among(g.vertical[s.active().at], TileSafe.only())
}

func (s *State) crowTargets(g *Game) cells {
	rooms := s.active().at.only()
	if s.active().is(Raven) {
		rooms = g.spread(s.open, g.spread(s.open, rooms))
	}
	return rooms &^ s.crow.only()
}

func (s *State) ravenSendsCrow(e *env, c cell) {
	s.crow = c
	e.tell(EventCrow, s.turn.seat, c, 0)
}

// crowSlows reports whether a guard's step into the room takes one more move (CHAR-6a).
func (s *State) crowSlows(c cell) bool { return c == s.crow && s.cast.has(Raven) }

// crowDistracts reports whether a guard loses his phase to the crow, which then comes back (CHAR-6b).
func (s *State) crowDistracts(e *env, f int) bool {
	at := s.guards[f].at
	if !s.cast.has(RavenAdvanced) || !s.crow.only().has(at) || s.alarms&e.floor[f] != 0 {
		return false
	}
	s.crow = nowhere
	e.tellGuard(EventDistracted, f, at, 0)
	return true
}

// equipRigger gives the basic Rigger the Dynamite, if the box has it (CHAR-7a).
func (s *State) equipRigger(e *env, seat heist.Seat) {
	if s.burglar(seat).is(Rigger) && s.stock.once.Has(CardDynamite) {
		s.stock.remove(CardDynamite)
		s.deal(e, seat, CardDynamite, nowhere, byChoice)
	}
}

// riggerOffersSecondTool is the double draw of CHAR-7a. It reports whether the burglar is asked which to keep.
func (s *State) riggerOffersSecondTool(e *env, who heist.Seat, first Card, leaveAt cell) bool {
	if s.cast&Rigger.bothSides() == 0 {
		return false
	}
	second := s.takeTool(e)
	switch second {
	case NoCard:
		return false
	case first:
		s.discard(e, who, second)
		return false
	}
	s.pose(PhaseKeep, who, leaveAt)
	s.ask.cards = CardsOf(first, second)
	e.tellCard(EventShow, who, first, nowhere)
	e.tellCard(EventShow, who, second, nowhere)
	return true
}

func (s *State) keepTool(e *env, card Card, asked question) {
	s.discard(e, asked.seat, (asked.cards &^ card.Only()).First())
	s.deal(e, asked.seat, card, asked.room, byChoice)
}

// riggerBuysTool is CHAR-7b.
func (s *State) riggerBuysTool(e *env) {
	s.addStealth(e, s.turn.seat, -1)
	s.drawTool(e, s.turn.seat, nowhere)
}

// rookOrders is CHAR-8a. The action is spent when the Move is made.
func (s *State) rookOrders(e *env, other heist.Seat) {
	s.poseOrder(e.Game, other)
	e.say(Event{Kind: EventOrder, Seat: s.turn.seat, Other: other})
}

func (s *State) poseOrder(g *Game, other heist.Seat) {
	s.pose(PhaseOrder, other, nowhere)
	s.ask.other = other
	if g.rules.rookPicksTheMove {
		s.ask.seat = s.turn.seat
	}
}

func (s *State) orderChoices(g *Game) choices {
	o := choices{kind: MoveGo, rooms: s.links(g, s.burglar(s.ask.other)) & inside}
	if !g.rules.rookPicksTheMove {
		o.plain = movesOf(MovePass)
	}
	return o
}

// answerOrder makes the Move that the Rook has ordered, unless the room is nowhere.
func (s *State) answerOrder(e *env, who heist.Seat, to cell) {
	if to == nowhere {
		e.tell(EventDecline, who, nowhere, 0)
		return
	}
	s.spend(orderActions)
	s.setOut(e, walk{seat: who, to: to})
}

// rookSwaps is CHAR-8b.
func (s *State) rookSwaps(e *env, other heist.Seat) {
	from := s.active().at
	s.place(e, s.turn.seat, s.burglar(other).at)
	s.place(e, other, from)
}

func (s *State) hasCardToSpot(g *Game) bool {
	if s.active().is(Spotter) {
		f := s.activeFloor(g)
		return s.patrolLeft(g, f) > 0 && s.buriedPatrol(g, f).hasRoom()
	}
	return !s.eventDeckIsEmpty()
}

// spotterLooks shows the top of the patrol deck (CHAR-9a), or of the event deck (CHAR-9b).
func (s *State) spotterLooks(e *env) {
	if f := s.activeFloor(e.Game); s.active().is(Spotter) {
		s.showPatrol(e, f)
		e.tellCard(EventShow, s.turn.seat, NoCard, s.guards[f].top)
	} else {
		s.showEvents(e, 1)
		e.tellCard(EventShow, s.turn.seat, s.top[0], nowhere)
	}
	s.pose(PhaseSpot, s.turn.seat, nowhere)
}

// spotterBuries puts the card that he has seen under its deck.
func (s *State) spotterBuries(e *env) {
	if f := s.activeFloor(e.Game); s.active().is(Spotter) {
		gd := &s.guards[f]
		e.tellCard(EventBury, s.turn.seat, NoCard, gd.top)
		s.buriedPatrol(e.Game, f).push(uint8(e.roomOf[gd.top]))
		gd.top = nowhere
	} else {
		e.tellCard(EventBury, s.turn.seat, s.top[0], nowhere)
		s.buriedEvents().push(uint8(s.nextEvents().pop()))
	}
}

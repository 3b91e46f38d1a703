package burglebros

import "example.com/heist/heist"

// abilities holds the kinds of move that each character adds.
var abilities = [32]moveSet{
	AcrobatAdvanced: 1 << MoveClimb,
	HackerAdvanced:  1 << MoveStore,
	Hawk:            1 << MoveScout,
	HawkAdvanced:    1 << MoveScout,
	Juicer:          1 << MoveAlarm,
	JuicerAdvanced:  1<<MoveAlarm | 1<<MoveLift,
	Raven:           1 << MoveCrow,
	RavenAdvanced:   1 << MoveCrow,
	RiggerAdvanced:  1 << MoveRig,
	Rook:            1 << MoveOrder,
	RookAdvanced:    1 << MoveSwap,
	Spotter:         1 << MoveSpot,
	SpotterAdvanced: 1 << MoveSpot,
}

const onceATurn cast = 1<<Hawk | 1<<HawkAdvanced | 1<<JuicerAdvanced | 1<<Rook | 1<<Spotter | 1<<SpotterAdvanced

func (s *State) abilityUsed(b *burglar) bool { return s.turn.used && onceATurn.has(b.character) }

// abilityTargets returns the rooms that an ability can be used on, if it names one.
func (s *State) abilityTargets(g *Game, kind MoveKind) (to cells, why *heist.Refusal) {
	b := s.active()
	switch {
	case !abilities[b.character&31].has(kind):
		return 0, refusedAbility
	case s.abilityUsed(b):
		return 0, refusedOnce
	}
	switch kind {
	case MoveClimb:
		to, why = s.climbable(g)
	case MoveStore:
		why = unless(!b.token, refusedStored)
	case MoveScout:
		to = s.scoutable(g)
	case MoveAlarm:
		to, why = s.alarmable(g)
	case MoveLift:
		why = unless(!b.token && s.alarms.has(b.at), refusedLift)
	case MoveCrow:
		to = s.perches(g, b)
	case MoveRig:
		why = unless(b.stealth > 0 && (s.stock|s.discards)&AllTools != 0, refusedRig)
	case MoveOrder:
		why = unless(s.turn.actions > 0, refusedActions)
	case MoveSwap:
		why = unless(!s.turn.acted, refusedLateSwap)
	case MoveSpot:
		why = unless(s.spottable(g), refusedEmptyDeck)
	}
	return to, why
}

// perches returns the rooms to which a Raven can send the crow.
func (s *State) perches(g *Game, b *burglar) cells {
	to := g.twoSteps[b.at&63]
	if !b.is(Raven) {
		to = b.at.only()
	} else if s.rebuilt {
		to = g.spread(s.open, g.spread(s.open, b.at.only()))
	}
	return to &^ s.crow.bit()
}

func (s *State) climbable(g *Game) (to cells, why *heist.Refusal) {
	b := s.active()
	if edge := g.rim | g.around(g.unwalled, g.shaft[s.gap]); !edge.has(b.at) {
		return 0, refusedNoEdge
	}
	for c := range g.vertical(b.at).all() {
		if !s.bolted(c) && !s.crowds(b, c) {
			to |= c.only()
		}
	}
	return to, nil
}

func (s *State) scoutable(g *Game) cells {
	at := s.active().at
	if s.active().is(Hawk) {
		return s.neighbours(g, at) &^ s.adjacent(g, at) & s.hidden
	}
	to := s.near(g, at)
	for middle := range (to &^ s.hidden).all() {
		to |= s.near(g, middle)
	}
	return to & s.hidden
}

func (s *State) alarmable(g *Game) (cells, *heist.Refusal) {
	b := s.active()
	if b.is(Juicer) {
		return s.adjacent(g, b.at) &^ s.hidden &^ s.quiet(), nil
	}
	return b.at.only() &^ s.quiet(), unless(b.token, refusedNoAlarmHeld)
}

func (s *State) spottable(g *Game) bool {
	if b := s.active(); b.is(Spotter) {
		f := int(g.floorOf[b.at&63])
		return (s.patrol&g.floor[f]).len() > g.trim || s.patrolLeft(g, f) > 0
	}
	return s.eventsLeft() > 0
}

func (s *State) useAbility(e *env, m *Move, c cell) {
	seat, b := s.turn.seat, s.active()
	s.turn.used = onceATurn.has(b.character)
	switch m.Kind {
	case MoveClimb:
		s.turn.stage = StageThermo
		s.setOut(e, seat, c, true)
	case MoveStore:
		b.token = true
		e.tell(EventStore, seat, nowhere, 0)
	case MoveScout:
		s.peek(e, c)
	case MoveAlarm:
		b.token = false
		s.raise(e, c.only())
	case MoveLift:
		b.token = true
		s.alarms &^= b.at.only()
		e.tell(EventLift, seat, b.at, 0)
		s.aim(e, int(e.floorOf[b.at]))
	case MoveCrow:
		s.crow = c
		e.tell(EventCrow, seat, c, 0)
	case MoveRig:
		s.addStealth(e, seat, -1)
		s.drawTool(e, seat, nowhere)
	case MoveOrder:
		s.pose(PhaseOrder, m.Seat, nowhere)
		e.say(Event{Kind: EventOrder, Seat: seat, Other: m.Seat})
	case MoveSwap:
		from := b.at
		s.place(e, seat, s.burglar(m.Seat).at)
		s.place(e, m.Seat, from)
	case MoveSpot:
		s.spot(e)
	}
}

// answerOrder makes the Move that the Rook asked for, unless to is nowhere.
func (s *State) answerOrder(e *env, who heist.Seat, to cell) {
	if to == nowhere {
		e.tell(EventDecline, who, nowhere, 0)
		return
	}
	s.spend(1)
	s.setOut(e, who, to, false)
}

func (s *State) spot(e *env) {
	if b := s.active(); b.is(Spotter) {
		f := int(e.floorOf[b.at])
		s.showPatrol(e, f)
		e.tellCard(EventShow, s.turn.seat, NoCard, s.guards[f].top)
	} else {
		s.showEvents(e, 1)
		e.tellCard(EventShow, s.turn.seat, s.top[0], nowhere)
	}
	s.pose(PhaseSpot, s.turn.seat, nowhere)
}

func (s *State) bury(e *env) {
	if b := s.active(); b.is(Spotter) {
		gd := s.guardOf(e.Game, b.at)
		e.tellCard(EventBury, s.turn.seat, NoCard, gd.top)
		s.buriedPatrol(e.Game, int(e.floorOf[b.at])).push(uint8(gd.top))
		gd.top = nowhere
	} else {
		e.tellCard(EventBury, s.turn.seat, s.top[0], nowhere)
		s.buriedEvents().push(uint8(s.nextEvents().pop()))
	}
}

// collectDebt sees the Acrobat if he is still with the guard whose room he tumbled into.
func (s *State) collectDebt(e *env) {
	if !s.turn.debt {
		return
	}
	s.turn.debt = false
	for seat := range e.players {
		if b := s.burglar(seat); s.tumbles(b, b.at) {
			s.see(e, seat.Only())
		}
	}
}

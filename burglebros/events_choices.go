package burglebros

// This file has the events that may ask the active burglar to choose.

// eventChoices returns the answers to the turn's event.
func (s *State) eventChoices(g *Game) choices {
	if !s.eventApplies(g) {
		return choices{}
	}
	gd := &s.guards[s.activeFloor(g)]
	switch s.turn.event {
	case CardBuddySystem:
		return choices{kind: MoveSummon, seats: s.others()}
	case CardGoWithYourGut:
		return s.gutChoices(g)
	case CardPeekhole:
		return choices{kind: MovePeek, rooms: s.peekholeRooms(g), plain: movesOf(MovePass)}
	case CardSqueak:
		return choices{kind: MoveChoose, rooms: g.nearest(s.open, gd.at.only(), s.occupied()) &^ gd.at.only()}
	case CardSwitchSigns:
		return choices{kind: MoveChoose, rooms: s.switchSignsRooms(g)}
	case CardThrowVoice:
		return choices{kind: MoveChoose, rooms: s.adjacent(g, gd.goal)}
	case CardWhereIsHe:
		return choices{kind: MoveChoose, rooms: s.whereIsHeRooms(g)}
	}
	return choices{}
}

// offerEventChoice asks for the event's choice, or plays the only answer. It returns false if there is none.
func (s *State) offerEventChoice(e *env) bool {
	switch o := s.eventChoices(e.Game); {
	case o.rooms == 0 && o.seats == 0:
		return false
	case o.rooms.several() || o.seats.Len() > 1 || o.plain != 0:
		s.pose(PhaseEvent, s.turn.seat, nowhere)
	case o.rooms != 0:
		s.answerEvent(e, Move{Kind: o.kind, At: e.roomOf[o.rooms.first()]})
	default:
		s.answerEvent(e, Move{Kind: o.kind, Seat: o.seats.First()})
	}
	return true
}

func (s *State) answerEvent(e *env, m Move) {
	c, f := e.cellOf[m.At], s.activeFloor(e.Game)
	switch s.turn.event {
	case CardBuddySystem:
		s.buddySystem(e, m)
	case CardGoWithYourGut:
		s.goWithYourGut(e, c)
	case CardPeekhole:
		s.peekhole(e, c)
	case CardSqueak:
		s.squeak(e, f, c)
	case CardSwitchSigns:
		s.switchSigns(e, f, c)
	case CardThrowVoice:
		s.throwVoice(e, f, c)
	case CardWhereIsHe:
		s.whereIsHe(e, f, c)
	}
}

// buddySystem is EVENT-2.
func (s *State) buddySystem(e *env, summon Move) { s.place(e, summon.Seat, s.active().at) }

func (s *State) gutChoices(g *Game) choices {
	rooms := s.links(g, s.active()) & s.hidden
	if g.rules.gutNeedsAdjacentRoom {
		rooms &= s.adjacent(g, s.active().at)
	}
	if rooms == 0 { // play never asks then, but a position that was saved under older rules may
		return choices{plain: movesOf(MovePass)}
	}
	return choices{kind: MoveGo, rooms: rooms}
}

// goWithYourGut is EVENT-9.
func (s *State) goWithYourGut(e *env, to cell) {
	if to != nowhere {
		s.setOut(e, walk{seat: s.turn.seat, to: to, bare: true})
	}
}

func (s *State) peekholeRooms(g *Game) cells {
	at := s.active().at
	return (g.beside[at] | g.vertical[at]) & s.hidden
}

// peekhole is EVENT-17. The room is nowhere if the burglar passes.
func (s *State) peekhole(e *env, c cell) {
	if c != nowhere {
		s.peek(e, c)
	}
}

// squeak is EVENT-21.
func (s *State) squeak(e *env, f int, burglar cell) {
	gd := &s.guards[f]
	s.stepGuard(e, f, s.toward(e.Game, gd.at, burglar), CardSqueak)
	alarms := s.nearestAlarms(e.Game, f)
	keepsToNearest := e.rules.squeakKeepsNearestAlarm && e.config.NewestAlarm == SwitchOff
	if keepsToNearest && alarms != 0 && !alarms.has(gd.goal) && !s.over() {
		s.aim(e, f)
	}
}

func (s *State) switchSignsRooms(g *Game) cells {
	f := s.activeFloor(g)
	if s.calm(g) {
		return s.guards[f].goal.only()
	}
	return s.nearestAlarms(g, f)
}

// switchSigns is EVENT-22. A jump to an alarm lands him on his destination, so he is aimed.
func (s *State) switchSigns(e *env, f int, to cell) {
	if gd := &s.guards[f]; s.calm(e.Game) {
		s.setDestination(e, f, gd.at)
	} else {
		gd.goal = to
	}
	s.stepGuard(e, f, to, CardSwitchSigns)
}

// throwVoice is EVENT-23.
func (s *State) throwVoice(e *env, f int, goal cell) { s.sendGuard(e, f, goal) }

func (s *State) whereIsHeRooms(g *Game) cells {
	f := s.activeFloor(g)
	goal, alarms := s.guards[f].goal, s.nearestAlarms(g, f)
	if g.rules.whereIsHeFindsTheAlarm && alarms != 0 && !alarms.has(goal) {
		return alarms
	}
	return goal.only()
}

// whereIsHe is EVENT-26.
func (s *State) whereIsHe(e *env, f int, to cell) {
	s.guards[f].goal = to
	s.stepGuard(e, f, to, CardWhereIsHe)
}

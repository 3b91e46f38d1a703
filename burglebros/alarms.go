package burglebros

// quiet returns the rooms in which no alarm can arise (ALARM-1, TOOL-6).
func (s *State) quiet() cells {
	if s.inForce(CardEMP) {
		return inside
	}
	return s.alarms | s.guarded()
}

// raise sets off alarms all at once, where they can arise. It reports whether any did.
func (s *State) raise(e *env, rooms cells) bool {
	rooms &^= s.quiet()
	if rooms == 0 {
		return false
	}
	s.alarms |= rooms
	s.turn.trail.clear()
	for c := range rooms.all() {
		e.tell(EventAlarm, noSeat, c, 0)
	}
	for f := range e.floors {
		s.heedAlarms(e, f, rooms&e.floor[f])
	}
	return true
}

// heedAlarms turns a guard when his floor has new alarms (ALARM-2, ALARM-4).
func (s *State) heedAlarms(e *env, f int, fresh cells) {
	switch {
	case fresh == 0 || !s.guards[f].present():
	case e.config.NewestAlarm == SwitchOn && !fresh.several():
		s.setDestination(e, f, fresh.first())
	default:
		s.aim(e, f)
	}
}

// silence removes any alarms from the rooms.
func (s *State) silence(e *env, rooms cells) {
	for c := range (rooms & s.alarms).all() {
		e.tell(EventSilence, noSeat, c, 0)
	}
	s.alarms &^= rooms
}

// tripSensor lets a tile that can be hacked catch the Move under way. The
// burglar is asked if he has a way to avoid its alarm (ALARM-3).
func (s *State) tripSensor(e *env, c cell) {
	switch {
	case (s.quiet() | s.disabled).has(c), s.hackerJams(s.walker(), c):
	case s.evasions(e.Game, c) != 0:
		s.pose(PhaseAlarm, s.walk.seat, c)
	default:
		s.raise(e, c.only())
	}
}

// evasions returns the moves that would avoid such a tile's alarm.
func (s *State) evasions(g *Game, c cell) (kinds moveSet) {
	if s.canPayLaser(c) {
		kinds = kinds.with(MovePay)
	}
	if s.hackedComputer(g, c) != nowhere {
		kinds = kinds.with(MoveCancel)
	}
	if s.hackerHasToken() {
		kinds = kinds.with(MoveCancelStored)
	}
	return kinds
}

// answerAlarm plays one of the evasions, or lets the alarm go off.
func (s *State) answerAlarm(e *env, kind MoveKind, c cell) {
	cancel := Event{Kind: EventCancel, Seat: s.walk.seat, At: e.roomOf[c]}
	switch kind {
	case MovePay:
		s.pay(e, c, laserToll)
		return
	case MoveTrip:
		s.raise(e, c.only())
		return
	case MoveCancel:
		computer := &s.spaces[s.hackedComputer(e.Game, c)]
		computer.setCount(computer.count() - 1)
		cancel.Tile = computer.tile()
	case MoveCancelStored:
		s.playing(HackerAdvanced).token = false
	}
	s.turn.trail.clear()
	e.say(cancel)
}

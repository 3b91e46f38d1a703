package burglebros

import "example.com/heist/heist"

// quiet returns the cells in which no alarm can arise now (ALARM-1, TOOL-6).
func (s *State) quiet() cells {
	if s.under(effectEMP) {
		return everywhere
	}
	return s.alarms | s.guarded()
}

// raise sets off alarms all at once, where they can arise, and turns the
// guards (ALARM-2, ALARM-4). It reports whether any arose.
func (s *State) raise(e *env, m cells) bool {
	if m &^= s.quiet(); m == 0 {
		return false
	}
	s.alarms |= m
	s.turn.trail.clear()
	for c := range m.all() {
		e.tell(EventAlarm, heist.Spectator, c, 0)
	}
	for f, floor := range e.floor {
		switch fresh := m & floor; {
		case fresh == 0 || !s.guards[f].awake():
		case e.config.NewestAlarm == SwitchOn && !fresh.several():
			s.head(e, f, fresh.first())
		default:
			s.aim(e, f)
		}
	}
	return true
}

func (s *State) silence(e *env, m cells) {
	for c := range (m & s.alarms).all() {
		e.tell(EventSilence, heist.Spectator, c, 0)
	}
	s.alarms &^= m
}

// cameras returns those of the cells that are Cameras in working order.
func (s *State) cameras(among cells) (found cells) {
	if s.under(effectVideoLoop) {
		return 0
	}
	for c := range among.all() {
		if s.working(c, TileCamera) {
			found |= c.only()
		}
	}
	return found
}

// sense lets a Fingerprint, Laser or Motion tile catch the Move under way.
func (s *State) sense(e *env, c cell) {
	b, hacker := s.burglar(s.walk.seat), s.playing(Hacker)
	switch {
	case (s.quiet() | s.disabled).has(c):
	case hacker != nil && (hacker == b || hacker.at == c):
	case s.tile(c) == TileLaser && (b.holds(CardMirror) || s.ordered()):
	case s.evasions(c) != 0:
		s.pose(PhaseAlarm, s.walk.seat, c)
	default:
		s.raise(e, c.only())
	}
}

// evasions returns the ways that are open to avoid such a tile's alarm (ALARM-3, TILE-10).
func (s *State) evasions(c cell) (kinds moveSet) {
	if s.tile(c) == TileLaser && s.paying() && s.turn.actions > 0 {
		kinds |= 1 << MovePay
	}
	if *s.hacksOn(s.tile(c).Computer()) > 0 {
		kinds |= 1 << MoveCancel
	}
	if hacker := s.playing(HackerAdvanced); hacker != nil && hacker.token {
		kinds |= 1 << MoveCancelStored
	}
	return kinds
}

func (s *State) answerAlarm(e *env, kind MoveKind, asked question) {
	computer := s.tile(asked.room).Computer()
	switch kind {
	case MovePay:
		s.pay(e, asked.room, 1)
		return
	case MoveTrip:
		s.raise(e, asked.room.only())
		return
	case MoveCancel:
		*s.hacksOn(computer)--
	default:
		s.playing(HackerAdvanced).token, computer = false, TileHidden
	}
	s.turn.trail.clear()
	e.say(Event{Kind: EventCancel, Seat: asked.seat, At: e.roomOf[asked.room], Tile: computer})
}

package quake

// helpGang gives a card of CARD-4 its effect. Each has one method.
func (e *env) helpGang(s *State, effect Effect, amount int, at Space) {
	switch effect {
	case EffectExtraPoints:
		s.gainPoints(amount)
	case EffectMoveMilitia:
		s.moveMilitiaAgain()
	case EffectTakeDucats:
		e.collectFromRivals(s, amount)
	case EffectClearRubble:
		e.clearRubble(s, at)
	}
}

func (s *State) gainPoints(amount int) { s.points = min(s.points+uint8(amount), maxPoints) }

func (s *State) moveMilitiaAgain() { s.phase = PhaseMilitia }

func (e *env) collectFromRivals(s *State, amount int) {
	taken := 0
	for n := 1; n < int(e.players); n++ {
		taken += s.pay(e.seatAfter(s.turn, n), amount)
	}
	s.earn(s.turn, taken)
	e.tell(Event{Kind: EventCollect, Seat: s.turn, Amount: taken})
}

func (e *env) clearRubble(s *State, at Space) {
	s.hazards = s.hazards.AndNot(at.only())
	e.tell(Event{Kind: EventClear, Seat: s.turn, At: at})
}

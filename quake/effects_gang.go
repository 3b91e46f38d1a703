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
	case EffectTaxRichest:
		e.taxRichest(s, amount)
	}
}

func (s *State) gainPoints(amount int) { s.points = min(s.points+uint8(amount), maxPoints) }

func (s *State) moveMilitiaAgain() { s.phase = PhaseMilitia }

func (e *env) collectFromRivals(s *State, amount int) {
	taken := 0
	for n := 1; n < int(e.players); n++ {
		taken += s.pay(e.seatAfter(s.turn, n), amount)
	}
	e.collect(s, taken)
}

func (e *env) clearRubble(s *State, at Space) {
	s.hazards = s.hazards.AndNot(at.only())
	e.tell(Event{Kind: EventClear, Seat: s.turn, At: at})
}

// taxRichest collects from the rival with the most ducats, or the next in turn of several.
func (e *env) taxRichest(s *State, amount int) {
	richest := e.seatAfter(s.turn, 1)
	for n := 2; n < int(e.players); n++ {
		if rival := e.seatAfter(s.turn, n); s.ducats[rival] > s.ducats[richest] {
			richest = rival
		}
	}
	e.collect(s, s.pay(richest, amount))
}

func (e *env) collect(s *State, taken int) {
	s.earn(s.turn, taken)
	e.tell(Event{Kind: EventCollect, Seat: s.turn, Amount: taken})
}

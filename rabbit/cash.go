package rabbit

import "example.com/heist/heist"

// charge is CARD-4: it takes what a card asks for. A Rabbit that is short gives
// all that it has. A hunter pays nothing then, and must choose a forfeit.
func (s *State) charge(e *env, kind EventKind, seat heist.Seat, amount int) (paid int32, settled bool) {
	if seat != s.rabbit && int(s.cash[seat]) < amount {
		e.tell(EventDebt, seat, amount)
		s.question = question{phase: PhaseDebt, due: seat, amount: uint16(amount)}
		return 0, false
	}
	paid = min(int32(amount), s.cash[seat])
	s.cash[seat] -= paid
	e.tell(kind, seat, int(paid))
	return paid, true
}

// goBackForDebt is the one move that can end on the road (MOVE-4).
func (s *State) goBackForDebt(e *env) {
	s.put(e, EventBack, s.turn, e.backward(s.at[s.turn], 1))
	s.endLanding(e)
}

func (s *State) waitForDebt(e *env) {
	s.loseTurn(e, s.turn)
	s.endLanding(e)
}

// transfer is a payment from one player to another.
func (s *State) transfer(e *env, kind EventKind, from, to heist.Seat, amount int32) {
	s.cash[from] -= amount
	s.cash[to] += amount
	e.tellPair(kind, from, to, int(amount))
}

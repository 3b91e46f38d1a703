package rabbit

// A landing has four parts, in this order: a meeting of the Rabbit and a
// hunter, an alliance, the space itself, and the sale of a key. Any part may
// stop to ask a question, and the answer goes on to the next.

// maxDrawn ends a chain of cards that send a player to one another (CARD-6).
const maxDrawn = 8

// maxTokens is the most that the Rabbit can hold.
const maxTokens = 99

// arrive begins the landing of the player in turn.
func (s *State) arrive(e *env, then Then) {
	switch {
	case s.at[s.turn] == s.at[s.rabbit] && s.meet(e, then):
	case then == ThenLand:
		s.land(e)
	default:
		s.done(e)
	}
}

// land is a full landing, after any meeting.
func (s *State) land(e *env) {
	switch {
	case s.turn == s.rabbit || e.huntersWith(s, s.turn) == only(s.turn):
		// Most landings have nobody to ally or bargain with.
		if !s.useSpace(e) {
			s.done(e)
		}
	case e.allies(s) != 0:
		s.ask(PhasePropose)
	default:
		s.afterAlliance(e)
	}
}

func (s *State) afterAlliance(e *env) {
	if !s.useSpace(e) {
		s.bargain(e, e.buyers(s))
	}
}

// useSpace does what the space offers, and reports whether there was anything.
func (s *State) useSpace(e *env) bool {
	here, hunter := &e.spaces[s.at[s.turn]], s.turn != s.rabbit
	switch {
	case here.kind == kindLocation:
		s.playFrom(e, firstLocationDeck+2*int(here.number)+int(one(hunter)))
	case here.kind == kindStash && hunter:
		s.playFrom(e, hunterStashDeck)
	case here.kind == kindStash:
		s.search(e)
	case e.canOpenVault(s):
		s.ask(PhaseVault)
	case e.canTakeKey(s):
		s.ask(PhaseKey)
	default:
		return false
	}
	return true
}

// playFrom draws a card, and does what it says.
func (s *State) playFrom(e *env, which int) {
	if s.drawn == maxDrawn {
		s.done(e)
		return
	}
	s.drawn++
	d, n := &e.decks[which], s.draw(e, which)
	card, then := &d.cards[n], ThenCapture
	if card.Land {
		then = ThenLand
	}
	switch {
	case card.Effect == EffectMove && card.Amount > 0:
		s.walk(e, s.turn, s.at[s.turn], card.Amount, then)
	case card.Effect == EffectMove:
		s.stop(e, s.turn, e.behind(s.at[s.turn], -card.Amount), then)
	case card.Effect == EffectGoTo:
		s.stop(e, s.turn, d.goal[n], then)
	case card.Effect == EffectVisit:
		s.ask(PhaseVisit)
	case s.obey(e, card):
		s.done(e)
	}
}

// obey plays a card that does not move its drawer. It reports whether the
// landing goes on, which it does not after a debt or a win.
func (s *State) obey(e *env, card *Card) bool {
	switch card.Effect {
	case EffectGain:
		s.cash[s.turn] += int32(card.Amount)
		if e.tell(EventGain, s.turn, card.Amount); e.rich(s) {
			s.finish(e, endFortune, 0)
			return false
		}
	case EffectPay, EffectPayVault:
		return s.charge(e, card)
	case EffectLoseTurn:
		s.loseTurn(e)
	case EffectRollAgain:
		if s.again == AgainNone {
			s.again = AgainOwed
			e.tell(EventAgain, s.turn, 0)
		}
	case EffectToken:
		s.tokens = min(s.tokens+1, maxTokens)
		e.tell(EventToken, s.turn, int(s.tokens))
	}
	return true
}

// charge makes the player in turn pay, and reports whether that is settled.
func (s *State) charge(e *env, card *Card) bool {
	amount := min(int32(card.Amount), s.cash[s.turn])
	if int(amount) < card.Amount && s.turn != s.rabbit {
		e.tell(EventDebt, s.turn, card.Amount)
		s.question = question{phase: PhaseDebt, due: s.turn, amount: uint16(card.Amount)}
		return false
	}
	s.cash[s.turn] -= amount
	if card.Effect == EffectPay {
		e.tell(EventPay, s.turn, int(amount))
		return true
	}
	if s.vault += amount; s.vault > 0 {
		s.refill = 0
	}
	e.tell(EventPayVault, s.turn, int(amount))
	return true
}

// forfeit is a hunter's choice when it cannot pay.
func (s *State) forfeit(e *env, back bool) {
	if back {
		s.put(e, EventBack, s.turn, e.back[s.at[s.turn]], 0)
	} else {
		s.loseTurn(e)
	}
	s.done(e)
}

func (s *State) loseTurn(e *env) {
	s.waits = s.waits.With(s.turn)
	e.tell(EventLoseTurn, s.turn, 0)
}

package burglebros

import "example.com/heist/heist"

const (
	turnActions = 4 // TURN-2
	busyTurn    = 3 // the spent actions that avoid an event
)

// advance plays the next small piece of the turn, in the order of TURN-1. A
// rule that needs a choice poses it, and leaves the rest of its work in the
// state for a later call. It returns false if the active burglar is to act.
func (s *State) advance(e *env) bool {
	switch t := &s.turn; {
	case t.hiding != 0:
		s.askToHide(e)
	case s.tiedFloor() != noFloor:
		s.pose(PhaseAim, t.seat, nowhere)
	case s.walk.next == LegCross:
		s.cross(e)
	case s.walk.next == LegArrive:
		s.arrive(e)
	case s.walk.next == LegSight:
		s.finishMove(e)
	case t.stage == StageActions:
		return false
	case t.stage == StageGuards:
		s.advanceGuards(e)
	case t.stage == StageKitty:
		t.stage = StageActions
		s.rollKitty(e)
	case t.stage == StageThermo:
		t.stage = StageEvent
		t.trail.clear()
		s.checkThermo(e)
	case t.stage == StageEvent:
		t.stage = StageDebt
		s.checkForEvent(e)
	default:
		t.stage = StageGuards
		s.callGuards(e.Game)
		s.collectAcrobatsDebt(e)
	}
	return true
}

// pose stops the game for a choice.
func (s *State) pose(phase Phase, who heist.Seat, room cell) {
	s.phase = phase
	s.ask = question{seat: who, room: room}
}

func (s *State) spend(actions uint8) {
	if actions > 0 {
		s.turn.actions -= actions
		s.turn.spent = min(s.turn.spent+actions, maxActions)
		s.turn.entering = false
	}
}

func (s *State) gainActions(n uint8) { s.turn.actions = min(s.turn.actions+n, maxActions) }

// eventDue is TURN-3 and CASE-2.
func (s *State) eventDue() bool { return s.turn.spent < busyTurn+s.active().stampActions() }

// passTurn starts the turn of the next burglar who gets one. Somebody has not escaped.
func (s *State) passTurn(e *env) {
	skip := s.jumpTheGun()
	for seat := e.seatAfter(s.turn.seat); ; seat = e.seatAfter(seat) {
		s.endRound(e, seat)
		switch {
		case s.burglar(seat).at == roof:
		case skip && seat != s.turn.seat:
			skip = false
			e.tell(EventSkip, seat, nowhere, 0)
		default:
			s.startTurn(e, seat)
			return
		}
	}
}

func (g *Game) seatAfter(seat heist.Seat) heist.Seat {
	if seat+1 == g.players {
		return 0
	}
	return seat + 1
}

func (s *State) startTurn(e *env, seat heist.Seat) {
	b := s.burglar(seat)
	actions := turnActions + s.headsUp() - b.mirrorActions()
	s.forgetKeypadFailures(e.Game)
	s.turn = turn{seat: seat, actions: actions}
	s.ask.seat = seat
	e.tell(EventTurn, seat, nowhere, actions)
	if b.at == nowhere {
		s.comeIn(e)
	}
	if b.holds(CardChihuahua) {
		s.rollChihuahua(e)
	}
	if b.holds(CardPersianKitty) {
		s.turn.stage = StageKitty
	}
}

// effectSlots gives each card that lasts a round its place in State.effects.
var effectSlots = func() (slots [cardSlots]uint8) {
	next := uint8(0)
	for card := range roundCards.All() {
		slots[card] = next
		next++
	}
	return slots
}()

// inForce reports whether the round of such a card is under way.
func (s *State) inForce(card Card) bool { return s.roundOwner(card) != noSeat }

// roundOwner returns whose round of a card it is, or noSeat.
func (s *State) roundOwner(card Card) heist.Seat { return s.effects[effectSlots[card]] - 1 }

func (s *State) setRoundOwner(card Card, owner heist.Seat) { s.effects[effectSlots[card]] = owner + 1 }

// endRound ends the effects that a burglar started a round ago (TURN-5).
func (s *State) endRound(e *env, owner heist.Seat) {
	if s.effects == [maxEffects]heist.Seat{} {
		return
	}
	for card := range roundCards.All() {
		if s.roundOwner(card) == owner {
			s.setRoundOwner(card, noSeat)
			e.tellCard(EventExpire, owner, card, nowhere)
		}
	}
}

package burglebros

import "example.com/heist/heist"

const (
	turnActions = 4
	busyTurn    = 3 // the spent actions that avoid an event
	maxHacks    = 6
)

// run plays on until somebody has a choice. Rules that need one set the phase,
// and leave the rest of their work in the state for run to find.
func (s *State) run(e *env) {
	for s.phase == PhaseActions {
		switch {
		case s.unaimed() >= 0:
			s.pose(PhaseAim, s.turn.seat, nowhere)
		case s.walk.next != LegNone:
			s.walkOn(e)
		case s.turn.stage == StageActions:
			return
		case s.turn.stage != StageGuards:
			s.advance(e)
		case !s.march(e):
			s.passTurn(e)
		}
	}
}

// free reports whether play can go on without a choice. Rules that come in
// parts ask it between them, which is faster than going back to run.
func (s *State) free() bool { return s.phase == PhaseActions && s.unaimed() < 0 }

// pose stops the game for a choice.
func (s *State) pose(phase Phase, who heist.Seat, room cell) {
	s.phase, s.ask = phase, question{seat: who, room: room}
}

// advance goes through the stages of TURN-1, until one has done something or
// the guards are called.
func (s *State) advance(e *env) {
	t := &s.turn
	switch b := s.active(); t.stage {
	case StageKitty:
		t.stage = StageActions
		s.rollKitty(e)
	case StageThermo:
		t.stage = StageEvent
		t.trail.clear()
		if s.working(b.at, TileThermo) {
			s.raise(e, b.at.only())
			return
		}
		fallthrough
	case StageEvent:
		t.stage = StageDebt
		if s.eventDue() {
			s.drawEvent(e)
			return
		}
		fallthrough
	default:
		t.stage = StageGuards
		s.collectDebt(e)
		if s.phase != PhaseOver {
			s.callGuards(e.Game)
		}
	}
}

// eventDue follows TURN-3 and LOOT-11.
func (s *State) eventDue() bool {
	return s.turn.spent < busyTurn || s.turn.spent == busyTurn && s.active().holds(CardStamp)
}

// passTurn starts the turn of the next burglar who gets one. Somebody has not escaped.
func (s *State) passTurn(e *env) {
	last, skip, bonus := s.turn.seat, s.turn.event == CardJumpTheGun, uint8(0)
	if s.turn.event == CardHeadsUp {
		bonus = 1
	}
	for seat := last; ; {
		if seat++; seat == e.players {
			seat = 0
		}
		if s.effects != (effects{}) {
			s.endEffects(e, seat)
		}
		switch {
		case s.burglar(seat).at == roof:
		case skip && seat != last:
			skip = false
			e.tell(EventSkip, seat, nowhere, 0)
		default:
			s.startTurn(e, seat, bonus)
			return
		}
	}
}

func (s *State) startTurn(e *env, seat heist.Seat, bonus uint8) {
	b := s.burglar(seat)
	s.turn = turn{}
	s.turn.seat, s.turn.actions, s.ask.seat = seat, turnActions+bonus, seat
	if b.holds(CardMirror) {
		s.turn.actions--
	}
	e.tell(EventTurn, seat, nowhere, s.turn.actions)
	if b.at == nowhere {
		s.place(e, seat, s.entrance)
	}
	if b.hand == 0 {
		return
	}
	if b.holds(CardChihuahua) {
		s.rollChihuahua(e)
	}
	if b.holds(CardPersianKitty) {
		s.turn.stage = StageKitty
	}
}

// act plays a legal move of PhaseActions.
func (s *State) act(e *env, m *Move) {
	seat, b, c := s.turn.seat, s.active(), e.cellOf[m.At]
	if m.Kind == MoveGo || m.Kind == MoveClimb {
		s.turn.trail.add(b.at, s.turn.spent)
	} else {
		s.turn.trail.clear()
	}
	s.begin(m.Kind)
	switch m.Kind {
	case MoveGo:
		s.walkPaid(e, c)
	case MovePeek:
		s.peek(e, c)
	case MoveEnd:
		s.turn.stage = StageThermo
		e.tell(EventEndTurn, seat, nowhere, s.turn.spent)
	case MoveHack:
		s.setHacks(e, b.at, *s.hacksOn(s.tile(b.at))+1)
	case MoveAddDie:
		s.tiles[c]++
		e.tell(EventAddDie, seat, c, s.tiles[c].number())
	case MoveCrack:
		s.crack(e, c)
	case MoveUse:
		s.useTool(e, m.Card, c)
	case MovePickUp:
		s.pickUp(e, m.Card)
	case MoveGive, MoveTake:
		s.proposeTrade(e, m)
	default:
		s.useAbility(e, m, c)
	}
}

// costs holds the fixed price of each kind of action. A Move's price depends
// on where it goes, and the Rook pays for an order when it is obeyed.
var costs = [moveKinds]uint8{MovePeek: 1, MoveHack: 1, MoveAddDie: 2, MoveCrack: 1, MoveClimb: 3, MoveStore: 1, MoveSwap: 1, MoveSpot: 1}

func (s *State) begin(kind MoveKind) {
	s.turn.acted = true
	s.spend(costs[kind])
}

func (s *State) spend(actions uint8) {
	s.turn.actions -= actions
	s.turn.spent = min(s.turn.spent+actions, maxActions)
}

func (s *State) peek(e *env, c cell) {
	e.tell(EventPeek, s.turn.seat, c, 0)
	s.reveal(e, c)
}

func (s *State) setHacks(e *env, computer cell, n uint8) {
	hacks := s.hacksOn(s.tile(computer))
	*hacks = min(n, maxHacks)
	e.tell(EventHacks, heist.Spectator, computer, *hacks)
}

// answer plays a legal move of any other phase.
func (s *State) answer(e *env, m *Move) {
	phase, asked, c := s.phase, s.ask, e.cellOf[m.At]
	s.pose(PhaseActions, s.turn.seat, nowhere)
	switch phase {
	case PhaseEntrance:
		s.breakIn(e, c)
	case PhaseDeadbolt:
		s.answerDeadbolt(e, m.Kind == MovePay)
	case PhaseAlarm:
		s.answerAlarm(e, m.Kind, asked)
	case PhaseAim:
		s.head(e, int(e.floorOf[c]), c)
	case PhaseKeep:
		s.keepTool(e, m.Card, asked)
	case PhaseStethoscope:
		s.answerStethoscope(e, m, asked)
	case PhaseArrange:
		s.arrange(e, m.Card, asked.placed)
	case PhaseSpot:
		if m.Kind == MoveBury {
			s.bury(e)
		}
	case PhaseTrade:
		s.answerTrade(e, m.Kind == MoveAccept, asked)
	case PhaseOrder:
		s.answerOrder(e, asked.seat, c)
	case PhaseKitty:
		s.looseKitty(e, c)
	default:
		s.answerEvent(e, m)
	}
}

// canEscape gives the conditions of END-2.
func (s *State) canEscape(g *Game) bool {
	return s.safesOpen == g.safes && s.looseIn(g.every)&AllLoot == 0
}

func (s *State) escape(e *env) {
	e.tellWalk(EventEscape, s.turn.seat, s.active().at, roof)
	s.active().at = roof
	if s.allEscaped(e.Game) {
		e.tell(EventWin, heist.Spectator, nowhere, 0)
		s.finish()
	} else {
		s.passTurn(e)
	}
}

func (s *State) allEscaped(g *Game) bool {
	for seat := range g.players {
		if s.burglar(seat).at != roof {
			return false
		}
	}
	return true
}

// finish ends the game, and drops whatever was under way.
func (s *State) finish() {
	s.pose(PhaseOver, s.turn.seat, nowhere)
	s.walk = walk{}
	for f := range s.guards {
		s.guards[f].steps, s.guards[f].waiting = 0, false
	}
}

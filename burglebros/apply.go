package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// env is what the rules need besides the state. The state stays out of it,
// since a pointer stored beside an interface would move to the heap.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

// apply checks a move and plays it, and then plays on until somebody has a choice.
func (g *Game) apply(s *State, seat heist.Seat, m *Move, c heist.Chance, log *heist.Log[Event]) error {
	if refusal := g.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	e, logged := &env{g, c, log}, log.Len()
	s.play(e, m)
	for s.phase == PhaseActions && s.advance(e) {
	}
	err := c.Err()
	if err != nil {
		log.Truncate(logged)
	}
	return err
}

// play hands a legal move to its rule.
func (s *State) play(e *env, m *Move) {
	if s.phase == PhaseActions {
		s.act(e, m)
	} else {
		s.answer(e, m)
	}
}

func (s *State) act(e *env, m *Move) {
	s.updateTrail(e.Game, m.Kind)
	s.turn.acted = true
	s.spend(moveRows[m.Kind].cost)
	switch c := e.cellOf[m.At]; m.Kind {
	case MoveGo:
		s.move(e, c)
	case MovePeek:
		s.peek(e, c)
	case MoveHack:
		s.hack(e)
	case MoveAddDie:
		s.addDie(e, c)
	case MoveCrack:
		s.crack(e, c)
	case MoveUse:
		s.useTool(e, m.Card, c)
	case MovePickUp:
		s.pickUp(e, m.Card)
	case MoveGive:
		s.proposeTrade(e, EventOffer, m.Seat, m.Card)
	case MoveTake:
		s.proposeTrade(e, EventRequest, m.Seat, m.Card)
	case MoveEnd:
		s.endActions(e)
	default:
		s.useAbility(e, *m)
	}
}

func (s *State) answer(e *env, m *Move) {
	phase, asked, c := s.phase, s.ask, e.cellOf[m.At]
	s.pose(PhaseActions, s.turn.seat, nowhere)
	switch phase {
	case PhaseEntrance:
		s.breakIn(e, c)
	case PhaseDeadbolt:
		s.answerDeadbolt(e, m.Kind == MovePay)
	case PhaseAlarm:
		s.answerAlarm(e, m.Kind, asked.room)
	case PhaseAim:
		s.setDestination(e, e.floorOf[c], c)
	case PhaseKeep:
		s.keepTool(e, m.Card, asked)
	case PhaseStethoscope:
		roll := dice.Roll(asked.roll)
		if m.Kind == MoveUse {
			roll = s.useStethoscope(e, asked.room, roll, int(m.From), int(m.To))
		}
		s.mark(e, asked.room, roll)
	case PhaseArrange:
		s.arrange(e, m.Card, asked.placed)
	case PhaseSpot:
		if m.Kind == MoveBury {
			s.spotterBuries(e)
		}
	case PhaseTrade:
		s.answerTrade(e, m.Kind == MoveAccept, asked.seat, asked.cards.First())
	case PhaseOrder:
		s.answerOrder(e, asked.other, c)
	case PhaseKitty:
		s.loseKitty(e, c)
	case PhaseEvent:
		s.answerEvent(e, *m)
	case PhaseHide:
		s.payForSighting(e, asked.seat, m.Kind == MoveHide)
	case PhaseVirus:
		s.useVirus(e, c, asked.placed)
	case PhaseShift:
		s.startGuardPhase(e, e.floorOf[c])
	}
}

// pick draws a member of a set in the open. With one member there is nothing
// to ask, which spares a referee the typing.
func (e *env) pick(what string, from heist.Set) int {
	if from.Len() == 1 {
		return from.First()
	}
	return e.chance.Draw(heist.Draw{What: what, From: from, Seen: heist.Public})
}

// pickBit is pick for a set that fits one word.
func (e *env) pickBit(what string, from uint64) int { return e.pick(what, heist.SetOfBits(from, 0)) }

package burglebros

import "example.com/heist/heist"

// targets decides whether the active burglar may take an action now, and on
// which rooms if it names one. Both the list of moves and the refusals rest on
// it, and on reach for a Move.
func (s *State) targets(g *Game, kind MoveKind, card Card) (to cells, why *heist.Refusal) {
	b := s.active()
	switch kind {
	case MovePeek:
		_, to = s.links(g, b)
	case MoveHack:
		if !computers.has(s.tile(b.at)) {
			return 0, refusedNoComputer
		}
		why = s.refuseHack()
	case MoveAddDie, MoveCrack:
		to = s.workable(kind, s.shutSafes(g))
	case MoveUse:
		to, why = s.toolTargets(g, card)
	default:
		if kind >= MoveEnter {
			return 0, refusedUnasked
		}
		to, why = s.abilityTargets(g, kind)
	}
	if why == nil && !s.affords(kind) {
		why = refusedActions
	}
	return to, why
}

// refuseHack says why the Computer under the active burglar can take no token.
func (s *State) refuseHack() *heist.Refusal {
	return unless(*s.hacksOn(s.tile(s.active().at)) < maxHacks, refusedFullComputer)
}

func (s *State) affords(kind MoveKind) bool { return costs[kind] <= s.turn.actions }

// choices is the answers to a question: moves of one kind that each name one
// of the rooms, cards or seats, and then plain moves that name nothing.
type choices struct {
	kind  MoveKind
	seats heist.Seats
	rooms cells
	cards Cards
	plain moveSet
}

// choices decides the answers of every phase but PhaseActions. The
// Stethoscope's faces are left to the roll.
func (s *State) choices(g *Game) choices {
	const pass = 1 << MovePass
	switch s.phase {
	case PhaseEntrance:
		return choices{kind: MoveEnter, rooms: s.rooms(g) & g.floor[0]}
	case PhaseDeadbolt:
		return choices{plain: 1<<MovePay | pass}
	case PhaseAlarm:
		return choices{plain: s.evasions(s.ask.room) | 1<<MoveTrip}
	case PhaseAim:
		return choices{kind: MoveChoose, rooms: s.nearestAlarms(g, s.unaimed())}
	case PhaseKeep:
		return choices{kind: MoveKeep, cards: s.ask.cards()}
	case PhaseStethoscope:
		return choices{kind: MoveUse, plain: pass}
	case PhaseArrange:
		return choices{kind: MoveTop, cards: CardsOf(s.top[s.ask.placed:]...)}
	case PhaseSpot:
		return choices{plain: 1<<MoveBury | pass}
	case PhaseTrade:
		return choices{plain: 1<<MoveAccept | pass}
	case PhaseOrder:
		walks, _ := s.links(g, s.burglar(s.ask.seat))
		return choices{kind: MoveGo, rooms: walks &^ roofOnly, plain: pass}
	case PhaseKitty:
		return choices{kind: MoveChoose, rooms: s.kittyLures(g)}
	}
	return s.eventChoices(g)
}

// refuse returns why a move is not legal, or nil.
func (s *State) refuse(g *Game, seat heist.Seat, m *Move) *heist.Refusal {
	switch {
	case !s.due(g, seat):
		return s.status(g).Admit(seat, int(g.players))
	case !wellFormed(m):
		return refusedUnknown
	case s.phase != PhaseActions:
		return s.refuseAnswer(g, m)
	case m.Kind == MoveEnd:
		return nil
	case m.Kind == MoveGo:
		if walks, _ := s.reach(g); walks.has(g.cellOf[m.At]) {
			return nil
		}
		return s.explain(g, m)
	case m.Kind == MovePickUp || m.Kind == MoveGive || m.Kind == MoveTake:
		return s.refuseHandling(m)
	}
	switch to, why := s.targets(g, m.Kind, m.Card); {
	case why != nil:
		return why
	case m.At != NoRoom && !to.has(g.cellOf[m.At]):
		return s.explain(g, m)
	case takesSeat.has(m.Kind) && !s.others(g).Has(m.Seat):
		return refusedNobody
	}
	return nil
}

func (s *State) refuseHandling(m *Move) *heist.Refusal {
	giver, getter := s.parties(m.Kind, m.Seat)
	switch {
	case m.Kind == MovePickUp:
		if !s.looseIn(getter.at.only()).Has(m.Card) {
			return refusedNotHere
		}
	case s.turn.declined.Has(m.Seat):
		return refusedDeclined
	case !s.traders().Has(m.Seat):
		return refusedApart
	case !giver.holds(m.Card):
		return refusedNoCard
	}
	return unless(getter.accepts(m.Card.Only()) != 0, refusedTwoBars)
}

func (s *State) refuseAnswer(g *Game, m *Move) *heist.Refusal {
	switch o := s.choices(g); {
	case o.plain.has(m.Kind):
		return nil
	case s.phase == PhaseAlarm && m.Kind == MovePay:
		return refusedLaserPay
	case s.phase == PhaseAlarm && (m.Kind == MoveCancel || m.Kind == MoveCancelStored):
		return refusedNoToken
	case m.Kind != o.kind:
	case m.Kind.takesFaces(m.Card):
		return unless(s.ask.roll().Has(int(m.From)), refusedNoSuchDie)
	case o.rooms.has(g.cellOf[m.At]) || o.cards.Has(m.Card) || o.seats.Has(m.Seat):
		return nil
	default:
		return s.question().badTarget
	}
	return s.question().notNow
}

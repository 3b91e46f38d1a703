package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// due reports whether the seat is the one to choose.
func (g *Game) due(s *State, seat heist.Seat) bool {
	return seat == s.ask.seat && !s.over() && g.made(s)
}

// refusal returns why a move is not legal, or nil.
func (g *Game) refusal(s *State, seat heist.Seat, m *Move) *heist.Refusal {
	switch {
	case !g.due(s, seat):
		return g.status(s).Admit(seat, int(g.players))
	case !m.wellFormed():
		return refusedUnknown
	case s.phase != PhaseActions:
		return s.answerRefusal(g, m)
	case m.row().answer:
		return refusedUnasked
	}
	switch m.Kind {
	case MoveEnd:
		return nil
	case MoveGo:
		return s.moveRefusal(g, g.cellOf[m.At])
	case MovePickUp:
		return s.pickUpRefusal(m.Card)
	case MoveGive:
		return s.tradeRefusal(m, s.active(), s.burglar(m.Seat))
	case MoveTake:
		return s.tradeRefusal(m, s.burglar(m.Seat), s.active())
	}
	switch rooms, why := s.targets(g, m.Kind, m.Card); {
	case why != nil:
		return why
	case m.At != NoRoom && !rooms.has(g.cellOf[m.At]):
		return s.roomRefusal(g, m)
	case m.row().seat && !s.others().Has(m.Seat):
		return refusedNobody
	}
	return nil
}

// targets decides whether the active burglar may take an action other than a
// Move, and on which rooms if it names one. Listing and checking both ask it.
func (s *State) targets(g *Game, kind MoveKind, card Card) (rooms cells, why *heist.Refusal) {
	switch kind {
	case MovePeek:
		rooms = s.peekTargets(g)
	case MoveHack:
		why = s.hackRefusal()
	case MoveAddDie, MoveCrack:
		rooms = s.safeTargets(g, kind)
	case MoveUse:
		rooms, why = s.toolTargets(g, card)
	default:
		rooms, why = s.abilityTargets(g, kind)
	}
	if why == nil && !s.affords(kind) {
		why = refusedActions
	}
	return rooms, why
}

func (s *State) affords(kind MoveKind) bool { return moveRows[kind].cost <= s.turn.actions }

func (s *State) moveRefusal(g *Game, to cell) *heist.Refusal {
	switch b := s.active(); {
	case !s.adjacent(g, b.at).has(to) && !s.links(g, b).has(to): // the first test is the quick one
		return s.linkRefusal(g, to)
	case !s.doubtfulRooms().has(to) || s.canMoveTo(g, to):
		return nil
	case to == roof && !s.canEscape(g):
		return refusedEarly
	case s.turn.actions == 0:
		return refusedActions
	case s.gemstoneToll(b, to) > 0:
		return refusedGemstone
	}
	return refusedDeadbolt
}

// linkRefusal says why no Move leads to a room.
func (s *State) linkRefusal(g *Game, to cell) *heist.Refusal {
	switch at := s.active().at; {
	case !(s.rooms(g) | roof.only()).has(to):
		return refusedNoRoom
	case s.stairs(g, at).has(to):
		return refusedTimeLock
	case s.crawlways(g, at).has(to):
		return refusedPainting
	case s.neighbours(g, at).has(to):
		return refusedWall
	}
	return refusedFarMove
}

// roomRefusal says why a room is not among the targets of an action.
func (s *State) roomRefusal(g *Game, m *Move) *heist.Refusal {
	switch c := g.cellOf[m.At]; {
	case !(s.rooms(g) | roof.only()).has(c):
		return refusedNoRoom
	case m.Kind == MoveUse:
		return refusedToolTarget[m.Card]
	case m.Kind == MovePeek && s.faceUp(g).has(c):
		return refusedFaceUp
	case m.Kind == MovePeek && s.neighbours(g, s.active().at).has(c):
		return refusedWallPeek
	case m.Kind == MovePeek:
		return refusedFarPeek
	case m.Kind != MoveAddDie && m.Kind != MoveCrack:
		return refusedAbilityTarget[s.active().character]
	case s.safesInReach(g).has(c):
		return s.safeRefusal(g, m.Kind, c)
	}
	return refusedNoSafe
}

func (s *State) pickUpRefusal(card Card) *heist.Refusal {
	b := s.active()
	if !s.loose.in(b.at.only()).Has(card) {
		return refusedNotHere
	}
	return twinRefusal(b, card)
}

func (s *State) tradeRefusal(m *Move, giver, getter *burglar) *heist.Refusal {
	switch {
	case s.turn.declined.Has(m.Seat):
		return refusedDeclined
	case !s.traders().Has(m.Seat):
		return refusedApart
	case !giver.holds(m.Card):
		return refusedNoCard
	}
	return twinRefusal(getter, m.Card)
}

func twinRefusal(getter *burglar, card Card) *heist.Refusal {
	switch {
	case getter.accepts(card.Only()) != 0:
		return nil
	case card == CardGoldBar:
		return refusedTwoBars
	}
	return refusedTwoAlike
}

// choices is the answers to a question: moves of one kind that each name one
// of the rooms, cards or seats, and then plain moves that name nothing.
type choices struct {
	kind  MoveKind
	seats heist.Seats
	rooms cells
	cards Cards
	plain moveSet
}

func (o choices) exist() bool { return o.seats != 0 || o.rooms != 0 || o.cards != 0 || o.plain != 0 }

// choices decides the answers of every phase but PhaseActions. The
// Stethoscope's faces are left to the roll.
func (s *State) choices(g *Game) choices {
	switch s.phase {
	case PhaseEntrance:
		return choices{kind: MoveEnter, rooms: s.rooms(g) & g.floor[0]}
	case PhaseDeadbolt:
		return choices{plain: movesOf(MovePay, MovePass)}
	case PhaseAlarm:
		return choices{plain: s.evasions(g, s.ask.room).with(MoveTrip)}
	case PhaseAim:
		return choices{kind: MoveChoose, rooms: s.nearestAlarms(g, s.tiedFloor())}
	case PhaseKeep:
		return choices{kind: MoveKeep, cards: s.ask.cards}
	case PhaseStethoscope:
		return choices{kind: MoveUse, plain: movesOf(MovePass)}
	case PhaseArrange:
		return choices{kind: MoveTop, cards: CardsOf(s.top[s.ask.placed:]...)}
	case PhaseSpot:
		return choices{plain: movesOf(MoveBury, MovePass)}
	case PhaseTrade:
		return choices{plain: movesOf(MoveAccept, MovePass)}
	case PhaseOrder:
		return s.orderChoices(g)
	case PhaseKitty:
		return choices{kind: MoveChoose, rooms: s.kittyGoals(g)}
	case PhaseHide:
		return choices{plain: movesOf(MovePass, MoveHide)}
	case PhaseVirus:
		return choices{kind: MoveChoose, rooms: s.virusTargets(g)}
	case PhaseShift:
		return choices{kind: MoveChoose, rooms: s.shiftChangeChoices(g)}
	}
	return s.eventChoices(g)
}

func (s *State) answerRefusal(g *Game, m *Move) *heist.Refusal {
	switch o := s.choices(g); {
	case o.plain.has(m.Kind):
		return nil
	case s.phase == PhaseAlarm && m.Kind == MovePay:
		return refusedLaserPay
	case s.phase == PhaseAlarm && (m.Kind == MoveCancel || m.Kind == MoveCancelStored):
		return refusedNoToken
	case m.Kind != o.kind:
		return s.prompt().notNow
	case m.namesFaces():
		return unless(dice.Roll(s.ask.roll).Has(int(m.From)), refusedNoSuchDie)
	case o.rooms.has(g.cellOf[m.At]) || o.cards.Has(m.Card) || o.seats.Has(m.Seat):
		return nil
	}
	return s.prompt().badTarget
}

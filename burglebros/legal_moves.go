package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// moves appends the seat's legal moves.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	switch {
	case !g.due(s, seat):
		return buf
	case s.phase != PhaseActions:
		return s.appendAnswers(g, buf)
	}
	// The tests here only save the time of asking for a sure refusal.
	b := s.active()
	if s.turn.actions > 0 || b.is(Acrobat) {
		buf = g.appendRooms(buf, MoveGo, NoCard, s.moveTargets(g))
	}
	if s.affords(MovePeek) {
		buf = g.appendRooms(buf, MovePeek, NoCard, s.peekTargets(g))
	}
	if computers.has(s.tile(b.at)) {
		buf = s.appendAction(g, buf, MoveHack, NoCard)
	}
	if s.safesInReach(g) != 0 {
		buf = s.appendAction(g, buf, MoveAddDie, NoCard)
		buf = s.appendAction(g, buf, MoveCrack, NoCard)
	}
	for kind := range characterRows[b.character].moves.all() {
		buf = s.appendAction(g, buf, kind, NoCard)
	}
	if s.cardsAreOut() {
		buf = s.appendCardActs(g, buf)
	}
	return append(buf, Move{Kind: MoveEnd})
}

// cardsAreOut reports whether any card is in a hand or lies loose.
func (s *State) cardsAreOut() bool {
	b := &s.burglars
	return b[0].hand|b[1].hand|b[2].hand|b[3].hand != 0 || s.loose[0].card != NoCard
}

// appendCardActs appends the free acts with tools and loot.
func (s *State) appendCardActs(g *Game, buf []Move) []Move {
	b := s.active()
	for tool := range (b.hand & toolCards).All() {
		buf = s.appendAction(g, buf, MoveUse, tool)
	}
	buf = appendCards(buf, MovePickUp, b.accepts(s.loose.in(b.at.only())), 0)
	for seat := range s.traders().All() {
		other := s.burglar(seat)
		buf = appendCards(buf, MoveGive, other.accepts(b.hand), seat)
		buf = appendCards(buf, MoveTake, b.accepts(other.hand), seat)
	}
	return buf
}

// appendAction appends an action, if it is allowed, once for each room or seat that it can name.
func (s *State) appendAction(g *Game, buf []Move, kind MoveKind, card Card) []Move {
	rooms, why := s.targets(g, kind, card)
	switch m := (Move{Kind: kind, Card: card}); {
	case why != nil:
		return buf
	case m.namesRoom():
		return g.appendRooms(buf, kind, card, rooms)
	case m.row().seat:
		return appendSeats(buf, kind, s.others())
	default:
		return append(buf, m)
	}
}

func (s *State) appendAnswers(g *Game, buf []Move) []Move {
	o := s.choices(g)
	buf = g.appendRooms(buf, o.kind, NoCard, o.rooms)
	buf = appendCards(buf, o.kind, o.cards, 0)
	buf = appendSeats(buf, o.kind, o.seats)
	if s.phase == PhaseStethoscope {
		buf = appendDieTurns(buf, dice.Roll(s.ask.roll))
	}
	for kind := range o.plain.all() {
		buf = append(buf, Move{Kind: kind})
	}
	return buf
}

func appendDieTurns(buf []Move, roll dice.Roll) []Move {
	for from := uint8(1); from <= dieFaces; from++ {
		for to := uint8(1); to <= dieFaces; to++ {
			if to != from && roll.Has(int(from)) {
				buf = append(buf, Move{Kind: MoveUse, Card: CardStethoscope, From: from, To: to})
			}
		}
	}
	return buf
}

// appendRooms fills each move in place. To build it first and then copy it
// would read back bytes just written as one word, which stalls the processor.
func (g *Game) appendRooms(buf []Move, kind MoveKind, card Card, rooms cells) []Move {
	for c := range rooms.all() {
		buf = append(buf, Move{})
		m := &buf[len(buf)-1]
		m.Kind, m.Card, m.At = kind, card, g.roomOf[c]
	}
	return buf
}

func appendCards(buf []Move, kind MoveKind, cards Cards, seat heist.Seat) []Move {
	for card := range cards.All() {
		buf = append(buf, Move{Kind: kind, Card: card, Seat: seat})
	}
	return buf
}

func appendSeats(buf []Move, kind MoveKind, seats heist.Seats) []Move {
	for seat := range seats.All() {
		buf = append(buf, Move{Kind: kind, Seat: seat})
	}
	return buf
}

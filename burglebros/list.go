package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// work holds the actions that each kind of tile adds.
var work = [32]moveSet{
	TileFingerprintComputer: 1 << MoveHack, TileLaserComputer: 1 << MoveHack, TileMotionComputer: 1 << MoveHack,
	TileSafe: 1<<MoveAddDie | 1<<MoveCrack,
}

func (s *State) moves(g *Game, seat heist.Seat, buf []Move) []Move {
	switch {
	case !s.due(g, seat):
		return buf
	case s.phase != PhaseActions:
		return s.answers(g, buf)
	}
	// The tests here only save the time of asking targets for a sure refusal.
	b := s.active()
	kinds := abilities[b.character]
	if s.turn.used {
		kinds = 0
	}
	if s.turn.actions > 0 {
		buf = g.appendRooms(buf, MoveGo, NoCard, s.walkable(g, everywhere))
		buf = g.appendRooms(buf, MovePeek, NoCard, s.peekable(g, b.at))
		kinds |= work[s.tile(b.at)&31]
		if b.is(PetermanAdvanced) {
			kinds |= work[TileSafe]
		}
	} else if b.is(Acrobat) {
		buf = g.appendRooms(buf, MoveGo, NoCard, s.walkable(g, s.guarded()))
	}
	for ; kinds != 0; kinds &= kinds - 1 {
		buf = s.appendLegal(g, buf, kinds.first(), NoCard)
	}
	if s.burglars[0].hand|s.burglars[1].hand|s.burglars[2].hand|s.burglars[3].hand|uint32(s.loose[0].card) != 0 {
		buf = s.appendCardActs(g, buf)
	}
	return add(buf, MoveEnd, NoCard, NoRoom, 0)
}

// appendLegal appends a move once for each room or seat that it can name.
func (s *State) appendLegal(g *Game, buf []Move, kind MoveKind, card Card) []Move {
	switch to, why := s.targets(g, kind, card); {
	case why != nil:
		return buf
	case kind.takesRoom(card):
		return g.appendRooms(buf, kind, card, to)
	case takesSeat.has(kind):
		return appendSeats(buf, kind, s.others(g))
	}
	return add(buf, kind, card, NoRoom, 0)
}

// appendCardActs appends the free acts of ACT-6.
func (s *State) appendCardActs(g *Game, buf []Move) []Move {
	b := s.active()
	for tools := b.cards() & AllTools; tools != 0; tools &= tools - 1 {
		buf = s.appendLegal(g, buf, MoveUse, tools.First())
	}
	buf = appendCards(buf, MovePickUp, b.accepts(s.looseIn(b.at.only())), 0)
	for traders := s.traders(); traders != 0; traders &= traders - 1 {
		other := s.burglar(traders.First())
		buf = appendCards(buf, MoveGive, other.accepts(b.cards()), traders.First())
		buf = appendCards(buf, MoveTake, b.accepts(other.cards()), traders.First())
	}
	return buf
}

func (s *State) answers(g *Game, buf []Move) []Move {
	o := s.choices(g)
	buf = g.appendRooms(buf, o.kind, NoCard, o.rooms)
	buf = appendCards(buf, o.kind, o.cards, 0)
	buf = appendSeats(buf, o.kind, o.seats)
	for from := uint8(1); from <= 6 && s.ask.roll != 0; from++ {
		for to := uint8(1); to <= 6 && dice.Roll(s.ask.roll).Has(int(from)); to++ {
			if to != from {
				buf = append(buf, Move{Kind: MoveUse, Card: CardStethoscope, From: from, To: to})
			}
		}
	}
	for kinds := o.plain; kinds != 0; kinds &= kinds - 1 {
		buf = add(buf, kinds.first(), NoCard, NoRoom, 0)
	}
	return buf
}

// add fills a move in place. To build it first and then copy it would read
// back bytes just written as one word, which stalls the processor.
func add(buf []Move, kind MoveKind, card Card, room Room, seat heist.Seat) []Move {
	buf = append(buf, Move{})
	m := &buf[len(buf)-1]
	m.Kind, m.At, m.Card, m.Seat = kind, room, card, seat
	return buf
}

func (g *Game) appendRooms(buf []Move, kind MoveKind, card Card, to cells) []Move {
	for ; to != 0; to &= to - 1 {
		buf = add(buf, kind, card, g.roomOf[to.first()&63], 0)
	}
	return buf
}

func appendCards(buf []Move, kind MoveKind, cards Cards, seat heist.Seat) []Move {
	for ; cards != 0; cards &= cards - 1 {
		buf = add(buf, kind, cards.First(), NoRoom, seat)
	}
	return buf
}

func appendSeats(buf []Move, kind MoveKind, seats heist.Seats) []Move {
	for ; seats != 0; seats &= seats - 1 {
		buf = add(buf, kind, NoCard, NoRoom, seats.First())
	}
	return buf
}

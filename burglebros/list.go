package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

func (s *State) moves(g *Game, seat heist.Seat, buf []Move) []Move {
	switch {
	case !s.due(g, seat):
		return buf
	case s.phase != PhaseActions:
		return s.answers(g, buf)
	}
	// The tests here only save the time of asking for a sure refusal.
	b := s.active()
	if s.turn.actions > 0 {
		walks := g.exits[b.at&63]
		peeks, usual := walks&s.hidden, !s.rebuilt && s.linked&b.at.bit()|walks&s.dear(b) == 0
		if !usual {
			w, p := s.reach(g)
			walks, peeks, usual = w, p, w == walks && p == peeks
		}
		if n, o := len(buf), g.opening(b.at, peeks); usual && cap(buf) >= n+len(o.moves) {
			*(*[8]Move)(buf[n : n+8]) = o.moves
			buf = buf[:n+int(o.len)]
		} else {
			buf = g.appendRooms(g.appendRooms(buf, MoveGo, walks), MovePeek, peeks)
		}
		if (computers | 1<<TileSafe).has(s.tile(b.at)) || b.is(PetermanAdvanced) {
			buf = s.appendWork(g, buf)
		}
	} else if b.is(Acrobat) {
		walks, _ := s.reach(g)
		buf = g.appendRooms(buf, MoveGo, walks)
	}
	if kinds := abilities[b.character&31]; kinds != 0 && !s.turn.used {
		if kinds&(kinds-1)|kinds&^freeAbilities != 0 {
			buf = s.appendAbilities(g, buf, kinds)
		} else if to, why := s.abilityTargets(g, kinds.first()); why == nil {
			buf = g.appendRooms(buf, kinds.first(), to)
		}
	}
	if s.burglars[0].hand|s.burglars[1].hand|s.burglars[2].hand|s.burglars[3].hand|uint32(s.loose[0].card) != 0 {
		buf = s.appendCardActs(g, buf)
	}
	return add(buf, MoveEnd, NoCard, NoRoom, 0)
}

// appendWork appends the actions on a Computer and on Safes.
func (s *State) appendWork(g *Game, buf []Move) []Move {
	if computers.has(s.tile(s.active().at)) {
		buf = s.appendLegal(g, buf, MoveHack, NoCard)
	}
	if safes := s.shutSafes(g); safes != 0 {
		if s.affords(MoveAddDie) {
			buf = g.appendRooms(buf, MoveAddDie, s.workable(MoveAddDie, safes))
		}
		buf = g.appendRooms(buf, MoveCrack, s.workable(MoveCrack, safes))
	}
	return buf
}

func (s *State) appendAbilities(g *Game, buf []Move, kinds moveSet) []Move {
	for ; kinds != 0; kinds &= kinds - 1 {
		if kind := kinds.first(); s.affords(kind) {
			if to, why := s.abilityTargets(g, kind); why == nil {
				buf = s.appendEach(g, buf, kind, NoCard, to)
			}
		}
	}
	return buf
}

func (s *State) appendLegal(g *Game, buf []Move, kind MoveKind, card Card) []Move {
	if to, why := s.targets(g, kind, card); why == nil {
		return s.appendEach(g, buf, kind, card, to)
	}
	return buf
}

// appendEach appends a move once for each room or seat that it can name.
func (s *State) appendEach(g *Game, buf []Move, kind MoveKind, card Card, to cells) []Move {
	switch {
	case takesSeat.has(kind):
		return appendSeats(buf, kind, s.others(g))
	case !kind.takesRoom(card):
		return add(buf, kind, card, NoRoom, 0)
	}
	for ; to != 0; to &= to - 1 {
		buf = add(buf, kind, card, g.roomOf[to.first()&63], 0)
	}
	return buf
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
	buf = g.appendRooms(buf, o.kind, o.rooms)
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

func (g *Game) appendRooms(buf []Move, kind MoveKind, to cells) []Move {
	for ; to != 0; to &= to - 1 {
		n := len(buf)
		buf = append(buf, Move{})
		buf[n].Kind, buf[n].At = kind, g.roomOf[to.first()&63]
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

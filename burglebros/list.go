package burglebros

import "example.com/heist/heist"

func (s *State) moves(g *Game, seat heist.Seat, buf []Move) []Move {
	switch {
	case !s.due(g, seat):
		return buf
	case s.phase != PhaseActions:
		return s.answers(g, buf)
	}
	return s.appendActions(g, buf)
}

// appendActions lists the moves of PhaseActions. Its tests only save the time
// of asking for a sure refusal.
func (s *State) appendActions(g *Game, buf []Move) []Move {
	b := s.active()
	if at := b.at & 63; s.turn.actions > 0 {
		exits := g.exits[at]
		walks, peeks := exits, exits&s.hidden
		if s.rebuilt || s.linked&at.bit()|exits&s.dear(b) != 0 {
			walks, peeks = s.reach(g)
		}
		if n := len(buf); walks == exits && peeks == exits&s.hidden && cap(buf) >= n+maxOpening {
			o := g.opening(at, peeks)
			*(*[maxOpening]Move)(buf[n : n+maxOpening]) = o.moves
			buf = buf[:n+int(o.len)]
		} else {
			buf = g.appendRooms(g.appendRooms(buf, MoveGo, walks), MovePeek, peeks)
		}
		if (computers | 1<<TileSafe).has(s.tile(at)) || b.is(PetermanAdvanced) {
			buf = s.appendWork(g, buf)
		}
	} else if b.is(Acrobat) {
		walks, _ := s.reach(g)
		buf = g.appendRooms(buf, MoveGo, walks)
	}
	if n, at := len(buf), b.at&63; b.is(Raven) && !s.rebuilt && cap(buf) >= n+maxPerches {
		f := &g.ready.flights[at][g.ready.perch[at][s.crow&63]]
		*(*[maxPerches]Move)(buf[n : n+maxPerches]) = f.moves
		buf = buf[:n+int(f.len)]
	} else if kinds := abilities[b.character&31]; kinds != 0 && !s.abilityUsed(b) {
		buf = s.appendAbilities(g, buf, kinds)
	}
	if s.burglars[0].hand|s.burglars[1].hand|s.burglars[2].hand|s.burglars[3].hand|uint32(s.loose[0].card) != 0 {
		buf = s.appendCardActs(g, buf)
	}
	return append(buf, Move{Kind: MoveEnd})
}

// appendWork appends the actions on a Computer and on Safes.
func (s *State) appendWork(g *Game, buf []Move) []Move {
	if computers.has(s.tile(s.active().at)) && s.refuseHack() == nil {
		buf = add(buf, MoveHack, NoCard, NoRoom, 0)
	}
	if safes := s.shutSafes(g); safes != 0 {
		if s.affords(MoveAddDie) {
			buf = g.appendRooms(buf, MoveAddDie, s.workable(MoveAddDie, safes))
		}
		buf = g.appendRooms(buf, MoveCrack, s.workable(MoveCrack, safes))
	}
	return buf
}

// appendAbilities appends the moves of an ability that is not used up.
func (s *State) appendAbilities(g *Game, buf []Move, kinds moveSet) []Move {
	var to cells
	switch b := s.active(); b.character {
	case Raven, RavenAdvanced:
		to = s.perches(g, b)
	case Hawk, HawkAdvanced:
		to = s.scoutable(g)
	case Juicer:
		to, _ = s.alarmable(g)
	case Rook:
		if s.turn.actions > 0 {
			return appendSeats(buf, MoveOrder, s.others(g))
		}
	case Spotter, SpotterAdvanced:
		if s.affords(MoveSpot) && s.spottable(g) {
			return add(buf, MoveSpot, NoCard, NoRoom, 0)
		}
	default:
		for ; kinds != 0; kinds &= kinds - 1 {
			buf = s.appendLegal(g, buf, kinds.first(), NoCard)
		}
	}
	return g.appendRooms(buf, kinds.first(), to)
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
		if to, why := s.toolTargets(g, tools.First()); why == nil {
			buf = s.appendEach(g, buf, MoveUse, tools.First(), to)
		}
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
	if s.phase == PhaseEntrance && s.gap == g.blank.gap {
		return append(buf, g.ready.entrances...)
	}
	o := s.choices(g)
	buf = g.appendRooms(buf, o.kind, o.rooms)
	buf = appendCards(buf, o.kind, o.cards, 0)
	buf = appendSeats(buf, o.kind, o.seats)
	for from := uint8(1); from <= 6 && s.phase == PhaseStethoscope; from++ {
		for to := uint8(1); to <= 6 && s.ask.roll().Has(int(from)); to++ {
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

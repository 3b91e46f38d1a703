package burglebros

import "example.com/heist/heist"

// watchers returns the rooms from which a guard sees into c (SEEN-1, SEEN-3, CASE-4).
func (s *State) watchers(g *Game, c cell) cells {
	switch s.tile(c) {
	case TileFoyer:
		return c.only() | s.foyerWatchers(g, c)
	case TileAtrium:
		return c.only() | s.atriumView(g, c)
	}
	return c.only()
}

// seenEntering reports whether a guard sees the burglar Move into his room.
// However many guards do, and for whatever reasons, it is one sighting (SEEN-4).
func (s *State) seenEntering(g *Game, b *burglar) bool {
	return (s.watchers(g, b.at)|s.tiaraWatchers(g, b))&s.guarded() != 0
}

// inSight returns the burglars whom a guard sees as he steps into c (SEEN-2).
func (s *State) inSight(g *Game, c cell) (seen heist.Seats) {
	for seat := range g.players {
		if s.watchers(g, s.burglar(seat).at).has(c) {
			seen = seen.With(seat)
		}
	}
	return seen
}

// see costs each of the burglars 1 stealth, in the order of SEEN-5. Those who
// have a choice of how to pay are asked before play goes on.
func (s *State) see(e *env, seen heist.Seats) {
	for seen != 0 && !s.over() {
		who := s.poorest(e.Game, seen)
		seen = seen.Without(who)
		s.turn.trail.clear()
		if s.choosesHowToPay(e.Game, who) {
			s.turn.hiding = s.turn.hiding.With(who)
		} else {
			s.payForSighting(e, who, true)
		}
	}
}

// poorest returns the burglar with the least stealth, and of several the first from the active seat.
func (s *State) poorest(g *Game, among heist.Seats) heist.Seat {
	who := noSeat
	for i := range g.players {
		seat := (s.turn.seat + i) % g.players
		if among.Has(seat) && (who == noSeat || s.burglar(seat).stealth < s.burglar(who).stealth) {
			who = seat
		}
	}
	return who
}

// choosesHowToPay reports whether a burglar has both stealth of his own and tokens in his room.
func (s *State) choosesHowToPay(g *Game, who heist.Seat) bool {
	b := s.burglar(who)
	return g.rules.hidingIsAChoice && b.stealth > 0 && s.spaces[b.at].stealth() > 0
}

// askToHide asks the next burglar who was seen how he pays, unless the room's tokens have run out.
func (s *State) askToHide(e *env) {
	if who := s.poorest(e.Game, s.turn.hiding); s.choosesHowToPay(e.Game, who) {
		s.pose(PhaseHide, who, s.burglar(who).at)
	} else {
		s.payForSighting(e, who, true)
	}
}

// payForSighting spends a token of the room if the burglar hides and there is
// one, or else his own stealth. With neither, the team loses (END-1).
func (s *State) payForSighting(e *env, who heist.Seat, hides bool) {
	b := s.burglar(who)
	s.turn.hiding = s.turn.hiding.Without(who)
	switch room := &s.spaces[b.at]; {
	case hides && room.stealth() > 0:
		room.setStealth(room.stealth() - 1)
		e.tell(EventHide, who, b.at, room.stealth())
	case b.stealth > 0:
		b.stealth--
		e.tell(EventSeen, who, b.at, b.stealth)
	default:
		e.tell(EventCaught, who, b.at, 0)
		s.finish()
	}
}

// addStealth changes a burglar's own stealth, other than by his being seen.
func (s *State) addStealth(e *env, who heist.Seat, n int) {
	b := s.burglar(who)
	if now := uint8(min(max(int(b.stealth)+n, 0), maxStealth)); now != b.stealth {
		b.stealth = now
		e.tell(EventStealth, who, nowhere, now)
	}
}

// addTokens puts stealth tokens in a room.
func (s *State) addTokens(e *env, c cell, n uint8) {
	room := &s.spaces[c]
	room.setStealth(min(room.stealth()+n, maxRoomTokens))
	e.tell(EventTokens, noSeat, c, room.stealth())
}

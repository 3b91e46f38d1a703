package burglebros

import "example.com/heist/heist"

// exposed reports whether a guard sees the burglar come into his room.
func (s *State) exposed(g *Game, b *burglar) bool {
	from := s.watchers(g, b.at)
	if b.holds(CardTiara) {
		from |= s.adjacent(g, b.at)
	}
	return from&s.guarded() != 0
}

// watchers returns the cells from which a guard sees into c (SEEN-1, SEEN-3).
func (s *State) watchers(g *Game, c cell) cells {
	switch s.tile(c) {
	case TileFoyer:
		return c.only() | s.adjacent(g, c)
	case TileAtrium:
		return c.only() | g.vertical(c)
	}
	return c.only()
}

// inSight returns the burglars whom a guard sees as he steps onto c.
func (s *State) inSight(g *Game, c cell) (seen heist.Seats) {
	for seat := range g.players {
		if at := s.burglar(seat).at; at == c || windows.has(s.tile(at)) && s.watchers(g, at).has(c) {
			seen |= 1 << (seat & (maxPlayers - 1))
		}
	}
	return seen
}

// see costs each of the burglars 1 stealth. The poorest goes first, so that a
// room's tokens serve those who need them most (SEEN-5).
func (s *State) see(e *env, seen heist.Seats) {
	s.turn.trail.clear()
	for seen != 0 && s.phase != PhaseOver {
		who := s.poorest(e.Game, seen)
		seen &^= 1 << (who & (maxPlayers - 1))
		switch b := s.burglar(who); {
		case s.tokensAt(b.at) > 0:
			s.setTokens(b.at, s.tokensAt(b.at)-1)
			e.tell(EventHide, who, b.at, s.tokensAt(b.at))
		case b.stealth > 0:
			b.stealth--
			e.tell(EventSeen, who, b.at, b.stealth)
		default:
			e.tell(EventCaught, who, b.at, 0)
			s.finish()
		}
	}
}

func (s *State) poorest(g *Game, among heist.Seats) heist.Seat {
	if among&(among-1) == 0 {
		return among.First()
	}
	who := heist.Spectator
	for i := range g.players {
		seat := (s.turn.seat + i) % g.players
		if among.Has(seat) && (who < 0 || s.burglar(seat).stealth < s.burglar(who).stealth) {
			who = seat
		}
	}
	return who
}

// addStealth changes a burglar's own stealth, other than by his being seen.
func (s *State) addStealth(e *env, who heist.Seat, n int) {
	b := s.burglar(who)
	if now := uint8(min(max(int(b.stealth)+n, 0), maxStealth)); now != b.stealth {
		b.stealth = now
		e.tell(EventStealth, who, nowhere, now)
	}
}

func (s *State) addTokens(e *env, c cell, n uint8) {
	s.setTokens(c, s.tokensAt(c)+n)
	e.tell(EventTokens, heist.Spectator, c, s.tokensAt(c))
}

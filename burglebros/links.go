package burglebros

const deadboltToll = 2

// stairs returns where any kind of stairs leads from a face-up cell, the roof included.
func (s *State) stairs(g *Game, c cell) (to cells) {
	up, down, gymnastics := g.up[c&63], g.down[c&63], s.under(effectGymnastics)
	if s.tile(c) == TileStairs || s.holes.has(c) || gymnastics && s.tile(up) == TileWalkway {
		to = 1 << (up & 63)
	}
	if s.tile(down) == TileStairs || s.holes.has(down) || gymnastics && s.tile(c) == TileWalkway {
		to |= down.only()
	}
	return to
}

// near returns the cells that are adjacent to c or joined to it by stairs.
func (s *State) near(g *Game, c cell) cells { return s.adjacent(g, c) | s.stairs(g, c)&^roofOnly }

// peekable returns the tiles that a Peek from c can reveal.
func (s *State) peekable(g *Game, c cell) cells {
	switch {
	case !s.linked.has(c):
		return s.adjacent(g, c) & s.hidden
	case s.tile(c) == TileAtrium:
		return (s.adjacent(g, c) | g.vertical(c)) & s.hidden
	}
	return s.near(g, c) & s.hidden
}

// crawlways returns the links that the Painting does not fit through.
func (s *State) crawlways(g *Game, c cell) cells {
	to := s.doors & g.beside[c&63]
	if s.tile(c) == TileServiceDuct {
		to |= s.find(g, 1<<TileServiceDuct) &^ c.only()
	}
	return to
}

// links returns where one Move can take a burglar, whatever it costs.
func (s *State) links(g *Game, b *burglar) cells {
	to := s.adjacent(g, b.at)
	if !s.under(effectTimeLock) {
		to |= s.stairs(g, b.at)
	}
	if !b.holds(CardPainting) {
		to |= s.crawlways(g, b.at)
	}
	if s.tile(b.at) == TileWalkway {
		to |= g.down[b.at&63].only()
	}
	return to
}

// descends reports whether a Move is the way down from a Walkway.
func (s *State) descends(g *Game, from, to cell) bool {
	return s.tile(from) == TileWalkway && to == g.down[from&63]
}

// working reports whether c is a face-up tile of that kind that the Crowbar has spared.
func (s *State) working(c cell, kind Tile) bool { return s.tile(c) == kind && !s.disabled.has(c) }

func (s *State) bolted(c cell) bool {
	return s.working(c, TileDeadbolt) && !(s.occupied() | s.guarded()).has(c)
}

func (s *State) locked(c cell) bool { return s.working(c, TileKeypad) && !s.opened.has(c) }

// crowds reports whether the Gemstone makes the burglar pay to enter.
func (s *State) crowds(b *burglar, c cell) bool { return b.holds(CardGemstone) && s.occupied().has(c) }

// tumbles reports whether the Move is the Acrobat's free and unseen one.
func (s *State) tumbles(b *burglar, c cell) bool { return b.is(Acrobat) && s.guarded().has(c) }

// price returns the actions that the active burglar must have for a Move.
func (s *State) price(g *Game, to cell) (actions uint8) {
	b := s.active()
	if !s.tumbles(b, to) {
		actions++
	}
	if s.crowds(b, to) {
		actions++
	}
	switch {
	case s.descends(g, b.at, to):
	case s.bolted(to):
		actions += deadboltToll
	case s.locked(to):
		actions = max(actions, 1) // the Acrobat pays for a failed roll
	}
	return actions
}

// walkable returns those of the cells to which the active burglar may Move as an action.
func (s *State) walkable(g *Game, among cells) cells {
	b := s.active()
	to := s.adjacent(g, b.at) & among
	if to != among && s.linked.has(b.at) {
		to = s.links(g, b) & among
	}
	if to.has(roof) && !s.canEscape(g) {
		to &^= roofOnly
	}
	// Any Move but these costs at most 1.
	dear := s.deadbolts
	if s.turn.actions == 0 || b.holds(CardGemstone) {
		dear = everywhere
	}
	for dear &= to; dear != 0; dear &= dear - 1 {
		if s.price(g, dear.first()) > s.turn.actions {
			to &^= dear & -dear
		}
	}
	return to
}

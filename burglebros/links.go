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

// crawlways returns the links that the Painting does not fit through.
func (s *State) crawlways(g *Game, c cell) cells {
	to := s.among(g.walled[c&63]&^s.hidden, 1<<TileSecretDoor)
	if s.tile(c) == TileServiceDuct {
		to |= s.among(s.linked&^s.hidden&^c.only(), 1<<TileServiceDuct)
	}
	return to
}

// links returns where one Move can take a burglar, whatever it costs, and the
// tiles that his Peek can reveal.
func (s *State) links(g *Game, b *burglar) (walks, peeks cells) {
	stairs := s.stairs(g, b.at)
	walks = s.adjacent(g, b.at)
	peeks = walks | stairs
	if !s.under(effectTimeLock) {
		walks |= stairs
	}
	switch s.tile(b.at) {
	case TileWalkway:
		walks |= g.down[b.at&63].only()
	case TileAtrium:
		peeks |= g.vertical(b.at)
	}
	if !b.holds(CardPainting) {
		walks |= s.crawlways(g, b.at)
	}
	return walks, peeks & s.hidden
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

// dear returns the cells that the active burglar, b, may be unable to afford.
// A Move to any other costs at most 1.
func (s *State) dear(b *burglar) cells {
	if s.turn.actions == 0 || b.holds(CardGemstone) {
		return everywhere
	}
	return s.deadbolts | roofOnly
}

// reach returns where the active burglar may Move as an action, and the tiles
// that his Peek can reveal.
func (s *State) reach(g *Game) (walks, peeks cells) {
	b := s.active()
	if s.linked.has(b.at) {
		walks, peeks = s.links(g, b)
	} else {
		walks = s.adjacent(g, b.at)
		peeks = walks & s.hidden
	}
	if s.turn.actions == 0 {
		walks &= s.guarded() // only a tumble is free
	}
	for dear := walks & s.dear(b); dear != 0; dear &= dear - 1 {
		if to := dear.first(); s.price(g, to) > s.turn.actions || to == roof && !s.canEscape(g) {
			walks &^= dear & -dear
		}
	}
	return walks, peeks
}

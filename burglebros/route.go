package burglebros

// routes holds a guard's step toward a cell from any other of its floor.
type routes [maxCells][64]cell

// chartRoutes finds them for the blank table, and for that with any one wall
// blasted. Other walls are rare, and have their paths found as they are needed.
func (g *Game) chartRoutes() {
	open, rooms := g.blank.open, g.blank.hidden
	g.chart(&g.next, open, rooms)
	inner := g.unwalled.without(&g.building, g.every&^rooms)
	for side, walls := range [...]cells{inner.east &^ open.east, inner.south &^ open.south} {
		for c := range walls.all() {
			blasted := ways{open.east | flag(side == 0, c.bit()), open.south | flag(side == 1, c.bit())}
			g.detours[side][c] = new(routes)
			g.chart(g.detours[side][c], blasted, rooms&g.floor[g.floorOf[c]])
		}
	}
}

func (b *building) chart(next *routes, w ways, rooms cells) {
	for to := range rooms.all() {
		for from := range (rooms & b.floor[b.floorOf[to]] &^ to.bit()).all() {
			next[to][from] = b.toward(w, from, to)
		}
	}
}

// routesOn returns the routes of a floor as its walls stand, or nil if they are not charted.
func (s *State) routesOn(g *Game, f int) *routes {
	if !s.rebuilt {
		return &g.next
	}
	east, south := (s.open.east^g.blank.open.east)&g.floor[f], (s.open.south^g.blank.open.south)&g.floor[f]
	switch {
	case east|south == 0:
		return &g.next
	case g.config.RandomWalls:
	case south == 0 && !east.several():
		return g.detours[0][east.first()&63]
	case east == 0 && !south.several():
		return g.detours[1][south.first()&63]
	}
	return nil
}

// toward returns the next step of the clockwise path between two rooms of a floor.
func (s *State) toward(g *Game, from, to cell) cell {
	if next := s.routesOn(g, int(g.floorOf[from&63])); next != nil {
		return next[to][from&63]
	}
	return g.toward(s.open, from, to)
}

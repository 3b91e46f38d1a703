package burglebros

import "math"

// clockwiseStep returns the first step of the clockwise shortest path between
// two different rooms of a floor. It is PATH-1 and PATH-2, of which the worked
// cases are PATH-3, PATH-4, PATH-5, PATH-6, PATH-7, PATH-8, PATH-9 and PATH-10.
func (b *building) clockwiseStep(w ways, from, to cell) cell {
	// rings[n] holds the rooms that are n steps from the destination.
	var rings [maxSide * maxSide]cells
	distance := 0
	for ring, seen := to.only(), to.only(); !ring.has(from); distance++ {
		rings[distance] = ring
		ring = b.around(w, ring) &^ seen
		seen |= ring
	}
	if first := b.around(w, from.only()) & rings[distance-1]; !first.several() {
		return first.first()
	}

	// Keep only the rooms that lie on a shortest path.
	rings[distance] = from.only()
	for n := distance - 1; n > 0; n-- {
		rings[n] &= b.around(w, rings[n+1])
	}

	// Score them from the destination back. The last to be scored is the start.
	var score [cellCount]int8
	var best cell
	for n := 1; n <= distance; n++ {
		for c := range rings[n].all() {
			score[c] = math.MinInt8
			for step := range (b.around(w, c.only()) & rings[n-1]).all() {
				if total := score[step] + b.stepScore(c, step); total > score[c] {
					score[c], best = total, step
				}
			}
		}
	}
	return best
}

// stepScore is the number of the column for a step south, and less that for a step north.
func (b *building) stepScore(from, to cell) int8 {
	column := int8(b.roomOf[from].Cell().Col() + 1)
	switch to {
	case from + cell(b.side):
		return column
	case from - cell(b.side):
		return -column
	}
	return 0
}

// tabulateSteps works out every clockwise step once, for the walls that a game starts with.
func (g *Game) tabulateSteps() {
	rooms := g.blank.rooms(g)
	for to := range rooms.all() {
		for from := range (rooms & g.floor[g.floorOf[to]] &^ to.only()).all() {
			g.steps[to][from] = g.clockwiseStep(g.blank.open, from, to)
		}
	}
}

// toward returns the next step of the clockwise path, as the walls of its floor stand.
func (s *State) toward(g *Game, from, to cell) cell {
	changed := (s.open.east ^ g.blank.open.east) | (s.open.south ^ g.blank.open.south)
	if changed&g.floor[g.floorOf[from]] == 0 {
		return g.steps[to][from]
	}
	return g.clockwiseStep(s.open, from, to)
}

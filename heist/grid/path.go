package grid

import "math"

// Reach returns every cell that can be walked to from a cell, itself included.
func (g Grid) Reach(from Cell) Set {
	seen := only(from).And(g.cells)
	for ring := seen; !ring.Empty(); seen = seen.Or(ring) {
		ring = g.Neighbours(ring).AndNot(seen)
	}
	return seen
}

// Sealed returns a cell that is cut off from the largest part of the grid. It
// returns false if every cell can be walked to from every other.
func (g Grid) Sealed() (Cell, bool) {
	var largest Set
	for rest := g.cells; rest.Len() > largest.Len(); {
		c, _ := rest.First()
		part := g.Reach(c)
		if part.Len() > largest.Len() {
			largest = part
		}
		rest = rest.AndNot(part)
	}
	return g.cells.AndNot(largest).First()
}

// Distances holds a number of steps for each Cell, or -1 where there is no way.
type Distances [MaxSide * MaxSide]int16

// Distances returns the fewest steps from a cell to every other.
func (g Grid) Distances(from Cell) Distances {
	var dist Distances
	for c := range dist {
		dist[c] = -1
	}
	seen := only(from).And(g.cells)
	for ring, steps := seen, int16(0); !ring.Empty(); steps++ {
		for c := range ring.All() {
			dist[c] = steps
		}
		ring = g.Neighbours(ring).AndNot(seen)
		seen = seen.Or(ring)
	}
	return dist
}

// Path appends to buf the cells of a shortest path, after from and up to and
// including to. It returns false if there is no way.
//
// Of several shortest paths it takes the clockwise one: any two enclose a
// loop, and the path goes round it clockwise. That path is unique, and the
// rest of it is the Path from any cell on it.
func (g Grid) Path(from, to Cell, buf []Cell) ([]Cell, bool) {
	dist := g.Distances(to)
	if dist[from] < 0 {
		return buf, false
	}
	// A step south scores its column and a step north loses it, so the scores
	// of two paths differ by the area between them, and clockwise is highest.
	var score [len(dist)]int16
	var next [len(dist)]Cell
	ring := only(to)
	for steps := int16(1); steps <= dist[from]; steps++ {
		nearer := ring
		ring = Set{}
		for c := range g.Neighbours(nearer).All() {
			if dist[c] != steps {
				continue
			}
			ring, score[c] = ring.With(c), math.MinInt16
			for n := range g.Neighbours(only(c)).And(nearer).All() {
				if s := score[n] + int16((n.Row()-c.Row())*(c.Col()+1)); s > score[c] {
					score[c], next[c] = s, n
				}
			}
		}
	}
	for c := from; c != to; c = next[c] {
		buf = append(buf, next[c])
	}
	return buf, true
}

package bot

import "math"

// paths holds the guard's clockwise path between any two rooms of one floor.
// Its tables are indexed by spot, the destination first.
type paths struct {
	open ways
	next [maxArea][maxArea]uint8
	dist [maxArea][maxArea]uint8
	// traffic is each room's share of the guard's steps in the long run.
	traffic [maxArea]float32
	// roam is too slow to work out for one decision, so only a config's own walls have it.
	roam *roaming
}

// roamSteps is how far a roaming table looks. Past that, traffic is as good.
const roamSteps = 12

// roaming holds, for a guard who draws a card in a room and takes some steps,
// how often he is expected to enter each room. Every card is taken as equally likely.
type roaming [maxArea][roamSteps + 1][maxArea]float32

// traceRoaming fills in roam, once the paths are traced.
func (p *paths) traceRoaming(area int) {
	p.roam = new(roaming)
	for steps := 1; steps <= roamSteps; steps++ {
		for from := range area {
			visits, cards := &p.roam[from][steps], float32(0)
			for to := range area {
				dist := int(p.dist[to][from])
				if dist == 0 {
					continue
				}
				cards++
				for at, n := uint8(from), 0; n < min(dist, steps); n++ {
					at = p.next[to][at]
					visits[at]++
				}
				for spot, later := range &p.roam[to][max(steps-dist, 0)] {
					visits[spot] += later
				}
			}
			for spot := range visits {
				visits[spot] /= max(cards, 1)
			}
		}
	}
}

// trace fills the tables for a floor with the given open ways. It gives the
// paths of grid.Grid.Path, but all at once, which is many times quicker.
func (p *paths) trace(b *building, floor int, open ways) {
	*p = paths{open: open.within(b.floor[floor])}
	base := cell(floor * b.area)
	var beside [maxArea]cells
	var column [maxArea]int
	for spot := range b.area {
		beside[spot], column[spot] = b.around(p.open, (base+cell(spot)).only())>>base, spot%b.side+1
	}
	var steps float32
	for to := range b.area {
		var score [maxArea]int
		var order [maxArea]uint8
		reached, seen := 0, cell(to).only()
		for ring, dist := seen, uint8(1); ring != 0; dist++ {
			nearer := ring
			ring = b.around(p.open, ring<<base) >> base &^ seen
			seen |= ring
			for from := range ring.all() {
				score[from], p.dist[to][from], order[reached] = math.MinInt, dist, uint8(from)
				reached++
				for rest := beside[from] & nearer; rest != 0; rest &= rest - 1 {
					// A step south scores its column and a step north loses it (PATH-2).
					next := rest.first()
					s := score[next]
					switch int(next) - int(from) {
					case b.side:
						s += column[from]
					case -b.side:
						s -= column[from]
					}
					if s > score[from] {
						score[from], p.next[to][from] = s, uint8(next)
					}
				}
			}
		}
		var through [maxArea]float32
		for i := reached - 1; i >= 0; i-- {
			from := order[i]
			next, walkers := p.next[to][from], through[from]+1
			through[next] += walkers
			p.traffic[next] += walkers
			steps += walkers
		}
	}
	for spot := range p.traffic {
		p.traffic[spot] /= max(steps, 1)
	}
}

// nearest returns the spot of the set that is fewest steps from a spot.
func (p *paths) nearest(from int, among cells) cell {
	best := among.first()
	for spot := range among.all() {
		if p.dist[spot][from] < p.dist[best][from] {
			best = spot
		}
	}
	return best
}

// pathsOf returns the paths of a floor as its walls stand now.
func (p *planner) pathsOf(f int8) *paths {
	open := p.open.within(p.floor[f])
	if open == p.usual[f].open {
		return &p.usual[f]
	}
	if p.altered[f] == nil {
		p.altered[f] = new(paths)
		p.altered[f].trace(p.building, int(f), open)
	}
	return p.altered[f]
}

// steps returns the guard's distance between two rooms of one floor.
func (p *planner) steps(from, to cell) int {
	return int(p.pathsOf(p.floorOf[from]).dist[p.spot(to)][p.spot(from)])
}

// toward returns the guard's next room on the way between two rooms of one floor.
func (p *planner) toward(from, to cell) cell {
	return from - cell(p.spot(from)) + cell(p.pathsOf(p.floorOf[from]).next[p.spot(to)][p.spot(from)])
}

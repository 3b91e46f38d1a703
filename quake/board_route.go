package quake

import "example.com/heist/heist"

// maxSteps is the longest move: Move 4, and 3 each from a skill, two pieces and a card.
const maxSteps = baseMove + 4*maxAmount

// route is what a figure's way may cross. The rules name only where a move
// ends, since nothing else on the way matters but the rubble paid for.
type route struct {
	from Space
	// enter holds the spaces that a step may lead to, and through those from
	// which the figure may then go on. Through includes from.
	enter, through area
	rubble         area
}

// around returns the spaces that are one step from any of the given ones.
func (d *district) around(from area) area {
	next := later(from.And(d.east), 1).Or(earlier(from, 1).And(d.east))
	next = next.Or(later(from.And(d.south), maxSide)).Or(earlier(from, maxSide).And(d.south))
	for at := range spacesIn(from.And(d.portals)) {
		next = next.Or(d.links[at])
	}
	return next
}

// later and earlier move every space of an area n places along the order of
// the spaces, in which a column is 1 and a row is maxSide.
func later(a area, n uint) area {
	low, high := a.Bits()
	return heist.SetOfBits(low<<n, high<<n|low>>(64-n))
}

func earlier(a area, n uint) area {
	low, high := a.Bits()
	return heist.SetOfBits(low>>n|high<<(64-n), high>>n)
}

// measure fills in what each space reaches on the empty map.
func (d *district) measure() {
	for from := range spacesIn(d.all) {
		within := &d.within[from]
		within[0] = from.only()
		for n := 1; n < len(within); n++ {
			within[n] = within[n-1].Or(d.around(within[n-1]))
			for to := range spacesIn(within[n].AndNot(within[n-1])) {
				d.previous[from][to] = Space(d.around(to.only()).And(within[n-1]).First())
			}
		}
	}
}

// nearby returns some spaces that include all within so many steps.
func (d *district) nearby(from Space, steps int) area {
	if steps >= len(d.within[from]) {
		return d.all
	}
	return d.within[from][steps]
}

// flood returns the spaces within so many steps, the start among them. Enter
// and through are as in a route.
func (d *district) flood(from Space, enter, through area, steps int) area {
	if steps <= 0 {
		return from.only()
	}
	// Up to the first obstacle, the way is that of the empty map.
	within, unhindered := &d.within[from], enter.And(through).Or(from.only())
	n := 1
	for n < min(steps, len(within)-1) && within[n].AndNot(unhindered).Empty() {
		n++
	}
	seen := within[n].And(enter).Or(from.only())
	for ring := seen.AndNot(within[n-1]); n < steps && !ring.Empty(); n++ {
		ring = d.around(ring.And(through)).And(enter).AndNot(seen)
		seen = seen.Or(ring)
	}
	return seen
}

// reach returns the spaces within so many steps of which at most tolls are onto rubble.
func (d *district) reach(w *route, steps, tolls int) area {
	if tolls == 0 {
		return d.flood(w.from, w.enter.AndNot(w.rubble), w.through, steps)
	}
	all := d.flood(w.from, w.enter, w.through, steps)
	if tolls >= min(steps, all.And(w.rubble).Len()) {
		return all
	}
	return d.reachCountingTolls(w, steps, tolls)
}

// reachCountingTolls is reach where the tolls may run out.
func (d *district) reachCountingTolls(w *route, steps, tolls int) area {
	// within[n] holds the spaces reached so far for at most n tolls.
	var within [maxSteps]area
	for n := range tolls + 1 {
		within[n] = w.from.only()
	}
	for range steps {
		var forOneLess area // this step's spaces, rubble too, with a toll to spare
		for n := range tolls + 1 {
			next := d.around(within[n].And(w.through)).And(w.enter)
			within[n] = within[n].Or(next.AndNot(w.rubble)).Or(forOneLess)
			forOneLess = next
		}
	}
	return within[tolls]
}

// toll returns the least rubble on a way to any of the goals, or false if
// there is no way.
func (d *district) toll(w *route, goals area, steps int) (int, bool) {
	goals = goals.And(d.nearby(w.from, steps))
	if goals.Empty() {
		return 0, false
	}
	if d.shortestWayIsClear(w, Space(goals.First()), steps) {
		return 0, true
	}
	for tolls := 0; tolls <= min(steps, w.rubble.Len()); tolls++ {
		if !d.reach(w, steps, tolls).And(goals).Empty() {
			return tolls, true
		}
	}
	return 0, false
}

// shortestWayIsClear follows one shortest way of the empty map back from its
// end. Most moves can take it, which spares them a flood.
func (d *district) shortestWayIsClear(w *route, to Space, steps int) bool {
	allowed := w.enter.AndNot(w.rubble)
	for at := to; steps > 0 && at.in(allowed); steps-- {
		at = d.previous[w.from][at]
		if at == w.from {
			return true
		}
		allowed = allowed.And(w.through)
	}
	return false
}

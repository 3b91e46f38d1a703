package quake

import "example.com/heist/heist"

// maxSteps is the longest move: Move 4, and 3 each from a skill, two pieces and a card.
const maxSteps = baseMove + 4*3

// route is what a figure's way may cross. The rules name only where a move
// ends, since nothing else on the way matters but the rubble paid for.
type route struct {
	from Space
	// enter holds the spaces that a step may lead to, and through those from
	// which the figure may then go on. Through includes from.
	enter, through area
	rubble         area
}

// flood returns the spaces within so many steps, the start among them.
func (d *district) flood(from Space, enter, through area, steps int) area {
	// Up to the first obstacle, the way is that of the empty map.
	open := &d.within[from%heist.MaxSet]
	if steps <= 0 {
		return open[0]
	}
	n, free := 1, enter.And(through).Or(open[0])
	for last := min(steps, len(open)-1); n < last && open[n&7].AndNot(free).Empty(); {
		n++
	}
	seen := open[n&7].And(enter).Or(open[0])
	for ; n < steps; n++ {
		seen = seen.Or(d.around(seen.And(through)).And(enter))
	}
	return seen
}

// measure fills in what each space reaches on the empty map.
func (d *district) measure() {
	for from := range d.all.All() {
		open := &d.within[from]
		open[0] = Space(from).only()
		for n := range len(open) - 1 {
			open[n+1] = open[n].Or(d.around(open[n]))
			for to := range open[n+1].AndNot(open[n]).All() {
				d.back[from][to] = Space(d.around(Space(to).only()).And(open[n]).First())
			}
		}
	}
}

// reach returns the spaces within so many steps of which at most tolls are onto rubble.
func (d *district) reach(w *route, steps, tolls int) area {
	if tolls == 0 {
		return d.flood(w.from, w.enter.AndNot(w.rubble), w.through, steps)
	}
	if all := d.flood(w.from, w.enter, w.through, steps); all.And(w.rubble).Empty() || tolls >= min(steps, all.And(w.rubble).Len()) {
		return all
	}
	return d.ration(w, steps, tolls)
}

// ration is reach where the tolls may run out.
func (d *district) ration(w *route, steps, tolls int) area {
	// within[n] holds the spaces reached so far for at most n tolls.
	var within [maxSteps]area
	for n := range tolls + 1 {
		within[n] = w.from.only()
	}
	for range steps {
		var cheaper area
		for n := range tolls + 1 {
			next := d.around(within[n].And(w.through)).And(w.enter)
			within[n], cheaper = within[n].Or(next.AndNot(w.rubble)).Or(cheaper), next
		}
	}
	return within[tolls]
}

// toll returns the least rubble on a way to any of the goals, or false if
// there is no way.
func (d *district) toll(w *route, goals area, steps int) (int, bool) {
	for tolls := 0; tolls <= min(steps, w.rubble.Len()); tolls++ {
		if !d.reach(w, steps, tolls).And(goals).Empty() {
			return tolls, true
		}
	}
	return 0, false
}

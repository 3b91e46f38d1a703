package quake

// maxSteps is the longest move: Move 4, and 3 each from a skill, two pieces and a card.
const maxSteps = baseMove + 4*3

// route is what a figure's way may cross. The rules name only where a move
// ends, since nothing else on the way matters but the rubble paid for.
type route struct {
	from area
	// enter holds the spaces that a step may lead to, and through those from
	// which the figure may then go on. Through includes from.
	enter, through area
	rubble         area
}

// flood returns the spaces within so many steps, the start among them.
func (d *district) flood(from, enter, through area, steps int) area {
	seen := from
	for ring := from; steps > 0 && !ring.Empty(); steps-- {
		ring = d.around(ring).And(enter).AndNot(seen)
		seen, ring = seen.Or(ring), ring.And(through)
	}
	return seen
}

// reach returns the spaces within so many steps of which at most tolls are onto rubble.
func (d *district) reach(w *route, steps, tolls int) area {
	if tolls == 0 {
		return d.flood(w.from, w.enter.AndNot(w.rubble), w.through, steps)
	}
	if all := d.flood(w.from, w.enter, w.through, steps); tolls >= min(steps, all.And(w.rubble).Len()) {
		return all
	}
	// within[n] holds the spaces reached so far for at most n tolls.
	var within [maxSteps]area
	for n := range tolls + 1 {
		within[n] = w.from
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

package burglebros

import (
	"strings"

	"example.com/heist/heist"
)

// frontier is worlds with their odds. It keeps them in order, so that sums of floats repeat.
type frontier struct {
	worlds []world
	odds   []float64
	index  map[world]int
}

func (fr *frontier) add(w world, odds float64) {
	if i, ok := fr.index[w]; ok {
		fr.odds[i] += odds
		return
	}
	if fr.index == nil {
		fr.index = map[world]int{}
	}
	fr.index[w] = len(fr.worlds)
	fr.worlds, fr.odds = append(fr.worlds, w), append(fr.odds, odds)
}

// odometer is a chance source that goes through every list of draws in turn.
// Unlike heist.Enumerate, it takes outcomes that are alike as one.
type odometer struct {
	wheels []wheel
	used   int
}

type wheel struct {
	draw heist.Draw
	left heist.Set
	now  heist.Set // this run's outcomes: the first of left, and its like
}

// alike returns outcomes that lead to the same end of a turn as the given one.
// No digit or tool counts once the actions are over.
func alike(what string, outcome int) heist.Set {
	switch {
	case strings.HasPrefix(what, drawSlot) && outcome >= slotOther:
		return heist.Below(heist.MaxSet).AndNot(heist.Below(slotOther))
	case strings.HasPrefix(what, drawTile) && outcome < anyStairs:
		return heist.SetOfBits(copiesOf[box[outcome].tile], 0)
	case what == drawKeypad && outcome < 6:
		return heist.Below(6)
	case what == drawTool:
		return heist.Below(heist.MaxSet)
	}
	return heist.SetOf(outcome)
}

func (w *wheel) turnTo(left heist.Set) {
	w.left, w.now = left, left.And(alike(w.draw.What, left.First()))
}

func (o *odometer) Draw(d heist.Draw) int {
	if o.used == len(o.wheels) {
		o.wheels = append(o.wheels, wheel{draw: d})
		o.wheels[o.used].turnTo(d.From)
	}
	o.used++
	return o.wheels[o.used-1].now.First()
}

func (o *odometer) Err() error { return nil }

// odds returns the chance of this run's draws.
func (o *odometer) odds() float64 {
	odds := 1.0
	for i := range o.wheels {
		odds *= float64(o.wheels[i].now.Len()) / float64(o.wheels[i].draw.From.Len())
	}
	return odds
}

// turn sets up the next run. It returns false after the last.
func (o *odometer) turn() bool {
	for o.used = 0; len(o.wheels) > 0; o.wheels = o.wheels[:len(o.wheels)-1] {
		if last := &o.wheels[len(o.wheels)-1]; last.left != last.now {
			last.turnTo(last.left.AndNot(last.now))
			return true
		}
	}
	return false
}

package burglebros

import (
	"slices"
	"strings"

	"example.com/heist/heist"
)

// odometer is a chance source that goes through every list of draws in turn.
// Unlike heist.Enumerate, it takes outcomes that are alike as one.
type odometer struct {
	g      *Game
	state  *State // the one that is being played on
	wheels []wheel
	used   int
	// While it is shut it makes no draw, and only notes that one was wanted.
	shut, wanted bool
}

type wheel struct {
	draw heist.Draw
	left heist.Set
	now  heist.Set // this run's outcomes: the first of left, and its like
}

// alike returns outcomes that carry the same risks as the given one. No digit,
// tool, loot or roll for a Safe makes a difference before the next action.
func (o *odometer) alike(what string, outcome int) heist.Set {
	all := heist.Below(heist.MaxSet)
	switch {
	case strings.HasPrefix(what, drawSlot) && outcome >= slotOther:
		return all.AndNot(heist.Below(slotOther))
	case strings.HasPrefix(what, drawTile) && outcome != spareStairs:
		return heist.SetOfBits(uint64(o.g.copiesOf[o.g.faces[outcome].Tile]), 0)
	case what == drawKeypad && outcome < keypadCode:
		return heist.Below(keypadCode)
	case what == drawTool, what == drawLoot, what == drawSafe:
		return all
	}
	return heist.SetOf(outcome)
}

// comesTooLate reports whether a draw is the destination of a guard who has no moves left this turn.
func (o *odometer) comesTooLate(what string) bool {
	f := slices.Index(o.g.drawNames.patrol[:], what)
	return f >= 0 && o.state.turn.stage == StageGuards && o.state.guards[f].present() && !o.state.guards[f].hasMoves()
}

func (o *odometer) turnTo(w *wheel, left heist.Set) {
	w.left, w.now = left, left.And(o.alike(w.draw.What, left.First()))
}

func (o *odometer) Draw(d heist.Draw) int {
	switch {
	case o.comesTooLate(d.What):
		return d.From.First()
	case o.shut:
		o.wanted = true
		return d.From.First()
	case o.used == len(o.wheels):
		o.wheels = append(o.wheels, wheel{draw: d})
		o.turnTo(&o.wheels[o.used], d.From)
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
	o.used = 0
	for len(o.wheels) > 0 {
		if last := &o.wheels[len(o.wheels)-1]; last.left != last.now {
			o.turnTo(last, last.left.AndNot(last.now))
			return true
		}
		o.wheels = o.wheels[:len(o.wheels)-1]
	}
	return false
}

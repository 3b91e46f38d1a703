package burglebros

import (
	"slices"
	"strings"

	"example.com/heist/heist"
)

const (
	// leastBranchedOdds keeps a move's warnings quick: a run that is less likely goes on by one sampled draw.
	leastBranchedOdds = 0.005
	// sampledShare counts such a run for a little less than its odds, so that no estimate adds up to a certainty.
	sampledShare = 0.999
)

// odometer is a chance source that goes through every list of draws in turn.
// Unlike heist.Enumerate, it takes outcomes that are alike as one.
type odometer struct {
	g      *Game
	state  *State // the one that is being played on
	wheels []wheel
	used   int
	odds   float64 // of this run's world, and its draws so far
	// sampler, if it is set, makes the draws of a run whose odds are below leastBranchedOdds.
	sampler *heist.Rand
	// While it is shut it makes no draw, and only notes that one was wanted.
	shut, wanted bool
}

type wheel struct {
	draw heist.Draw
	left heist.Set
	now  heist.Set // this run's outcomes: the first of left, and its like
}

// alike returns outcomes that carry the same risks as the given one. No digit,
// tool, loot, roll for a Safe or event that is only looked at makes a
// difference before the next action.
func (o *odometer) alike(what string, outcome int) heist.Set {
	all := heist.Below(heist.MaxSet)
	switch {
	case strings.HasPrefix(what, drawSlot) && outcome >= slotOther:
		return all.AndNot(heist.Below(slotOther))
	case strings.HasPrefix(what, drawTile) && outcome != spareStairs:
		return heist.SetOfBits(uint64(o.g.copiesOf[o.g.faces[outcome].Tile]), 0)
	case what == drawKeypad && outcome < keypadCode:
		return heist.Below(keypadCode)
	case what == drawTool, what == drawLoot, what == drawSafe, what == drawEvent && o.state.turn.stage == StageActions:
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
	case o.sampler != nil && o.odds < leastBranchedOdds:
		o.odds *= sampledShare
		return o.sampler.Draw(d)
	case o.used == len(o.wheels):
		o.wheels = append(o.wheels, wheel{draw: d})
		o.turnTo(&o.wheels[o.used], d.From)
	}
	now := o.wheels[o.used].now
	o.used++
	o.odds *= float64(now.Len()) / float64(d.From.Len())
	return now.First()
}

func (o *odometer) Err() error { return nil }

// start begins a run in a world that has the given odds.
func (o *odometer) start(odds float64) { o.used, o.odds = 0, odds }

// turn sets up the next run. It returns false after the last.
func (o *odometer) turn() bool {
	for len(o.wheels) > 0 {
		if last := &o.wheels[len(o.wheels)-1]; last.left != last.now {
			o.turnTo(last, last.left.AndNot(last.now))
			return true
		}
		o.wheels = o.wheels[:len(o.wheels)-1]
	}
	return false
}

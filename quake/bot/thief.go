package bot

import (
	"example.com/heist/heist"
	"example.com/heist/quake"
)

const (
	// pointPrice is the least that an action point has to earn.
	pointPrice = 0.25
	// denWorth is the mean win of gambling up to a pot of 4.
	denWorth = 16.0 / 9
	// first puts the active thief's good moves ahead of activating another,
	// which would end its activation.
	first = 1000
)

func (o *outlook) actionWorth(m quake.Move) float64 {
	t, a := &o.thieves[o.active], &o.v.Active
	gain := 0.0
	switch m.Kind {
	case quake.MoveActivate:
		return o.promise(indexOf(m.Figure))
	case quake.MoveSell:
		return o.sellWorth(m.Item)
	case quake.MoveStand:
		gain = 100
	case quake.MoveSearch:
		gain = when(o.searchWorth(t) > 0, 100, 0)
	case quake.MovePick, quake.MoveBash, quake.MoveGamble:
		// It comes before the move, unless the points are needed to get out.
		gain = when(o.leaving && !a.Moved && o.v.Points <= o.pointsToLeave(), 0, 100)
		gain *= when(m.Kind == quake.MoveBash, when(o.shouldBash(t), 1.1, 0.9), 1)
	case quake.MoveStudy:
		gain = 0.1
	case quake.MoveEscape:
		gain = when(o.leaving, 1-o.staying, 0)
	case quake.MoveGo:
		gain = o.prospect(t, m.At) - o.staying - when(o.leaving, 0.05, pointPrice)
		if !a.Acted && o.v.Points >= 2 && (!o.leaving || o.wayOut(t.at) > t.move || m.At == quake.SecretChamber) {
			gain += o.takings(t, m.At)
		}
	case quake.MoveAttack:
		gain = o.fightWorth(o.active, o.rivalAt(m.At)) + o.prospect(t, m.At) - o.staying - 2*pointPrice
	}
	return when(gain > 0, first, never) + gain
}

// pointsToLeave counts a point for each own thief that can still move this turn.
func (o *outlook) pointsToLeave() (points int) {
	for i := range o.own() {
		if t := &o.own()[i]; t.at != quake.NoSpace && (t.fresh || quake.ThiefOf(o.seat, i) == o.v.Active.Thief && !o.v.Active.Moved) {
			points += int(when(t.stunned, 2, 1))
		}
	}
	return points
}

// shouldBash pays the second point when the chest is rich or the point has no other use.
func (o *outlook) shouldBash(t *thief) bool {
	if t.cheapBash {
		return true
	}
	if t.mind >= 6 || o.leaving && o.v.Points < o.pointsToLeave()+2 {
		return false
	}
	return o.v.Points == 2 || o.v.Points >= 2*o.pointsToLeave()+2 || float64(o.loot[t.at%spaces])*float64(6-t.mind)/6 > 1.8
}

// takings is what a thief's action would earn on a space.
func (o *outlook) takings(t *thief, at quake.Space) float64 {
	switch {
	case at == quake.Den && (t.at == at || !o.leaving):
		return denWorth*o.throughGas(t) - pointPrice
	case at == quake.SecretChamber && o.v.Open:
		return o.searchWorth(t)
	case o.loot[at%spaces] == 0:
		return 0
	}
	return max(o.addedBy(t, float64(o.loot[at%spaces]))*float64(min(t.mind, 6))/6-pointPrice, 0)
}

// addedBy is what a treasure of some worth would add to a thief's load.
func (o *outlook) addedBy(t *thief, worth float64) float64 {
	switch {
	case t.count < maxLoad:
		return worth
	case o.config.Rules == 1:
		return 0
	}
	return max(worth-t.worst-1, 0)
}

// throughGas is the chance that the thief gets to act in the Den.
func (o *outlook) throughGas(t *thief) float64 {
	return when(t.gasProof || t.at == quake.Den || o.config.Rules == 1, 1, 7.0/12)
}

// prospect is the worth of a thief's ending its turn on a space.
func (o *outlook) prospect(t *thief, at quake.Space) float64 {
	stake, worth := t.stake(), 0.0
	if o.fire.Has(int(at)) && !t.fireProof {
		worth -= stake/6 + 0.5
	}
	if o.rubble.Has(int(at)) {
		worth -= 0.1
	}
	switch {
	case o.leaving:
		steps := o.wayOut(at)
		lost := o.lateRisk + 0.05*float64(steps) + 0.2*float64((steps-1)/max(t.move, 1))
		if o.streets.Has(int(at)) {
			lost += o.streetRisk * float64(max(4-t.hazardBonus, 0)) / 4
		}
		worth -= stake * lost
	case o.closing:
		worth -= stake * 0.08 * float64(o.wayOut(at))
	default:
		worth += o.lure(t, at)
	}
	return worth
}

// lure is the pull of what a thief could earn on later turns.
func (o *outlook) lure(t *thief, at quake.Space) float64 {
	best := denWorth * o.throughGas(t) / float64(2+o.distance(at, quake.Den))
	if t.count < maxLoad {
		// The best ratio of worth to distance, compared without dividing.
		worth, steps := 0, 1
		for i := range o.v.Chests {
			room := o.v.Chests[i].At
			if w, s := int(o.loot[room%spaces]), 5+o.distance(at, room); w*steps > worth*s {
				worth, steps = w, s
			}
		}
		best = max(best, 2*float64(worth)/float64(steps))
	}
	return best
}

// promise estimates what activating thief i would earn. It ignores figures in
// the way, since an activation that comes to nothing costs nothing.
func (o *outlook) promise(i int) float64 {
	t, points := &o.thieves[i], o.v.Points
	if t.stunned {
		points--
	}
	switch {
	case points < 0 || points == 0 && !t.stunned:
		return never
	case o.leaving:
		return t.stake() * when(o.wayOut(t.at) <= t.move, 1, 0.6)
	}
	best := max(0.1, o.takings(t, t.at)*1.3, when(o.fire.Has(int(t.at)), (penalty+t.value)/3, 0))
	if points < 2 {
		return best
	}
	for _, chest := range o.v.Chests {
		if o.distance(t.at, chest.At) <= t.move {
			best = max(best, o.takings(t, chest.At))
		}
	}
	if o.distance(t.at, quake.Den) <= t.move {
		best = max(best, o.takings(t, quake.Den))
	}
	return max(best, o.bestFight(i)) * when(t.stunned, 0.7, 1)
}

// sellWorth is the mission's bonus, and a share of the price for making it safe.
func (o *outlook) sellWorth(item uint8) float64 {
	if int(item) >= len(o.config.Treasures) {
		return never
	}
	treasure := &o.config.Treasures[item]
	count := o.goods(o.seat, treasure.Name)
	gain := float64(o.config.MissionBonus[min(max(count, 1), 3)-1]) + 0.2*float64(count*treasure.Value)
	if !o.leaving {
		// It takes three points where a chest takes two.
		return gain * when(o.v.Points <= 4, 0.9, 0.67)
	}
	// The goods leave with their carriers, so it is now or never.
	if short := o.pointsToLeave() + 3 - o.v.Points; short > 0 {
		gain -= float64(short) * when(o.roundsTo(80) < 1.2, 4, 1.5)
	}
	return when(gain > 0, 2*first+gain, never)
}

// goods counts what a gang could sell of a treasure.
func (o *outlook) goods(seat heist.Seat, treasure string) (count int) {
	for i := range gangSize {
		if t := &o.v.Gangs[seat].Thieves[i]; t.Fate == quake.FateInside {
			for _, name := range t.Carries {
				count += int(when(name == treasure, 1, 0))
			}
		}
	}
	return count
}

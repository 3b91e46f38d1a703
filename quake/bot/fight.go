package bot

import "example.com/heist/quake"

// winOdds holds roughly how often an attacker wins, by its dice less the
// defender's, from -2 to 2.
var winOdds = [...]float64{0.2, 0.33, 0.53, 0.7, 0.8}

// spoils is what thief i would gain by beating thief j.
func (o *outlook) spoils(i, j int) float64 {
	winner, loser := &o.thieves[i], &o.thieves[j]
	switch {
	case o.config.Rules == 1:
		return max(o.purse(j), o.addedBy(winner, loser.best))
	case loser.count == 0:
		return o.purse(j)
	}
	return when(winner.count < maxLoad, loser.best, loser.best/2)
}

func oddsOf(attacker, defender *thief, extraDice int) float64 {
	ahead := attacker.combat + attacker.attackDice + extraDice - defender.combat
	return winOdds[min(max(ahead, -2), 2)+2]
}

func (o *outlook) fightWorth(attacker, defender int) float64 {
	odds := oddsOf(&o.thieves[attacker], &o.thieves[defender], int(when(o.holds(quake.EffectExtraDice), 1, 0)))
	// What the rival loses counts too, and so does the point that a stun costs.
	swing := 1 + o.threat[defender/gangSize]
	return odds*(swing*(o.spoils(attacker, defender)+0.4)-0.4) - (1-odds)*(swing*o.spoils(defender, attacker)+0.4)
}

// bestFight is the worth of the best attack within thief i's Move, or 0.
func (o *outlook) bestFight(i int) (best float64) {
	t := &o.thieves[i]
	for j := range o.thieves {
		if at := o.thieves[j].at; o.isRival(j) && at < quake.Inn && o.distance(t.at, at) <= t.move {
			best = max(best, o.fightWorth(i, j))
		}
	}
	return best
}

func (o *outlook) loser() int {
	if o.v.Fight.Winner == o.v.Fight.Attacker {
		return indexOf(o.v.Fight.Defender)
	}
	return indexOf(o.v.Fight.Attacker)
}

func (o *outlook) robWorth() float64 { return o.purse(o.loser()) }

// pushWorth sends a loser into fire if it can, and else away from the exits
// or, earlier in the game, from our own thieves.
func (o *outlook) pushWorth(at quake.Space) float64 {
	worth := when(o.fire.Has(int(at)), 10, 0) - float64(o.loot[at%spaces])
	if o.v.Open {
		return worth + float64(o.wayOut(at))
	}
	return worth + o.hindrance(at)
}

func (o *outlook) militiaWorth(m quake.Move) float64 {
	switch m.Kind {
	case quake.MoveAttack:
		victim := o.rivalAt(m.At)
		return 100 + o.threat[victim/gangSize]*(o.purse(victim)+1+0.1*o.thieves[victim].value)/float64(1+o.thieves[victim].combat)
	case quake.MoveActivate:
		return o.hindrance(o.v.Militia[m.Figure.Index()%2])
	default:
		return o.hindrance(m.At) - o.staying
	}
}

// closeness falls off with distance, as a thief's interest in a space does.
var closeness = func() (table [far + 1]float64) {
	for steps := range table {
		table[steps] = 1 / float64(1+steps*steps/2+steps)
	}
	return table
}()

// hindrance is how much more an obstacle on a space is in the rivals' way than in ours.
func (o *outlook) hindrance(at quake.Space) (worth float64) {
	if !o.weighed {
		o.weighThieves()
	}
	steps := &o.steps[at%spaces]
	for i := range o.thieves {
		worth += o.weights[i] * closeness[steps[o.thieves[i].at%spaces]]
	}
	return worth
}

func (o *outlook) weighThieves() {
	o.weighed = true
	for i := range o.thieves {
		if t := &o.thieves[i]; t.at != quake.NoSpace {
			o.weights[i] = t.stake() * when(i/gangSize == int(o.seat), -4, 3*o.threat[i/gangSize])
		}
	}
}

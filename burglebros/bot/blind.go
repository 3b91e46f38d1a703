package bot

import bb "example.com/heist/burglebros"

// tileOdds holds the chances of what a face-down tile does to the active burglar.
type tileOdds struct {
	barrier, alarm, laser, motion, thermo, foyer, walkway float32
}

func (p *planner) tileOdds() (o tileOdds) {
	var count [256]uint8
	for _, face := range p.view.Unseen {
		count[face.Tile]++
	}
	me, each := p.active(), 1/float32(max(len(p.view.Unseen), 1))
	share := func(t bb.Tile) float32 { return each * float32(count[t]) }
	sensing := func(t bb.Tile) float32 {
		if me.character == bb.Hacker || p.hacks[sensor(t)] > 0 {
			return 0
		}
		return share(t)
	}
	o = tileOdds{
		barrier: share(bb.TileDeadbolt) + share(bb.TileKeypad)*(faces-1)/faces,
		alarm:   sensing(bb.TileFingerprint), laser: sensing(bb.TileLaser), motion: sensing(bb.TileMotion),
		thermo: share(bb.TileThermo), foyer: share(bb.TileFoyer), walkway: share(bb.TileWalkway),
	}
	if me.cards != 0 {
		o.alarm += share(bb.TileDetector)
	}
	return o
}

// venture values a Move onto a tile that is face down now, by the odds of what it may be.
func (p *planner) venture(n *node, to cell) float32 {
	o, blind, bar := &p.odds, !n.seen.has(to), n.bar
	n.stir()
	n.seen |= to.only()
	gain := -p.peekedCost
	if blind {
		gain = p.sightWorth(to) - p.blindRisk(n, to)
	}
	before := *n
	n.cleared |= to.only()
	n.bar -= gain
	inside := p.cross(n, to)
	if gain+inside <= bar {
		return gain + inside // it can only turn out worse than a plain room
	}
	// Only the first steps of a plan are worth the search of each way it may turn out.
	before.bar = noBar
	first, outside := before.depth <= p.exactSteps, before
	outside.shunned |= to.only()
	var stays float32
	if first {
		stays = p.value(&outside)
	} else {
		stays = p.stop(&outside, noBar).value + p.blockedWorth*float32(before.actions)
	}
	rings := o.alarm
	if before.actions == 0 {
		rings += o.laser + o.thermo
	}
	value := gain + inside + o.barrier*min(stays-inside, 0)
	switch {
	case !blind: // he need not go in if the Peek shows an alarm
		return value + rings*min(stays-inside, 0)
	case rings == 0 || !p.canRing(&before.scene, to):
		return value
	case !first:
		return value - rings*p.alarmGuess(&before, to)
	}
	before.cleared |= to.only()
	p.raise(&before.scene, to)
	return value + rings*min(p.cross(&before, to)-p.ringCost()-inside, 0)
}

// blindRisk is the expected cost of the lesser things that a face-down tile may do.
func (p *planner) blindRisk(n *node, to cell) float32 {
	o, cost := &p.odds, p.blindCost
	if n.actions > 0 {
		cost += o.laser + o.motion*p.motionToll
	}
	if p.floorOf[to] > 0 {
		cost += o.walkway * p.fallCost
	}
	if p.adjacent(to)&p.guarded != 0 {
		cost += o.foyer * p.loss(p.me, n.lost, 1, 0)
	}
	return cost
}

// alarmGuess is a quick price for an alarm in the room that he is entering.
func (p *planner) alarmGuess(n *node, c cell) float32 {
	f := p.floorOf[c]
	g := &p.guards[f]
	if n.actions > 0 || g.at != nowhere && p.steps(g.at, c) > (g.die+1)*int(p.phases[f]+1) {
		return p.alarmGuessCost
	}
	return p.loss(p.me, n.lost, 1, 0)
}

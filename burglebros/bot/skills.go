package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// lures returns where the Juicer could set off an alarm.
func (p *planner) lures(n *node) cells {
	switch me := p.active(); {
	case me.character == bb.Juicer:
		return p.adjacent(n.at) &^ p.hidden
	case me.character == bb.JuicerAdvanced && me.token && !p.view.Turn.AbilityUsed:
		return n.at.only()
	}
	return 0
}

// perches returns where the Raven could put the crow to some purpose.
func (p *planner) perches(n *node) (to cells) {
	switch p.active().character {
	case bb.Raven:
		to = n.at.only() | p.adjacent(n.at)
		to |= p.around(p.open, to)
		// Any one room of the guard's sure path slows him much as another does.
		if sure := to & p.forecast(&n.scene, p.floorOf[n.at]).sure; sure != 0 {
			g := p.guards[p.floorOf[n.at]].at
			base := g - cell(p.spot(g))
			to = (base + p.pathsOf(p.floorOf[g]).nearest(p.spot(g), sure>>base)).only()
		} else {
			to = p.adjacent(n.at)
		}
	case bb.RavenAdvanced:
		to = n.at.only()
	}
	return to &^ n.scene.crow.only()
}

// skill offers the active burglar's skill, where it is one that a plan starts with.
func (p *planner) skill(n *node, moves []bb.Move, best *choice) {
	for _, m := range moves {
		switch m.Kind {
		case bb.MoveStore:
			next := n.after(1)
			next.stored = true
			p.pursue(best, m, p.storeWorth, next)
		case bb.MoveSpot:
			p.pursue(best, m, p.spotWorth(n, best), n.after(1))
		case bb.MoveOrder:
			if step := p.obey(m.Seat); step.move.Kind == bb.MoveGo {
				p.pursue(best, m, step.value, n.after(1))
			}
		case bb.MoveSwap:
			if p.isMate(m.Seat) {
				best.offer(m, p.swapValue(n, m.Seat))
			}
		case bb.MoveCrow:
			// The advanced Raven can drop the crow in passing, where a guard's phase will end.
			if p.active().character == bb.RavenAdvanced && n.scene.crow != n.at {
				next := n.after(0)
				next.scene.crow = n.at
				p.pursue(best, m, -p.leastGain, next)
			}
		case bb.MoveLift:
			next := n.after(0)
			next.scene.alarms &^= n.at.only()
			p.aimAnew(&next.scene, p.floorOf[n.at])
			p.pursue(best, m, p.liftWorth, next)
		case bb.MoveRig:
			if p.price[p.me][0] < p.rigWorth && !p.active().holds(bb.CardBust) && n.tools == 0 {
				best.offer(m, best.value+p.rigWorth-p.price[p.me][0])
			}
		}
	}
}

func (b *board) isMate(seat heist.Seat) bool {
	return seat >= 0 && seat < b.size && seat != b.me && b.crew[seat].inside()
}

// scout returns the Hawk's best free Peek. He saves it for a tile that matters
// until his turn is about to end, and favours one that a plain Peek cannot reach.
func (p *planner) scout(moves []bb.Move, ending bool) (m bb.Move, ok bool) {
	var best choice
	for _, m := range moves {
		if c := p.cellOf[m.At]; m.Kind == bb.MoveScout && (ending || p.wanted.has(c)) {
			worth := p.sightWorth(c)
			if !p.adjacent(p.active().at).has(c) {
				worth++
			}
			best.offer(m, worth)
		}
	}
	return best.move, best.move.Kind != 0
}

// spotWorth is the gain from the Spotter's look at a deck. A patrol card is
// worth a share of what the best plan still stands to lose, if it will be drawn soon.
func (p *planner) spotWorth(n *node, best *choice) float32 {
	if p.active().character == bb.SpotterAdvanced {
		if len(p.view.NextEvents) > 0 && p.eventCost < 0 {
			return -p.leastGain
		}
		return p.spotEventWorth
	}
	f := p.floorOf[n.at]
	g, goal := &p.guards[f], n.scene.goal[f]
	if g.next != nowhere || g.at == nowhere || goal == nowhere {
		return 0
	}
	if p.steps(g.at, goal) >= g.die*int(p.phases[f]+1) {
		return p.spotLateWorth
	}
	return p.spotSoonWorth + p.spotShare*max(-best.value-p.togo[n.at], 0)
}

// bury answers the Spotter's look: it reports whether an unknown card is better.
func (p *planner) bury(n *node) bool {
	if p.active().character == bb.SpotterAdvanced {
		return len(p.view.NextEvents) > 0 && p.cardCost(p.view.NextEvents[0]) > p.unknownEventCost(p.cardCost)
	}
	q := planner{board: p.board}
	q.guards[p.floorOf[n.at]].next = nowhere
	q.prepare()
	return q.value(n) > p.value(n)
}

// obey returns the best Move that the Rook can have another make, and its gain, or else a pass.
func (p *planner) obey(seat heist.Seat) choice {
	best := choice{move: bb.Move{Kind: bb.MovePass}, value: -p.leastGain}
	if !p.isMate(seat) {
		return best
	}
	var togo route
	p.chart(seat, &togo)
	who, end := &p.crew[seat], p.floorOf[p.active().at]
	cost := func(c cell) float32 {
		return togo[c] + p.loss(seat, 0, p.sightings(&p.scene, c, end, &p.before[seat]), p.tokens(c))
	}
	for to := range (p.reach(who, who.at) & p.rooms &^ p.locked()).all() {
		if p.exposed(who, to) || p.guards[p.floorOf[to]].at == nowhere {
			continue
		}
		gain := cost(who.at) - cost(to)
		switch p.tile[to] {
		case bb.TileDeadbolt, bb.TileLaser, bb.TileMotion: // an order gets past these for nothing
		case bb.TileHidden:
			gain += p.sightWorth(to) - p.odds.alarm*p.price[seat][0]
		default:
			gain -= (p.toll(who, to) - 1) * p.orderCaution
		}
		best.offer(p.move(bb.MoveGo, to), gain)
	}
	return best
}

// swapValue values the advanced Rook's swap. The two trade their work along
// with their rooms, so only what he makes of the turn counts.
func (p *planner) swapValue(n *node, other heist.Seat) float32 {
	q := planner{board: p.board}
	q.crew[p.me].at, q.crew[other].at = p.crew[other].at, n.at
	q.prepare()
	next := n.after(1)
	next.at, next.armed = q.active().at, false
	return q.value(&next) + q.togo[next.at] - p.togo[n.at] - p.swapCost
}

package bot

import bb "example.com/heist/burglebros"

const (
	deadboltActions = 2
	climbActions    = 3
)

// reach returns where one Move can take a burglar from c this turn.
func (p *planner) reach(who *burglar, c cell) cells {
	if p.plain.has(c) {
		return p.adjacent(c)
	}
	to := p.links(who, c)
	if effects := p.view.Effects; !effects.Has(bb.CardTimeLock) {
		to |= p.stairs(c)
		if walkways := p.kind[bb.TileWalkway]; effects.Has(bb.CardGymnastics) {
			to |= p.above(c).only() & walkways
		}
	}
	return to
}

// walk offers each Move.
func (p *planner) walk(n *node, best *choice) {
	me := p.active()
	for to := range (p.reach(me, n.at) &^ n.trail &^ n.shunned).all() {
		if to == roof {
			if p.view.CanEscape && n.actions > 0 && !p.doomed(n) {
				best.offer(p.move(bb.MoveGo, roof), p.escapeWorth+p.spareWorth*float32(n.actions)-p.crewDanger(&n.scene, -1)*p.escapeCare)
			}
			continue
		}
		if value, ok := p.step(*n, to, best, 0); ok {
			best.offer(p.move(bb.MoveGo, to), value)
		}
		if n.tools != 0 && n.actions > 0 {
			p.force(n, to, best)
		}
	}
	if n.actions >= climbActions && me.character == bb.AcrobatAdvanced {
		for to := range (p.climbs(me, n.at) &^ p.occupied.when(me.holds(bb.CardGemstone))).all() {
			best.offer(p.move(bb.MoveClimb, to), p.climb(n, to))
		}
	}
}

func (p *planner) climb(n *node, to cell) float32 {
	next := n.after(climbActions)
	next.actions, next.tools = 0, 0
	return p.cross(&next, to)
}

// doomed reports whether the plan has already got the burglar caught.
func (p *planner) doomed(n *node) bool { return int(n.lost) > p.active().stealth }

// step values a Move, from its price to the end of the turn, less the cost of
// any tool that eases it. It returns false if he cannot pay.
func (p *planner) step(n node, to cell, rival *choice, cost float32) (value float32, ok bool) {
	me, price := p.active(), int8(1)
	if me.character == bb.Acrobat && p.guarded.has(to) {
		price = 0
	}
	if me.holds(bb.CardGemstone) && p.occupied.has(to) {
		price++
	}
	barred := !n.cleared.has(to) && !p.descends(n.at, to)
	if barred && p.working(bb.TileDeadbolt).has(to) && !(p.occupied | p.guarded).has(to) {
		price += deadboltActions
	}
	locked := barred && p.locked().has(to)
	if locked {
		price = max(price, 1)
	}
	// One free Move may not follow another, or the Acrobat could tumble between two guards for ever.
	if price > n.actions || price == 0 && n.debt {
		return 0, false
	}
	n.beat(rival, -cost)
	n.spend(price)
	n.depth++
	n.peeked = nowhere
	n.trail |= n.at.only()
	switch {
	case locked:
		return p.tryKeypad(&n, to) - cost, true
	case p.hidden.has(to) && !n.cleared.has(to):
		return p.venture(&n, to) - cost, true
	}
	return p.cross(&n, to) - cost, true
}

func (b *board) descends(from, to cell) bool {
	return b.tile[from] == bb.TileWalkway && to == b.below(from)
}

func (p *planner) tryKeypad(n *node, to cell) float32 {
	dice := 1 + int(n.failures) + int(p.view.Rooms[to].Failures)
	if p.active().character == bb.Peterman {
		dice++
	}
	opens := p.cracking.opens[min(dice, maxDice+1)][1]
	n.stir()
	n.bar = noBar
	outside := *n
	outside.failures++
	n.cleared |= to.only()
	return opens*p.cross(n, to) + (1-opens)*p.value(&outside)
}

// cross values the rest of a Move that is paid for and past any barrier.
func (p *planner) cross(n *node, to cell) float32 {
	from := n.at
	if n.pacing {
		for _, step := range p.view.Turn.Trail {
			if p.cellOf[step.At] == to {
				n.spent = int8(clamp(step.Spent, maxActions))
			}
		}
	}
	armed := n.armed
	n.at, n.armed, n.debt = to, false, false
	switch {
	case p.descends(from, to):
		return p.settle(n)
	case armed && p.senses(n, from):
		return p.evade(n, from, true).value
	}
	return p.enter(n)
}

// senses reports whether a Fingerprint, Laser or Motion tile would catch the active burglar.
func (p *planner) senses(n *node, c cell) bool {
	me, hacker := p.active(), p.playing(bb.Hacker)
	return p.tile[c].Computer() != bb.TileHidden && p.canRing(&n.scene, c) && !(p.disabled | n.cleared).has(c) &&
		!(hacker == p.me || hacker >= 0 && p.crew[hacker].at == c) && !(p.tile[c] == bb.TileLaser && me.holds(bb.CardMirror))
}

// evade picks what to do about such a tile's alarm. If he is leaving it, the
// room that he goes to has yet to take effect.
func (p *planner) evade(n *node, c cell, leaving bool) (best choice) {
	offer := func(kind bb.MoveKind, next *node, cost float32) {
		next.beat(&best, -cost)
		if leaving {
			best.offer(bb.Move{Kind: kind}, p.enter(next)-cost)
		} else {
			best.offer(bb.Move{Kind: kind}, p.settle(next)-cost)
		}
	}
	next := *n
	next.stir()
	switch kind := sensor(p.tile[c]); {
	case n.hacks[kind] > 0:
		next.hacks[kind]--
		offer(bb.MoveCancel, &next, p.hackCost)
	case n.stored:
		next.stored = false
		offer(bb.MoveCancelStored, &next, p.hackCost)
	}
	if p.tile[c] == bb.TileLaser && n.actions > 0 {
		next = *n
		next.spend(1)
		offer(bb.MovePay, &next, 0)
	}
	next = *n
	next.stir()
	p.raise(&next.scene, c)
	offer(bb.MoveTrip, &next, p.ringCost())
	return best
}

// enter values the effect of the room that he has come into, and all that follows.
func (p *planner) enter(n *node) (value float32) {
	c, me := n.at, p.active()
	if (p.disabled | n.cleared).has(c) {
		return p.settle(n)
	}
	trips := false
	switch p.tile[c] {
	case bb.TileFingerprint, bb.TileLaser:
		if p.senses(n, c) {
			return p.evade(n, c, false).value
		}
	case bb.TileMotion:
		n.armed = true
	case bb.TileCamera:
		trips = !n.invisible && p.working(bb.TileCamera)&p.guarded != 0 && !p.view.Effects.Has(bb.CardVideoLoop)
	case bb.TileDetector:
		trips = me.cards != 0
	case bb.TileThermo:
		trips = me.holds(bb.CardIsotope)
	}
	if trips && p.raise(&n.scene, c) {
		n.stir()
		value = -p.ringCost()
		n.bar -= value
	}
	return value + p.settle(n)
}

// settle values what he finds in the room and who sees him there, and all that follows.
func (p *planner) settle(n *node) (value float32) {
	c, me := n.at, p.active()
	if prizes := p.fetches(me) | p.tools; prizes.has(c) && !n.seen.has(c) {
		n.seen |= c.only()
		n.stir()
		value = p.prizeWorth + p.spareWorth*float32(n.actions)
	}
	switch {
	case p.guards[p.floorOf[c]].at == nowhere:
		// Nothing more can be planned until the guard has woken, but actions in hand will dodge him.
		dodged := min(float32(n.actions)*p.dodgeShare, 1)
		n.spend(n.actions)
		return value + p.stop(n, noBar).value + dodged*(p.part(n).cost+p.wakeWorth)
	case me.character == bb.Acrobat && p.guarded.has(c):
		n.debt = true
	case p.exposed(me, c) && !n.invisible:
		value -= p.see(n)
	}
	n.bar -= value
	return value + p.value(n)
}

// exposed reports whether a guard would see a burglar come into a room.
func (b *board) exposed(who *burglar, c cell) bool {
	if tile := b.tile[c]; tile != bb.TileFoyer && tile != bb.TileAtrium && !who.holds(bb.CardTiara) {
		return b.guarded.has(c)
	}
	return (b.watchers(c)|b.adjacent(c).when(who.holds(bb.CardTiara)))&b.guarded != 0
}

package bot

import bb "example.com/heist/burglebros"

// parting is the best way to end the turn in a room: its cost, and the move,
// which is either the end itself or a free act that comes just before it.
type parting struct {
	cost float32
	move bb.Move
}

// partingsKept is a power of two.
const partingsKept = 64

type keptParting struct {
	scene      scene
	at         cell
	lost       int8
	tools      bb.Cards
	drawsEvent bool
	parting
}

// part returns the best way to end the turn, from the cache if it can.
func (p *planner) part(n *node) parting {
	s := &n.scene
	hash := (uint64(s.alarms)*0x9e3779b97f4a7c15>>58 + uint64(n.at) + 32*uint64(s.faster+uint8(n.lost))) % partingsKept
	kept := &p.partings[hash]
	if kept.move.Kind == 0 || kept.at != n.at || kept.scene != *s || kept.lost != n.lost || kept.tools != n.tools || kept.drawsEvent != n.drawsEvent {
		*kept = keptParting{*s, n.at, n.lost, n.tools, n.drawsEvent, p.bestParting(n)}
	}
	return kept.parting
}

// bestParting tries each free act that can turn a guard away, stop him or hide from him.
func (p *planner) bestParting(n *node) parting {
	best := parting{p.linger(n, n.scene, 0), bb.Move{Kind: bb.MoveEnd}}
	// try keeps an act only for a clear gain, so that free acts cannot go on for ever.
	try := func(m bb.Move, price float32, s scene, smoke float32) {
		price += p.leastGain
		if price < best.cost {
			if cost := price + p.linger(n, s, smoke); cost < best.cost {
				best = parting{cost, m}
			}
		}
	}
	f, me := p.floorOf[n.at], p.active()
	if g := p.guards[f].at; g == nowhere {
		return best
	} else if s := n.scene; n.tools.Has(bb.CardDonuts) && s.donuts>>f&1 == 0 {
		s.donuts |= 1 << f
		try(p.use(bb.CardDonuts, g), p.keep(bb.CardDonuts), s, 0)
	}
	if n.tools.Has(bb.CardSmokeBomb) {
		try(p.use(bb.CardSmokeBomb, nowhere), p.keep(bb.CardSmokeBomb), n.scene, smokeTokens)
	}
	if s := n.scene; n.tools.Has(bb.CardEMP) && (s.alarms != 0 || p.tile[n.at] == bb.TileThermo) {
		s.alarms, s.hushed = 0, true
		try(p.use(bb.CardEMP, nowhere), p.keep(bb.CardEMP), s, 0)
	}
	for c := range p.lures(n).all() {
		if s := n.scene; p.raise(&s, c) {
			try(p.move(bb.MoveAlarm, c), p.lureCost+p.shyness, s, 0)
		}
	}
	if s := n.scene; me.character == bb.JuicerAdvanced && !me.token && !p.view.Turn.AbilityUsed && s.alarms.has(n.at) {
		s.alarms &^= n.at.only()
		p.aimAnew(&s, f)
		try(bb.Move{Kind: bb.MoveLift}, 0, s, 0)
	}
	for c := range p.perches(n).all() {
		s := n.scene
		s.crow = c
		try(p.move(bb.MoveCrow, c), 0, s, 0)
	}
	return best
}

// linger is the danger of ending where the node stands, in the given scene.
func (p *planner) linger(n *node, s scene, smoke float32) (cost float32) {
	if p.working(bb.TileThermo).has(n.at) && p.raise(&s, n.at) {
		cost = p.ringCost()
	}
	danger := p.danger(&s, n.at, n.lost, smoke)
	if n.drawsEvent {
		danger = max(danger+p.eventTrust*p.eventDanger(n, &s, smoke, danger), 0)
	}
	return cost + danger
}

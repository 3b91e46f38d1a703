package bot

import bb "example.com/heist/burglebros"

const (
	// busyTurn is the spent actions that avoid an event.
	busyTurn = 3
	// maxNodes bounds one decision's search. Past it, plans are cut short.
	maxNodes = 6000
	// noBar asks a search for the exact value.
	noBar = -1e9
)

// planner holds all that one decision works out from its board.
type planner struct {
	board
	work
	odds   tileOdds
	togo   route
	plain  cells // rooms from which a Move leads only to the adjacent ones
	futile cells // rooms that it is no use to end in
	// price is the cost of each burglar's next losses of stealth.
	price [maxCrew][pricedLosses]float32
	// eventCost is the cost of drawing an event, and eventPrice that of a sighting which one causes.
	eventCost, eventPrice float32
	// phases counts the phases that the others give each guard in a round, and
	// before those of them that come before each one's own turn.
	phases   [maxFloors]int8
	before   [maxCrew][maxFloors]int8
	occupied cells // by the others
	nodes    int

	altered       [maxFloors]*paths
	outlooks      [forecastsKept]outlook
	forecasts     [forecastsKept]forecast
	forecastsMade int
	kept          map[nudgedOutlook]*forecast
	nudge         nudge // what the event that is being weighed does
	partings      [partingsKept]keptParting
}

// prepare works out all that does not depend on the plan.
func (p *planner) prepare() {
	p.plain = p.rooms &^ p.junctions() &^ p.around(p.unwalled, p.kind[bb.TileSecretDoor]) &^ (p.kind[bb.TileWalkway] >> p.area)
	p.countPhases()
	p.priceStealth()
	p.surveyWork()
	p.assignPosts()
	if p.chart(p.me, &p.togo) {
		p.futile = p.retreats()
	}
	p.odds, p.eventCost = p.tileOdds(), p.priceEvent()
}

// node is the turn after some steps of a plan.
type node struct {
	scene scene
	// bar is the value that the rest of the plan must beat to matter. Below it,
	// a search may give up and return any value that is no higher than bar.
	bar   float32
	tools bb.Cards // those that the plan may still use
	// seen is the tiles that the plan has turned up, and cleared the rooms whose
	// barrier, alarm or prize it has dealt with. It has found shunned too bad to enter.
	seen, cleared, shunned cells
	// trail is the rooms left since anything else happened. Going back is pointless.
	trail cells
	at    cell
	// peeked is the last step's Peek. Peeks in a row are tried in one order only.
	peeked                cell
	actions, spent, depth int8
	lost, failures        int8
	// safe is the one safe that a plan works on, with the dice and rolls that it has given it.
	safe                   cell
	added, rolls           int8
	hacks                  [3]int8
	stored                 bool // the advanced Hacker has a token
	armed, debt, invisible bool
	// pacing is true while the view's own trail still stands (TURN-4).
	pacing bool
	// finished is true once the plan has opened a safe, so that the route is out of date.
	finished bool
	// drawsEvent is true, for a bot that weighs events, while an ending with one is valued.
	drawsEvent bool
}

// root returns the turn as it stands.
func (p *planner) root() node {
	turn, me := &p.view.Turn, p.active()
	n := node{
		scene: p.scene, bar: noBar, at: me.at, peeked: nowhere, safe: nowhere, hacks: p.hacks, pacing: true,
		actions: int8(clamp(turn.Actions, maxActions)), spent: int8(clamp(turn.Spent, maxActions)),
		armed: turn.Armed, debt: turn.Debt, invisible: turn.Invisible,
	}
	if hacker := p.playing(bb.HackerAdvanced); hacker >= 0 {
		n.stored = p.crew[hacker].token
	}
	if turn.Stage > bb.StageKitty {
		n.actions, n.spent = 0, maxActions
	} else if !me.holds(bb.CardBust) {
		n.tools = me.cards & bb.AllTools
	}
	return n
}

// after returns the node after a step that costs some actions and changes something.
func (n *node) after(actions int8) node {
	next := *n
	next.spend(actions)
	next.depth++
	next.peeked = nowhere
	next.stir()
	return next
}

func (n *node) spend(actions int8) {
	n.actions -= actions
	n.spent += actions
}

// stir notes that more than the burglar's place has changed.
func (n *node) stir() { n.trail, n.pacing = 0, false }

// choice is the best of the moves offered to it. Values are in actions gained.
type choice struct {
	move  bb.Move
	value float32
}

func (c *choice) offer(m bb.Move, value float32) {
	if value > c.value || c.move.Kind == 0 {
		c.move, c.value = m, value
	}
}

func (b *building) move(kind bb.MoveKind, c cell) bb.Move {
	return bb.Move{Kind: kind, At: b.roomOf[c]}
}

func (b *building) use(tool bb.Card, c cell) bb.Move {
	return bb.Move{Kind: bb.MoveUse, Card: tool, At: b.roomOf[c]}
}

// pursue offers a move that gains something and leads to a node.
func (p *planner) pursue(best *choice, m bb.Move, gain float32, next node) {
	next.beat(best, gain)
	best.offer(m, gain+p.value(&next))
}

// beat raises the bar of a node that is reached with some gain to the best of its rivals.
func (n *node) beat(best *choice, gain float32) {
	if best.move.Kind != 0 {
		n.bar = max(n.bar, best.value)
	}
	n.bar -= gain
}

func (p *planner) value(n *node) float32 { return p.search(n).value }

// search returns the first move of the best plan for the rest of the turn.
func (p *planner) search(n *node) (best choice) {
	p.nodes++
	hopeless := n.tools == 0 && !n.finished && !p.view.CanEscape && p.mostPerAction*float32(n.actions+1)-p.togo[n.at] < n.bar
	if hopeless || p.nodes > maxNodes && n.depth > 0 {
		return p.stop(n, n.bar)
	}
	if n.actions > 0 {
		if !n.finished {
			p.peek(n, &best)
			p.workSafe(n, &best)
		}
		p.hack(n, &best)
	}
	if n.actions > 0 || p.active().character == bb.Acrobat && p.view.Turn.Stage == bb.StageActions {
		p.walk(n, &best)
	}
	if best.move.Kind == 0 {
		best = p.stop(n, n.bar)
	} else if end := p.stop(n, max(n.bar, best.value)); end.value >= best.value {
		best = end
	}
	if n.tools != 0 {
		p.extendTurn(n, &best)
	}
	return best
}

// stop values ending the turn at a node. The forecast is the dear part, so it
// is left out if the value would be under the bar even with no danger.
func (p *planner) stop(n *node, bar float32) choice {
	var value float32
	spent := n.spent
	if n.finished {
		spent += n.actions
	} else {
		value -= p.togo[n.at]
		if p.futile.has(n.at) {
			value -= p.retreatShare * p.price[p.me][0]
		}
		if unseen := p.wanted & p.floor[p.post[p.me]] &^ n.seen; unseen != 0 {
			near := p.adjacent(n.at)
			value += p.frontierWorth*float32((near&unseen).len()) + p.horizonWorth*float32((p.around(p.open, near)&unseen).len())
		}
		// What a plan turns up will give the actions that it leaves a use.
		if n.seen&p.wanted != 0 {
			value += p.spareWorth * float32(n.actions)
			spent += n.actions
		}
	}
	drawsEvent := spent < busyTurn || spent == busyTurn && p.active().holds(bb.CardStamp)
	if drawsEvent {
		value -= p.eventCost
	}
	if value < bar {
		return choice{bb.Move{Kind: bb.MoveEnd}, value}
	}
	if n.debt {
		owing := *n
		value -= p.see(&owing)
		n = &owing
	}
	n.drawsEvent = drawsEvent && p.weighsEvents
	end := p.part(n)
	n.drawsEvent = false
	return choice{end.move, value - end.cost}
}

// see charges the active burglar for being seen where he stands.
func (p *planner) see(n *node) float32 {
	n.stir()
	tokens := p.tokens(n.at)
	cost := p.loss(p.me, n.lost, 1, tokens)
	if tokens == 0 {
		n.lost++
	}
	if p.doomed(n) {
		cost *= p.certainCapture
	}
	return cost
}

// sightWorth is the gain from turning up a tile.
func (p *planner) sightWorth(c cell) float32 {
	switch {
	case p.digits.has(c):
		return p.digitWorth * p.duty(c)
	case p.wanted.has(c):
		return p.searchWorth * p.duty(c)
	}
	return p.idleSightWorth
}

func (p *planner) peek(n *node, best *choice) {
	near := p.adjacent(n.at) | p.stairs(n.at)
	if p.tile[n.at] == bb.TileAtrium {
		near |= p.vertical(n.at)
	}
	for c := range (near & p.hidden &^ n.seen).all() {
		if n.peeked != nowhere && c < n.peeked {
			continue
		}
		next := n.after(1)
		next.seen |= c.only()
		next.peeked = c
		p.pursue(best, p.move(bb.MovePeek, c), p.sightWorth(c)+p.soonerWorth*float32(n.actions), next)
	}
}

func (p *planner) hack(n *node, best *choice) {
	tile := p.tile[n.at]
	if !isComputer(tile) {
		return
	}
	if kind := tile - bb.TileFingerprintComputer; n.hacks[kind] < maxHacks {
		next := n.after(1)
		next.hacks[kind]++
		p.pursue(best, bb.Move{Kind: bb.MoveHack}, p.hackWorth(tile, n.hacks[kind]), next)
	}
}

// hackWorth is the gain from one more token on a Computer that has some.
func (p *planner) hackWorth(computer bb.Tile, tokens int8) float32 {
	worth := p.hackGain
	if computer == bb.TileLaserComputer {
		worth /= 2 // an action gets past a Laser as well
	}
	if p.active().character == bb.Hacker {
		worth /= 2
	}
	return worth / float32(1+tokens)
}

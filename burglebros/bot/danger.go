package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// pricedLosses is how many losses of stealth in a row each have their own price.
const pricedLosses = 4

// ampleStealth is the amount past which each token is worth less than the last.
const ampleStealth = 4

// usualDie is the speed of guard that the weights are stated for.
const usualDie = 4

// priceStealth sets what each burglar's next losses cost, in actions.
//
// The sightings still to come are taken as a Poisson count, so a loss costs the
// chance that it was the one too many. Time is priced by the same chances, for
// the whole crew. So a rich burglar spends stealth to hurry a poor one out.
func (p *planner) priceStealth() {
	expected := sightingsBase + sightingsPerSafe*float32(clamp(p.view.SafesLeft, maxFloors))
	var exactly, atMost [maxStealth + 1]float32
	exactly[0], atMost[0] = 1, 1
	for n := 1; n <= maxStealth; n++ {
		exactly[n] = exactly[n-1] * expected / float32(n)
		atMost[n] = atMost[n-1] + exactly[n]
	}
	var hazard, playing, pace float32
	for seat := range p.size {
		if who := &p.crew[seat]; who.at != roof {
			hazard += exactly[who.stealth]/atMost[who.stealth] + hazardFloor
			playing++
			pace += float32(p.guards[max(p.floorOf[who.at], 0)].die)
		}
	}
	// The faster their guards, the more a lost turn costs them.
	scale := stealthPrice * playing / hazard / max(1+hastePerDie*(pace/playing-usualDie), leastHaste)
	for seat := range p.size {
		stealth, price := p.crew[seat].stealth, float32(0)
		care := hazardFloor * ampleStealth / float32(max(stealth, ampleStealth))
		for lost := range pricedLosses {
			if lost <= stealth {
				price = max(price, scale*(exactly[stealth-lost]/atMost[stealth]+care))
			}
			if lost == stealth {
				price *= capturePrice
			}
			p.price[seat][lost] = price
		}
	}
}

// loss returns the cost of a burglar's being seen so many times in a room that
// has so many tokens, after he has lost some stealth already.
func (p *planner) loss(seat heist.Seat, lost int8, seen, tokens float32) float32 {
	cost := min(seen, tokens) * tokenPrice * stealthPrice
	for seen -= tokens; seen > 0; seen-- {
		cost += min(seen, 1) * p.price[seat][min(lost, pricedLosses-1)]
		lost++
	}
	return cost
}

// countPhases works out how many phases the others will give each guard,
// supposing that they stay on their floors.
func (p *planner) countPhases() {
	for i := heist.Seat(1); i < p.size; i++ {
		seat := (p.me + i) % p.size
		p.before[seat] = p.phases
		switch who := &p.crew[seat]; {
		case who.inside():
			p.phases[p.floorOf[who.at]]++
			p.occupied |= who.at.only()
		case who.at == nowhere:
			p.phases[0]++
		}
	}
}

// sightings returns how often a burglar in c is expected to be seen, if the
// active one ends on a floor and the others give the guards these phases.
func (p *planner) sightings(s *scene, c cell, end int8, phases *[maxFloors]int8) (seen float32) {
	for from := range p.watchers(c).all() {
		f := p.floorOf[from]
		n := phases[f]
		if f == end {
			n++
		}
		if n > 0 {
			seen += p.forecast(s, f).visits[n-1][p.spot(from)]
		}
	}
	return seen
}

// crewDanger is the cost of what the others will lose before their turns.
func (p *planner) crewDanger(s *scene, end int8) (cost float32) {
	for seat := range p.size {
		if who := &p.crew[seat]; seat != p.me && who.inside() {
			cost += p.loss(seat, 0, p.sightings(s, who.at, end, &p.before[seat]), p.tokens(who.at))
		}
	}
	return cost
}

// danger is the cost to the whole crew of the active burglar's ending in c,
// with some stealth tokens more than the room has now.
func (p *planner) danger(s *scene, c cell, lost int8, smoke float32) float32 {
	f, spot := p.floorOf[c], p.spot(c)
	seen := p.sightings(s, c, f, &p.phases)
	ahead := p.forecast(s, f)
	seen += corneredShare*ahead.cornered[spot] + chasedShare*ahead.chased[spot]
	if p.hidden.has(c) {
		for beside := range p.adjacent(c).all() {
			seen += p.odds.foyer * ahead.visits[p.phases[f]][p.spot(beside)]
		}
	}
	if cameras := p.working(bb.TileCamera); cameras.has(c) && !s.hushed {
		// A guard who steps onto another Camera turns straight toward this one.
		for other := range (cameras & p.floor[f] &^ c.only()).all() {
			seen += cameraShare * ahead.visits[p.phases[f]][p.spot(other)]
		}
	}
	return p.loss(p.me, lost, seen, p.tokens(c)+smoke) + p.crewDanger(s, f)
}

// raise sets off an alarm in the scene, if one can arise there.
func (p *planner) raise(s *scene, c cell) bool {
	if !p.canRing(s, c) {
		return false
	}
	s.alarms |= c.only()
	f := p.floorOf[c]
	if p.newestAlarm {
		s.goal[f] = c
	} else {
		p.aimAnew(s, f)
	}
	return true
}

func (p *planner) canRing(s *scene, c cell) bool { return !s.hushed && !(s.alarms | p.guarded).has(c) }

// aimAnew leaves the guard standing on his destination, so that his forecast
// starts by choosing the next one.
func (p *planner) aimAnew(s *scene, f int8) { s.goal[f] = p.guards[f].at }

// parting is the best way to end the turn in a room: its cost, and the move,
// which is either the end itself or a free act that comes just before it.
type parting struct {
	cost float32
	move bb.Move
}

// partingsKept is a power of two.
const partingsKept = 64

type keptParting struct {
	scene scene
	at    cell
	lost  int8
	tools bb.Cards
	parting
}

// part returns the best way to end the turn, from the cache if it can.
func (p *planner) part(n *node) parting {
	s := &n.scene
	hash := (uint64(s.alarms)*0x9e3779b97f4a7c15>>58 + uint64(n.at) + 32*uint64(s.faster+uint8(n.lost))) % partingsKept
	kept := &p.partings[hash]
	if kept.move.Kind == 0 || kept.at != n.at || kept.scene != *s || kept.lost != n.lost || kept.tools != n.tools {
		*kept = keptParting{*s, n.at, n.lost, n.tools, p.bestParting(n)}
	}
	return kept.parting
}

// bestParting tries each free act that can turn a guard away, stop him or hide from him.
func (p *planner) bestParting(n *node) parting {
	best := parting{p.linger(n, n.scene, 0), bb.Move{Kind: bb.MoveEnd}}
	// try keeps an act only for a clear gain, so that free acts cannot go on for ever.
	try := func(m bb.Move, price float32, s scene, smoke float32) {
		if price += leastGain; price < best.cost {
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
			try(p.move(bb.MoveAlarm, c), lureCost, s, 0)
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
		cost = alarmCost
	}
	return cost + p.danger(&s, n.at, n.lost, smoke)
}

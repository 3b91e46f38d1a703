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
	expected := p.sightingsBase + p.sightingsPerSafe*float32(clamp(p.view.SafesLeft, maxFloors))
	var exactly, atMost [maxStealth + 1]float32
	exactly[0], atMost[0] = 1, 1
	for n := 1; n <= maxStealth; n++ {
		exactly[n] = exactly[n-1] * expected / float32(n)
		atMost[n] = atMost[n-1] + exactly[n]
	}
	var hazard, playing, pace float32
	for seat := range p.size {
		if who := &p.crew[seat]; who.at != roof {
			hazard += exactly[who.stealth]/atMost[who.stealth] + p.hazardFloor
			playing++
			pace += float32(p.guards[max(p.floorOf[who.at], 0)].die)
		}
	}
	// The faster their guards, the more a lost turn costs them.
	scale := p.stealthPrice * playing / hazard / max(1+p.hastePerDie*(pace/playing-usualDie), p.leastHaste)
	if p.restless() {
		scale *= restlessShare
	}
	for seat := range p.size {
		stealth, price := p.crew[seat].stealth, float32(0)
		care := p.hazardFloor * ampleStealth / float32(max(stealth, ampleStealth))
		for lost := range pricedLosses {
			if lost <= stealth {
				price = max(price, scale*(exactly[stealth-lost]/atMost[stealth]+care))
			}
			if lost == stealth {
				price *= p.capturePrice
			}
			p.price[seat][lost] = price
		}
	}
}

// A restless burglar prices stealth at restlessShare, while his floor's patrol deck has at most restlessCards.
const (
	restlessShare = 0.2
	restlessCards = 3
)

// restless reports whether it is time to take a risk. Once every guard is at
// full speed, a poor crew finds each way to its last tiles too dangerous, and
// could wait for ever. The patrol deck serves as a clock, so that the mood lasts
// for whole turns in a bot that keeps nothing between calls.
func (p *planner) restless() bool {
	for _, g := range p.guards[:p.floors] {
		if g.die < maxDice {
			return false
		}
	}
	f := p.floorOf[p.active().at]
	return p.view.SafesLeft > 0 && p.hidden&p.floor[f] != 0 && p.view.Floors[f].PatrolLeft <= restlessCards
}

// loss returns the cost of a burglar's being seen so many times in a room that
// has so many tokens, after he has lost some stealth already.
func (p *planner) loss(seat heist.Seat, lost int8, seen, tokens float32) float32 {
	cost := min(seen, tokens) * p.tokenPrice * p.stealthPrice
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
	seen += p.corneredShare*ahead.cornered[spot] + p.chasedShare*ahead.chased[spot]
	if p.hidden.has(c) {
		for beside := range p.adjacent(c).all() {
			seen += p.odds.foyer * ahead.visits[p.phases[f]][p.spot(beside)]
		}
	}
	if cameras := p.working(bb.TileCamera); cameras.has(c) && !s.hushed {
		// A guard who steps onto another Camera turns straight toward this one.
		for other := range (cameras & p.floor[f] &^ c.only()).all() {
			seen += p.cameraShare * ahead.visits[p.phases[f]][p.spot(other)]
		}
	}
	return p.loss(p.me, lost, seen, p.tokens(c)+smoke) + p.crewDanger(s, f)
}

// drawShyness is the bot's only use of chance. A crew can keep a guard running
// between two alarms for ever, with no card drawn and no work done. So while an
// alarm rings, the next costs a random amount: mostly next to nothing, but now
// and then enough to break the cycle.
func (p *planner) drawShyness(r *heist.Rand) {
	if r != nil && p.scene.alarms&p.floor[p.floorOf[p.active().at]] != 0 {
		p.shyness = p.mostShyness * p.price[p.me][0] / float32(1+r.IntN(shynessOdds))
	}
}

// ringCost is the cost of setting off an alarm, beyond what the forecast shows.
func (p *planner) ringCost() float32 { return p.alarmCost + p.shyness }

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

package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// far is the distance to what cannot be reached.
const far = 99

// work is what is left to do in the building.
type work struct {
	// wanted is the face-down tiles that must be seen, and digits those of them
	// that are part of a combination.
	wanted, digits cells
	shut           cells // face-up safes
	loot, bars     cells // loose loot that anyone can take, and loose Gold Bars
	tools          cells // loose tools, and Laboratories that still have theirs
	// travel is each burglar's distance to each floor.
	travel [maxCrew][maxFloors]int8
	// post is the floor that each burglar is to work or wait on.
	post [maxCrew]int8
}

// exits returns the rooms from which stairs lead to the roof.
func (b *board) exits() cells { return b.flights() & b.floor[b.floors-1] }

// start returns where a burglar's next turn starts.
func (b *board) start(seat heist.Seat) cell {
	if at := b.crew[seat].at; at != nowhere {
		return at
	}
	return b.cellOf[b.view.Entrance]
}

func (p *planner) surveyWork() {
	p.shut = p.kind[bb.TileSafe] &^ p.opened
	for safe := range p.shut.all() {
		p.digits |= p.combination(safe) & p.hidden
	}
	p.tools = p.kind[bb.TileLaboratory] &^ p.opened
	for _, loose := range p.view.Loose {
		switch here := p.cellOf[loose.Room].only() & p.rooms; {
		case loose.Card == bb.CardGoldBar:
			p.bars |= here
		case bb.AllLoot.Has(loose.Card):
			p.loot |= here
		default:
			p.tools |= here
		}
	}
	for seat := range p.size {
		p.measureTravel(seat)
	}
	p.wanted = p.digits
	// Fort Knox has a spare safe, which may be on a floor that already shows one.
	spare := p.view.SafesLeft - p.shut.len()
	for _, floor := range p.floor[:p.floors] {
		if floor&p.kind[bb.TileSafe] == 0 {
			spare--
		}
	}
	for f, floor := range p.floor[:p.floors] {
		if floor&p.kind[bb.TileSafe] == 0 || spare > 0 || p.needsStairs(f) {
			p.wanted |= floor & p.hidden
		}
	}
}

// measureTravel counts a burglar's steps to each floor.
func (p *planner) measureTravel(seat heist.Seat) {
	who, travel := &p.crew[seat], &p.travel[seat]
	*travel = [maxFloors]int8{far, far, far}
	ring := p.start(seat).only() & p.rooms
	special := p.junctions()
	if who.character == bb.AcrobatAdvanced {
		special = p.rooms
	}
	for seen, steps := ring, int8(0); ring != 0; steps++ {
		for f, floor := range p.floor {
			if ring&floor != 0 {
				travel[f] = min(travel[f], steps)
			}
		}
		next := p.around(p.open, ring)
		for c := range (ring & special).all() {
			next |= p.links(who, c) | p.stairs(c) | p.climbs(who, c)
		}
		ring = next & p.rooms &^ seen
		seen |= ring
	}
}

// needsStairs reports whether somebody lacks a way up from a floor.
func (p *planner) needsStairs(f int) bool {
	if f == p.floors-1 {
		return p.exits() == 0
	}
	for seat := range p.size {
		if p.crew[seat].at != roof && p.travel[seat][f+1] == far {
			return true
		}
	}
	return false
}

// fetches returns the loose loot that a burglar can take.
func (p *planner) fetches(who *burglar) cells {
	return p.loot | p.bars.when(!who.holds(bb.CardGoldBar))
}

// keyholder returns who has the Keycard, or -1.
func (b *board) keyholder() heist.Seat {
	for seat := range b.size {
		if b.crew[seat].holds(bb.CardKeycard) {
			return seat
		}
	}
	return -1
}

// duty scales the worth of work in a room, so that work on the way does not
// keep the active burglar from his post.
func (p *planner) duty(c cell) float32 {
	if p.floorOf[c] != p.post[p.me] {
		return offPostShare
	}
	return 1
}

// assignPosts tries every way to share the floors among the crew. A guard moves
// once for each burglar on his floor, so they keep apart where they can.
func (p *planner) assignPosts() {
	if p.view.CanEscape && p.exits() != 0 {
		for seat := range p.post {
			p.post[seat] = int8(p.floors - 1)
		}
		return
	}
	// needs lists, for each floor, who could do each of its kinds of work.
	var needs [maxFloors][3]heist.Seats
	var playing heist.Seats
	key := p.keyholder()
	for seat := range p.size {
		who := &p.crew[seat]
		if who.at == roof {
			continue
		}
		playing = playing.With(seat)
		for f, floor := range p.floor {
			for kind, able := range [...]bool{p.wanted&floor != 0, p.shut&floor != 0 && (key < 0 || key == seat), p.fetches(who)&floor != 0} {
				if able {
					needs[f][kind] = needs[f][kind].With(seat)
				}
			}
		}
	}
	least := float32(1e9)
	for post := ([maxCrew]int8{}); ; {
		if cost := p.postCost(&post, playing, &needs); cost < least {
			least, p.post = cost, post
		}
		seat := heist.Seat(0)
		for ; seat < p.size && int(post[seat]) == p.floors-1; seat++ {
			post[seat] = 0
		}
		if seat == p.size {
			return
		}
		post[seat]++
	}
}

func (p *planner) postCost(post *[maxCrew]int8, playing heist.Seats, needs *[maxFloors][3]heist.Seats) (cost float32) {
	var there [maxFloors]heist.Seats
	for seat := range playing.All() {
		f := post[seat]
		if p.travel[seat][f] == far {
			return 1e9
		}
		there[f] = there[f].With(seat)
		cost += travelCost*float32(p.travel[seat][f]) - heightWorth*float32(f) + fastGuardCost*float32(p.guards[f].die)
	}
	neglect := neglectCost
	for f := p.floors - 1; f >= 0; f-- {
		var workers heist.Seats
		missed := false
		for _, able := range needs[f] {
			workers |= able & there[f]
			missed = missed || able != 0 && able&there[f] == 0
		}
		if missed {
			cost += neglect
		}
		neglect *= 2
		if n := float32(there[f].Len()); n > 1 {
			cost += crowdCost * n * (n - 1) / 2 * (1 + crowdPerDie*float32(p.guards[f].die-3))
		}
		cost -= helpWorth * float32(workers.Len())
	}
	return cost
}

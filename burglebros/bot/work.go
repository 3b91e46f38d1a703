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
		switch here := p.cellOf[loose.At].only() & p.rooms; {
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
	unreached := p.rooms // the rooms of the floors that he has yet to get to
	for seen, steps := ring, int8(0); ring != 0 && unreached != 0; steps++ {
		for f, floor := range p.floor {
			if ring&floor&unreached != 0 {
				travel[f] = steps
				unreached &^= floor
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

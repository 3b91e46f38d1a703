package bot

import "example.com/heist/heist"

// duty scales the worth of work in a room, so that work on the way does not
// keep the active burglar from his post.
func (p *planner) duty(c cell) float32 {
	if p.floorOf[c] != p.post[p.me] {
		return p.offPostShare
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
		cost += p.travelCost*float32(p.travel[seat][f]) - p.heightWorth*float32(f) + p.fastGuardCost*float32(p.guards[f].die)
	}
	neglect := p.neglectCost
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
			cost += p.crowdCost * n * (n - 1) / 2 * (1 + p.crowdPerDie*float32(p.guards[f].die-3))
		}
		cost -= p.helpWorth * float32(workers.Len())
	}
	return cost
}

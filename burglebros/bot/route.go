package bot

import (
	"example.com/heist/heist"

	bb "example.com/heist/burglebros"
)

// route holds, for each room, the actions that it takes a burglar to get from
// there to his work.
type route [cellCount]float32

// chart fills in a burglar's route, and reports whether he has any work.
func (p *planner) chart(seat heist.Seat, togo *route) (busy bool) {
	for c := range togo {
		togo[c] = far
	}
	pending, busy := p.markTargets(seat, togo)
	who := &p.crew[seat]
	// from holds the ways into each room that are not a plain step.
	var from [cellCount]cells
	for c := range (p.junctions() | p.around(p.unwalled, p.kind[bb.TileSecretDoor])&p.rooms).all() {
		for to := p.links(who, c) | p.stairs(c); to != 0; to &= to - 1 {
			from[to.first()] |= c.only()
		}
	}
	var toll [cellCount]float32
	for pending != 0 {
		round := pending
		pending = 0
		for to := range round.all() {
			if toll[to] == 0 {
				toll[to] = p.toll(who, to)
			}
			cost := togo[to] + toll[to]
			pending |= togo.lower(p.adjacent(to)|from[to], cost)
			if who.character == bb.AcrobatAdvanced && to != roof {
				for c := range p.vertical(to).all() {
					pending |= togo.lower(c.only().when(p.climbs(who, c).has(to)), cost+p.climbToll)
				}
			}
		}
	}
	return busy
}

// lower caps the cost of some rooms, and returns those that were dearer.
func (r *route) lower(rooms cells, cost float32) (lowered cells) {
	for ; rooms != 0; rooms &= rooms - 1 {
		if c := rooms.first(); cost < r[c] {
			r[c] = cost
			lowered |= rooms & -rooms
		}
	}
	return lowered
}

// retreats returns the rooms where ending the turn would only put off a danger.
// A guard stands still while his floor is empty, so a burglar who backs away
// from that floor, or will not take the step onto it, could wait for ever.
func (p *planner) retreats() (rooms cells) {
	me := p.active()
	post, front := p.post[p.me], p.floorOf[me.at]
	if p.view.Turn.Spent == 0 {
		for to := range (p.reach(me, me.at) & p.rooms).all() {
			if f := p.floorOf[to]; apart(f, post) < apart(front, post) {
				front = f
			}
		}
	}
	for f, floor := range p.floor {
		rooms |= floor.when(p.phases[front] == 0 && apart(int8(f), post) > apart(front, post))
	}
	return rooms
}

func apart(a, b int8) int8 { return max(a-b, b-a) }

// markTargets gives the rooms where a burglar has work their head start. It
// returns the rooms that it has marked, and whether he has any work.
func (p *planner) markTargets(seat heist.Seat, togo *route) (marked cells, busy bool) {
	if p.view.CanEscape && p.exits() != 0 {
		togo[roof] = 0
		return roof.only(), true
	}
	who, floor := &p.crew[seat], p.floor[p.post[seat]]&p.rooms
	mark := func(targets cells, cost float32) {
		marked |= targets
		for c := range targets.all() {
			togo[c] = min(togo[c], cost)
		}
	}
	wanted, digits := p.wanted&floor, p.digits&floor
	mark(wanted|p.around(p.open, wanted), 0)
	mark(digits|p.around(p.open, digits), -p.digitPull)
	mark(p.fetches(who)&floor, -p.lootPull)
	for safe := range (p.shut & floor).all() {
		key, lock := p.keyholder(), p.lock(safe)
		switch ready := p.combination(safe)&p.hidden == 0; {
		case ready && (key < 0 || key == seat):
			mark(safe.only(), -p.safePull)
		case lock.dieWorth(0) >= dieActions:
			mark(safe.only(), p.earlySafeCost)
		}
	}
	if marked != 0 {
		return marked, true
	}
	// With nothing to do he keeps to his floor, and near its way up.
	up := (p.flights() & floor).first()
	for c := range floor.all() {
		togo[c] = 0
		if up != nowhere {
			togo[c] = p.waitSlope * float32(p.steps(c, up))
		}
	}
	return floor, false
}

// toll is what it costs a burglar, in actions, to pass through a room.
func (p *planner) toll(who *burglar, c cell) float32 {
	if c == roof || p.disabled.has(c) {
		return 1
	}
	var extra float32
	switch tile := p.tile[c]; tile {
	case bb.TileHidden:
		return 1 + p.hiddenToll
	case bb.TileDeadbolt:
		extra = p.deadboltToll
	case bb.TileKeypad:
		if !p.opened.has(c) {
			extra = p.keypadToll
		}
	case bb.TileFingerprint, bb.TileLaser, bb.TileMotion:
		switch {
		case who.character == bb.Hacker || tile == bb.TileLaser && who.holds(bb.CardMirror):
		case p.hacks[sensor(tile)] > 0:
			extra = p.hackCost
		case tile == bb.TileFingerprint:
			extra = p.alarmToll
		case tile == bb.TileMotion:
			extra = p.motionToll
		default:
			extra = 1
		}
	case bb.TileDetector:
		if who.cards != 0 {
			extra = p.alarmToll
		}
	case bb.TileThermo:
		if who.holds(bb.CardIsotope) {
			extra = p.alarmToll
		}
	case bb.TileFoyer:
		extra = p.foyerToll
	}
	return 1 + extra
}

// sensor returns the place in board.hacks of a tile that can be hacked.
func sensor(t bb.Tile) bb.Tile { return t.Computer() - bb.TileFingerprintComputer }

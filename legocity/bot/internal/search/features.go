package search

import (
	"cmp"

	"example.com/heist/heist/deck"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// The features of a Pause. Each is about 0 to 1, and none depends on the map's
// size. One that ends in Next is over the bricks that may come next, and its
// twin is over all seven.
const (
	constant = iota
	// The options in force, and the clock.
	jailBreak
	helicopterRaid
	rideTheTrain
	moneyOnBuildings
	shortOfTime
	// The chance that a brick lets an officer catch a thief: any thief, and one
	// of those that are left when the best placed has run or been caught.
	exposed
	exposedNext
	restExposed
	restExposedNext
	// The mean of each thief's own chance to be caught.
	eachExposed
	// The share of all streets from which a brick would reach a thief. It is
	// small for a gang that keeps together.
	footprint
	footprintNext
	// The share of the streets with loot that a brick takes an officer to.
	lootWatched
	lootWatchedNext
	// Whether a raid would reach a thief, and the loot that is next to the helicopter.
	raidable
	lootRaidable
	// The chance that a brick takes a thief to a theft, or to a rescue.
	eachToLoot
	toLootNext
	toRescueNext
	// Before the thieves' brick only: the risk of an arrest after their safest
	// move and after their safest theft, and the chances that a theft adds no
	// risk, and that it has none.
	safestMove
	safestTheft
	cheapTheft
	freeTheft
	features
)

// reader works out the features of one table.
type reader struct {
	*chart.Chart
	chart.Table
	out *[features]float32
	// others holds, for each thief, the bricks with which an officer catches another.
	others [thieves]legocity.Bricks
}

const bricks = int(legocity.Train)

func oneIf(on bool) float32 {
	if on {
		return 1
	}
	return 0
}

func share(part, whole int) float32 { return float32(part) / float32(max(whole, 1)) }

// odds is the chance that the next brick is one of these.
func (r *reader) odds(some legocity.Bricks) float32 {
	return share((some & r.Next).Len(), r.Next.Len())
}

func (r *reader) readOptions(turnsLeft, stacksLeft int) {
	r.out[jailBreak] = oneIf(r.Config.JailBreak)
	r.out[helicopterRaid] = oneIf(r.Config.HelicopterRaid)
	r.out[rideTheTrain] = oneIf(r.Config.RideTheTrain)
	r.out[moneyOnBuildings] = oneIf(r.Config.MoneyOnBuildings)
	ample := 3*stacksLeft + 2 // turns in which the thieves can hope to take what is left
	r.out[shortOfTime] = 2 * share(max(ample-turnsLeft, 0), ample)
}

func (r *reader) readExposure() {
	var own [thieves]legocity.Bricks
	each := 0
	for i, at := range &r.Thieves {
		own[i] = r.Threats(&r.Table, at)
		each += own[i].Len()
	}
	r.others = [...]legocity.Bricks{own[1] | own[2] | own[3], own[0] | own[2] | own[3], own[0] | own[1] | own[3], own[0] | own[1] | own[2]}
	rest, restNext := bricks, bricks
	for _, threats := range r.others {
		rest = min(rest, threats.Len())
		restNext = min(restNext, (threats & r.Next).Len())
	}
	r.out[exposed] = share((own[0] | r.others[0]).Len(), bricks)
	r.out[exposedNext] = r.odds(own[0] | r.others[0])
	r.out[restExposed] = share(rest, bricks)
	r.out[restExposedNext] = share(restNext, r.Next.Len())
	r.out[eachExposed] = share(each, r.Free*bricks)
	if r.Config.HelicopterRaid {
		r.out[raidable] = oneIf(r.Loot.Guarded&r.Occupied != 0)
		r.out[lootRaidable] = share((r.Loot.Guarded & r.Loot.Open).Len(), r.Loot.Guarded.Len())
	}
}

func (r *reader) readProspects() {
	var toLoot, toRescue legocity.Bricks
	each := 0
	for _, at := range &r.Thieves {
		toOpen := r.ToOpen(at, &r.Loot)
		toLoot |= toOpen
		each += toOpen.Len()
		if r.JailDoor != 0 && r.Free < thieves {
			toRescue |= r.Toward(at, r.JailDoor)
		}
	}
	r.out[eachToLoot] = share(each, r.Free*bricks)
	r.out[toLootNext] = r.odds(toLoot)
	r.out[toRescueNext] = r.odds(toRescue)
}

// readGround measures how much of the city each side holds. A walk is as long
// one way as the other, so the streets that reach a thief are those that it reaches.
func (r *reader) readGround() {
	var near, nearNext, watched, watchedNext int
	for brick := range legocity.AllBricks.All() {
		var from chart.Streets
		for _, at := range &r.Thieves {
			from |= r.Reach[at][brick]
		}
		if brick == legocity.Train && r.Occupied&r.Stations != 0 {
			from = r.Streets
		} else if brick == legocity.Train {
			from = 0
		}
		loot := (r.Reach[r.Officers[0]][brick] | r.Reach[r.Officers[1]][brick]) & r.Loot.Open
		near += from.Len()
		watched += loot.Len()
		if r.Next.Has(brick) {
			nearNext += from.Len()
			watchedNext += loot.Len()
		}
	}
	r.out[footprint] = 2 * share(near, r.Streets.Len()*bricks)
	r.out[footprintNext] = 2 * share(nearNext, r.Streets.Len()*r.Next.Len())
	r.out[lootWatched] = 2 * share(watched, r.Loot.Open.Len()*bricks)
	r.out[lootWatchedNext] = 2 * share(watchedNext, r.Loot.Open.Len()*r.Next.Len())
}

// readEscapes tries each brick that the thieves may turn up, against each that may follow it.
func (r *reader) readEscapes() {
	each := 1 / float32(r.Next.Len())
	for brick := range r.Next.All() {
		after := cmp.Or(r.Next&^legocity.BricksOf(brick), legocity.AllBricks)
		theft := r.leastRisk(brick, after, r.Loot.Open, after.Len())
		move := r.leastRisk(brick, after, ^r.Loot.Open, theft)
		r.out[safestMove] += share(move, after.Len()*r.Next.Len())
		r.out[safestTheft] += share(theft, after.Len()*r.Next.Len())
		if theft == move && theft < after.Len() {
			r.out[cheapTheft] += each
		}
		if theft == 0 {
			r.out[freeTheft] += each
		}
	}
}

// leastRisk counts the bricks of after that catch a thief, once the thieves have
// played a brick to the safest of some goals. It returns at most the limit.
func (r *reader) leastRisk(brick legocity.Brick, after legocity.Bricks, goals chart.Streets, limit int) int {
	for mover, at := range &r.Thieves {
		unavoidable := (r.others[mover] & after).Len()
		for to := range deck.Cards(r.Reach[at][brick] & goals) {
			if limit <= unavoidable {
				break
			}
			limit = min(limit, ((r.others[mover] | r.Threats(&r.Table, chart.Street(to))) & after).Len())
		}
	}
	return limit
}

package bot

import (
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
)

// arrest outweighs any standing place.
const arrest = 1 << 20

func (t *table) policeScore(m legocity.Move) int {
	to := t.street[m.At]
	switch m.Kind {
	case legocity.MoveRide:
		return t.posting(t.view.Actor, to)
	case legocity.MoveRaid:
		// A raid is followed by the police's own turn, so it can set up a catch.
		score := t.posting(m.Figure, to)
		if score < arrest {
			score = t.nextCatch(m.Figure, to) * 4
		}
		return score
	case legocity.MoveHelicopter:
		return t.odds(t.exposed)*4 + t.cover(m.At)
	}
	if t.view.Phase == legocity.PhaseRide {
		return t.posting(t.view.Actor, t.officers[(t.view.Actor-legocity.Officer1)&1]) % arrest
	}
	score := t.odds(t.exposed) * 4
	if t.helicopter != nil {
		score += t.cover(t.helicopter.At)
	}
	return score
}

// posting scores an officer's landing: an arrest, then the thieves that stay in
// reach though one of them runs, then the share of the loot that is watched.
func (t *table) posting(officer legocity.Figure, at uint8) int {
	if t.top >= arrest && !has(t.occupied, at) {
		return 0
	}
	other := t.officers[(officer-legocity.Officer1)&1^1]
	mine, his := &t.hits[at], &t.hits[other]
	score, highest, caught := 0, 0, false
	for _, thief := range &t.thieves {
		if thief == at && !caught {
			caught = true
			continue
		}
		odds := t.odds(mine[thief] | his[thief])
		score, highest = score+odds, max(highest, odds)
	}
	score += t.watched(at, other)*t.share/8 - highest
	if caught {
		score += arrest
	}
	return score
}

// watched adds up, over what the next brick may be, the streets with loot on which two officers can land.
func (t *table) watched(first, second uint8) int {
	a, b, loot := &t.reach[first], &t.reach[second], &t.lootBy
	return count((a[1]|b[1])&loot[1]) + count((a[2]|b[2])&loot[2]) + count((a[3]|b[3])&loot[3]) + count((a[4]|b[4])&loot[4]) +
		count((a[5]|b[5])&loot[5]) + count((a[6]|b[6])&loot[6]) + count((a[legocity.Train]|b[legocity.Train])&loot[legocity.Train])
}

// nextCatch is the chance that the very next brick catches a thief.
func (t *table) nextCatch(officer legocity.Figure, at uint8) int {
	mine, his := &t.hits[at], &t.hits[t.officers[(officer-legocity.Officer1)&1^1]]
	var threats legocity.Bricks
	for _, thief := range &t.thieves {
		threats |= mine[thief] | his[thief]
	}
	return t.odds(threats)
}

// cover scores the helicopter on a building, by the thefts that it takes out of
// the thieves' reach and the thieves that it lays open to a raid.
func (t *table) cover(site grid.Cell) int {
	if t.view.Left == 1 && t.view.Money.Has(site) {
		return -1 // it would have to leave
	}
	score := 0
	if t.hasMoney(site) {
		o, denied := t.outlooks[site], t.doors[site]&^t.shared
		for _, thief := range &t.thieves {
			var lost, left legocity.Bricks
			if o != nil {
				lost, left = o[thief].denied, o[thief].left
			} else if thief != nowhere {
				lost, left = t.within(thief, denied), t.within(thief, t.rich&^denied)
			}
			score += t.odds(lost&^left) + lost.Len()*8
		}
	}
	if t.config.HelicopterRaid {
		score += count(t.doors[site]&t.occupied) * certain
	}
	return score
}

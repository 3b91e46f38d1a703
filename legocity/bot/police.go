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
	case legocity.MoveGo:
		return t.posting(m.Figure, to)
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
		return t.nextCatch(legocity.Officer1, t.officers[0])*4 + t.cover(m.At)
	}
	if t.view.Phase == legocity.PhaseRide {
		return t.posting(t.view.Actor, t.officers[(t.view.Actor-legocity.Officer1)&1]) % arrest
	}
	score := t.nextCatch(legocity.Officer1, t.officers[0]) * 4
	if t.helicopter != nil {
		score += t.cover(t.helicopter.At)
	}
	return score
}

// posting scores an officer's landing: an arrest, then the thieves that stay in
// reach though one of them runs, then the share of the loot that is watched.
func (t *table) posting(officer legocity.Figure, at uint8) int {
	if t.top >= arrest && !has(setOf(t.thieves), at) {
		return 0
	}
	officers := t.officers
	officers[(officer-legocity.Officer1)&1] = at
	score, highest, caught := 0, 0, false
	for _, thief := range t.thieves {
		if thief == at && !caught {
			caught = true
			continue
		}
		odds := t.odds(t.threats(officers, thief))
		score, highest = score+odds, max(highest, odds)
	}
	score -= highest
	watched := 0
	for brick := range t.next.All() {
		watched += count((t.reach[officers[0]][brick] | t.reach[officers[1]][brick]) & t.loot)
	}
	score += watched * share[t.next.Len()] / 8
	if caught {
		score += arrest
	}
	return score
}

// nextCatch is the chance that the very next brick catches a thief.
func (t *table) nextCatch(officer legocity.Figure, at uint8) int {
	officers := t.officers
	officers[(officer-legocity.Officer1)&1] = at
	var threats legocity.Bricks
	for _, thief := range t.thieves {
		threats |= t.threats(officers, thief)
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
		denied := t.doors[site] &^ t.shared
		for _, thief := range t.thieves {
			if thief != nowhere {
				lost := t.within(thief, denied)
				score += t.odds(lost&^t.within(thief, t.rich&^denied)) + lost.Len()*8
			}
		}
	}
	if t.config.HelicopterRaid {
		score += count(t.doors[site]&setOf(t.thieves)) * certain
	}
	return score
}

package bot

import (
	"cmp"
	"slices"

	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// arrest outweighs any standing place.
const arrest = 1 << 20

func (t *thinker) scorePolice(moves []legocity.Move) {
	if t.view.Phase == legocity.PhaseAlarm {
		t.scoreAlarm(moves)
		return
	}
	var other partner
	for _, m := range moves {
		officer := cmp.Or(m.Figure, t.view.Actor)
		if officer != other.of {
			t.readPartner(&other, officer)
		}
		if m.Kind == legocity.MovePass {
			t.best.offer(m, t.posting(t.At(officer), &other)%arrest) // to stay is no landing, and catches nobody
		} else {
			t.best.offer(m, t.posting(t.StreetAt[m.At], &other))
		}
	}
}

// scoreAlarm weighs the answers to an alarm. The police's own turn follows, so
// each is worth the chance of a catch in it, too.
func (t *thinker) scoreAlarm(moves []legocity.Move) {
	const catchWeight = 4
	standing := catchWeight * t.nextCatch(t.Officers[0], t.Officers[1])
	for _, m := range moves {
		switch m.Kind {
		case legocity.MoveHelicopter:
			t.best.offer(m, standing+t.cover(chart.Site(m.At)))
		case legocity.MoveRaid:
			to := t.StreetAt[m.At]
			if t.Occupied.Has(to) {
				var other partner
				t.readPartner(&other, m.Figure)
				t.best.offer(m, t.posting(to, &other))
			} else {
				t.best.offer(m, catchWeight*t.nextCatch(to, t.partnerAt(m.Figure)))
			}
		default:
			t.best.offer(m, standing+t.cover(t.HelicopterSite(t.view)))
		}
	}
}

// partnerAt returns the street of the other officer.
func (t *thinker) partnerAt(officer legocity.Figure) chart.Street {
	if officer == legocity.Officer1 {
		return t.Officers[1]
	}
	return t.Officers[0]
}

// partner is what the officer who stays already covers on the next brick.
type partner struct {
	of        legocity.Figure    // the officer who moves
	threats   [4]legocity.Bricks // for each thief, the bricks that catch it
	watched   int                // the streets with loot that it can land on, added up over the bricks
	unwatched [legocity.Train + 1]chart.Streets
}

func (t *thinker) readPartner(p *partner, mover legocity.Figure) {
	at := t.partnerAt(mover)
	*p = partner{of: mover}
	for i, thief := range &t.Thieves {
		p.threats[i] = t.Hits[at][thief]
	}
	for brick := range t.Next.All() {
		p.watched += (t.Loot.Open & t.Reach[at][brick]).Len()
		p.unwatched[brick] = t.Loot.Open &^ t.Reach[at][brick]
	}
}

// posting scores an officer's landing: an arrest, then the thieves that stay in
// reach though one of them runs, then the share of the loot that is watched.
func (t *thinker) posting(at chart.Street, other *partner) int {
	catches := t.Occupied.Has(at)
	if t.best.score >= arrest && !catches {
		return 0 // it cannot beat the arrest that is already found
	}
	hits, reach := &t.Hits[at], &t.Reach[at]
	var odds [4]int
	for i, thief := range &t.Thieves {
		odds[i] = t.odds(hits[thief] | other.threats[i])
	}
	score := 0
	if catches {
		score = arrest
		odds[slices.Index(t.Thieves[:], at)] = 0
	}
	watched := other.watched
	for brick := range t.Next.All() {
		watched += (reach[brick] & other.unwatched[brick]).Len()
	}
	runner := max(odds[0], odds[1], odds[2], odds[3])
	return score + odds[0] + odds[1] + odds[2] + odds[3] - runner + watched*t.share/8
}

// nextCatch is the chance that the next brick lets one of two officers catch a thief.
func (t *thinker) nextCatch(first, second chart.Street) int {
	var bricks legocity.Bricks
	for _, thief := range &t.Thieves {
		bricks |= t.Hits[first][thief] | t.Hits[second][thief]
	}
	return t.odds(bricks)
}

// cover scores the helicopter on a site, by the thefts that it takes out of the
// thieves' reach and the thieves that it lays open to a raid.
func (t *thinker) cover(site chart.Site) (score int) {
	loot := t.LootUnder(t.view, site)
	if t.view.Left == 1 && t.Config.MoneyOnBuildings && loot.Open == 0 {
		return -1 // it would have to leave the last stack
	}
	for _, thief := range &t.Thieves {
		denied := t.ToDenied(thief, &loot)
		score += t.odds(denied&^t.ToOpen(thief, &loot)) + denied.Len()*8
	}
	if t.Config.HelicopterRaid {
		score += (loot.Guarded & t.Occupied).Len() * certain
	}
	return score
}

package bot

import (
	"example.com/heist/heist/deck"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
)

// The thieves' scores are in hundredths of a theft, times certain.
const (
	theft = 100
	// prospect is the worth of each brick that would lead on to a theft.
	prospect = 1
)

// worth is what the loss of a thief costs, by how many are on the board.
var worth = [5]int{1: 450, 2: 260, 3: 190, 4: 140}

// gang is some thieves: their streets, and the bricks with which an officer lands on one.
type gang struct {
	streets chart.Streets
	threats legocity.Bricks
}

// others returns the gang without one thief.
func (t *thinker) others(thief legocity.Figure) (rest gang) {
	for i, at := range &t.Thieves {
		if legocity.Thief1+legocity.Figure(i) != thief {
			rest.streets |= at.Only()
			rest.threats |= t.threats(at)
		}
	}
	return rest
}

func (t *thinker) scoreThieves(moves []legocity.Move) {
	switch t.view.Phase {
	case legocity.PhaseMove:
		t.scoreGoes(moves)
	case legocity.PhaseRide:
		t.scoreRides(moves)
	default:
		for _, m := range moves {
			t.best.offer(m, t.deed(m))
		}
	}
}

func (t *thinker) scoreGoes(moves []legocity.Move) {
	var thief legocity.Figure
	var rest gang
	for _, m := range moves {
		if m.Figure != thief {
			thief = m.Figure
			rest = t.others(thief)
		}
		to := t.StreetAt[m.At]
		score := t.landing(rest, to)
		if t.Config.RideTheTrain && t.Stations.Has(to) {
			taken := rest.streets | t.Officers[0].Only() | t.Officers[1].Only()
			for station := range deck.Cards(t.Stations &^ taken) {
				score = max(score, t.landing(rest, chart.Street(station)))
			}
		}
		t.best.offer(m, score)
	}
}

func (t *thinker) scoreRides(moves []legocity.Move) {
	rest := t.others(t.view.Actor)
	for _, m := range moves {
		to := t.StreetAt[m.At]
		if m.Kind == legocity.MovePass {
			to = t.At(t.view.Actor)
		}
		t.best.offer(m, t.landing(rest, to))
	}
}

// deed scores any move of the thieves but a brick or a ride.
func (t *thinker) deed(m legocity.Move) int {
	switch m.Kind {
	case legocity.MovePlace:
		return -t.odds(t.threats(t.StreetAt[m.At]))
	case legocity.MoveSteal:
		return t.theftValue(t.Occupied) - t.Doors[m.At].Len()
	case legocity.MoveTake:
		return -t.Doors[m.At].Len() // the hardest building to reach is the best one to be rid of
	case legocity.MoveFree:
		return t.withRescue(t.theftAt(t.At(t.view.Actor), t.Occupied)) - t.odds(t.threats(t.StreetAt[m.At]))
	}
	return 0
}

// landing scores the end of a thief's move: what it can do there, less what
// the police can do to any thief on the next brick.
func (t *thinker) landing(rest gang, at chart.Street) int {
	gain := t.theftAt(at, rest.streets|at.Only())
	if t.JailDoor.Has(at) {
		gain = max(gain, t.withRescue(gain))
	}
	risk := t.odds(rest.threats|t.threats(at)) * worth[t.Free]
	return gain - risk + t.ToOpen(at, &t.Loot).Len()*prospect*certain
}

// theftAt is the worth of the theft that a thief on a street may try.
func (t *thinker) theftAt(at chart.Street, thieves chart.Streets) int {
	if !t.Loot.Open.Has(at) {
		return 0
	}
	return max(t.theftValue(thieves), 0)
}

// theftValue is what a roll of the die is worth with thieves on these streets.
func (t *thinker) theftValue(thieves chart.Streets) int {
	value := theft * certain
	switch t.view.Left {
	case 1:
		return 20 * value
	case 2:
		value *= 3
	}
	if t.Config.HelicopterRaid && t.Loot.Guarded&thieves != 0 {
		value -= worth[t.Free] * certain * 2 / 3 // two rolls in three bring a raid
	}
	return value
}

// withRescue is the worth of freeing a prisoner, and of the theft that may follow.
func (t *thinker) withRescue(theft int) int {
	switch {
	case t.Free == len(t.Thieves):
		return 0
	case t.Config.Rules == 1: // the first rules allow no theft after it
		return worth[t.Free+1] * certain
	}
	return worth[t.Free+1]*certain + theft
}

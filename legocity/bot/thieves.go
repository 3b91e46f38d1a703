package bot

import (
	"example.com/heist/heist/deck"
	"example.com/heist/legocity"
)

// The thieves' scores are in hundredths of a theft, times certain.
const (
	theft = 100
	// prospect is the worth of each brick that would lead on to a theft.
	prospect = 1
)

// worth is what the loss of a thief costs, by how many are on the board.
var worth = [5]int{1: 450, 2: 260, 3: 190, 4: 140}

func (t *table) thiefScore(m legocity.Move) int {
	to, actor := t.street[m.At], int(t.view.Actor-legocity.Thief1)&3
	switch m.Kind {
	case legocity.MovePlace:
		return -t.odds(t.threats(to))
	case legocity.MoveGo:
		thief := int(m.Figure-legocity.Thief1) & 3
		score := t.landing(thief, to)
		if t.config.RideTheTrain && has(t.stations, to) {
			for station := range deck.Cards(t.emptyStations(t.thieves[thief])) {
				score = max(score, t.landing(thief, uint8(station)))
			}
		}
		return score
	case legocity.MoveRide:
		return t.landing(actor, to)
	case legocity.MoveSteal:
		return t.theftValue(t.occupied) - count(t.doors[m.At])
	case legocity.MoveTake:
		// The hardest building to reach is the best one to be rid of.
		return -count(t.doors[m.At])
	case legocity.MoveFree:
		return t.rescueValue() - t.odds(t.threats(to))
	}
	if t.view.Phase == legocity.PhaseRide {
		return t.landing(actor, t.thieves[actor])
	}
	return 0
}

// landing scores the end of a thief's move: what it can do there, less what
// the police can do to any thief on the next brick.
func (t *table) landing(thief int, at uint8) int {
	gain := 0
	if has(t.loot, at) {
		gain = max(t.theftValue(t.rest[thief].streets|1<<at), 0)
	}
	if has(t.jailDoor, at) {
		gain = max(gain, t.rescueValue())
	}
	score := gain - t.odds(t.rest[thief].threats|t.threats(at))*worth[t.free]
	switch {
	case t.outlook != nil:
		return score + t.outlook[at].left.Len()*prospect*certain
	case score+int(legocity.Train)*prospect*certain < t.top:
		return score
	}
	return score + t.within(at, t.loot).Len()*prospect*certain
}

// theftValue is what a roll of the die is worth with thieves on these streets.
func (t *table) theftValue(thieves uint64) int {
	value := theft * certain
	switch t.view.Left {
	case 1:
		return 20 * value
	case 2:
		value *= 3
	}
	if t.config.HelicopterRaid && t.guarded&thieves != 0 {
		value -= worth[t.free] * certain * 2 / 3
	}
	return value
}

func (t *table) rescueValue() int {
	if t.free == len(t.thieves) {
		return 0
	}
	return worth[t.free+1] * certain
}

// emptyStations is where a figure could ride to, once it has left a street.
func (t *table) emptyStations(left uint8) uint64 {
	taken := t.occupied | 1<<t.officers[0] | 1<<t.officers[1]
	return t.stations &^ (taken &^ (1 << left))
}

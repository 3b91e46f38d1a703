package bot

import (
	_ "embed" // for the weights
	"encoding/json"
	"math"
	"sync"

	"example.com/heist/heist"
	"example.com/heist/quake"
)

// A gang's final score is foretold as a weighted sum of these features. Those
// of thieves are added up over the ones that are inside. A thief's stake is its
// load and what its loss would cost.
const (
	constant = iota
	banked   // the score, were all who are inside to leave with nothing
	lead     // wealth beyond the mean, which draws attacks
	purse    // the ducats that the first two robberies would take
	cardsHeld
	fightCardsHeld
	pointCardsHeld
	thiefCardsHeld
	gearDebt
	bestBonus // of the missions that lie face up
	turnsToWait

	thievesInside
	loadValue
	loadCount
	stunnedThieves
	stunnedStake
	stakeInFire
	stakeOnStreet
	loadOutside
	thievesOutside
	worstThreat // what the best-placed rival would take from it
	allThreats
	nearMilitia
	bestFightInReach
	chestUnderfoot
	bestChestInReach
	chestsInReach
	chestLure
	stakeNearExit
	stakeTwoMovesOut
	stakeBySteps
	nearExit
	nearSecret
	stakeNearSecret
	scrollNearSecret
	featureCount
)

type features [featureCount]float64

// stageEnds cuts the scale into stages, which have weights of their own.
var stageEnds = [...]int{14, 28, 42, 50, 56, 63, 70, 76, 80, 85, 91, 98}

func stageOf(scale int) (stage int) {
	for stage < len(stageEnds)-1 && scale >= stageEnds[stage] {
		stage++
	}
	return stage
}

// weights foretells scores as a turn ends, for one number of players.
type weights [len(stageEnds)]struct {
	Own    features `json:"own"`    // for the gang whose turn it was
	Rival  features `json:"rival"`  // for each other
	Spread float64  `json:"spread"` // the standard deviation of the error
}

//go:embed weights.json
var weightsJSON []byte

// learntWeights goes by the number of players.
var learntWeights = sync.OnceValue(func() (all map[int]*weights) {
	_ = json.Unmarshal(weightsJSON, &all) // a test reads the same file
	return all
})

// winChance judges the view in which our turn is about to end.
func (o *outlook) winChance(w *weights) float64 {
	stage := &w[stageOf(o.v.Scale)]
	var scores [4]float64
	for seat := range o.config.Players {
		by := &stage.Rival
		if seat == int(o.seat) {
			by = &stage.Own
		}
		var f features
		o.describeGang(seat, &f)
		for i := range f {
			scores[seat] += by[i] * f[i]
		}
	}
	odds := 0.0
	for _, score := range scores[:o.config.Players] {
		odds += math.Exp((score - scores[o.seat]) / (stage.Spread + 0.5))
	}
	return 1 / odds
}

func (o *outlook) describeGang(seat int, f *features) {
	standing := &o.v.Standings[seat]
	f[constant] = 1
	f[banked] = float64(standing.Score)
	f[purse] = float64(min(o.v.Gangs[seat].Ducats, 4))
	f[cardsHeld] = float64(standing.Cards)
	f[gearDebt] = float64(standing.Debt)
	f[turnsToWait] = float64((seat - int(o.seat) + o.config.Players) % o.config.Players)
	f[bestBonus] = o.bestBonus(heist.Seat(seat))
	for other, wealth := range o.wealth[:o.config.Players] {
		f[lead] += when(other == seat, wealth, 0) - wealth/float64(o.config.Players)
	}
	if seat == int(o.seat) {
		o.describeHand(f)
	}
	for i := seat * gangSize; i < (seat+1)*gangSize; i++ {
		if t := &o.thieves[i]; t.at != quake.NoSpace {
			o.describeThief(t, f)
			o.describeFights(i, f)
			o.describeChests(t, f)
			o.describeWaysOut(t, f)
		}
	}
}

func (o *outlook) describeHand(f *features) {
	for _, card := range o.v.Hand {
		switch kind := &o.config.Arcana[int(card.Item)%len(o.config.Arcana)]; kind.Effect {
		case quake.EffectExtraDice, quake.EffectFightReroll:
			f[fightCardsHeld] += float64(kind.Amount)
		case quake.EffectExtraPoints:
			f[pointCardsHeld] += float64(kind.Amount)
		case quake.EffectExtraSpaces, quake.EffectPassThrough:
			f[thiefCardsHeld]++
		}
	}
}

func (o *outlook) bestBonus(seat heist.Seat) (best float64) {
	for _, mission := range o.v.Missions {
		if count := o.goods(seat, mission); count > 0 {
			best = max(best, float64(o.config.MissionBonus[min(count, 3)-1]))
		}
	}
	return best
}

func (o *outlook) describeThief(t *thief, f *features) {
	f[banked] += penalty
	f[thievesInside]++
	f[loadValue] += t.value
	f[loadCount] += float64(t.count)
	if t.stunned {
		f[stunnedThieves]++
		f[stunnedStake] += t.stake()
	}
	switch {
	case t.at >= quake.Inn:
		f[thievesOutside]++
		f[loadOutside] += t.value
	case o.streets.Has(int(t.at)):
		f[stakeOnStreet] += t.stake() * float64(max(4-t.hazardBonus, 0)) / 4
	case o.fire.Has(int(t.at)) && !t.fireProof:
		f[stakeInFire] += t.stake()
	}
	for _, at := range o.v.Militia {
		if steps := o.distance(at, t.at); steps <= 5 && t.at < quake.Inn {
			f[nearMilitia] += float64(6-steps) / float64(t.combat)
		}
	}
}

func (o *outlook) describeFights(i int, f *features) {
	t, worst, best := &o.thieves[i], 0.0, 0.0
	for j := range o.thieves {
		rival := &o.thieves[j]
		if rival.at == quake.NoSpace || j/gangSize == i/gangSize {
			continue
		}
		steps := o.distance(t.at, rival.at)
		if steps <= rival.move && t.at < quake.Inn {
			threat := oddsOf(rival, t, 0) * o.spoils(j, i)
			worst = max(worst, threat)
			f[allThreats] += threat
		}
		if steps <= t.move && rival.at < quake.Inn {
			odds := oddsOf(t, rival, 0)
			best = max(best, odds*o.spoils(i, j)-(1-odds)*o.spoils(j, i))
		}
	}
	f[worstThreat] += worst
	f[bestFightInReach] += best
}

func (o *outlook) describeChests(t *thief, f *features) {
	best, lure := 0.0, 0.0
	for i := range o.v.Chests {
		room := o.v.Chests[i].At
		worth, steps := o.addedBy(t, float64(o.loot[room%spaces])), o.distance(t.at, room)
		lure = max(lure, worth*closeness[steps/2])
		if steps == 0 {
			f[chestUnderfoot] += worth
		} else if steps <= t.move {
			best = max(best, worth)
			f[chestsInReach]++
		}
	}
	f[bestChestInReach] += best
	f[chestLure] += lure
}

func (o *outlook) describeWaysOut(t *thief, f *features) {
	if !o.closing {
		return
	}
	steps := 3 * t.move
	for _, exit := range o.openExits[:o.exitCount] {
		steps = min(steps, o.distance(t.at, exit)+1)
	}
	f[stakeBySteps] += t.stake() * float64(steps) / float64(t.move)
	switch {
	case steps <= t.move:
		f[nearExit]++
		f[stakeNearExit] += t.stake()
		return
	case steps <= 2*t.move:
		f[stakeTwoMovesOut] += t.stake()
	}
	if o.distance(t.at, quake.SecretChamber) <= t.move {
		f[nearSecret]++
		f[stakeNearSecret] += t.stake()
		f[scrollNearSecret] += when(t.scroll || t.searchBonus > 0, t.stake(), 0)
	}
}

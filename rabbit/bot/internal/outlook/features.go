package outlook

import (
	"math"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

// Features describe a view at the start of a roll. Each is scaled to lie near
// 0 to 1, and none rests on the code, so any seat's view gives the same.
type Features [featureCount]float32

// The features of the race.
const (
	bias = iota
	isVault
	isSurvival
	isFortune
	robberyTurns  // the turns that the Rabbit needs to rob the vault, where that helps it
	robberyBoost  // how many of them the known cards save
	horizon       // the turns that the game may yet last
	horizonRoot   // the same, with more weight on the last few
	roundsLeft    // under survival
	fortuneGap    // the cash that the Rabbit lacks, under fortune
	fortuneInView // whether the vault would fill that gap
	stashCash     // the stash cards that are left, under fortune
	canRetry
	tokens
	tokenChance // that the next roll brings one
	rabbitWaits
	vaultCash
	rabbitExposed // the chance that it ends its next roll on a named location
	rollRisk      // the chance that it is captured on its own next roll
	hunterCount
	usualRisk // the chance that a try succeeds, times the hunters and the horizon
	teamStart
)

// The features of a hunter. They are summed over all hunters from teamStart on,
// and given for one hunter from ownStart on.
const (
	rollThreat = iota // the chance that it captures by a roll, before the Rabbit moves
	rideThreat        // the same, by a ride
	chase
	rideNext   // the chance that its next roll brings a ride that it can pay for
	ridesAhead // if it can pay
	oneFare
	twoFares
	fares
	lastingFares // fares, times the horizon
	hasKey
	keysAhead
	vaultsAhead
	waits
	hunterFeatures
)

const (
	ownStart = teamStart + hunterFeatures
	// The threats of the one hunter's ally: before the Rabbit moves, and after.
	allyThreat   = ownStart + hunterFeatures
	allyProspect = allyThreat + 1
	movesSoon    = allyThreat + 2 // whether the one hunter moves before the Rabbit
	featureCount = allyThreat + 3
)

// Describe returns the features of a view in PhaseRoll, with one hunter singled out.
func (t *Town) Describe(v *rabbit.View, hunter heist.Seat) (f Features) {
	t.describeRace(&f, v)
	ally := heist.Spectator
	for _, a := range v.Alliances {
		if a.Proposer == hunter || a.Partner == hunter {
			ally = a.Proposer + a.Partner - hunter
		}
	}
	seats := heist.Seat(len(v.Players))
	afterRabbit := func(seat heist.Seat) heist.Seat { return (seat - v.Rabbit + seats) % seats }
	for seat := range seats {
		if seat == v.Rabbit {
			continue
		}
		soon := v.Turn.Seat != v.Rabbit && afterRabbit(seat) >= afterRabbit(v.Turn.Seat)
		own := t.describeHunter(v, seat, soon, f[horizon])
		for i, value := range own {
			f[teamStart+i] += value / 2
		}
		switch seat {
		case hunter:
			copy(f[ownStart:], own[:])
			f[movesSoon] = one(soon)
		case ally:
			f[allyThreat], f[allyProspect] = own[rollThreat]+own[rideThreat], own[chase]+own[rideNext]
		}
	}
	return f
}

func (t *Town) describeRace(f *Features, v *rabbit.View) {
	me := &v.Players[v.Rabbit]
	here := int(t.index[me.At])
	matched := 0
	for i, digit := range v.Code {
		if digit.Matched {
			matched |= 1 << i
		}
	}
	rounds := float32(v.LastRound - v.Round)
	turns := rounds
	if v.Option == rabbit.OptionSurvival {
		f[roundsLeft] = min(rounds/30, 2)
	} else {
		turns = t.turnsFrom(matched, here, func(sp *space) float32 { return t.rabbitDraws(v, sp, rabbit.EffectVisit) })
		f[robberyTurns] = min(turns/20, 3)
		f[robberyBoost] = min(max(t.turnsLeft[matched][here]-turns, -3), 3) / 3
	}
	if v.Option == rabbit.OptionFortune {
		f[fortuneGap] = min(float32(v.Fortune-me.Cash)/100, 3)
		f[fortuneInView] = one(me.Cash+max(v.Vault, t.config.VaultCash) >= v.Fortune)
		f[stashCash] = min(float32(v.Decks.Stash.Len())/12, 1)
	}
	f[bias], f[isVault+int(v.Option)] = 1, 1
	f[horizon] = min(turns, rounds, 60) / 25
	f[horizonRoot] = float32(math.Sqrt(float64(f[horizon])))
	f[canRetry] = min(float32(me.Cash)/15, 1)
	f[tokens], f[rabbitWaits] = min(float32(v.Tokens), 3), one(me.Waits)
	f[vaultCash] = min(float32(v.Vault)/100, 2)
	f[hunterCount] = float32(len(v.Players)-4) / 2
	f[usualRisk] = min(2*t.spaces[t.vault].capture*float32(len(v.Players)-1)*f[horizon], 4)

	var hunters [maxSpaces]float32
	for seat := range v.Players {
		hunters[t.index[v.Players[seat].At]] += one(heist.Seat(seat) != v.Rabbit)
	}
	from := &t.spaces[here]
	f[rabbitExposed] = from.meanBest(func(at int) float32 { return one(t.spaces[at].named) })
	f[rollRisk] = -10 * one(v.Turn.Seat == v.Rabbit) * from.meanBest(func(at int) float32 { return -hunters[at] * t.captureOn(v, at) })
	if !v.Decks.Stash.Empty() && v.Tokens == 0 {
		f[tokenChance] = from.meanBest(func(at int) float32 { return one(t.spaces[at].kind == "stash") })
	}
}

func (t *Town) describeHunter(v *rabbit.View, seat heist.Seat, movesSoon bool, horizon float32) (f [hunterFeatures]float32) {
	p := &v.Players[seat]
	here, quarry := int(t.index[p.At]), int(t.index[v.Players[v.Rabbit].At])
	from, purse := &t.spaces[here], float32(p.Cash)/t.fare
	f[chase] = t.chase[here][quarry]
	if purse >= 1 && !p.Waits {
		f[rideNext] = from.meanBest(func(at int) float32 { return t.rideOn(v, at, p.Cash) })
	}
	if movesSoon && !p.Waits {
		capture := t.captureOn(v, quarry)
		f[rollThreat] = 20 * capture * from.meanBest(func(at int) float32 { return one(at == quarry) })
		f[rideThreat] = 20 * capture * f[rideNext] * one(t.spaces[quarry].named)
		f[chase] = from.meanBest(func(at int) float32 { return t.chase[at][quarry] })
	}
	f[chase] = min(15*f[chase], 3)
	f[rideNext] *= 2
	f[oneFare], f[twoFares], f[fares] = one(purse >= 1), min(purse/2, 1), min(purse/4, 1.5)
	f[lastingFares] = f[fares] * min(horizon, 1)
	f[ridesAhead] = from.ridesAhead * f[oneFare]
	f[hasKey], f[waits] = one(p.Key), one(p.Waits)
	if p.Key {
		f[vaultsAhead] = 2 * from.vaultsAhead * one(v.Vault > 0)
	} else {
		f[keysAhead] = 2 * from.keysAhead
	}
	return f
}

// captureOn is the chance that a meeting on a space ends in a capture.
func (t *Town) captureOn(v *rabbit.View, at int) float32 {
	sp := &t.spaces[at]
	if sp.kind == "blank" || sp.kind == "key" {
		return nextIs(rabbit.EffectCaptured, t.config.BlankDeck, v.Decks.Blank, 0)
	}
	return sp.capture
}

func (t *Town) rabbitDraws(v *rabbit.View, sp *space, effect rabbit.Effect) float32 {
	if sp.rabbitDeck == nil {
		return 0
	}
	return nextIs(effect, sp.rabbitDeck, v.Decks.Locations[sp.number].Rabbit, 0)
}

// rideOn is the chance that a landing on a space offers a ride for no more than some cash.
func (t *Town) rideOn(v *rabbit.View, at, cash int) float32 {
	switch sp := &t.spaces[at]; {
	case sp.hunterDeck == nil:
		return 0
	case sp.rabbitDeck == nil:
		return nextIs(rabbit.EffectRide, sp.hunterDeck, v.Decks.HunterStash, cash)
	default:
		return nextIs(rabbit.EffectRide, sp.hunterDeck, v.Decks.Locations[sp.number].Hunter, cash)
	}
}

package bot

import (
	"math"

	"example.com/heist/quake"
)

// gearWorth is what one unit of an effect earns over a game of four, in ducats.
var gearWorth = map[quake.Effect]float64{
	quake.EffectExtraDice: 3.6, quake.EffectAttackDice: 2, quake.EffectFightReroll: 2.7,
	quake.EffectMind: 1.2, quake.EffectLockReroll: 1.3, quake.EffectCheapBash: 1.5,
	quake.EffectExtraSpaces: 1.2, quake.EffectPassThrough: 1.5, quake.EffectIgnoreRubble: 0.5, quake.EffectIgnoreGas: 0.2,
	quake.EffectFireBonus: 0.4, quake.EffectHazardBonus: 0.8, quake.EffectSearchBonus: 0.7,
}

// equipWorth is what a piece earns, less its debt. It earns more with fewer
// players, since each gang then has more turns.
func (o *outlook) equipWorth(m quake.Move) float64 {
	if int(m.Item) >= len(o.config.Equipment) {
		return never
	}
	piece := &o.config.Equipment[m.Item]
	worth := gearWorth[piece.Effect] * float64(piece.Amount)
	if helpsLocks(piece.Effect) {
		worth *= o.needForLocks(m.Figure)
	}
	return worth*4/float64(o.config.Players) - float64(piece.Debt)
}

func helpsLocks(e quake.Effect) bool {
	return e == quake.EffectMind || e == quake.EffectLockReroll || e == quake.EffectCheapBash
}

// needForLocks is above 1 for a thief that has no other help with locks.
func (o *outlook) needForLocks(f quake.Figure) float64 {
	need := when(helpsLocks(o.skills[indexOf(f)].Effect), 0.8, 1)
	if !o.holds(quake.EffectMind) && !o.holds(quake.EffectLockReroll) {
		need *= 1.4
	}
	return need
}

// deployWorth seeks rich chests that no thief is near already.
func (o *outlook) deployWorth(at quake.Space) (worth float64) {
	for i := range o.v.Chests {
		if room := o.v.Chests[i].At; o.distance(at, room) <= 4 {
			share := float64(o.loot[room%spaces]) * shares[o.contenders[room%spaces]]
			worth += share * share
		}
	}
	return worth
}

// shares is how much of a chest is left for one more thief, by how many are near it.
var shares = func() (table [4*gangSize + 1]float64) {
	for n := range table {
		table[n] = math.Pow(0.6, float64(n))
	}
	return table
}()

func (o *outlook) countContenders() {
	for i := range o.thieves {
		for j := range o.v.Chests {
			if room := o.v.Chests[j].At % spaces; o.distance(o.thieves[i].at, room) <= 4 {
				o.contenders[room] = min(o.contenders[room]+1, 4*gangSize)
			}
		}
	}
}

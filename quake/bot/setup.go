package bot

import "example.com/heist/quake"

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
	need := when(helpsLocks(o.config.Skills[indexOf(f)%len(o.config.Skills)].Effect), 0.8, 1)
	if !o.holds(quake.EffectMind) && !o.holds(quake.EffectLockReroll) {
		need *= 1.4
	}
	return need
}

// deployWorth seeks rich chests that no thief of ours is near already.
func (o *outlook) deployWorth(at quake.Space) (worth float64) {
	for _, chest := range o.v.Chests {
		steps := o.distance(at, chest.At)
		if steps > 4 {
			continue
		}
		share := float64(o.loot[chest.At%spaces])
		for i := range o.thieves {
			if other := o.thieves[i].at; other != quake.NoSpace && o.distance(other, chest.At) <= 4 {
				share *= 0.6
			}
		}
		worth += share * share
	}
	return worth
}

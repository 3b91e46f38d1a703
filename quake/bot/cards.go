package bot

import "example.com/heist/quake"

func (o *outlook) holds(e quake.Effect) bool {
	for _, card := range o.v.Hand {
		if int(card.Item) < len(o.config.Arcana) && o.config.Arcana[card.Item].Effect == e {
			return true
		}
	}
	return false
}

// cardWorth plays a card, ahead of everything else, at the moment when it helps.
func (o *outlook) cardWorth(m quake.Move) float64 {
	if int(m.Item) >= len(o.config.Arcana) {
		return never
	}
	card := &o.config.Arcana[m.Item]
	return when(o.helps(card, m.At), 3*first+float64(card.Amount), never)
}

func (o *outlook) helps(card *quake.Arcana, at quake.Space) bool {
	t := &o.thieves[o.active]
	switch card.Effect {
	case quake.EffectExtraDice, quake.EffectFightReroll, quake.EffectMoveMilitia:
		return true
	case quake.EffectExtraPoints:
		return o.v.Points <= 2 && o.pointsToLeave() > 0 || o.leaving && o.roundsTo(80) < 1.5
	case quake.EffectTakeDucats:
		payers := 0
		for seat := range o.v.Gangs {
			payers += int(when(seat != int(o.seat) && o.v.Gangs[seat].Ducats >= card.Amount, 1, 0))
		}
		return payers == o.config.Players-1 || o.v.Open && payers > 0
	case quake.EffectClearRubble:
		return o.v.Open && o.hindrance(at) < 0
	case quake.EffectMind, quake.EffectLockReroll, quake.EffectCheapBash:
		return t.mind < 6 && len(o.v.Active.Cards) == 0 && o.v.Points > 0 && t.at != quake.Den && o.takings(t, t.at) > 0
	case quake.EffectExtraSpaces:
		return o.v.Points > 0 && (o.leaving && o.wayOut(t.at) > t.move || !o.v.Open && o.v.Points > 1 && o.lootNeeds(t, card.Amount))
	default:
		return o.leaving && o.v.Points > 0 && o.wayOut(t.at) > 2
	}
}

// lootNeeds reports whether extra spaces would bring a much better chest in reach.
func (o *outlook) lootNeeds(t *thief, extra int) bool {
	now, then := 0.0, 0.0
	for _, chest := range o.v.Chests {
		switch steps := o.distance(t.at, chest.At); {
		case steps <= t.move:
			now = max(now, o.takings(t, chest.At))
		case steps <= t.move+extra:
			then = max(then, o.takings(t, chest.At))
		}
	}
	return then > now+2
}

// gearWorth is what one unit of an effect earns over a game.
var gearWorth = [...]float64{
	quake.EffectExtraDice: 2.5, quake.EffectFightReroll: 2.5, quake.EffectMind: 1.2, quake.EffectLockReroll: 1.5,
	quake.EffectCheapBash: 2.2, quake.EffectExtraSpaces: 1.1, quake.EffectPassThrough: 1.5,
	quake.EffectIgnoreRubble: 0.5, quake.EffectIgnoreGas: 0.1, quake.EffectFireBonus: 0.1,
}

// equipWorth gives a piece to a thief that lacks its effect.
func (o *outlook) equipWorth(m quake.Move) float64 {
	if int(m.Item) >= len(o.config.Equipment) {
		return never
	}
	piece := &o.config.Equipment[m.Item]
	skill := o.config.Skills[indexOf(m.Figure)%len(o.config.Skills)].Effect
	overlaps := skill == piece.Effect || skill == quake.EffectMind && piece.Effect == quake.EffectCheapBash
	return gearWorth[piece.Effect]*float64(piece.Amount)*when(overlaps, 0.8, 1) - float64(piece.Debt)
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

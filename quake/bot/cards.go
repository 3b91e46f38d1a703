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
	if o.v.Phase == quake.PhaseGas {
		return !o.v.Active.Acted && o.v.Points > 0 && t.at == quake.Den
	}
	switch card.Effect {
	case quake.EffectTaxRichest:
		return o.richestRival() >= card.Amount
	case quake.EffectAttackDice:
		return o.v.Points >= 2 && !o.v.Active.Moved && o.bestFight(o.active) > 1
	case quake.EffectSearchBonus:
		return t.at == quake.SecretChamber && o.v.Points > 0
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
		return t.mind < 6 && len(o.v.Active.Cards) == 0 && o.v.Points > 0 && t.at < quake.Inn && o.takings(t, t.at) > 0
	case quake.EffectExtraSpaces:
		return o.v.Points > 0 && (o.leaving && o.wayOut(t.at) > t.move || !o.v.Open && o.v.Points > 1 && o.lootNeeds(t, card.Amount))
	default:
		return o.leaving && o.v.Points > 0 && o.wayOut(t.at) > 2
	}
}

func (o *outlook) richestRival() (ducats int) {
	for seat := range o.v.Gangs {
		if seat != int(o.seat) {
			ducats = max(ducats, o.v.Gangs[seat].Ducats)
		}
	}
	return ducats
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

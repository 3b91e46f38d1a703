package quake

import "example.com/heist/heist/deck"

// A thief's figures with nothing to help it, by BASE-1 and ACT-2.
const (
	baseCombat   = 2
	baseMove     = 4
	baseMind     = 4
	baseBashCost = 2
)

// perks holds an amount of each effect in four bits, sixteen to a word, so that
// skills, equipment and cards add up without a loop.
type perks struct{ low, high uint64 }

const (
	perkBits     = 4
	perksPerWord = 64 / perkBits
	maxPerk      = 1<<perkBits - 1
	maxEffects   = 2 * perksPerWord
)

func perksFrom(e Effect, amount int) perks {
	if e < perksPerWord {
		return perks{low: uint64(amount) << (e * perkBits)}
	}
	return perks{high: uint64(amount) << ((e - perksPerWord) * perkBits)}
}

func (p perks) plus(q perks) perks { return perks{p.low + q.low, p.high + q.high} }

func (p perks) amount(e Effect) int {
	if e < perksPerWord {
		return int(p.low >> (e * perkBits) & maxPerk)
	}
	return int(p.high >> ((e - perksPerWord) * perkBits) & maxPerk)
}

func (p perks) has(e Effect) bool { return p.amount(e) > 0 }

// perksOf adds up a thief's skill (SKILL-1), its equipment (INN-3) and the
// cards played on it (CARD-3).
func (g *Game) perksOf(s *State, f Figure) perks {
	sum := g.skillPerks[f]
	for _, held := range &s.gear[f.Seat()] {
		if held.worksFor(f) {
			sum = sum.plus(g.piecePerks[held.piece])
		}
	}
	if f == s.activation.thief {
		for kind := range deck.Cards(s.activation.boosts) {
			sum = sum.plus(g.cardPerks[kind])
		}
	}
	return sum
}

// Each effect that helps a thief has one method, which the rule that it bends asks.

func (p perks) combat() int         { return baseCombat + p.amount(EffectExtraDice) }
func (p perks) rerollsFight() bool  { return p.has(EffectFightReroll) }
func (p perks) mind() int           { return baseMind + p.amount(EffectMind) }
func (p perks) rerollsLock() bool   { return p.has(EffectLockReroll) }
func (p perks) bashCost() int       { return baseBashCost - min(p.amount(EffectCheapBash), 1) }
func (p perks) move() int           { return baseMove + p.amount(EffectExtraSpaces) }
func (p perks) passesFigures() bool { return p.has(EffectPassThrough) }
func (p perks) ignoresRubble() bool { return p.has(EffectIgnoreRubble) }
func (p perks) ignoresGas() bool    { return p.has(EffectIgnoreGas) }
func (p perks) fireBonus() int      { return p.amount(EffectFireBonus) }
func (p perks) attackDice() int     { return p.amount(EffectAttackDice) }
func (p perks) hazardBonus() int    { return p.amount(EffectHazardBonus) }
func (p perks) searchBonus() int    { return p.amount(EffectSearchBonus) }

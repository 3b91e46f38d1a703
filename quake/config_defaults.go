package quake

// DefaultConfig returns the full adventure for four, with our own map and cards.
func DefaultConfig() Config {
	return Config{
		Rules:        newestRules,
		Players:      4,
		Portcullises: 10,
		HandLimit:    7,
		MissionBonus: []int{2, 4, 7},
		Map:          defaultMap[1:],
		Treasures: []Treasure{
			{Name: "purse", Value: 2, Count: 6, Missions: 3},
			{Name: "scroll", Value: 2, Count: 5, Missions: 3, Scroll: true},
			{Name: "bracelet", Value: 3, Count: 5, Missions: 3},
			{Name: "gem", Value: 4, Count: 4, Missions: 3},
			{Name: "casket", Value: 5, Count: 4, Missions: 3},
		},
		Skills: []Skill{
			{Name: "Brawler", Effect: EffectAttackDice, Amount: 1},
			{Name: "Runner", Effect: EffectExtraSpaces, Amount: 1},
			{Name: "Locksmith", Effect: EffectMind, Amount: 1},
			{Name: "Acrobat", Effect: EffectPassThrough, Amount: 1},
		},
		Equipment: []Equipment{
			{Name: "Lock-Opener", Effect: EffectMind, Amount: 1, Debt: 2, Fragile: true},
			{Name: "Dagger", Effect: EffectExtraDice, Amount: 1, Debt: 3},
			{Name: "Buckler", Effect: EffectFightReroll, Amount: 1, Debt: 2},
			{Name: "Crowbar", Effect: EffectCheapBash, Amount: 1, Debt: 1},
			{Name: "Spring Heels", Effect: EffectExtraSpaces, Amount: 2, Debt: 2},
			{Name: "Soft Boots", Effect: EffectExtraSpaces, Amount: 1, Debt: 1},
			{Name: "Grapnel", Effect: EffectSearchBonus, Amount: 2, Debt: 1},
			{Name: "Wet Cloak", Effect: EffectHazardBonus, Amount: 2, Debt: 1},
			{Name: "Beaked Mask", Effect: EffectFireBonus, Amount: 3, Debt: 1},
		},
		Arcana: []Arcana{
			{Name: "Low Blow", Effect: EffectExtraDice, Amount: 1, Count: 8},
			{Name: "Hired Muscle", Effect: EffectExtraDice, Amount: 2, Count: 3},
			{Name: "Second Wind", Effect: EffectFightReroll, Amount: 1, Count: 5},
			{Name: "Keen Eye", Effect: EffectMind, Amount: 2, Count: 6},
			{Name: "Steady Hand", Effect: EffectLockReroll, Amount: 1, Count: 4},
			{Name: "Sprint", Effect: EffectExtraSpaces, Amount: 2, Count: 7},
			{Name: "Rooftops", Effect: EffectPassThrough, Amount: 1, Count: 4},
			{Name: "Haste", Effect: EffectExtraPoints, Amount: 1, Count: 7},
			{Name: "Frenzy", Effect: EffectExtraPoints, Amount: 2, Count: 3},
			{Name: "Tip-Off", Effect: EffectMoveMilitia, Amount: 1, Count: 5},
			{Name: "Racket", Effect: EffectTaxRichest, Amount: 1, Count: 4},
			{Name: "Shovel", Effect: EffectClearRubble, Amount: 1, Count: 4},
		},
	}
}

// defaultMap is the same seen from each corner, so no side is the better start.
const defaultMap = `
     A   B   C   D   E   F   G   H   I   J   K
   +---+---+---+---+---+---+---+---+---+---+---+
 1 |###| E       E |###| E |###| E       E |###|
   +---+   +---+   +---+   +---+   +---+   +---+
 2 | E     | R |                   | R |     E |
   +   +---+   +   +---+   +---+   +   +---+   +
 3 |   | R | R       R | R | R       R | R |   |
   +   +   +---+   +   +   +   +   +---+   +   +
 4 |               | R   M   R |               |
   +   +---+   +   +---+   +---+   +   +---+   +
 5 | E | R   D           I           S   R | E |
   +   +---+   +   +---+   +---+   +   +---+   +
 6 |               | R   M   R |               |
   +   +   +---+   +   +   +   +   +---+   +   +
 7 |   | R | R       R | R | R       R | R |   |
   +   +---+   +   +---+   +---+   +   +---+   +
 8 | E     | R |                   | R |     E |
   +---+   +---+   +---+   +---+   +---+   +---+
 9 |###| E       E |###| E |###| E       E |###|
   +---+---+---+---+---+---+---+---+---+---+---+
`

package quake

import (
	"fmt"
	"strings"

	"example.com/heist/heist/enum"
)

// Effect is what a skill, a piece of equipment or an Arcana card does. A
// counted effect has an amount from 1 to 3; the others have the amount 1.
type Effect uint8

// The effects. The rules page says which suit skills, equipment and cards.
const (
	EffectExtraDice    Effect = iota + 1 // more dice in a fight; counted
	EffectFightReroll                    // a side that is losing a fight rolls again, once
	EffectMind                           // higher Mind; counted
	EffectLockReroll                     // a failed lock die is rolled again, once
	EffectCheapBash                      // bashing costs 1 point
	EffectExtraSpaces                    // higher Move; counted
	EffectPassThrough                    // figures do not block the way
	EffectIgnoreRubble                   // rubble costs nothing
	EffectIgnoreGas                      // gas never halts the thief
	EffectFireBonus                      // added to the fire die; counted
	EffectExtraPoints                    // more action points this turn; counted
	EffectMoveMilitia                    // one more move of a militiaman
	EffectTakeDucats                     // each rival pays ducats; counted
	EffectClearRubble                    // one rubble token is removed
	EffectAttackDice                     // more dice in a fight, as the attacker; counted
	EffectHazardBonus                    // added to the fire die, and to the dice of levels 18 and 80; counted
	EffectSearchBonus                    // added to the Secret Chamber's die; counted
	EffectTaxRichest                     // the richest rival pays ducats; counted
)

// effectRow is all that is known of an effect but its method, which is in
// effects_thief.go or effects_gang.go.
type effectRow struct {
	name   string
	rule   string // the rule that it bends, or that gives it
	class  class
	target target
	label  string // has %d for the amount, if the effect is counted
}

var effectRows = [...]effectRow{
	EffectExtraDice:    {"extra-dice", "FIGHT-1", helpsFight, ownSide, "Combat +%d"},
	EffectFightReroll:  {"fight-reroll", "FIGHT-4", helpsFight, ownSide, "roll a losing fight again"},
	EffectMind:         {"mind", "ACT-2", helpsAction, activeThief, "Mind +%d"},
	EffectLockReroll:   {"lock-reroll", "ACT-2", helpsAction, activeThief, "roll a failed lock again"},
	EffectCheapBash:    {"cheap-bash", "ACT-2", helpsAction, activeThief, "bash for 1 point"},
	EffectExtraSpaces:  {"extra-spaces", "ACT-1", helpsMove, activeThief, "Move +%d"},
	EffectPassThrough:  {"pass-through", "ACT-1", helpsMove, activeThief, "pass through figures"},
	EffectIgnoreRubble: {"ignore-rubble", "RUBBLE-1", helpsMove, activeThief, "cross rubble for free"},
	EffectIgnoreGas:    {"ignore-gas", "DARK-1", helpsMove, activeThief, "ignore gas"},
	EffectFireBonus:    {"fire-bonus", "FIRE-2", protects, ownSide, "fire die +%d"},
	EffectExtraPoints:  {"extra-points", "CARD-4", helpsGang, ownSide, "action points +%d"},
	EffectMoveMilitia:  {"move-militia", "MIL-1", helpsGang, militiaman, "move a militiaman"},
	EffectTakeDucats:   {"take-ducats", "CARD-4", helpsGang, ownSide, "each rival pays you %d"},
	EffectClearRubble:  {"clear-rubble", "RUBBLE-1", helpsGang, rubbleToken, "remove one rubble"},
	EffectAttackDice:   {"attack-dice", "FIGHT-1", helpsAction, activeThief, "Combat +%d in attack"},
	EffectHazardBonus:  {"hazard-bonus", "FIRE-2", protects, ownSide, "fire and tremor dice +%d"},
	EffectSearchBonus:  {"search-bonus", "SECRET-2", helpsAction, activeThief, "Secret Chamber die +%d"},
	EffectTaxRichest:   {"tax-richest", "CARD-4", helpsGang, ownSide, "the richest rival pays you %d"},
}

var effects = enum.Of[Effect]("effect", effectRows[:], func(row effectRow) string { return row.name })

// class says who may have an effect, and when a card with it is played.
type class uint8

const (
	helpsFight  class = iota // a card is played before the roll, by CARD-2
	helpsMove                // a card is played before the thief's move, by CARD-3
	helpsAction              // a card is played before the thief's action, by CARD-3
	helpsGang                // only a card has it, and is played by CARD-4
	protects                 // only a skill or a piece has it
	classCount
)

// target is what must be there for a card to be played on.
type target uint8

const (
	ownSide target = iota // the gang or its fighter, which is always there
	activeThief
	militiaman
	rubbleToken // the move names its space
	targetCount
)

func (e Effect) suitsThief() bool { return effects.Valid(e) && effectRows[e].class != helpsGang }
func (e Effect) suitsCard() bool  { return effects.Valid(e) && effectRows[e].class != protects }
func (e Effect) counted() bool    { return strings.Contains(effectRows[e].label, "%d") }

// maxAmount is the most that a config may give a counted effect. A skill, two
// pieces and a card must add up to no more than maxPerk.
const maxAmount = 3

func (e Effect) label(amount int) string {
	if e.counted() {
		return fmt.Sprintf(effectRows[e].label, amount)
	}
	return effectRows[e].label
}

package quake

import (
	"fmt"

	"example.com/heist/heist/enum"
)

// Effect is what a skill, a piece of equipment or an Arcana card does. A
// counted effect has an amount from 1 to 3; the others have the amount 1.
type Effect uint8

// The effects. Those up to EffectIgnoreGas suit skills, equipment and cards.
// EffectFireBonus does not suit cards, and those after it suit only cards.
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
)

var effects = enum.New[Effect]("effect", "", "extra-dice", "fight-reroll", "mind", "lock-reroll", "cheap-bash",
	"extra-spaces", "pass-through", "ignore-rubble", "ignore-gas", "fire-bonus",
	"extra-points", "move-militia", "take-ducats", "clear-rubble")

// String returns the effect's name, such as "extra-dice".
func (e Effect) String() string { return effects.String(e) }

// MarshalText writes the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return effects.Marshal(e) }

// UnmarshalText reads an effect's name.
func (e *Effect) UnmarshalText(text []byte) error { return effects.Unmarshal(e, text) }

func (e Effect) helpsFight() bool { return e == EffectExtraDice || e == EffectFightReroll }
func (e Effect) helpsLock() bool  { return e >= EffectMind && e <= EffectCheapBash }
func (e Effect) helpsMove() bool  { return e >= EffectExtraSpaces && e <= EffectIgnoreGas }
func (e Effect) suitsThief() bool { return e >= EffectExtraDice && e <= EffectFireBonus }
func (e Effect) suitsCard() bool  { return effects.Valid(e) && e != EffectFireBonus }

// maxAmount is 3 so that a skill, two pieces and a card add up within the
// four bits that perks gives an effect.
func (e Effect) maxAmount() int {
	switch e {
	case EffectExtraDice, EffectMind, EffectExtraSpaces, EffectFireBonus, EffectExtraPoints, EffectTakeDucats:
		return 3
	default:
		return 1
	}
}

var effectTexts = [...]string{
	EffectExtraDice:    "Combat +%d",
	EffectFightReroll:  "roll a losing fight again",
	EffectMind:         "Mind +%d",
	EffectLockReroll:   "roll a failed lock again",
	EffectCheapBash:    "bash for 1 point",
	EffectExtraSpaces:  "Move +%d",
	EffectPassThrough:  "pass through figures",
	EffectIgnoreRubble: "cross rubble for free",
	EffectIgnoreGas:    "ignore gas",
	EffectFireBonus:    "fire die +%d",
	EffectExtraPoints:  "action points +%d",
	EffectMoveMilitia:  "move a militiaman",
	EffectTakeDucats:   "each rival pays you %d",
	EffectClearRubble:  "remove one rubble",
}

func (e Effect) text(amount int) string {
	if e.maxAmount() == 1 {
		return effectTexts[e]
	}
	return fmt.Sprintf(effectTexts[e], amount)
}

// perks holds an amount of each effect, so that one addition stacks them all.
type perks uint64

func (e Effect) perks(amount int) perks { return perks(amount) << (4 * e) }

func (p perks) of(e Effect) int   { return int(p >> (4 * e) & 15) }
func (p perks) has(e Effect) bool { return p.of(e) != 0 }

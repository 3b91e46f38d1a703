package rabbit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Card is one card's face.
type Card struct {
	Effect Effect `json:"effect" doc:"What it does: gain, pay, pay-vault, move, go-to, lose-turn or roll-again; for the Rabbit also token or visit; in the blank deck only captured, slip or bribe."`
	Amount int    `json:"amount,omitempty" doc:"Dollars for gain, pay, pay-vault and bribe (1 to 1000), or spaces for slip (1 to 12) and move (up to 12, and below 0 to go back)."`
	To     string `json:"to,omitempty" doc:"For go-to, the map's word for a named location."`
	Land   bool   `json:"land,omitempty" doc:"For move and go-to, whether the new space counts as a full landing: true or false."`
	Text   string `json:"text,omitempty" doc:"A line of story, which changes nothing: up to 60 characters."`
}

// Effect is what a card does to the player who draws it.
type Effect uint8

// The effects. The last three are for the blank deck, and the others for any other.
const (
	EffectGain      Effect = iota + 1 // take Amount from the bank
	EffectPay                         // pay Amount to the bank
	EffectPayVault                    // pay Amount into the vault
	EffectMove                        // move Amount spaces, back if it is negative
	EffectGoTo                        // go to the location To
	EffectLoseTurn                    // lose the next turn
	EffectRollAgain                   // roll again, once a turn
	EffectToken                       // the Rabbit takes a token that cancels one capture
	EffectVisit                       // the Rabbit may visit a Stash House, or with the code the Vault
	EffectCaptured                    // the hunter captures the Rabbit
	EffectSlip                        // the Rabbit runs on Amount spaces
	EffectBribe                       // the Rabbit pays the hunter Amount
)

var effects = enum.New[Effect]("effect", "", "gain", "pay", "pay-vault", "move", "go-to", "lose-turn", "roll-again",
	"token", "visit", "captured", "slip", "bribe")

// String returns the effect's name, such as "pay-vault".
func (e Effect) String() string { return effects.String(e) }

// MarshalText writes the effect's name.
func (e Effect) MarshalText() ([]byte, error) { return effects.Marshal(e) }

// UnmarshalText reads an effect's name.
func (e *Effect) UnmarshalText(text []byte) error { return effects.Unmarshal(e, text) }

// String names the card by what it does: "gain 10", "go-to motel and land".
func (c Card) String() string {
	text := c.Effect.String()
	if c.Amount != 0 {
		text += " " + strconv.Itoa(c.Amount)
	}
	if c.To != "" {
		text += " " + c.To
	}
	if c.Land {
		text += " and land"
	}
	return text
}

// The effects that each kind of deck may hold.
var (
	hunterEffects = []Effect{EffectGain, EffectPay, EffectPayVault, EffectMove, EffectGoTo, EffectLoseTurn, EffectRollAgain}
	rabbitEffects = []Effect{EffectGain, EffectPay, EffectPayVault, EffectMove, EffectGoTo, EffectLoseTurn, EffectRollAgain, EffectToken, EffectVisit}
	stashEffects  = []Effect{EffectGain, EffectPay, EffectPayVault, EffectLoseTurn, EffectRollAgain, EffectToken}
	blankEffects  = []Effect{EffectCaptured, EffectSlip, EffectBribe}
)

// checkCard holds a card to its deck's effects, and to its effect's fields.
func (b *board) checkCard(field string, c Card, allowed []Effect) error {
	fault := func(key, reason string, choices ...string) error {
		return &heist.ConfigError{Field: field + "." + key, Rule: "CARD-5", Err: errors.New(reason + strings.Join(choices, ", "))}
	}
	switch {
	case !slices.Contains(allowed, c.Effect):
		var names []string
		for _, effect := range allowed {
			names = append(names, effect.String())
		}
		return fault("effect", "a card in this deck needs one of ", names...)
	case c.Land && c.Effect != EffectMove && c.Effect != EffectGoTo:
		return fault("land", "only move and go-to can land")
	case c.To != "" && c.Effect != EffectGoTo:
		return fault("to", "only go-to names a location")
	case c.Effect == EffectGoTo && !slices.Contains(b.namedKeys(), c.To):
		return fault("to", fmt.Sprintf("%.40q is not a named location on the map: use one of ", c.To), b.namedKeys()...)
	case c.Text != "":
		if err := heist.CheckName(field+".text", c.Text); err != nil {
			return err
		}
	}
	switch c.Effect {
	case EffectGain, EffectPay, EffectPayVault, EffectBribe:
		return heist.CheckRange(field+".amount", "CARD-5", c.Amount, 1, maxAmount)
	case EffectSlip:
		return heist.CheckRange(field+".amount", "BLANK-1", c.Amount, 1, maxSteps)
	case EffectMove:
		if c.Amount == 0 {
			return fault("amount", "a move needs a number of spaces other than 0")
		}
		return heist.CheckRange(field+".amount", "CARD-5", c.Amount, -maxSteps, maxSteps)
	}
	if c.Amount != 0 {
		return fault("amount", c.Effect.String()+" takes no amount")
	}
	return nil
}

func (b *board) namedKeys() (keys []string) {
	for _, sp := range b.spaces {
		if sp.kind.named() {
			keys = append(keys, sp.key)
		}
	}
	return keys
}

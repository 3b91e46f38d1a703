package rabbit

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
)

func configError(field, rule, format string, args ...any) error {
	return &heist.ConfigError{Field: field, Rule: rule, Err: fmt.Errorf(format, args...)}
}

// check covers all but the map and the cards.
func (c *Config) check() error {
	err := cmp.Or(
		heist.CheckRange("rules", "", c.Rules, 1, newestRules),
		heist.CheckRange("players", "SET-4", c.Players, 2, maxPlayers),
		heist.CheckRange("survival_rounds", "END-1", c.SurvivalRounds, 1, maxRounds),
		heist.CheckRange("fortune", "END-1", c.Fortune, 1, maxFortune),
		heist.CheckRange("max_rounds", "END-1", c.MaxRounds, 1, maxRounds),
		heist.CheckRange("digits", "SET-3", c.Digits, 2, 10),
		heist.CheckRange("rabbit_cash", "SET-4", *c.RabbitCash, 0, maxAmount),
		heist.CheckRange("hunter_cash", "SET-4", *c.HunterCash, 0, maxAmount),
		heist.CheckRange("vault_cash", "SET-4", c.VaultCash, 1, maxAmount),
		heist.CheckRange("refill_rounds", "VAULT-2", c.RefillRounds, 1, maxRefill),
		heist.CheckRange("capture_roll", "CATCH-2", c.CaptureRoll, 1, 6),
		heist.CheckRange("escape_steps", "CATCH-2", c.EscapeSteps, 1, maxSteps),
		checkCount("locations", "locations", len(c.Locations), maxLocations),
	)
	if err == nil && c.RabbitSeat != nil {
		err = heist.CheckRange("rabbit_seat", "SET-2", int(*c.RabbitSeat), 0, c.Players-1)
	}
	switch {
	case err != nil:
		return err
	case !options.Valid(c.Option):
		return configError("option", "SET-1", "there is no %v: use vault, survival or fortune", c.Option)
	case c.Option == OptionFortune && c.Fortune <= *c.RabbitCash:
		return configError("fortune", "END-1", "the Rabbit starts with %d: use more than that", *c.RabbitCash)
	}
	for i, l := range c.Locations {
		if err := checkLocation(fmt.Sprintf("locations[%d]", i), l, c.Locations[:i]); err != nil {
			return err
		}
	}
	return nil
}

func checkCount(field, things string, n, limit int) error {
	if n < 1 || n > limit {
		return configError(field, "", "there are %d %s: use 1 to %d", n, things, limit)
	}
	return nil
}

func checkLocation(field string, l Location, earlier []Location) error {
	if err := heist.CheckStoredName(field+".name", l.Name); err != nil {
		return err
	}
	switch {
	case !isKey(l.Key):
		return configError(field+".key", "", "%.40q is not a key for %s: use 2 to %d lower-case letters and digits, a letter first", l.Key, l.Name, maxKey)
	case slices.ContainsFunc(fixtures[:], func(f space) bool { return f.key == l.Key }):
		return configError(field+".key", "", "%q has a meaning of its own on the map: choose another for %s", l.Key, l.Name)
	case slices.ContainsFunc(earlier, func(other Location) bool { return other.Key == l.Key || other.Name == l.Name }):
		return configError(field, "", "an earlier location has the same key or name as %s: give each its own", l.Name)
	}
	return nil
}

func isKey(word string) bool {
	for i, r := range word {
		letter, digit := r >= 'a' && r <= 'z', r >= '0' && r <= '9'
		if !letter && (i == 0 || !digit) {
			return false
		}
	}
	return len(word) >= 2 && len(word) <= maxKey && !isArrows(word)
}

func (g *Game) checkDecks() error {
	for _, d := range g.decks {
		if err := checkCount(d.field, "cards in "+d.title, len(d.cards), d.limit); err != nil {
			return err
		}
		for i, card := range d.cards {
			var fault *heist.ConfigError
			if errors.As(g.checkCard(card, d.kind), &fault) {
				fault.Field = fmt.Sprintf("%s[%d].%s", d.field, i, fault.Field)
				return heist.NameItems(fault, g.config.namesInJSON())
			}
		}
	}
	return nil
}

// namesInJSON writes the config for its names alone. Every card gets a sound
// effect, since one that is not has no JSON.
func (c Config) namesInJSON() []byte {
	c = c.clone()
	for _, d := range c.decks() {
		for i := range d.cards {
			d.cards[i].Effect = EffectGain
		}
	}
	text, _ := json.Marshal(c) // the option has been checked
	return text
}

// checkCard holds a card to its deck's effects, and to its effect's row.
func (b *board) checkCard(c Card, kind deckKinds) error {
	if !effects.Valid(c.Effect) || effectRows[c.Effect].decks&kind == 0 {
		return configError("effect", "CARD-5", "a card in this deck needs one of %s", effectNames(kind))
	}
	row := &effectRows[c.Effect]
	switch {
	case c.Land && !row.land:
		return configError("land", row.rule, "%v makes no move, so it cannot land", c.Effect)
	case c.To != "" && !row.to:
		return configError("to", row.rule, "%v names no location", c.Effect)
	case row.to && !b.isDestination(c.To):
		return configError("to", row.rule, "%w", words.Unknown("named location", c.To, b.destinationKeys()))
	case c.Amount != 0 && row.amount == (limits{}):
		return configError("amount", row.rule, "%v takes no amount", c.Effect)
	case c.Amount == 0 && row.amount == spacesEitherWay:
		return configError("amount", row.rule, "%v needs a number of spaces other than 0", c.Effect)
	}
	err := heist.CheckRange("amount", row.rule, c.Amount, row.amount.low, row.amount.high)
	if err == nil && c.Text != "" {
		err = heist.CheckStoredName("text", c.Text)
	}
	return err
}

// effectNames lists the effects that a kind of deck may hold.
func effectNames(kind deckKinds) string {
	var names []string
	for _, row := range effectRows {
		if row.decks&kind != 0 {
			names = append(names, row.name)
		}
	}
	return strings.Join(names, ", ")
}

func (b *board) destinationKeys() (keys []string) {
	for _, at := range b.destinations {
		keys = append(keys, b.spaces[at].key)
	}
	return keys
}

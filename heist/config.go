package heist

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist/words"
)

// ConfigError is why a game refuses a config.
type ConfigError struct {
	// Field is the place in the config, by JSON keys: "decks[2].cards[0].amount".
	Field string
	// Rule is the id of the rule that the value breaks, if there is one.
	Rule string
	// Err is the reason. It names the valid choices.
	Err error
}

// Error returns the place, the reason and the rule.
func (e *ConfigError) Error() string {
	text := fmt.Sprintf("%s: %v", e.Field, e.Err)
	if e.Rule != "" {
		text += " (" + e.Rule + ")"
	}
	return text
}

// Unwrap returns the reason.
func (e *ConfigError) Unwrap() error { return e.Err }

// CheckRange returns a *ConfigError unless value is from low to high.
func CheckRange(field, rule string, value, low, high int) error {
	if value >= low && value <= high {
		return nil
	}
	return &ConfigError{Field: field, Rule: rule, Err: fmt.Errorf("%d is out of range: use %d to %d", value, low, high)}
}

// Vetter is a config that can tell a likely slip from what was meant. A game's
// New must accept every config that a record may hold, so a refusal that is
// newer than the game belongs in Vet, which only new input meets.
type Vetter interface {
	// Vet returns a *ConfigError for a likely slip. It runs before New, and
	// leaves to New whatever it cannot read.
	Vet() error
}

// DecodeConfig is [DecodeJSON] for a config that somebody has just written.
// It also refuses text that shows nothing, and asks a config that is a
// [Vetter]. Read a stored config with DecodeJSON.
func DecodeConfig[C any](data []byte) (C, error) {
	config, err := decodeLimited[C](data, refuseBlanks)
	if vetter, ok := any(&config).(Vetter); ok && err == nil {
		err = NameItems(vetter.Vet(), data)
	}
	return config, err
}

// NameItems adds to a *ConfigError the names of the list items that its Field
// passes through, since nobody counts to locations[7].rabbit_deck[3]. The
// config is JSON. An item's name is its "name", "text" or "key". An error
// that names its item already, and any other error, is returned as it is.
func NameItems(err error, config []byte) error {
	fault, ok := err.(*ConfigError) //nolint:errorlint // a wrapped one cannot be replaced
	if !ok || errors.As(fault.Err, new(*itemError)) {
		return err
	}
	names := itemNames(config, fault.Field)
	if len(names) == 0 || mentions(fault.Err.Error(), names[len(names)-1]) {
		return err
	}
	return &ConfigError{Field: fault.Field, Rule: fault.Rule, Err: &itemError{names, fault.Err}}
}

// mentions reports whether a game's reason has already named the item.
func mentions(reason, name string) bool {
	number, _, _ := strings.Cut(name, ` "`)
	return strings.Contains(reason, name) || strings.HasPrefix(name, "card ") && strings.Contains(reason, number)
}

// itemError is a reason, with the items that it was found in.
type itemError struct {
	names []string
	err   error
}

func (e *itemError) Error() string {
	return fmt.Sprintf("in %s: %v", strings.Join(e.names, ", "), e.err)
}

func (e *itemError) Unwrap() error { return e.err }

func itemNames(value json.RawMessage, field string) (names []string) {
	listKey := ""
	for step := range strings.SplitSeq(strings.NewReplacer("[", ".", "]", "").Replace(field), ".") {
		i, notIndex := strconv.Atoi(step)
		if notIndex != nil {
			value, listKey = member(value, step), step
			continue
		}
		var list []json.RawMessage
		if json.Unmarshal(value, &list) != nil || i < 0 || i >= len(list) {
			break
		}
		value = list[i]
		switch name := itemName(value); {
		case strings.HasSuffix(listKey, "deck"):
			names = append(names, strings.TrimSpace(fmt.Sprintf("card %d %s", i+1, name)))
		case name != "":
			names = append(names, name)
		}
	}
	return names
}

// itemName returns an item's name in quotes, or "" if it has none.
func itemName(item json.RawMessage) string {
	for _, key := range []string{"name", "text", "key"} {
		var name string
		if json.Unmarshal(member(item, key), &name) == nil && CheckName(key, name) == nil {
			return `"` + name + `"`
		}
	}
	return ""
}

// member returns an object's value for a key, in any of the spellings that a
// config file allows.
func member(object json.RawMessage, key string) json.RawMessage {
	var members map[string]json.RawMessage
	_ = json.Unmarshal(object, &members) // what is no object has no members
	if value, ok := members[key]; ok {
		return value
	}
	for name, value := range members {
		if words.Fold(name) == words.Fold(key) {
			return value
		}
	}
	return nil
}

package heist

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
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

const maxName = 60

// CheckName returns a *ConfigError unless name is 1 to 60 printable
// characters. A name that passes cannot steer a terminal.
func CheckName(field, name string) error {
	var err error
	switch {
	case strings.TrimSpace(name) == "":
		err = errors.New("the name is empty")
	case utf8.RuneCountInString(name) > maxName:
		err = fmt.Errorf("the name is longer than %d characters", maxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		err = fmt.Errorf("the name %q has a character that does not print", name)
	default:
		return nil
	}
	return &ConfigError{Field: field, Err: err}
}

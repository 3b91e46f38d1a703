package heist

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
)

// Versioned is a game that can still be played under its older rules, so that
// a match keeps the rules that it began with. Its config has the key "rules",
// which is the version, or 0 for the newest.
type Versioned[S, M comparable, V, E any] interface {
	// Reopen returns the same game under another config. Its body is a call
	// of [NewFromJSON] with the game's New.
	Reopen(config []byte) (Game[S, M, V, E], error)
	// ChangedDefaults lists the config's keys whose defaults are not those of
	// an older rules version. [Replay] takes their values from a record of
	// that version, where for any other key it would refuse a difference.
	ChangedDefaults(since int) []string
}

// NewFromJSON calls a game's New with a config in JSON. No text at all means
// the zero config.
func NewFromJSON[C, G any](newGame func(C) (G, error), config []byte) (g G, err error) {
	var c C
	if len(bytes.TrimSpace(config)) > 0 {
		c, err = DecodeJSON[C](config)
	}
	if err != nil {
		return g, err
	}
	g, err = newGame(c)
	return g, NameItems(err, config)
}

// ConfigOf returns the config that gives the game that a record of g's was
// played with. For a [Versioned] game it names the record's rules version,
// which the config in an old record does not.
func ConfigOf[S, M comparable, V, E any](g Game[S, M, V, E], r Record) []byte {
	if _, versioned := g.(Versioned[S, M, V, E]); !versioned {
		return r.Config
	}
	keys := map[string]json.RawMessage{}
	if len(r.Config) > 0 && (json.Unmarshal(r.Config, &keys) != nil || keys == nil) {
		return r.Config // the game's New will say what is wrong with it
	}
	if _, named := keys["rules"]; named {
		return r.Config
	}
	keys["rules"] = json.RawMessage(strconv.Itoa(r.Rules))
	config, _ := json.Marshal(keys) // what was read as JSON can be written
	return config
}

// gameFor returns the game on which to replay a record: g itself, or g's
// options under the record's rules version.
func gameFor[S, M comparable, V, E any](g Game[S, M, V, E], r Record) (Game[S, M, V, E], error) {
	info := g.Info()
	if err := checkHead(info, r); err != nil {
		return nil, err
	}
	versioned, ok := g.(Versioned[S, M, V, E])
	if !ok {
		return g, checkConfig(info, r, nil)
	}
	if r.Rules == info.Rules && checkConfig(info, r, nil) == nil {
		return g, nil
	}
	if err := checkConfig(info, r, append([]string{"rules"}, versioned.ChangedDefaults(r.Rules)...)); err != nil {
		return nil, err
	}
	older, err := versioned.Reopen(ConfigOf(g, r))
	if err != nil {
		return nil, fmt.Errorf("the record's config: %w", err)
	}
	return older, nil
}

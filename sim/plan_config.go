package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

func decodeConfig[C any](data json.RawMessage) (config C, err error) {
	if len(data) == 0 {
		return config, nil
	}
	config, err = heist.DecodeJSON[C](data)
	if err != nil {
		err = fmt.Errorf("the config: %w", err)
	}
	return config, err
}

// encodeConfig refuses a config with a field that JSON would silently drop.
func encodeConfig[C any](config C) (json.RawMessage, error) {
	data, err := json.Marshal(config)
	if err != nil {
		return nil, fmt.Errorf("the config: %w", err)
	}
	if v := reflect.Indirect(reflect.ValueOf(config)); v.Kind() == reflect.Struct {
		back, err := decodeConfig[C](data)
		if err != nil {
			return nil, err
		}
		for field, value := range reflect.Indirect(reflect.ValueOf(back)).Fields() {
			given := v.FieldByIndex(field.Index)
			if empty := given.IsZero() || given.Kind() == reflect.Slice && given.Len() == 0; value.IsZero() && !empty {
				return nil, fmt.Errorf("the config's field %s does not survive JSON, so a result could not carry it: export it", field.Name)
			}
		}
	}
	return data, nil
}

// gameAt makes the game of one setting, and returns its whole config too.
func (s *Simulator[C, G, S, M, V, E]) gameAt(base json.RawMessage, plan Plan, at gridPoint) (g G, whole json.RawMessage, err error) {
	if i := slices.IndexFunc(plan.Vary, isWholeConfig[C]); i >= 0 {
		base = plan.Vary[i].Values[at[i]]
	}
	config, err := decodeConfig[C](base)
	for i, axis := range plan.Vary {
		if err == nil && axis.Key != BotsKey && !isWholeConfig[C](axis) {
			config, err = withOption(config, axis.Key, axis.Values[at[i]])
		}
	}
	if err == nil {
		g, err = s.newGame(config)
	}
	if err != nil {
		return g, nil, err
	}
	whole = json.RawMessage(g.Info().Config)
	if len(whole) == 0 {
		whole, err = json.Marshal(config)
	}
	return g, whole, err
}

// isWholeConfig reports whether an axis has whole configs. In a game that has an
// option with ConfigKey's name, it has that option's values.
func isWholeConfig[C any](axis Axis) bool {
	if axis.Key != ConfigKey {
		return false
	}
	zero, _ := json.Marshal(new(C)) // a config without JSON is refused elsewhere
	return objectKeys(zero)[ConfigKey] == nil
}

func withOption[C any](config C, key string, value json.RawMessage) (C, error) {
	before, err := json.Marshal(config)
	if err != nil {
		return config, err
	}
	after, err := setPath(before, splitPath(key), value)
	if err != nil {
		return config, err
	}
	return heist.DecodeJSON[C](after)
}

func splitPath(key string) []string {
	return strings.Split(strings.NewReplacer("[", ".", "]", "").Replace(key), ".")
}

func setPath(whole json.RawMessage, path []string, value json.RawMessage) (_ json.RawMessage, err error) {
	if len(path) == 0 {
		return value, nil
	}
	key := path[0]
	if i, notIndex := strconv.Atoi(key); notIndex == nil {
		var list []json.RawMessage
		if json.Unmarshal(whole, &list) != nil || i < 0 || i >= len(list) {
			return nil, fmt.Errorf("there is no item %d: the config has %d there, counted from 0", i, len(list))
		}
		list[i], err = setPath(list[i], path[1:], value)
		if err != nil {
			return nil, err
		}
		return json.Marshal(list)
	}
	object := objectKeys(whole)
	if object == nil {
		return nil, errors.New("the option has no parts")
	}
	// Decoding ignores case, so a second spelling would fight the first.
	for _, known := range slices.Sorted(maps.Keys(object)) {
		if _, exact := object[key]; !exact && strings.EqualFold(known, key) {
			key = known
		}
	}
	object[key], err = setPath(object[key], path[1:], value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(object)
}

// objectKeys splits a JSON object. It returns nil for any other value, except
// that null and nothing at all are empty objects.
func objectKeys(data json.RawMessage) map[string]json.RawMessage {
	var object map[string]json.RawMessage
	if len(data) > 0 && json.Unmarshal(data, &object) != nil {
		return nil
	}
	if object == nil {
		return map[string]json.RawMessage{}
	}
	return object
}

// shortestConfig returns the config without the keys that change no setting. That is
// short enough to print, and is the same for two ways to write one config.
func (s *Simulator[C, G, S, M, V, E]) shortestConfig(base json.RawMessage, plan Plan, setups []*setup[S, M, V, E]) json.RawMessage {
	canonical := func(data json.RawMessage) json.RawMessage {
		config, _ := decodeConfig[C](data) // the setups were made from it
		data, _ = json.Marshal(config)
		return data
	}
	grid, kept := plan.grid(), canonical(base)
	sameGames := func(trial json.RawMessage) bool {
		for i, at := range grid {
			if _, whole, err := s.gameAt(trial, plan, at); err != nil || !bytes.Equal(whole, setups[i].Config) {
				return false
			}
		}
		return true
	}
	for _, key := range slices.Sorted(maps.Keys(objectKeys(kept))) {
		fewer := objectKeys(kept)
		delete(fewer, key)
		trial, _ := json.Marshal(fewer) // its parts are JSON already
		if bytes.Equal(canonical(trial), canonical(kept)) || sameGames(trial) {
			kept = trial
		}
	}
	if object := objectKeys(kept); object != nil {
		kept, _ = json.Marshal(object) // in the order of its keys, even if none was dropped
	}
	return kept
}

package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/heist/heist"
)

// maxBytes is the size of the largest config file.
const maxBytes = 1 << 20

// Read returns the defaults with a YAML or JSON file's values laid over them.
// A list replaces the default list whole. The game itself is not asked whether
// it accepts the result, since a later Set may mend it.
func (s *Spec) Read(data []byte) (json.RawMessage, error) {
	config, _, err := s.read(data)
	return config, err
}

func (s *Spec) read(data []byte) (json.RawMessage, map[string]int, error) {
	if len(data) > maxBytes {
		return nil, nil, errors.New("the file is larger than 1 MB, which is the limit for a config")
	}
	if data = Plain(data); len(bytes.TrimSpace(data)) == 0 {
		return nil, nil, errors.New("the file is empty: for the defaults, leave out --config")
	}
	node, err := parse(data)
	if err != nil || node == nil {
		return s.Defaults(), nil, err
	}
	value, _ := s.decode(s.defaults)
	config, lines, err := s.apply(value, value, node, "")
	if placed := new(*valueError); errors.As(err, placed) {
		err = fmt.Errorf("line %d: %w", (*placed).line, err)
	}
	return config, lines, err
}

// Set returns a config with one value changed. The key may be a path, such as
// "decks[2].name". A list may be written a,b,c, and a list or group as YAML.
func (s *Spec) Set(config json.RawMessage, key, value string) (json.RawMessage, error) {
	root, err := s.decode(config)
	if err != nil {
		return nil, err
	}
	v, path, err := locate(root, key)
	if err != nil && fold(key) == "players" {
		return config, s.checkFixedSeats(value)
	}
	if err != nil {
		return nil, err
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: value}
	if shape := typeName(v.Type()); shape == list || shape == group {
		if shape == list && !strings.HasPrefix(strings.TrimSpace(value), "[") {
			value = "[" + value + "]"
		}
		if node, err = parse([]byte(value)); err != nil || node == nil {
			return nil, errors.Join(fmt.Errorf("%s takes a %s", path, shape), err)
		}
	}
	config, _, err = s.apply(root, v, node, path)
	return config, err
}

// checkFixedSeats lets --players state the obvious for a game with no such option.
func (s *Spec) checkFixedSeats(value string) error {
	if value != strconv.Itoa(s.info.Seats) {
		return fmt.Errorf("players: %.40s is out of range: %s always has %d seats", value, s.info.Name, s.info.Seats)
	}
	return nil
}

// apply fills v, a part of root, and returns root as JSON.
func (s *Spec) apply(root, v reflect.Value, node *yaml.Node, path string) (json.RawMessage, map[string]int, error) {
	f := filler{lines: map[string]int{}}
	if err := f.fill(v, node, path); err != nil {
		return nil, nil, err
	}
	config, err := json.Marshal(root.Interface())
	if err != nil {
		return nil, nil, err
	}
	if path, err := s.checkZeros(config, f.zeros); err != nil {
		return nil, nil, &valueError{f.lines[path], path, err}
	}
	return config, f.lines, nil
}

// checkZeros refuses a 0 that the game would take to mean "the default". A
// designer who asks for no stealth must not silently get three.
func (s *Spec) checkZeros(config json.RawMessage, paths []string) (string, error) {
	if len(paths) == 0 {
		return "", nil
	}
	info, err := s.build(config)
	if err != nil {
		return "", nil // the game says what is wrong once the config is whole
	}
	defaults, _ := s.decode(s.defaults)
	used, _ := s.decode(json.RawMessage(info.Config))
	for _, path := range paths {
		usual, _, errUsual := locate(defaults, path)
		actual, _, errActual := locate(used, path)
		if errUsual != nil || errActual != nil || usual.Kind() == reflect.Pointer || usual.IsZero() || actual.IsZero() {
			continue
		}
		return path, fmt.Errorf("0 is out of range%s", s.rangeHint(config, path))
	}
	return "", nil
}

// rangeHint gets the valid choices from the game, by offering it -1.
func (s *Spec) rangeHint(config json.RawMessage, path string) string {
	if probe, err := s.Set(config, path, "-1"); err == nil {
		var refused *heist.ConfigError
		if _, err := s.build(probe); errors.As(err, &refused) {
			if _, hint, ok := strings.Cut(refused.Err.Error(), ": "); ok {
				return ": " + hint
			}
		}
	}
	return ": leave it out to get the default"
}

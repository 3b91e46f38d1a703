package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/heist/heist"
	"example.com/heist/heist/words"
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
		err = fmt.Errorf("line %d: %w", (*placed).line, (*placed).named(asJSON(node)))
	}
	return config, lines, err
}

// asJSON returns a file's values as JSON, or nil where they have no such form.
func asJSON(n *yaml.Node) []byte {
	var tree any // YAML of any shape
	if n.Decode(&tree) != nil {
		return nil
	}
	data, _ := json.Marshal(tree)
	return data
}

// Set returns a config with one value changed. The key may be a path, such as
// "decks[2].name". A list may be written a,b,c, and a list or group as YAML.
func (s *Spec) Set(config json.RawMessage, key, value string) (json.RawMessage, error) {
	root, err := s.decode(config)
	if err != nil {
		return nil, err
	}
	v, path, err := locate(root, key)
	if err != nil && words.Fold(key) == "players" {
		return config, s.checkFixedSeats(value)
	}
	if err != nil {
		return nil, err
	}
	if word := strings.TrimSpace(value); (strings.EqualFold(word, "null") || word == "~") && !takesWord(v.Type(), word) {
		return s.reset(root, v, path)
	}
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: value}
	if shape := typeName(v.Type()); shape == list || shape == group {
		if shape == list && !strings.HasPrefix(strings.TrimSpace(value), "[") {
			value = "[" + value + "]"
		}
		if node, err = parse([]byte(value)); err != nil {
			return nil, fmt.Errorf("%s takes a %s: %s", path, shape, strings.TrimPrefix(err.Error(), "line 1: "))
		}
		if node == nil {
			return nil, fmt.Errorf("%s takes a %s", path, shape)
		}
	}
	changed, _, err := s.apply(root, v, node, path)
	if placed, ok := errors.AsType[*valueError](err); ok {
		err = placed.named(config)
	}
	return changed, err
}

// takesWord reports whether a word is one of the type's own values.
func takesWord(t reflect.Type, word string) bool {
	return t.Kind() == reflect.String || slices.Contains(choicesOf(t), strings.ToLower(word))
}

// reset gives v, a part of root, the value that it has where a file leaves it
// out, and returns root as JSON.
func (s *Spec) reset(root, v reflect.Value, path string) (json.RawMessage, error) {
	switch defaults, _ := s.decode(s.defaults); {
	case strings.HasSuffix(path, "]") && !mayBeNull(v.Type()):
		return nil, fmt.Errorf("%s: an item cannot be null: to remove it, set the whole list", path)
	case strings.Contains(path, "["):
		v.SetZero()
	default:
		usual, _, _ := locate(defaults, path) // the same keys led to v
		v.Set(usual)
	}
	return marshal(root)
}

func marshal(root reflect.Value) (json.RawMessage, error) {
	config, err := json.Marshal(root.Interface())
	if failed, ok := errors.AsType[*json.MarshalerError](err); ok {
		return nil, unwritable(root, "", failed.Unwrap())
	}
	return config, err
}

// unwritable finds the value that has no JSON, which is a choice that has no
// default and was left out.
func unwritable(v reflect.Value, path string, cause error) error {
	fails := func(part reflect.Value) bool {
		_, err := json.Marshal(part.Interface())
		return err != nil
	}
	switch v = reflect.Indirect(v); {
	case typeName(v.Type()) == choice:
		return &valueError{path: path, err: fmt.Errorf("this is missing: use one of %s", strings.Join(choicesOf(v.Type()), ", "))}
	case v.Kind() == reflect.Struct && typeName(v.Type()) == group:
		for _, f := range fieldsOf(v.Type()) {
			if part := v.FieldByIndex(f.index); fails(part) {
				return unwritable(part, join(path, f.key), cause)
			}
		}
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		for i := range v.Len() {
			if fails(v.Index(i)) {
				return unwritable(v.Index(i), fmt.Sprintf("%s[%d]", path, i), cause)
			}
		}
	}
	return &valueError{path: path, err: cause}
}

// checkFixedSeats lets --players state the obvious for a game with no such option.
func (s *Spec) checkFixedSeats(value string) error {
	if n, err := strconv.Atoi(strings.TrimSpace(value)); err != nil || n != s.info.Seats {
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
	config, err := marshal(root)
	if placed, ok := errors.AsType[*valueError](err); ok {
		placed.line = lineOf(f.lines, placed.path)
	}
	if err != nil {
		return nil, nil, err
	}
	if path, err := s.checkZeros(config, f.zeros); err != nil {
		return nil, nil, &valueError{f.lines[path], path, err}
	}
	return config, f.lines, nil
}

// lineOf returns the line of a path, or of the list item that leaves it out.
// It returns 0 if the file has neither.
func lineOf(lines map[string]int, path string) int {
	if end := strings.LastIndex(path, "]"); lines[path] == 0 && end >= 0 {
		return lines[path[:end+1]]
	}
	return lines[path]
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
			if _, hint, ok := strings.Cut(refused.Err.Error(), "out of range: "); ok {
				return ": " + hint
			}
		}
	}
	return ": leave it out to get the default"
}

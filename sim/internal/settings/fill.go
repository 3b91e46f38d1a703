package settings

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxValues stops aliases that multiply a small file into a huge config.
// Depth needs no limit of its own, since the Config type bounds it.
const maxValues = 100_000

// filler copies YAML into a config, and remembers where each value stood.
type filler struct {
	values int
	lines  map[string]int // by path, as a heist.ConfigError writes it
	zeros  []string       // the paths that were set to 0
}

// valueError is a fault at one place in the YAML.
type valueError struct {
	line int
	path string
	err  error
}

func (e *valueError) Error() string {
	if e.path == "" {
		return e.err.Error()
	}
	return e.path + ": " + e.err.Error()
}

func (f *filler) fill(v reflect.Value, n *yaml.Node, path string) error {
	f.lines[path] = n.Line
	err := f.fillValue(v, n, path)
	if placed := new(*valueError); err == nil || errors.As(err, placed) {
		return err
	}
	return &valueError{n.Line, path, err}
}

func (f *filler) count() error {
	if f.values++; f.values > maxValues {
		return fmt.Errorf("the config has more than %d values, once its aliases are written out", maxValues)
	}
	return nil
}

func target(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func (f *filler) fillValue(v reflect.Value, n *yaml.Node, path string) error {
	if err := f.count(); err != nil {
		return err
	}
	if n = target(n); n.Tag == "!!null" {
		return nil
	}
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			v.Set(reflect.New(v.Type().Elem()))
		}
		v = v.Elem()
	}
	switch t := v.Type(); {
	case is[encoding.TextUnmarshaler](t):
	case is[json.Unmarshaler](t):
		return fillSet(v, n)
	case t.Kind() == reflect.Struct:
		return f.fillGroup(v, n, path, 0)
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return f.fillList(v, n, path)
	}
	if n.Kind != yaml.ScalarNode {
		return fmt.Errorf("want one %s here, not a list or a group", typeName(v.Type()))
	}
	err := fillScalar(v, n.Value)
	if err == nil && v.IsZero() && typeName(v.Type()) == number {
		f.zeros = append(f.zeros, path)
	}
	return err
}

func (f *filler) fillGroup(v reflect.Value, n *yaml.Node, path string, merges int) error {
	if n.Kind != yaml.MappingNode {
		return errors.New("want lines of key: value here")
	}
	// What << merges in goes first, so that the group's own keys win.
	for i := 0; i < len(n.Content); i += 2 {
		if n.Content[i].Tag != "!!merge" {
			continue
		}
		if err := f.count(); err != nil || merges == 8 {
			return errors.New("the << merges nest too deeply")
		}
		if err := f.fillGroup(v, target(n.Content[i+1]), path, merges+1); err != nil {
			return err
		}
	}
	seen := map[string]int{}
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		if key.Tag == "!!merge" {
			continue
		}
		found, err := findField(v.Type(), key.Value)
		if err == nil && seen[found.key] > 0 {
			err = fmt.Errorf("%s is already set on line %d", found.key, seen[found.key])
		}
		if err != nil {
			return &valueError{key.Line, path, err}
		}
		seen[found.key] = key.Line
		if err := f.fill(v.FieldByIndex(found.index), n.Content[i+1], join(path, found.key)); err != nil {
			return err
		}
	}
	return nil
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

// items takes a lone value for a list of one.
func items(n *yaml.Node) []*yaml.Node {
	if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}

func (f *filler) fillList(v reflect.Value, n *yaml.Node, path string) error {
	nodes := items(n)
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), len(nodes), len(nodes)))
	} else if v.SetZero(); len(nodes) != v.Len() {
		return fmt.Errorf("want a list of %d, not %d", v.Len(), len(nodes))
	}
	for i, item := range nodes {
		if err := f.fill(v.Index(i), item, fmt.Sprintf("%s[%d]", path, i)); err != nil {
			return err
		}
	}
	return nil
}

// fillSet fills a type that reads itself from a JSON list of scalars.
func fillSet(v reflect.Value, n *yaml.Node) error {
	var parts []json.RawMessage
	for _, item := range items(n) {
		part := []byte(target(item).Value)
		if target(item).Tag != "!!int" {
			part, _ = json.Marshal(target(item).Value) // a string always marshals
		}
		parts = append(parts, part)
	}
	data, err := json.Marshal(parts)
	if err != nil {
		return errors.New("want a list of plain numbers or names")
	}
	return json.Unmarshal(data, v.Addr().Interface())
}

// 1.000 is not read as 1, since in some places it means a thousand.
var wholeNumber = regexp.MustCompile(`^([+-]?[0-9]+)(?:\.00?)?$`)

func fillScalar(v reflect.Value, value string) error {
	word := strings.ToLower(strings.TrimSpace(value))
	if u, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		return u.UnmarshalText([]byte(strings.TrimSpace(value)))
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(value)
	case v.Kind() == reflect.Bool:
		on, ok := map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}[word]
		if !ok {
			return fmt.Errorf("%.40q is not true or false", value)
		}
		v.SetBool(on)
	case v.CanFloat():
		x, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a number", value)
		}
		v.SetFloat(x)
	default:
		digits := wholeNumber.FindStringSubmatch(word)
		if digits == nil {
			return fmt.Errorf("%.40q is not a whole number: write digits only", value)
		}
		n, err := strconv.ParseInt(digits[1], 10, 64)
		switch {
		case err == nil && v.CanInt() && !v.OverflowInt(n):
			v.SetInt(n)
		case err == nil && v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
			v.SetUint(uint64(n))
		default:
			return fmt.Errorf("%.40s is far out of range", word)
		}
	}
	return nil
}

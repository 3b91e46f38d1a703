package settings

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"example.com/heist/heist"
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

// named returns the fault with the names of the items that it is in.
func (e *valueError) named(config []byte) error {
	if e.path == "" {
		return e.err
	}
	return heist.NameItems(&heist.ConfigError{Field: e.path, Err: e.err}, config)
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
		return fillSet(v, n, path)
	case t.Kind() == reflect.Struct:
		return f.fillGroup(v, n, path, 0)
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return f.fillList(v, n, path)
	case t.Kind() == reflect.Map:
		return f.fillMap(v, n, path)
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
		// Of several groups in a list, YAML lets the earliest win.
		for _, merged := range slices.Backward(items(target(n.Content[i+1]))) {
			if err := f.count(); err != nil || merges == 8 {
				return errors.New("the << merges nest too deeply")
			}
			if err := f.fillGroup(v, target(merged), path, merges+1); err != nil {
				return err
			}
		}
	}
	seen := map[string]int{}
	for i := 0; i < len(n.Content); i += 2 {
		key := n.Content[i]
		if key.Tag == "!!merge" || key.Value == "$schema" && path == "" {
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
		at := fmt.Sprintf("%s[%d]", path, i)
		if isNull(item) && !mayBeNull(v.Type().Elem()) {
			return &valueError{item.Line, at, errEmptyItem}
		}
		if err := f.fill(v.Index(i), item, at); err != nil {
			return err
		}
	}
	return nil
}

var errEmptyItem = errors.New("this item is empty: give it a value, or remove it")

func isNull(n *yaml.Node) bool { return target(n).Tag == "!!null" }

func mayBeNull(t reflect.Type) bool { return t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice }

// fillMap fills a group whose keys are the file's to choose. Like a list, it
// replaces the default whole.
func (f *filler) fillMap(v reflect.Value, n *yaml.Node, path string) error {
	if n.Kind != yaml.MappingNode {
		return errors.New("want lines of key: value here")
	}
	v.Set(reflect.MakeMap(v.Type()))
	for pair := range slices.Chunk(n.Content, 2) {
		key, value, at := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem(), join(path, pair[0].Value)
		err := fillScalar(key, pair[0].Value)
		switch {
		case err != nil:
		case v.MapIndex(key).IsValid():
			err = errors.New("this key is given twice: keep one")
		case isNull(pair[1]) && !mayBeNull(value.Type()):
			err = errEmptyItem
		}
		if err != nil {
			return &valueError{pair[0].Line, at, err}
		}
		if err := f.fill(value, pair[1], at); err != nil {
			return err
		}
		v.SetMapIndex(key, value)
	}
	return nil
}

// fillSet fills a type that reads itself from a JSON list of scalars.
func fillSet(v reflect.Value, n *yaml.Node, path string) error {
	parts := []json.RawMessage{}
	for i, item := range items(n) {
		switch at := fmt.Sprintf("%s[%d]", path, i); {
		case isNull(item):
			return &valueError{item.Line, at, errEmptyItem}
		case target(item).Kind != yaml.ScalarNode:
			return &valueError{item.Line, at, errors.New("want one number or name here, not a list or a group")}
		}
		parts = append(parts, scalarJSON(target(item)))
	}
	data, _ := json.Marshal(parts) // each part is valid
	err := json.Unmarshal(data, v.Addr().Interface())
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok { // whose own words name a Go type
		return errors.New(strings.Replace(err.Error(), mismatch.Error(), fmt.Sprintf("%.60s does not fit", data), 1))
	}
	return err
}

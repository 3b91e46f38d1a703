// Package settings reads a game's config from files and flags, and describes
// it. It works by reflection on the Config struct's json and doc tags.
package settings

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"

	"example.com/heist/heist"
)

// Spec is what the command knows of one game's config.
type Spec struct {
	kind     reflect.Type
	defaults json.RawMessage
	info     heist.Info
	build    func(config json.RawMessage) (heist.Info, error)
}

// For returns the spec of a game, from its New and its DefaultConfig.
func For[C any, G interface{ Info() heist.Info }](newGame func(C) (G, error), defaults C) *Spec {
	s := &Spec{kind: reflect.TypeFor[C]()}
	s.build = func(data json.RawMessage) (heist.Info, error) {
		config, err := heist.DecodeConfig[C](data)
		if err != nil {
			return heist.Info{}, err
		}
		g, err := newGame(config)
		if err != nil {
			return heist.Info{}, heist.NameItems(err, data)
		}
		return g.Info(), nil
	}
	// The catalog's tests hold that every game accepts its own defaults.
	s.defaults, _ = json.Marshal(defaults)
	s.info, _ = s.build(s.defaults)
	return s
}

// Info describes the game under its default config.
func (s *Spec) Info() heist.Info { return s.info }

// Defaults returns the default config.
func (s *Spec) Defaults() json.RawMessage { return append(json.RawMessage(nil), s.defaults...) }

// Option describes one key of a config.
type Option struct {
	Key string `json:"key"`
	Doc string `json:"doc"`
	// Type is "number", "switch", "choice", "text", "list" or "group".
	Type string `json:"type"`
	// Choices holds the names of a choice, or of the items of a list of them.
	Choices []string        `json:"choices,omitempty"`
	Default json.RawMessage `json:"default"`
}

// Options describes the config's top-level keys, in order.
func (s *Spec) Options() []Option {
	var options []Option
	defaults, _ := s.decode(s.defaults)
	for _, f := range fieldsOf(s.kind) {
		value, _ := json.Marshal(defaults.FieldByIndex(f.index).Interface())
		options = append(options, Option{f.key, f.doc, typeName(f.kind), choicesOf(itemOf(f.kind)), value})
	}
	return options
}

// decode returns a config as a settable struct.
func (s *Spec) decode(config json.RawMessage) (reflect.Value, error) {
	value := reflect.New(s.kind)
	return value.Elem(), json.Unmarshal(config, value.Interface())
}

type field struct {
	key, doc string
	kind     reflect.Type
	index    []int
}

func fieldsOf(t reflect.Type) []field {
	var fields []field
	for _, f := range reflect.VisibleFields(t) {
		key, _, _ := strings.Cut(f.Tag.Get("json"), ",")
		if f.IsExported() && !f.Anonymous && key != "-" {
			if key == "" {
				key = f.Name
			}
			fields = append(fields, field{key, f.Tag.Get("doc"), f.Type, f.Index})
		}
	}
	return fields
}

// The shapes that a part of a config can have.
const (
	number = "number"
	toggle = "switch"
	choice = "choice"
	text   = "text"
	list   = "list"
	group  = "group"
)

func typeName(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return typeName(t.Elem())
	case choicesOf(t) != nil:
		return choice
	case kind == reflect.String || is[encoding.TextUnmarshaler](t):
		return text
	case kind == reflect.Bool:
		return toggle
	case kind == reflect.Slice || kind == reflect.Array || is[json.Unmarshaler](t):
		return list
	case kind == reflect.Struct || kind == reflect.Map:
		return group
	}
	return number
}

func is[I any](t reflect.Type) bool { return reflect.PointerTo(t).Implements(reflect.TypeFor[I]()) }

// itemOf looks through lists and pointers to the type that they hold.
func itemOf(t reflect.Type) reflect.Type {
	for k := t.Kind(); k == reflect.Pointer || k == reflect.Slice || k == reflect.Array; k = t.Kind() {
		t = t.Elem()
	}
	return t
}

// choicesOf returns the names of an enum. A type with a text for most bytes,
// such as a cell, is not one.
func choicesOf(t reflect.Type) []string {
	if t.Kind() != reflect.Uint8 || !is[encoding.TextMarshaler](t) {
		return nil
	}
	const most = 64
	var names []string
	value := reflect.New(t)
	for n := uint64(0); n < 256 && len(names) <= most; n++ {
		value.Elem().SetUint(n)
		if name, err := value.Interface().(encoding.TextMarshaler).MarshalText(); err == nil {
			names = append(names, string(name))
		}
	}
	if len(names) > most {
		return nil
	}
	return names
}

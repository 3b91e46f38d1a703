package heist

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// This file says what JSON a Go type takes, by the rules of package json.

// form is the way in which a type is read.
type form uint8

const (
	formPlain form = iota // by its kind
	formText              // by its UnmarshalText
	formOwn               // by its UnmarshalJSON
	formAsIs              // a raw message, which is judged when it is read in its turn
)

// shape is what the checker needs to know of a type.
type shape struct {
	form   form
	fields []jsonField
}

type jsonField struct {
	key  string
	kind reflect.Type
}

// shapes holds a *shape for each reflect.Type that has been met.
var shapes sync.Map

var rawType = reflect.TypeFor[json.RawMessage]()

func shapeOf(t reflect.Type) *shape {
	if known, ok := shapes.Load(t); ok {
		return known.(*shape)
	}
	s := &shape{}
	switch pointer := reflect.PointerTo(t); {
	case t == rawType || t == reflect.TypeFor[json.Number]():
		s.form = formAsIs
	case pointer.Implements(reflect.TypeFor[json.Unmarshaler]()):
		s.form = formOwn
	case pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		s.form = formText
	case t.Kind() == reflect.Struct:
		s.fields = jsonFields(t)
	}
	shapes.Store(t, s)
	return s
}

// jsonFields lists a struct's keys, and then those of the structs that it embeds.
func jsonFields(t reflect.Type) (fields []jsonField) {
	structs := []reflect.Type{t}
	for i := 0; i < len(structs); i++ {
		for f := range structs[i].Fields() {
			tag := f.Tag.Get("json")
			name, options, _ := strings.Cut(tag, ",")
			key, inner := cmp.Or(name, f.Name), pointedTo(f.Type)
			embedded := f.Anonymous && inner.Kind() == reflect.Struct
			switch {
			case tag == "-" || !f.IsExported() && !embedded:
			case embedded && name == "":
				if !slices.Contains(structs, inner) {
					structs = append(structs, inner)
				}
			case slices.ContainsFunc(fields, func(outer jsonField) bool { return outer.key == key }):
			case slices.Contains(strings.Split(options, ","), "string"):
				fields = append(fields, jsonField{key, rawType})
			default:
				fields = append(fields, jsonField{key, f.Type})
			}
		}
	}
	return fields
}

// find returns the index of a key's field, or -1. The exact spelling comes first.
func (s *shape) find(key string) int {
	if i := slices.IndexFunc(s.fields, func(f jsonField) bool { return f.key == key }); i >= 0 {
		return i
	}
	return slices.IndexFunc(s.fields, func(f jsonField) bool { return strings.EqualFold(f.key, key) })
}

func pointedTo(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t
}

// takesNull reports whether null is a value of the type, and not just its absence.
func takesNull(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface:
		return true
	default:
		return shapeOf(t).form == formOwn
	}
}

func isSigned(t reflect.Type) bool   { return t.Kind() >= reflect.Int && t.Kind() <= reflect.Int64 }
func isUnsigned(t reflect.Type) bool { return t.Kind() >= reflect.Uint && t.Kind() <= reflect.Uintptr }

// isBytes reports whether package json writes the type in base64. It would
// read a list of enums so too, which makes nonsense of "characters": "hawk".
func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8 && shapeOf(t.Elem()).form == formPlain
}

// wanted says what a type takes, to a person who does not know Go.
func wanted(t reflect.Type) string {
	t = pointedTo(t)
	switch kind := t.Kind(); {
	case shapeOf(t).form == formText:
		return "a name in quotes"
	case isSigned(t) || isUnsigned(t):
		return "a whole number"
	case kind == reflect.Float32 || kind == reflect.Float64:
		return "a number"
	case kind == reflect.Bool:
		return "true or false"
	case kind == reflect.String:
		return "text in quotes"
	case kind == reflect.Slice || kind == reflect.Array:
		return "a list"
	}
	return "an object"
}

// misfit is the error for a value of the wrong kind.
func misfit(value []byte, t reflect.Type) error {
	found := fmt.Sprintf("%.40s", value)
	switch value[0] {
	case '"':
		found = fmt.Sprintf("%.40q", unquote(value))
	case '[':
		found = "a list"
	case '{':
		found = "an object"
	}
	return fmt.Errorf("%s does not fit here, which takes %s", found, wanted(t))
}

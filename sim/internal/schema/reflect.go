package schema

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"math"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// builder turns Go types into schemas. The library's own inference does the
// plain kinds. It knows nothing of enums and bit sets, and repeats a type
// wherever it is used, where a code generator wants it named once.
type builder struct {
	defs map[string]*jsonschema.Schema
	// config makes every key optional. Its types are written out in place,
	// since a view may hold the same type with its keys required.
	config bool
	// input makes every key optional too, but only structs are written in place.
	input bool
	// envelope is set for the protocol's and the routes' own types. Their lists
	// are never null, and a json.RawMessage in them holds a game's JSON.
	envelope bool
	// prefix is where defs will stand in the document, if not under $defs.
	prefix string
}

func (b builder) ref(name string) *jsonschema.Schema {
	return &jsonschema.Schema{Ref: cmp.Or(b.prefix, "#/$defs/") + name}
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

// use returns the schema for a value of type t: a reference, if t has a name.
func (b builder) use(t reflect.Type) (*jsonschema.Schema, error) {
	if b.envelope && t == reflect.TypeFor[json.RawMessage]() {
		return &jsonschema.Schema{Description: "Any JSON."}, nil
	}
	if b.config || t.PkgPath() == "" || b.input && holdsStruct(t) {
		return b.shape(t)
	}
	name := path.Base(t.PkgPath()) + "." + t.Name()
	if _, begun := b.defs[name]; !begun {
		b.defs[name] = nil // so that a type may hold itself
		s, err := b.shape(t)
		if err != nil {
			return nil, err
		}
		b.defs[name] = s
	}
	return b.ref(name), nil
}

func holdsStruct(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return holdsStruct(t.Elem())
	}
	return t.Kind() == reflect.Struct
}

// fixedWords holds the values of the string types that have only a few.
var fixedWords = map[reflect.Type][]any{
	reflect.TypeFor[explain.ItemKind](): anys(explain.ItemPiece, explain.ItemTile, explain.ItemCard, explain.ItemToken, explain.ItemCounter),
	reflect.TypeFor[explain.PickKind](): anys(explain.PickSpace, explain.PickPiece, explain.PickCard, explain.PickSeat, explain.PickChoice),
	reflect.TypeFor[explain.Mark]():     anys(explain.Printed, explain.Reported, explain.House),
}

func anys[S ~string](words ...S) (list []any) {
	for _, word := range words {
		list = append(list, string(word))
	}
	return list
}

func (b builder) shape(t reflect.Type) (*jsonschema.Schema, error) {
	switch {
	case t == reflect.TypeFor[heist.Seat]():
		return &jsonschema.Schema{
			Description: "A seat, counted from 0, or -1 for a spectator or for no seat.",
			Type:        "integer", Minimum: new(float64(heist.Spectator)), Maximum: new(float64(heist.MaxSeats - 1)),
		}, nil
	case t == reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Format: "date-time"}, nil
	case fixedWords[t] != nil:
		return &jsonschema.Schema{Type: "string", Enum: fixedWords[t]}, nil
	case implements[json.Marshaler](t):
		return b.set(t)
	case implements[encoding.TextMarshaler](t):
		return &jsonschema.Schema{Type: "string", Enum: enumNames(t)}, nil
	}
	switch t.Kind() {
	case reflect.Pointer:
		s, err := b.use(t.Elem())
		return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{s, {Type: "null"}}}, err
	case reflect.Slice:
		if t.Elem().Kind() == reflect.Uint8 && !implements[encoding.TextMarshaler](t.Elem()) && !implements[json.Marshaler](t.Elem()) {
			return &jsonschema.Schema{Types: []string{"string", "null"}, ContentEncoding: "base64"}, nil
		}
		items, err := b.use(t.Elem())
		if b.envelope {
			return &jsonschema.Schema{Type: "array", Items: items}, err
		}
		return &jsonschema.Schema{Types: []string{"array", "null"}, Items: items}, err
	case reflect.Array:
		items, err := b.use(t.Elem())
		return &jsonschema.Schema{Type: "array", Items: items, MinItems: new(t.Len()), MaxItems: new(t.Len())}, err
	case reflect.Struct:
		if kind, ok := kindOf(t); ok && !b.config && !b.input {
			return b.union(t, kind)
		}
		s := object()
		return s, b.addFields(s, t)
	case reflect.Map, reflect.Interface:
		if t.Kind() == reflect.Map && enumNames(t.Key()) != nil { // an object whose keys are the names of an enum
			values, err := b.use(t.Elem())
			keys := &jsonschema.Schema{Type: "string", Enum: enumNames(t.Key())}
			return &jsonschema.Schema{Type: "object", PropertyNames: keys, AdditionalProperties: values}, err
		}
		return nil, fmt.Errorf("%v has no fixed shape: use a struct or a list", t)
	}
	return jsonschema.ForType(t, nil)
}

// set describes a type that writes itself as the list of what its All yields.
func (b builder) set(t reflect.Type) (*jsonschema.Schema, error) {
	all, ok := reflect.PointerTo(t).MethodByName("All")
	if !ok || all.Type.NumOut() != 1 || all.Type.Out(0).Kind() != reflect.Func || !all.Type.Out(0).CanSeq() {
		return nil, fmt.Errorf("%v writes its own JSON, so it needs a method All() iter.Seq[T]", t)
	}
	yield := all.Type.Out(0).In(0)
	items, err := b.use(yield.In(0))
	return &jsonschema.Schema{Type: "array", Items: items}, err
}

// enumNames tries every value of a one-byte type, and keeps the names that read
// back. It returns nil for a wider type.
func enumNames(t reflect.Type) (names []any) {
	if t.Size() != 1 || !implements[encoding.TextUnmarshaler](t) || !reflect.Zero(t).CanUint() && !reflect.Zero(t).CanInt() {
		return nil
	}
	for n := range math.MaxUint8 + 1 {
		value := reflect.New(t)
		value.Elem().Set(reflect.ValueOf(n).Convert(t))
		name, err := value.Interface().(encoding.TextMarshaler).MarshalText()
		if err == nil {
			err = value.Interface().(encoding.TextUnmarshaler).UnmarshalText(name)
		}
		if err == nil && !slices.Contains(names, any(string(name))) {
			names = append(names, string(name))
		}
	}
	return names
}

func (b builder) addFields(s *jsonschema.Schema, t reflect.Type) error {
	for field := range t.Fields() {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		switch {
		case key == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			if err := b.addFields(s, field.Type); err != nil {
				return err
			}
		case key != "-" && field.IsExported():
			key = cmp.Or(key, field.Name)
			omitted := strings.Contains(options, "omit")
			property, err := b.field(field, omitted)
			if err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
			property.Description = cmp.Or(field.Tag.Get("doc"), property.Description)
			addProperty(s, key, property)
			if !b.config && !b.input && !omitted {
				s.Required = append(s.Required, key)
			}
		}
	}
	return nil
}

// field returns the schema of a field's value. Omitted says that the key is
// left out when it is empty.
func (b builder) field(field reflect.StructField, omitted bool) (*jsonschema.Schema, error) {
	switch part := field.Tag.Get("game"); {
	case b.envelope && part != "":
		return b.ref(anyGame + part), nil
	case b.envelope && field.Type.Kind() == reflect.Pointer && (omitted || b.input):
		return b.use(field.Type.Elem())
	}
	return b.use(field.Type)
}

func object() *jsonschema.Schema {
	never := &jsonschema.Schema{Not: &jsonschema.Schema{}}
	return &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: never}
}

func addProperty(s *jsonschema.Schema, key string, property *jsonschema.Schema) {
	s.Properties[key], s.PropertyOrder = property, append(s.PropertyOrder, key)
}

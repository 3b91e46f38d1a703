package schema

// This file describes a move or an event as a union, with a member for each kind.

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"
)

const kindKey = "kind"

// kind is an enum that knows which JSON keys count for each of its values.
type kind interface {
	encoding.TextUnmarshaler
	Fields() []string
}

// kindOf returns the type of a struct's field "kind", if that is a kind.
func kindOf(t reflect.Type) (reflect.Type, bool) {
	for field := range t.Fields() {
		if field.Tag.Get("json") == kindKey && implements[kind](field.Type) && enumNames(field.Type) != nil {
			return field.Type, true
		}
	}
	return nil, false
}

// union describes, for each kind, only the keys that count. The struct's other
// keys are allowed beside them, since some are always written.
func (b builder) union(t, kindType reflect.Type) (*jsonschema.Schema, error) {
	whole := object()
	if err := b.addFields(whole, t); err != nil {
		return nil, err
	}
	union := &jsonschema.Schema{PropertyNames: &jsonschema.Schema{Enum: anys(whole.PropertyOrder...)}}
	for _, name := range enumNames(kindType) {
		k := reflect.New(kindType).Interface().(kind)
		if err := k.UnmarshalText([]byte(name.(string))); err != nil {
			return nil, err
		}
		member := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, Required: []string{kindKey}}
		addProperty(member, kindKey, &jsonschema.Schema{Type: "string", Const: &name})
		for _, key := range k.Fields() {
			if whole.Properties[key] == nil || member.Properties[key] != nil {
				return nil, fmt.Errorf("the kind %s lists %q twice, or %v has no such key", name, key, t)
			}
			addProperty(member, key, whole.Properties[key].CloneSchemas())
			if slices.Contains(whole.Required, key) {
				member.Required = append(member.Required, key)
			}
		}
		union.OneOf = append(union.OneOf, member)
	}
	return union, nil
}

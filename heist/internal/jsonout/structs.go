package jsonout

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

// field is one key of a struct's JSON.
type field struct {
	name string
	// prefix is the key in quotes, and the colon.
	prefix string
	// index leads to the field, through any embedded structs.
	index   []int
	write   encoder
	omitted func(v reflect.Value) bool // nil if it never is
}

func newStructEncoder(t reflect.Type, outer []reflect.Type) encoder {
	fields, usual := fieldsOf(t, nil, outer)
	names := map[string]bool{}
	for _, f := range fields {
		usual = usual && !names[f.name]
		names[f.name] = true
	}
	if !usual {
		return writeByPackageJSON
	}
	return func(w *writer, v reflect.Value) {
		separator := byte('{')
		for i := range fields {
			f := &fields[i]
			value := v.FieldByIndex(f.index)
			if f.omitted != nil && f.omitted(value) {
				continue
			}
			w.buf = append(append(w.buf, separator), f.prefix...)
			f.write(w, value)
			separator = ','
		}
		if separator == '{' {
			w.buf = append(w.buf, '{')
		}
		w.buf = append(w.buf, '}')
	}
}

var usualKey = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// fieldsOf lists a struct's keys in order. It returns false for a struct that
// needs package json's finer rules.
func fieldsOf(t reflect.Type, index []int, outer []reflect.Type) (fields []field, usual bool) {
	for f := range t.Fields() {
		tag := f.Tag.Get("json")
		name, option, _ := strings.Cut(tag, ",")
		path := slices.Concat(index, f.Index)
		switch {
		case tag == "-" || !f.IsExported() && !f.Anonymous:
		case f.Anonymous && tag == "" && f.Type.Kind() == reflect.Struct:
			inner, ok := fieldsOf(f.Type, path, outer)
			if !ok {
				return nil, false
			}
			fields = append(fields, inner...)
		default:
			name = cmp.Or(name, f.Name)
			omitted, known := omission(option, f.Type)
			if f.Anonymous || !known || !usualKey.MatchString(name) {
				return nil, false
			}
			fields = append(fields, field{name, `"` + name + `":`, path, newEncoder(f.Type, outer), omitted})
		}
	}
	return fields, true
}

// omission returns the test that a tag's option asks for, or false for an
// option that is left to package json.
func omission(option string, t reflect.Type) (omitted func(reflect.Value) bool, known bool) {
	hasIsZero := reflect.PointerTo(t).Implements(reflect.TypeFor[interface{ IsZero() bool }]())
	switch kind := t.Kind(); {
	case option == "", option == "omitempty" && kind == reflect.Struct:
		return nil, true
	case option == "omitempty" && (kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map):
		return func(v reflect.Value) bool { return v.Len() == 0 }, true
	case option == "omitempty", option == "omitzero" && !hasIsZero && kind != reflect.Pointer && kind != reflect.Interface:
		return reflect.Value.IsZero, true
	}
	return nil, false
}

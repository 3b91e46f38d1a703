package heisttest

import (
	"fmt"
	"reflect"
	"strings"

	"example.com/heist/heist"
)

func equal[T any](a, b T) bool { return difference(a, b) == "" }

// difference returns the path to the first place where two values differ, or
// "". A nil slice or map equals an empty one, as it does after JSON.
func difference[T any](a, b T) string {
	if path, differs := differ(reflect.ValueOf(&a).Elem(), reflect.ValueOf(&b).Elem()); differs {
		return reflect.TypeFor[T]().String() + path
	}
	return ""
}

func differ(a, b reflect.Value) (path string, differs bool) {
	if !a.IsValid() || !b.IsValid() || a.Type() != b.Type() {
		return "", a.IsValid() || b.IsValid()
	}
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if path, differs := differ(a.Field(i), b.Field(i)); differs {
				return "." + a.Type().Field(i).Name + path, true
			}
		}
	case reflect.Array, reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if path, differs := differ(a.Index(i), b.Index(i)); differs {
				return fmt.Sprintf("[%d]%s", i, path), true
			}
		}
		return "", a.Len() != b.Len()
	case reflect.Map:
		for _, key := range a.MapKeys() {
			if _, differs := differ(a.MapIndex(key), b.MapIndex(key)); differs {
				return "", true
			}
		}
		return "", a.Len() != b.Len()
	case reflect.Pointer, reflect.Interface:
		return differ(a.Elem(), b.Elem())
	case reflect.Func:
	default:
		return "", !a.Equal(b)
	}
	return "", false
}

// aliasIn returns the path to a part of a comparable type that two copies
// would share, or "".
func aliasIn(t reflect.Type) string {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			if path := aliasIn(t.Field(i).Type); path != "" {
				return t.Field(i).Name + " " + path
			}
		}
	case reflect.Array:
		return aliasIn(t.Elem())
	case reflect.Pointer, reflect.Interface, reflect.Chan, reflect.UnsafePointer:
		return t.String()
	default:
	}
	return ""
}

// leaves returns the exported scalars of a value.
func leaves(v reflect.Value) []reflect.Value {
	var all []reflect.Value
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			all = append(all, leaves(v.Field(i))...)
		}
	case reflect.Array:
		for i := range v.Len() {
			all = append(all, leaves(v.Index(i))...)
		}
	default:
		if v.CanSet() {
			all = append(all, v)
		}
	}
	return all
}

// fields prints a value's scalars, which its String may hide.
func fields[T any](value T) string {
	var parts []string
	for _, leaf := range leaves(reflect.ValueOf(&value).Elem()) {
		parts = append(parts, fmt.Sprintf("%#v", leaf))
	}
	return "{" + strings.Join(parts, " ") + "}"
}

// mutate changes n of a move's fields: to the donor's, by one, or at random.
func mutate[M comparable](m, donor M, n int, r *heist.Rand) M {
	own, others := leaves(reflect.ValueOf(&m).Elem()), leaves(reflect.ValueOf(&donor).Elem())
	for range min(n, len(own)) {
		i := r.IntN(len(own))
		leaf := own[i]
		by := anyOf([]uint64{1, 1<<64 - 1, uint64(r.IntN(16)), r.Uint64()}, r)
		switch {
		case r.IntN(3) == 0:
			leaf.Set(others[i])
		case leaf.CanInt():
			leaf.SetInt(leaf.Int() + int64(by))
		case leaf.CanUint():
			leaf.SetUint(leaf.Uint() + by)
		case leaf.Kind() == reflect.Bool:
			leaf.SetBool(!leaf.Bool())
		case leaf.Kind() == reflect.String:
			leaf.SetString(anyOf([]string{"", leaf.String() + "x", strings.ToUpper(leaf.String())}, r))
		}
	}
	return m
}

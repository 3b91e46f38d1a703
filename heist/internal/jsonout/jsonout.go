// Package jsonout writes the same JSON as package json, faster. It appends to
// the caller's buffer, and remembers the JSON of named numbers such as enums
// and bit sets. Whatever is unusual it hands to package json.
package jsonout

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// Append appends what json.Marshal would return for value, which is a pointer.
func Append[T any](buf []byte, value *T) ([]byte, error) {
	return write(&writer{buf: buf}, value)
}

// AppendTrusting is Append, but copies each json.RawMessage unchecked. They
// must be as package json writes them.
func AppendTrusting[T any](buf []byte, value *T) ([]byte, error) {
	return write(&writer{buf: buf, trusting: true}, value)
}

func write[T any](w *writer, value *T) ([]byte, error) {
	encoderOf(reflect.TypeFor[T]())(w, reflect.ValueOf(value).Elem())
	return w.buf, w.err
}

type writer struct {
	buf      []byte
	err      error
	trusting bool
}

// encoder writes one addressable value of its type.
type encoder func(w *writer, v reflect.Value)

var encoders sync.Map // of reflect.Type to encoder

func encoderOf(t reflect.Type) encoder {
	known, ok := encoders.Load(t)
	if !ok {
		known, _ = encoders.LoadOrStore(t, newEncoder(t, nil))
	}
	return known.(encoder)
}

// newEncoder is given the types that t lies inside, to notice one that holds itself.
func newEncoder(t reflect.Type, outer []reflect.Type) encoder {
	kind := t.Kind()
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
		return writeRaw
	case marshalsItself(t) && kind >= reflect.Uint && kind <= reflect.Uint64:
		return new(memo).write
	case marshalsItself(t), slices.Contains(outer, t), t == reflect.TypeFor[json.Number]():
		return writeByPackageJSON
	case kind == reflect.Bool:
		return func(w *writer, v reflect.Value) { w.buf = strconv.AppendBool(w.buf, v.Bool()) }
	case kind >= reflect.Int && kind <= reflect.Int64:
		return func(w *writer, v reflect.Value) { w.buf = strconv.AppendInt(w.buf, v.Int(), 10) }
	case kind >= reflect.Uint && kind <= reflect.Uint64:
		return func(w *writer, v reflect.Value) { w.buf = strconv.AppendUint(w.buf, v.Uint(), 10) }
	case kind == reflect.String:
		return func(w *writer, v reflect.Value) { w.buf = appendString(w.buf, v.String()) }
	}
	outer = append(slices.Clip(outer), t)
	switch {
	case kind == reflect.Struct:
		return newStructEncoder(t, outer)
	case kind == reflect.Pointer:
		inner := newEncoder(t.Elem(), outer)
		return orNull(func(w *writer, v reflect.Value) { inner(w, v.Elem()) })
	case kind == reflect.Array:
		return newListEncoder(newEncoder(t.Elem(), outer))
	case kind == reflect.Slice && (t.Elem().Kind() != reflect.Uint8 || marshalsItself(t.Elem())):
		return orNull(newListEncoder(newEncoder(t.Elem(), outer)))
	}
	return writeByPackageJSON
}

func marshalsItself(t reflect.Type) bool {
	pointer := reflect.PointerTo(t)
	return pointer.Implements(reflect.TypeFor[json.Marshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

func writeByPackageJSON(w *writer, v reflect.Value) {
	data, err := json.Marshal(v.Addr().Interface())
	w.buf = append(w.buf, data...)
	if w.err == nil {
		w.err = err
	}
}

func writeRaw(w *writer, v reflect.Value) {
	if w.trusting && v.Len() > 0 {
		w.buf = append(w.buf, v.Bytes()...)
	} else {
		writeByPackageJSON(w, v)
	}
}

func orNull(inner encoder) encoder {
	return func(w *writer, v reflect.Value) {
		if v.IsNil() {
			w.buf = append(w.buf, "null"...)
		} else {
			inner(w, v)
		}
	}
}

func newListEncoder(item encoder) encoder {
	return func(w *writer, v reflect.Value) {
		w.buf = append(w.buf, '[')
		for i := range v.Len() {
			if i > 0 {
				w.buf = append(w.buf, ',')
			}
			item(w, v.Index(i))
		}
		w.buf = append(w.buf, ']')
	}
}

// memo remembers the JSON of some values of one type of number. Each value has
// one slot, which it shares with others unless the type is a byte.
type memo [256]atomic.Pointer[remembered]

type remembered struct {
	value uint64
	json  string
}

func (m *memo) write(w *writer, v reflect.Value) {
	const prime = 251
	value := v.Uint()
	slot := &m[uint8(value+value>>8%prime)]
	if known := slot.Load(); known != nil && known.value == value {
		w.buf = append(w.buf, known.json...)
		return
	}
	start := len(w.buf)
	writeByPackageJSON(w, v)
	if w.err == nil {
		slot.Store(&remembered{value, string(w.buf[start:])})
	}
}

// escapes holds what package json writes for each ASCII character that it does
// not write as it is.
var escapes = func() (table [utf8.RuneSelf]string) {
	for c := range table {
		if quoted, _ := json.Marshal(string(rune(c))); len(quoted) > len(`"c"`) {
			table[c] = string(quoted[1 : len(quoted)-1])
		}
	}
	return table
}()

func appendString(buf []byte, text string) []byte {
	buf = append(buf, '"')
	copied := 0
	for i := 0; i < len(text); {
		escape, size := escapeAt(text, i)
		if escape != "" {
			buf = append(append(buf, text[copied:i]...), escape...)
			copied = i + size
		}
		i += size
	}
	return append(append(buf, text[copied:]...), '"')
}

func escapeAt(text string, i int) (escape string, size int) {
	if c := text[i]; c < utf8.RuneSelf {
		return escapes[c], 1
	}
	return escapeRune(text[i:])
}

func escapeRune(text string) (escape string, size int) {
	r, size := utf8.DecodeRuneInString(text)
	if r == '\u2028' || r == '\u2029' || r == utf8.RuneError {
		quoted, _ := json.Marshal(text[:size]) // a string always marshals
		escape = string(quoted[1 : len(quoted)-1])
	}
	return escape, size
}

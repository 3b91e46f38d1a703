package heist

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// maxJSON bounds a config, position, view or move.
const maxJSON = 1 << 20

// DecodeJSON reads one value strictly, as a config or position should be
// read: an unknown key, a list too long for its array, text after the value,
// and more than 1 MB are errors.
func DecodeJSON[T any](data []byte) (T, error) {
	if len(data) > maxJSON {
		var zero T
		return zero, fmt.Errorf("the JSON has %d bytes, and the limit is %d", len(data), maxJSON)
	}
	value, err := decodeStrict[T](data)
	if err != nil {
		return value, err
	}
	var tree any                    // JSON of any shape
	_ = json.Unmarshal(data, &tree) // it has just been read once
	return value, checkLengths(reflect.TypeFor[T](), tree, "")
}

// checkLengths finds the items that package json drops without a word.
func checkLengths(t reflect.Type, tree any, key string) error {
	list, _ := tree.([]any)
	object, _ := tree.(map[string]any)
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return checkLengths(t.Elem(), tree, key)
	case kind == reflect.Array && len(list) > t.Len():
		return fmt.Errorf("%s: the list has %d items, and the limit is %d", key, len(list), t.Len())
	case kind == reflect.Array || kind == reflect.Slice:
		for _, item := range list {
			if err := checkLengths(t.Elem(), item, key); err != nil {
				return err
			}
		}
	case kind == reflect.Struct && object != nil:
		for i := range t.NumField() {
			field := t.Field(i)
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			inner := object[cmp.Or(name, field.Name)]
			if field.Anonymous && name == "" {
				inner = tree
			}
			if err := checkLengths(field.Type, inner, cmp.Or(name, field.Name)); err != nil {
				return err
			}
		}
	}
	return nil
}

// DecodePosition is DecodeJSON for a value with a "format" key. If the value
// does not fit and its format is above newest, the error says that instead.
func DecodePosition[T any](data []byte, newest int) (T, error) {
	value, err := DecodeJSON[T](data)
	if err != nil && len(data) <= maxJSON {
		var head struct {
			Format int `json:"format"`
		}
		if json.Unmarshal(data, &head) == nil && head.Format > newest {
			return value, CheckFormat(head.Format, newest)
		}
	}
	return value, err
}

// CheckFormat refuses a position's format unless it is from 1 to newest.
func CheckFormat(format, newest int) error {
	if format >= 1 && format <= newest {
		return nil
	}
	return formatError(format, newest) // apart, so that the check is inlined into Sample
}

func formatError(format, newest int) error {
	if format < 1 {
		return fmt.Errorf("the position has format %d: set its format to %d", format, newest)
	}
	return fmt.Errorf("the position has format %d, and this version reads up to format %d", format, newest)
}

func decodeStrict[T any](data []byte) (T, error) {
	var value, zero T
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&value); err != nil {
		return zero, explainJSON(data, err)
	}
	if _, err := dec.Token(); !errors.Is(err, io.EOF) {
		return zero, errors.New("there is more text after the end of the JSON")
	}
	return value, nil
}

func explainJSON(data []byte, err error) error {
	var syntax *json.SyntaxError
	var mismatch *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the JSON is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut short")
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("line %d: %w", line, err)
	case errors.As(err, &mismatch) && mismatch.Field != "":
		return fmt.Errorf("%s: %.40s does not fit here, which takes %v", mismatch.Field, mismatch.Value, mismatch.Type)
	}
	return err
}

package heist

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"reflect"
	"strings"
)

// maxJSON bounds a config, position, view or move.
const maxJSON = 1 << 20

// DecodeJSON reads one value strictly, as a config or position should be read.
// These are errors: an unknown key, a key given twice, a null in a list of
// values, a list too long for its array, text after the value, and more than
// 1 MB. Keys may be in any letter case, a whole number may be written 2.0, and
// a "$schema" key at the top is skipped. A fault inside the value is a
// *[ConfigError] that gives its place.
func DecodeJSON[T any](data []byte) (T, error) { return decodeLimited[T](data, allowBlanks) }

func decodeLimited[T any](data []byte, blanks blankPolicy) (T, error) {
	if len(data) > maxJSON {
		var zero T
		return zero, fmt.Errorf("the JSON has %d bytes, and the limit is %d", len(data), maxJSON)
	}
	return decodeChecked[T](data, blanks)
}

// DecodePosition is DecodeJSON for a value with a "format" key. If the value
// does not fit and its format is above newest, the error says that instead.
func DecodePosition[T any](data []byte, newest int) (T, error) {
	value, err := DecodeJSON[T](data)
	if err != nil && len(data) <= maxJSON {
		if format, ok := formatOf(data); ok && format > newest {
			return value, CheckFormat(format, newest)
		}
	}
	return value, err
}

// formatOf returns the "format" of an object, whatever its other keys, or 0 if
// it has none. It reports false for JSON of another shape.
func formatOf(data []byte) (format int, ok bool) {
	var head struct {
		Format float64 `json:"format"` // which may be written 1.0
	}
	err := json.Unmarshal(data, &head)
	return int(max(min(head.Format, math.MaxInt32), 0)), err == nil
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

// decodeStrict is DecodeJSON with no limit on size.
func decodeStrict[T any](data []byte) (T, error) { return decodeChecked[T](data, allowBlanks) }

func decodeChecked[T any](data []byte, blanks blankPolicy) (T, error) {
	var value, zero T
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !json.Valid(data) {
		return zero, explainSyntax(data)
	}
	c := checker{cursor: cursor{data: data}, out: make([]byte, 0, len(data)), blanks: blanks}
	if err := c.value(reflect.TypeFor[T]()); err != nil {
		return zero, NameItems(c.place(err), data)
	}
	if err := json.Unmarshal(c.out, &value); err != nil {
		return zero, withoutGoTypes(err)
	}
	return value, nil
}

func explainSyntax(data []byte) error {
	err := json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage))
	var syntax *json.SyntaxError
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("the JSON is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut short")
	case errors.As(err, &syntax):
		line := 1 + bytes.Count(data[:min(int(syntax.Offset), len(data))], []byte("\n"))
		return fmt.Errorf("line %d: %w", line, err)
	}
	return errors.New("there is more text after the end of the JSON")
}

// withoutGoTypes rewords package json's complaint about a value of the wrong
// kind, which a type that reads itself may have wrapped in words of its own.
func withoutGoTypes(err error) error {
	if strings.Contains(err.Error(), ",string struct tag") {
		return errors.New(`a value that belongs in quotes, as "7" does, is written otherwise`)
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	found, isNumber := strings.CutPrefix(mismatch.Value, "number ")
	if !isNumber {
		found = cmp.Or(map[string]string{
			"string": "text", "number": "a number", "bool": "true or false", "array": "a list", "object": "an object",
		}[found], "the value")
	}
	plain := fmt.Sprintf("%.40s does not fit where %s is wanted", found, wanted(mismatch.Type))
	return errors.New(strings.Replace(err.Error(), mismatch.Error(), plain, 1))
}

package heist

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// maxJSON bounds a config, position, view or move.
const maxJSON = 1 << 20

// DecodeJSON reads one value strictly, as a config or position should be
// read: an unknown key, text after the value, and more than 1 MB are errors.
func DecodeJSON[T any](data []byte) (T, error) {
	if len(data) > maxJSON {
		var zero T
		return zero, fmt.Errorf("the JSON has %d bytes, and the limit is %d", len(data), maxJSON)
	}
	return decodeStrict[T](data)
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
			return value, fmt.Errorf("the position has format %d, and this version reads up to format %d", head.Format, newest)
		}
	}
	return value, err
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

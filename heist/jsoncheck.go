package heist

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist/words"
)

// blankPolicy says whether text that shows nothing is an error.
type blankPolicy bool

const allowBlanks, refuseBlanks blankPolicy = false, true

// checker walks valid JSON beside the type that it is meant for. It finds what
// package json would drop without a word or refuse without a place, and writes
// the value again in the spelling that package json reads.
type checker struct {
	cursor
	out    []byte
	blanks blankPolicy
	// path leads to the value in hand, and after an error to the fault.
	path []pathStep
}

// pathStep is a key, or else an index.
type pathStep struct {
	key   string
	index int
}

const notIndex = -1

var anyType = reflect.TypeFor[any]()

// place gives an error the path at which the walk stopped.
func (c *checker) place(err error) error {
	if len(c.path) == 0 {
		return err
	}
	var field strings.Builder
	for _, step := range c.path {
		if step.index == notIndex {
			fmt.Fprintf(&field, ".%.60s", step.key)
		} else {
			fmt.Fprintf(&field, "[%d]", step.index)
		}
	}
	return &ConfigError{Field: strings.TrimPrefix(field.String(), "."), Err: err}
}

func (c *checker) inside(step pathStep, t reflect.Type) error {
	c.path = append(c.path, step)
	if step.index != notIndex && c.peek() == 'n' && !takesNull(t) {
		return fmt.Errorf("this item is null: give %s, or remove it", wanted(t))
	}
	if err := c.value(t); err != nil {
		return err
	}
	c.path = c.path[:len(c.path)-1]
	return nil
}

func (c *checker) value(t reflect.Type) error {
	t = pointedTo(t)
	first, kind, s := c.peek(), t.Kind(), shapeOf(t)
	switch {
	case first == 'n' || s.form == formAsIs:
		c.out = append(c.out, c.next()...)
		return nil
	case s.form == formOwn:
		return c.own(t)
	case s.form == formText:
		return c.scalar(t)
	case first == '{' && kind == reflect.Struct:
		return c.object(s)
	case first == '{' && kind == reflect.Map:
		return c.table(t.Key(), t.Elem())
	case first == '{' && kind == reflect.Interface:
		return c.table(reflect.TypeFor[string](), anyType)
	case first == '[' && kind == reflect.Array:
		return c.list(t.Elem(), t.Len())
	case first == '[' && kind == reflect.Slice:
		return c.list(t.Elem(), math.MaxInt)
	case first == '[' && kind == reflect.Interface:
		return c.list(anyType, math.MaxInt)
	}
	return c.scalar(t)
}

// close ends a list or object, each of whose members was written with a comma.
func (c *checker) close(bracket byte) {
	c.out = append(bytes.TrimSuffix(c.out, []byte(",")), bracket)
}

func (c *checker) list(item reflect.Type, limit int) error {
	c.out = append(c.out, '[')
	n := 0
	for c.enter(); c.more(); n++ {
		if n >= limit {
			c.next()
		} else if err := c.inside(pathStep{index: n}, item); err != nil {
			return err
		}
		c.out = append(c.out, ',')
	}
	if n > limit {
		return fmt.Errorf("the list has %d items, and the limit is %d", n, limit)
	}
	c.close(']')
	return nil
}

func (c *checker) member(quoted []byte, key string, t reflect.Type) error {
	c.out = append(append(c.out, quoted...), ':')
	err := c.inside(pathStep{key, notIndex}, t)
	c.out = append(c.out, ',')
	return err
}

func (c *checker) object(s *shape) error {
	c.out = append(c.out, '{')
	seen := make([]bool, len(s.fields))
	for c.enter(); c.more(); {
		quoted := c.next()
		key := unquote(quoted)
		i := s.find(key)
		switch {
		case i < 0 && key == "$schema" && len(c.path) == 0:
			c.next()
			continue
		case i < 0:
			return unknownField(key, s)
		case seen[i]:
			return c.twice(s.fields[i].key)
		}
		seen[i] = true
		if err := c.member(quoted, s.fields[i].key, s.fields[i].kind); err != nil {
			return err
		}
	}
	c.close('}')
	return nil
}

func unknownField(key string, s *shape) error {
	var keys []string
	for _, f := range s.fields {
		keys = append(keys, f.key)
	}
	return words.Unknown("field", key, keys)
}

func (c *checker) twice(key string) error {
	c.path = append(c.path, pathStep{key, notIndex})
	return errors.New("this key is given twice: keep one")
}

// table reads a map. Two spellings of one key, as "ram" and "Ram" are for an
// enum, count as the same key.
func (c *checker) table(keyType, item reflect.Type) error {
	c.out = append(c.out, '{')
	seen := map[any]bool{} // by the key's value, of whichever type the map has
	for c.enter(); c.more(); {
		quoted := c.next()
		key := unquote(quoted)
		value, err := mapKey(key, keyType)
		if err != nil {
			return err
		}
		if seen[value.Interface()] {
			return c.twice(key)
		}
		seen[value.Interface()] = true
		if err := c.member(quoted, key, item); err != nil {
			return err
		}
	}
	c.close('}')
	return nil
}

func mapKey(key string, t reflect.Type) (reflect.Value, error) {
	value := reflect.New(t)
	if text, ok := value.Interface().(encoding.TextUnmarshaler); ok {
		return value.Elem(), text.UnmarshalText([]byte(key))
	}
	if !isSigned(t) && !isUnsigned(t) {
		return reflect.ValueOf(key), nil
	}
	if !setWhole(value.Elem(), key) {
		return value, fmt.Errorf("the key %.40q is not a whole number in range", key)
	}
	return value.Elem(), nil
}

// own reads a type that reads itself. The type is offered the text as it is,
// and only then with 2.0 written as 2.
func (c *checker) own(t reflect.Type) error {
	start, written := c.at, len(c.out)
	if err := c.value(anyType); err != nil {
		return err
	}
	text, value := c.data[start:c.at], reflect.New(t).Interface()
	err := json.Unmarshal(text, value)
	if err != nil {
		text, value = withWholeNumbers(text), reflect.New(t).Interface()
		err = json.Unmarshal(text, value)
	}
	if err != nil {
		return withoutGoTypes(err)
	}
	if i := slices.IndexFunc(itemsOf(text), func(item []byte) bool { return item[0] == 'n' }); i >= 0 {
		if back, err := json.Marshal(value); err == nil && !bytes.Contains(back, []byte("null")) {
			c.path = append(c.path, pathStep{index: i})
			return errors.New("this item is null: give a value, or remove it")
		}
	}
	c.out = append(c.out[:written], text...)
	return nil
}

// itemsOf returns the items of a list, and nil for any other value.
func itemsOf(value []byte) (items [][]byte) {
	if value[0] != '[' {
		return nil
	}
	c := cursor{data: value}
	for c.enter(); c.more(); {
		items = append(items, c.next())
	}
	return items
}

// withWholeNumbers respells a number, or the numbers of a list.
func withWholeNumbers(value []byte) []byte {
	if value[0] != '[' {
		return respell(value)
	}
	items := itemsOf(value)
	for i, item := range items {
		items[i] = respell(item)
	}
	return fmt.Appendf(nil, "[%s]", bytes.Join(items, []byte(",")))
}

// respell writes 2.0 and 1e3 in digits. From 2^53 on, such a number has passed
// through a float that may have changed it, so it stays as it is.
func respell(value []byte) []byte {
	if !bytes.ContainsAny(value, ".eE") {
		return value
	}
	x, err := strconv.ParseFloat(string(value), 64)
	if err != nil || x != math.Trunc(x) || math.Abs(x) >= 1<<53 {
		return value
	}
	return strconv.AppendInt(nil, int64(x), 10)
}

func (c *checker) scalar(t reflect.Type) error {
	value := c.next()
	isText := value[0] == '"'
	isNumber := value[0] == '-' || value[0] >= '0' && value[0] <= '9'
	var err error
	switch kind, form := t.Kind(), shapeOf(t).form; {
	case form == formText && isText:
		err = reflect.New(t).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(unquote(value)))
	case form == formText:
		err = misfit(value, t)
	case isNumber && (isSigned(t) || isUnsigned(t)):
		value = respell(value)
		err = checkWhole(value, t)
	case isText && kind == reflect.String:
		err = c.checkShows(value)
	case isNumber && (kind == reflect.Float32 || kind == reflect.Float64):
	case kind == reflect.Bool && (value[0] == 't' || value[0] == 'f'):
	case kind == reflect.Interface || isText && isBytes(t):
	default:
		err = misfit(value, t)
	}
	c.out = append(c.out, value...)
	return err
}

func (c *checker) checkShows(quoted []byte) error {
	if c.blanks == allowBlanks {
		return nil
	}
	if text := unquote(quoted); strings.TrimSpace(text) != "" && !shows(text) {
		return blankError(text)
	}
	return nil
}

func checkWhole(number []byte, t reflect.Type) error {
	switch {
	case bytes.ContainsAny(number, ".eE"):
		return misfit(number, t)
	case !setWhole(reflect.New(t).Elem(), string(number)):
		return fmt.Errorf("%.40s is out of range", number)
	}
	return nil
}

// setWhole sets an integer from its digits, and reports whether they fit.
func setWhole(v reflect.Value, digits string) bool {
	if v.CanInt() {
		n, err := strconv.ParseInt(digits, 10, v.Type().Bits())
		v.SetInt(n)
		return err == nil
	}
	n, err := strconv.ParseUint(digits, 10, v.Type().Bits())
	v.SetUint(n)
	return err == nil
}

package settings

import (
	"encoding"
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/width"
)

// 1.000 is not read as 1, since in some places it means a thousand.
var wholeNumber = regexp.MustCompile(`^([+-]?[0-9]+)(?:\.00?)?$`)

var (
	switchWords = map[string]bool{"true": true, "yes": true, "on": true, "1": true, "false": false, "no": false, "off": false, "0": false}
	onOrOff     = map[bool]string{true: "on", false: "off"}
)

func fillScalar(v reflect.Value, value string) error {
	// An East Asian keyboard types letters and digits in their wide forms.
	narrow := width.Fold.String(strings.TrimSpace(value))
	word := strings.ToLower(narrow)
	if u, ok := v.Addr().Interface().(encoding.TextUnmarshaler); ok {
		// A YAML 1.1 tool that saves the file again writes on as true.
		err := u.UnmarshalText([]byte(narrow))
		if on, isSwitch := switchWords[word]; err != nil && isSwitch && u.UnmarshalText([]byte(onOrOff[on])) == nil {
			return nil
		}
		return err
	}
	switch {
	case v.Kind() == reflect.String:
		v.SetString(tidyText(value, v.String()))
	case v.Kind() == reflect.Bool:
		on, ok := switchWords[word]
		if !ok {
			return fmt.Errorf("%.40q is not true or false", value)
		}
		v.SetBool(on)
	case v.CanFloat():
		x, err := strconv.ParseFloat(word, 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a number", value)
		}
		v.SetFloat(x)
	default:
		digits := wholeNumber.FindStringSubmatch(word)
		if digits == nil {
			return fmt.Errorf("%.40q is not a whole number: write digits only", value)
		}
		n, err := strconv.ParseInt(digits[1], 10, 64)
		switch {
		case err == nil && v.CanInt() && !v.OverflowInt(n):
			v.SetInt(n)
		case err == nil && v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
			v.SetUint(uint64(n))
		default:
			return fmt.Errorf("%.40s is far out of range", word)
		}
	}
	return nil
}

// scalarJSON writes a whole number that has no quotes as a number, in decimal,
// and all else as a string.
func scalarJSON(n *yaml.Node) json.RawMessage {
	if digits := wholeNumber.FindStringSubmatch(n.Value); digits != nil && n.Tag != "!!str" {
		if whole, err := strconv.ParseInt(digits[1], 10, 64); err == nil {
			return strconv.AppendInt(nil, whole, 10)
		}
	}
	quoted, _ := json.Marshal(n.Value) // a string always marshals
	return quoted
}

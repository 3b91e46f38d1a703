package simcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/settings"
)

// parseAxis reads key=a,b,c. Each value means what it would after --set.
func parseAxis(spec *settings.Spec, config json.RawMessage, text string) (sim.Axis, error) {
	key, list, ok := strings.Cut(text, "=")
	if key = strings.TrimSpace(key); !ok || strings.TrimSpace(list) == "" {
		return sim.Axis{}, errors.New("write key=a,b,c")
	}
	values, err := splitValues(list)
	if err != nil {
		return sim.Axis{}, err
	}
	if strings.EqualFold(key, sim.BotsKey) {
		return sim.Vary(sim.BotsKey, values...), nil
	}
	axis := sim.Axis{Key: key}
	for _, value := range values {
		changed, err := spec.Set(config, key, value)
		if err != nil {
			return axis, err
		}
		path, data := lookUp(changed, key)
		if data != nil {
			axis.Key = path
		} else if data = json.RawMessage(value); !json.Valid(data) { // JSON has left out an empty value
			data = json.RawMessage("null")
		}
		axis.Values = append(axis.Values, data)
	}
	return axis, nil
}

var rangeOfNumbers = regexp.MustCompile(`^(-?\d{1,9})\.\.(-?\d{1,9})$`)

// splitValues cuts at each comma that is outside brackets, and spells out ranges.
func splitValues(list string) ([]string, error) {
	var values []string
	depth, start := 0, 0
	for i, c := range list + "," {
		switch {
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		case c == ',' && depth == 0:
			value := strings.TrimSpace(list[start:i])
			if start = i + 1; value == "" {
				return nil, errors.New("one of the values is empty")
			}
			more, err := spellOut(value)
			if err != nil {
				return nil, err
			}
			if values = append(values, more...); len(values) > sim.MaxSettings {
				return nil, fmt.Errorf("there are too many values: the limit is %d settings", sim.MaxSettings)
			}
		}
	}
	if depth != 0 {
		return nil, errors.New("its brackets do not match")
	}
	return values, nil
}

// spellOut turns 1..4 into its numbers, but stops once there are too many.
func spellOut(value string) ([]string, error) {
	ends := rangeOfNumbers.FindStringSubmatch(value)
	if ends == nil {
		return []string{value}, nil
	}
	low, _ := strconv.Atoi(ends[1]) // nine digits always fit
	high, _ := strconv.Atoi(ends[2])
	if low > high {
		return nil, fmt.Errorf("the range %s runs backwards", value)
	}
	var values []string
	for n := low; n <= min(high, low+sim.MaxSettings); n++ {
		values = append(values, strconv.Itoa(n))
	}
	return values, nil
}

// lookUp finds a key as it was typed. It returns the key as the config spells
// it, and the value there, or nil.
func lookUp(value json.RawMessage, typed string) (path string, _ json.RawMessage) {
	letters := strings.NewReplacer("_", "", "-", "", " ", "")
	for key := range strings.SplitSeq(strings.NewReplacer("[", ".", "]", "").Replace(typed), ".") {
		var list []json.RawMessage
		if i, err := strconv.Atoi(key); err == nil && json.Unmarshal(value, &list) == nil && i >= 0 && i < len(list) {
			path, value = fmt.Sprintf("%s[%d]", path, i), list[i]
			continue
		}
		var object map[string]json.RawMessage
		_ = json.Unmarshal(value, &object) // what is not an object has no such key
		value = nil
		for known, part := range object {
			if strings.EqualFold(letters.Replace(known), letters.Replace(key)) {
				path, value = path+"."+known, part
			}
		}
	}
	return strings.TrimPrefix(path, "."), value
}

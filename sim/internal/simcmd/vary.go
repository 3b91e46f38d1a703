package simcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/settings"
)

// axisReader reads the values of --vary, for a game under a config.
type axisReader struct {
	spec   *settings.Spec
	flags  *settings.Flags
	config json.RawMessage
}

// read takes key=a,b,c. Each value means what it would after --set, unless it is
// @FILE, or the key is that of the bots or of whole configs.
func (r axisReader) read(text string) (sim.Axis, error) {
	key, list, ok := strings.Cut(text, "=")
	key = strings.TrimSpace(key)
	if !ok || strings.TrimSpace(list) == "" {
		return sim.Axis{}, errors.New("write key=a,b,c")
	}
	values, err := splitValues(list)
	if err != nil {
		return sim.Axis{}, err
	}
	switch _, option := lookUp(r.config, key); {
	case strings.EqualFold(key, sim.BotsKey):
		return sim.Vary(sim.BotsKey, values...), nil
	case strings.EqualFold(key, sim.ConfigKey) && option == nil:
		return r.configFiles(values)
	}
	return r.option(key, values)
}

func (r axisReader) configFiles(paths []string) (sim.Axis, error) {
	axis := sim.Axis{Key: sim.ConfigKey}
	for i := range paths {
		paths[i] = "@" + strings.TrimPrefix(paths[i], "@")
		config, err := r.flags.ResolveFile(r.spec, paths[i][1:])
		if err != nil {
			return axis, err
		}
		axis.Values = append(axis.Values, config)
	}
	axis.Names = namesOf(paths)
	return axis, nil
}

func (r axisReader) option(key string, values []string) (sim.Axis, error) {
	axis := sim.Axis{Key: key}
	for _, value := range values {
		set := r.spec.Set
		if isFile(value) {
			set, axis.Names = r.spec.SetFromFile, namesOf(values)
		}
		changed, err := set(r.config, key, strings.TrimPrefix(value, "@"))
		if err != nil {
			return axis, err
		}
		path, data := lookUp(changed, key)
		// JSON leaves out an empty value, so there may be no data.
		switch {
		case data != nil:
			axis.Key = path
		case json.Valid([]byte(value)):
			data = json.RawMessage(value)
		default:
			data = json.RawMessage("null")
		}
		axis.Values = append(axis.Values, data)
	}
	return axis, nil
}

// isFile reports whether a value is @FILE. Text that begins with @ is written @@.
func isFile(value string) bool {
	return strings.HasPrefix(value, "@") && !strings.HasPrefix(value, "@@")
}

// namesOf calls each @FILE by its name without folder or ending, or by its whole
// path if two would then be alike.
func namesOf(values []string) []string {
	var short, whole []string
	for _, value := range values {
		name := strings.TrimPrefix(value, "@")
		whole = append(whole, name)
		if isFile(value) {
			name = strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
		}
		short = append(short, name)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(short)))) < len(short) {
		return whole
	}
	return short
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
			start = i + 1
			if value == "" {
				return nil, errors.New("one of the values is empty")
			}
			more, err := spellOut(value)
			if err != nil {
				return nil, err
			}
			values = append(values, more...)
			if len(values) > sim.MaxSettings {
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

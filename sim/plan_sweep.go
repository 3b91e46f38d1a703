package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

// BotsKey is the Key of an axis that varies the bots instead of an option.
// Each value is one name, or a name for each seat with plus signs between:
// "smart+random". It may also be a list of names.
const BotsKey = "bots"

// ConfigKey is the Key of an axis whose values are whole configs. Each takes the
// place of the run's own config, and the other axes then change it.
const ConfigKey = "config"

// Axis is one thing to vary in a sweep. [Vary] makes one from Go values.
type Axis struct {
	// Key is a place in the config, by JSON keys, such as "players" or
	// "decks[2].name". It may also be BotsKey or ConfigKey.
	Key string `json:"key"`
	// Values holds the JSON of each value to try.
	Values []json.RawMessage `json:"values"`
	// Names, if it is not empty, has what results call each value, such as the
	// name of the file that it came from.
	Names []string `json:"names,omitempty"`
}

// Vary returns the axis that gives an option each of these values. A value
// with no JSON form makes an axis that a run refuses.
func Vary[T any](key string, values ...T) Axis {
	axis := Axis{Key: key}
	for _, value := range values {
		data, _ := json.Marshal(value) // checkAxes refuses the empty result
		axis.Values = append(axis.Values, data)
	}
	return axis
}

func (p Plan) checkAxes() error {
	if len(p.Vary) > mostAxes {
		return fmt.Errorf("the sweep varies %d options, and the limit is %d", len(p.Vary), mostAxes)
	}
	settings := 1
	for i, axis := range p.Vary {
		settings *= len(axis.Values)
		if settings > MaxSettings {
			return fmt.Errorf("the sweep has %d settings or more, and the limit is %d", settings, MaxSettings)
		}
		if err := axis.check(p.Vary[:i]); err != nil {
			return fmt.Errorf("cannot vary %.60q: %w", axis.Key, err)
		}
	}
	return nil
}

func (a Axis) check(earlier []Axis) error {
	if len(a.Values) == 0 {
		return errors.New("it has no values")
	}
	for _, other := range earlier {
		mine, theirs := splitPath(a.Key), splitPath(other.Key)
		if n := min(len(mine), len(theirs)); slices.EqualFunc(mine[:n], theirs[:n], strings.EqualFold) {
			return fmt.Errorf("%.60q is varied already", other.Key)
		}
	}
	if len(a.Names) > 0 && len(a.Names) != len(a.Values) {
		return fmt.Errorf("it has %s for %s", english.Count(len(a.Names), "name"), english.Count(len(a.Values), "value"))
	}
	labels := a.labels()
	for i, value := range a.Values {
		if !json.Valid(value) {
			return fmt.Errorf("value %d is not JSON", i+1)
		}
		if slices.Contains(labels[:i], labels[i]) {
			return fmt.Errorf("the value %.60s is given twice", labels[i])
		}
	}
	return nil
}

func (p Plan) settings() int {
	n := 1
	for _, axis := range p.Vary {
		n *= len(axis.Values)
	}
	return n
}

// gridPoint is one setting of a sweep: the index of a value for each axis.
type gridPoint []int

// pointOf returns a setting's place in the grid, whose last axis changes fastest.
func (p Plan) pointOf(setting int) gridPoint {
	at := make(gridPoint, len(p.Vary))
	for i, axis := range slices.Backward(p.Vary) {
		values := max(len(axis.Values), 1)
		at[i], setting = setting%values, setting/values
	}
	return at
}

func (p Plan) grid() (grid []gridPoint) {
	for setting := range p.settings() {
		grid = append(grid, p.pointOf(setting))
	}
	return grid
}

// valueText returns a value as text for people.
func valueText(value json.RawMessage) string {
	var word string
	if json.Unmarshal(value, &word) == nil && word != "" {
		return word
	}
	data, _ := json.Marshal(value) // what is not JSON gets no text, and is refused
	return string(data)
}

// label returns a value's name, or else its whole text.
func (a Axis) label(value int) string {
	if len(a.Names) == len(a.Values) {
		return a.Names[value]
	}
	return valueText(a.Values[value])
}

func (a Axis) labels() (labels []string) {
	for value := range a.Values {
		labels = append(labels, a.label(value))
	}
	return labels
}

// shortLabels cuts the labels to fit a table. If that makes two alike, as it
// does two maps with the same top row, each gets its number in front.
func (a Axis) shortLabels() []string {
	const longest = 40
	labels := a.labels()
	for i, label := range labels {
		labels[i] = words.Plain(words.Shorten(label, longest))
	}
	if len(slices.Compact(slices.Sorted(slices.Values(labels)))) < len(labels) {
		for i, label := range labels {
			labels[i] = fmt.Sprintf("#%d %s", i+1, words.Shorten(label, longest/2))
		}
	}
	return labels
}

// Labels returns, for each of a result's Settings, a short text for its value on
// each axis. No two values of an axis have the same text.
func (p Plan) Labels() [][]string {
	settings := make([][]string, p.settings())
	grid := p.grid()
	for i, axis := range p.Vary {
		labels := axis.shortLabels()
		for setting, at := range grid {
			settings[setting] = append(settings[setting], labels[at[i]])
		}
	}
	return settings
}

// settingName joins a setting's labels with their keys, from one axis on.
func (p Plan) settingName(labels []string, firstAxis int) string {
	var parts []string
	for i := firstAxis; i < len(labels); i++ {
		parts = append(parts, words.Plain(p.Vary[i].Key)+"="+labels[i])
	}
	return strings.Join(parts, " ")
}

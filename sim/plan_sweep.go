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
// "smart+random".
const BotsKey = "bots"

// Axis is one thing to vary in a sweep. [Vary] makes one from Go values.
type Axis struct {
	// Key is a place in the config, by JSON keys, such as "players" or
	// "decks[2].name". It may also be BotsKey.
	Key string `json:"key"`
	// Values holds the JSON of each value to try.
	Values []json.RawMessage `json:"values"`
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
	labels := gridPoint(a.Values).labels()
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

// gridPoint is one setting of a sweep: a value for each axis.
type gridPoint []json.RawMessage

func (p Plan) grid() []gridPoint {
	grid := []gridPoint{nil}
	for _, axis := range p.Vary {
		var wider []gridPoint
		for _, at := range grid {
			for _, value := range axis.Values {
				wider = append(wider, append(slices.Clip(at), value))
			}
		}
		grid = wider
	}
	return grid
}

// labels returns each value as text for people.
func (at gridPoint) labels() []string {
	var labels []string
	for _, value := range at {
		var word string
		if json.Unmarshal(value, &word) != nil || word == "" {
			data, _ := json.Marshal(value) // what is not JSON gets no label, and is refused
			word = string(data)
		}
		labels = append(labels, word)
	}
	return labels
}

func (p Plan) settingName(labels []string) string {
	var parts []string
	for i, label := range labels {
		parts = append(parts, words.Plain(p.Vary[i].Key+"="+words.Shorten(label, 40)))
	}
	return strings.Join(parts, " ")
}

// botsAt returns the name of each seat's bot in a setting.
func (p Plan) botsAt(at gridPoint, seats int) ([]string, error) {
	names := p.Bots
	if i := slices.IndexFunc(p.Vary, func(a Axis) bool { return a.Key == BotsKey }); i >= 0 {
		names = botNames(strings.Split(at.labels()[i], "+"))
	}
	switch len(names) {
	case seats:
		return names, nil
	case 1:
		return slices.Repeat(names, seats), nil
	}
	return nil, fmt.Errorf("%d bots are named, and the game has %s: name one bot for all seats, or one for each", len(names), english.Count(seats, "seat"))
}

package sim

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

// Target is what [Tune] looks for.
type Target struct {
	// Name is whose wins to tune: "team", a seat, a role or a bot. If Mean is
	// true, it is "moves" or the name of a measure.
	Name string `json:"name"`
	// Value is a win rate from 0 to 1, or a mean.
	Value float64 `json:"value"`
	Mean  bool    `json:"mean,omitempty"`
}

// ParseTarget reads a win rate such as "thieves=50%", or a mean such as "moves=40".
func ParseTarget(text string) (Target, error) {
	name, number, _ := strings.Cut(text, "=")
	number, isRate := strings.CutSuffix(strings.TrimSpace(number), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || strings.TrimSpace(name) == "" {
		return Target{}, fmt.Errorf("%.40q is not a target: write a win rate such as team=50%%, or a mean such as moves=40", text)
	}
	if isRate {
		value /= 100
	}
	target := Target{Name: strings.TrimSpace(name), Value: value, Mean: !isRate}
	return target, target.check()
}

func (t Target) check() error {
	switch {
	case math.IsNaN(t.Value) || math.IsInf(t.Value, 0):
		return fmt.Errorf("the target for %.40q is not a number", t.Name)
	case !t.Mean && (t.Value < 0 || t.Value > 1):
		return fmt.Errorf("the target for %.40q is out of range: use 0%% to 100%%", t.Name)
	}
	return nil
}

// String returns the target as ParseTarget reads it.
func (t Target) String() string {
	if t.Mean {
		return fmt.Sprintf("%s=%.10g", t.Name, t.Value)
	}
	return fmt.Sprintf("%s=%.10g%%", t.Name, 100*t.Value)
}

func (t Target) unit() words.Unit {
	if t.Mean {
		return words.Number
	}
	return words.Percent
}

func (s Setting) means() []Figure { return append([]Figure{s.Length}, s.Measures...) }

// in returns the target's rate or mean in a setting, and how many games it is from.
func (t Target) in(s Setting) (_ Estimate, games int) {
	if !t.Mean {
		rate := s.winsOf(t.Name)
		return rate.Estimate, rate.Of
	}
	for _, f := range s.means() {
		if f.Name == t.Name {
			return f.Mean, s.Games
		}
	}
	return Estimate{}, 0
}

// knownIn returns the target with its name as a result spells it.
func (t Target) knownIn(r *Result) (Target, error) {
	var winners, means []string
	for _, s := range r.Settings {
		for _, rate := range slices.Concat([]Rate{s.Win}, s.BySeat, s.ByRole, s.ByBot) {
			winners = append(winners, rate.Name)
		}
		for _, f := range s.means() {
			means = append(means, f.Name)
		}
	}
	names := winners
	if t.Mean {
		names = means
	}
	named := func(name string) bool { return english.Fold(name) == english.Fold(t.Name) }
	if i := slices.IndexFunc(names, named); i >= 0 {
		t.Name = names[i]
		return t, t.check()
	}
	if slices.ContainsFunc(winners, named) {
		return t, fmt.Errorf("the target for %.40q is a win rate: write it with a %% sign, such as 50%%", t.Name)
	}
	return t, english.Unknown("target", t.Name, slices.Compact(slices.Sorted(slices.Values(names))))
}

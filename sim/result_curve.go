package sim

import (
	"cmp"
	"slices"
)

// Curve follows one Rate or Figure through the settings of a run.
type Curve[T Rate | Figure] struct {
	// Group is a heading for people, such as "Wins by seat". Name is the
	// rate's or the figure's own.
	Group, Name string
	// Points has an entry for each setting, which is nil where that lacks it.
	Points []*T
}

// Rates returns the wins and the endings, group by group. It leaves out the
// Win of a competitive game that always had a winner, and the wins of a bot that
// has every seat. Roles are in order of their wins.
func (r *Result) Rates() []Curve[Rate] {
	curves := func(group string, list func(Setting) []Rate) []Curve[Rate] {
		return curvesOf(r, group, list, func(r Rate) string { return r.Name })
	}
	var wins []Curve[Rate]
	if slices.ContainsFunc(r.Settings, func(s Setting) bool { return s.Cooperative || s.Win.Count < s.Win.Of }) {
		wins = curves("Wins", func(s Setting) []Rate { return []Rate{s.Win} })
	}
	roles := curves("Wins by role", func(s Setting) []Rate { return s.ByRole })
	slices.SortStableFunc(roles, func(a, b Curve[Rate]) int { return cmp.Compare(meanRate(b), meanRate(a)) })
	rivals := func(s Setting) []Rate {
		if len(s.ByBot) < 2 {
			return nil
		}
		return s.ByBot
	}
	return slices.Concat(wins,
		curves("Wins by seat", func(s Setting) []Rate { return s.BySeat }),
		roles,
		curves("Wins by bot", rivals),
		curves("Endings", func(s Setting) []Rate { return s.Endings }))
}

func meanRate(c Curve[Rate]) float64 {
	var rates []Rate
	for _, rate := range c.Points {
		if rate != nil {
			rates = append(rates, *rate)
		}
	}
	return Fair(rates)
}

// Figures returns the length, the scores and the measures, group by group.
func (r *Result) Figures() []Curve[Figure] {
	curves := func(group string, list func(Setting) []Figure) []Curve[Figure] {
		return curvesOf(r, group, list, func(f Figure) string { return f.Name })
	}
	return slices.Concat(
		curves("Length", func(s Setting) []Figure { return []Figure{s.Length} }),
		curves("Scores", func(s Setting) []Figure { return s.Scores }),
		curves("Measures", func(s Setting) []Figure { return s.Measures }))
}

func curvesOf[T Rate | Figure](r *Result, group string, list func(Setting) []T, name func(T) string) []Curve[T] {
	var curves []Curve[T]
	places := map[string]int{}
	for i, s := range r.Settings {
		if s.Games == 0 {
			continue
		}
		for _, item := range list(s) {
			place, seen := places[name(item)]
			if !seen {
				place, places[name(item)] = len(curves), len(curves)
				curves = append(curves, Curve[T]{group, name(item), make([]*T, len(r.Settings))})
			}
			curves[place].Points[i] = &item
		}
	}
	return curves
}

package report

import (
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/words"
)

// reading is a rate or a mean in one setting.
type reading struct {
	setting int
	sim.Estimate
	games  int
	change *sim.Change
}

// sweepTiles follows one win rate through a small sweep.
func sweepTiles(r *sim.Result) (list []tile) {
	const mostTiles = 4
	rates := r.Rates()
	if len(r.Settings) > mostTiles || len(rates) == 0 {
		return nil
	}
	// A team's wins say the most, and after them a side's.
	curve := rates[0]
	if side := slices.IndexFunc(rates, func(c sim.Curve[sim.Rate]) bool { return c.Group == "Wins by role" }); side >= 0 && !r.Settings[0].Cooperative {
		curve = rates[side]
	}
	for i, rate := range curve.Points {
		if rate == nil {
			continue
		}
		text := cells(words.Percent, rate.Estimate, rate.Of)
		if c := rate.Change; c != nil {
			change := cells(words.Points, c.Estimate, c.Pairs)
			text[1] = fmt.Sprintf("%s points (%s)", change[0], change[1])
		}
		list = append(list, tile{fmt.Sprintf("%s: %s wins", r.Settings[i].Name, curve.Name), text[0], text[1]})
	}
	return list
}

// sweepSections draws each rate and figure across the settings.
func sweepSections(r *sim.Result) []section {
	note := fmt.Sprintf("Whiskers are 95%% intervals. A change is from %s, on paired seeds, and is bold if its interval leaves out 0.", r.Baseline())
	rates := section{Title: "Wins and endings", Note: note + " Changes are in points. A dashed line is an even share.", Class: "medium"}
	for _, curve := range r.Rates() {
		var found []reading
		for i, p := range curve.Points {
			if p != nil {
				found = append(found, reading{i, p.Estimate, p.Of, p.Change})
			}
		}
		rates.Cards = append(rates.Cards, sweepCard(r, curve.Group+": "+curve.Name, found, scale{rate: true, fair: sharedFairRate(r, curve.Group)}))
	}
	curves, rest := varying(r)
	figures := section{Title: "Length, scores and measures", Note: note + rest, Class: "medium"}
	for n, curve := range curves {
		var found []reading
		for i, p := range curve.Points {
			if p != nil {
				found = append(found, reading{i, p.Mean, r.Settings[i].Games, p.Change})
			}
		}
		figures.Cards = append(figures.Cards, sweepCard(r, figureTitle(curve), found, plainScale))
		if n == 0 {
			figures.Cards = append(figures.Cards, spreadCard(r, curve))
		}
	}
	return []section{rates, figures}
}

// sharedFairRate returns the even share of a group, or 0 if the settings differ in it.
func sharedFairRate(r *sim.Result, group string) float64 {
	const near = 0.02
	fair := fairRate(r.Settings[0], group)
	if slices.ContainsFunc(r.Settings, func(s sim.Setting) bool { return math.Abs(fairRate(s, group)-fair) > near }) {
		return 0
	}
	return fair
}

// barNames returns a label for each setting's bar, no two alike, and a caption
// that says how to read them. Labels that are too long lose their keys, and if
// that is not enough they are numbers, which the table's rows have too.
func barNames(r *sim.Result) (bars, rows []string, caption string) {
	tooLong := func(name string) bool { return utf8.RuneCountInString(name) > longestLabel }
	var values, numbers, numbered, keys []string
	for i, labels := range r.Plan.Labels()[:len(r.Settings)] {
		rows = append(rows, r.Settings[i].Name)
		values = append(values, strings.Join(labels, " / "))
		numbers = append(numbers, fmt.Sprintf("setting %d", i+1))
		numbered = append(numbered, fmt.Sprintf("%d: %s", i+1, r.Settings[i].Name))
	}
	for _, axis := range r.Plan.Vary {
		keys = append(keys, axis.Key)
	}
	switch {
	case !slices.ContainsFunc(rows, tooLong):
		return rows, rows, ""
	case !slices.ContainsFunc(values, tooLong):
		return values, rows, strings.Join(keys, " / ")
	}
	return numbers, numbered, "The table says what each setting is."
}

func sweepCard(r *sim.Result, title string, found []reading, s scale) card {
	barName, rowName, caption := barNames(r)
	unit, changeUnit, name := words.Number, words.Difference, "mean"
	if s.rate {
		unit, changeUnit, name = words.Percent, words.Points, "rate"
	}
	c := card{Title: title, Heading: []string{name, "95% interval", "change", "95% interval"}}
	var bars []bar
	for _, f := range found {
		line := row{Name: rowName[f.setting], Cells: cells(unit, f.Estimate, f.games)}
		if f.change != nil {
			line.Cells, line.Clear = append(line.Cells, cells(changeUnit, f.change.Estimate, f.change.Pairs)...), f.change.Clear()
		} else {
			line.Cells = append(line.Cells, "", "")
		}
		c.Rows, bars = append(c.Rows, line), append(bars, bar{barName[f.setting], f.Estimate})
	}
	along, ok := curveAxis(r)
	if !ok {
		c.Plots = []picture{barPlot(title, bars, s)}
		c.Plots[0].Caption = caption
		return c
	}
	lines := linesAlong(r, along, found)
	c.Plots = []picture{curvePlot(title, r.Plan.Vary[along].Key, lines, s)}
	for _, l := range lines {
		if l.name != "" {
			c.Legend = append(c.Legend, key{l.name, template.CSS(fmt.Sprintf("#%02x%02x%02x", l.color.R, l.color.G, l.color.B))})
		}
	}
	return c
}

// curveAxis returns the axis of numbers that has the most values. There is no
// curve without one, or if the other axes make more lines than there are colours.
func curveAxis(r *sim.Result) (along int, ok bool) {
	most := 1
	for i, axis := range r.Plan.Vary {
		numbers := !slices.ContainsFunc(r.Settings, func(s sim.Setting) bool {
			x, err := strconv.ParseFloat(s.Values[i], 64)
			return err != nil || !(math.Abs(x) < 1e15)
		})
		if numbers && len(axis.Values) > most {
			along, most = i, len(axis.Values)
		}
	}
	return along, most > 1 && len(r.Settings)/most <= len(palette)
}

// linesAlong makes a line for each way to set the other axes.
func linesAlong(r *sim.Result, along int, found []reading) []line {
	var names []string
	labels := r.Plan.Labels()
	nameOf := func(setting int) string {
		var parts []string
		for i, label := range labels[setting] {
			if i != along {
				parts = append(parts, r.Plan.Vary[i].Key+"="+label)
			}
		}
		return strings.Join(parts, " ")
	}
	// Colours follow the settings, so that they mean the same in every plot.
	for setting := range r.Settings {
		if name := nameOf(setting); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	lines := make([]line, len(names))
	for _, f := range found {
		s := r.Settings[f.setting]
		i := slices.Index(names, nameOf(f.setting))
		x, _ := strconv.ParseFloat(s.Values[along], 64) // curveAxis saw this succeed
		lines[i] = line{names[i], palette[i%len(palette)], append(lines[i].points, point{x, f.Estimate})}
	}
	return slices.DeleteFunc(lines, func(l line) bool { return len(l.points) == 0 })
}

// spreadCard shows the quantiles of a figure, which its mean hides.
func spreadCard(r *sim.Result, curve sim.Curve[sim.Figure]) card {
	c := card{Title: "Length: the median, and where 8 games in 10 fall", Heading: []string{"min", "10%", "median", "90%", "max"}}
	barName, rowName, caption := barNames(r)
	var bars []bar
	for i, f := range curve.Points {
		if f != nil {
			bars = append(bars, bar{barName[i], sim.Estimate{Value: float64(f.Median), Low: float64(f.P10), High: float64(f.P90)}})
			c.Rows = append(c.Rows, row{Name: rowName[i], Cells: strings.Fields(fmt.Sprint(f.Min, f.P10, f.Median, f.P90, f.Max))})
		}
	}
	c.Plots = []picture{barPlot(c.Title, bars, plainScale)}
	c.Plots[0].Caption = caption
	return c
}

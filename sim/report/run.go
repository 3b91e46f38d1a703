package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/words"
)

const intervalNote = "Each bar is a rate, and its whisker a 95% interval. The dashed line is an even share. A shared win counts for all who share it."

// headline returns the win rates that a reader wants first.
func headline(s sim.Setting) []sim.Rate {
	switch {
	case s.Games == 0:
		return nil
	case s.Cooperative:
		return []sim.Rate{s.Win}
	case len(s.ByBot) > 1:
		return s.ByBot
	case len(s.ByRole) == 2:
		return s.ByRole
	}
	return s.BySeat
}

func runTiles(s sim.Setting) []tile {
	if s.Games == 0 {
		return nil
	}
	var list []tile
	for _, rate := range headline(s) {
		text := cells(words.Percent, rate.Estimate, rate.Of)
		list = append(list, tile{"Wins: " + rate.Name, text[0], text[1]})
	}
	length := s.Length
	return append(list, tile{"Median moves", fmt.Sprint(length.Median), fmt.Sprintf("8 in 10 take %d to %d", length.P10, length.P90)})
}

// runSections draws the one setting of a plain run.
func runSections(r *sim.Result) []section {
	rates := section{Title: "Wins and endings", Note: intervalNote, Class: "packed"}
	for _, group := range byGroup(r.Rates()) {
		c := card{Title: group[0].Group, Heading: []string{"rate", "95% interval", "games"}}
		var bars []bar
		for _, curve := range group {
			rate := curve.Points[0]
			bars = append(bars, bar{curve.Name, rate.Estimate})
			c.Rows = append(c.Rows, row{Name: curve.Name, Cells: append(cells(words.Percent, rate.Estimate, rate.Of), fmt.Sprintf("%d of %d", rate.Count, rate.Of))})
		}
		c.Plots = []picture{barPlot(c.Title, bars, scale{rate: true, fair: fairRate(r.Settings[0], c.Title)})}
		rates.Cards = append(rates.Cards, c)
	}
	// A long list, as of characters, goes last, where it can have a column to itself.
	slices.SortStableFunc(rates.Cards, func(a, b card) int { return max(len(a.Rows), 6) - max(len(b.Rows), 6) })

	curves, rest := varying(r)
	figures := section{Title: "Length, scores and measures", Note: "How the games are spread. The dashed line is the mean." + rest, Class: "small"}
	for _, curve := range curves {
		f, title := curve.Points[0], figureTitle(curve)
		text := cells(words.Number, f.Mean, r.Settings[0].Games)
		figures.Cards = append(figures.Cards, card{
			Title: title, Plots: []picture{histogramPlot(title, f)},
			Heading: []string{"95% interval", "10%", "median", "90%"},
			Rows:    []row{{Name: "mean " + text[0], Cells: []string{text[1], fmt.Sprint(f.P10), fmt.Sprint(f.Median), fmt.Sprint(f.P90)}}},
		})
	}
	return []section{rates, figures}
}

// fairRate returns an even share for a group of wins, or 0 for any other group.
func fairRate(s sim.Setting, group string) float64 {
	switch group {
	case "Wins by seat":
		return sim.Fair(s.BySeat)
	case "Wins by role":
		return sim.Fair(s.ByRole)
	case "Wins by bot":
		return sim.Fair(s.ByBot)
	}
	return 0
}

func figureTitle(c sim.Curve[sim.Figure]) string {
	if c.Group == "Measures" {
		first, size := utf8.DecodeRuneInString(c.Name)
		return string(unicode.ToUpper(first)) + c.Name[size:]
	}
	return c.Group + ": " + c.Name
}

// varying returns the figures that are worth a plot, and a sentence on the
// rest: the measures that are the same in every game, such as those of an
// option that is off.
func varying(r *sim.Result) (curves []sim.Curve[sim.Figure], rest string) {
	var fixed []string
	for _, c := range r.Figures() {
		low, high := int64(math.MaxInt64), int64(math.MinInt64)
		for _, f := range c.Points {
			if f != nil {
				low, high = min(low, f.Min), max(high, f.Max)
			}
		}
		if low == high && c.Group == "Measures" {
			fixed = append(fixed, fmt.Sprintf("%s (%d)", c.Name, low))
		} else {
			curves = append(curves, c)
		}
	}
	if len(fixed) > 0 {
		rest = " The same in every game: " + strings.Join(fixed, ", ") + "."
	}
	return curves, rest
}

func byGroup(curves []sim.Curve[sim.Rate]) (groups [][]sim.Curve[sim.Rate]) {
	for i, c := range curves {
		if i == 0 || c.Group != curves[i-1].Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}

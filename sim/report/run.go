package report

import (
	"fmt"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/words"
)

const intervalNote = "Each bar is a rate, and its whisker a 95% interval. A shared win counts for all who share it."

// tiles returns the first things that a reader wants of a plain run.
func tiles(r *sim.Result) []tile {
	s := &r.Settings[0]
	if s.Games == 0 {
		return nil
	}
	rates := s.BySeat
	switch {
	case s.Cooperative:
		rates = []sim.Rate{s.Win}
	case len(s.ByRole) == 2:
		rates = s.ByRole
	case len(s.ByBot) > 1:
		rates = s.ByBot
	}
	var list []tile
	for _, rate := range rates {
		text := cells(words.Percent, rate.Estimate, rate.Of)
		list = append(list, tile{"Wins: " + rate.Name, text[0], text[1]})
	}
	length := s.Length
	return append(list, tile{"Median moves", fmt.Sprint(length.Median), fmt.Sprintf("8 in 10 take %d to %d", length.P10, length.P90)})
}

// runSections draws the one setting of a plain run.
func runSections(r *sim.Result) []section {
	rates := section{Title: "Wins and endings", Note: intervalNote, Class: "medium"}
	for _, group := range byGroup(r.Rates()) {
		c := card{Title: group[0].Group, Heading: []string{"rate", "95% interval", "games"}}
		var bars []bar
		for _, curve := range group {
			rate := curve.Points[0]
			bars = append(bars, bar{curve.Name, rate.Estimate})
			c.Rows = append(c.Rows, row{Name: curve.Name, Cells: append(cells(words.Percent, rate.Estimate, rate.Of), fmt.Sprintf("%d of %d", rate.Count, rate.Of))})
		}
		c.Plots = []picture{barPlot(c.Title, bars, true)}
		rates.Cards = append(rates.Cards, c)
	}

	figures := section{Title: "Length, scores and measures", Note: "How the games are spread. The dashed line is the mean.", Class: "small"}
	for _, curve := range r.Figures() {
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

func figureTitle(c sim.Curve[sim.Figure]) string { return c.Group + ": " + c.Name }

func byGroup(curves []sim.Curve[sim.Rate]) (groups [][]sim.Curve[sim.Rate]) {
	for i, c := range curves {
		if i == 0 || c.Group != curves[i-1].Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}

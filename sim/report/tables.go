package report

// This file draws the parts of a page that some runs have: a tournament, the own
// effects of a grid, and cards.

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/heist/sim"
)

func tableCard(t sim.Table) card {
	c := card{Title: t.Title, Note: t.Note, Heading: t.Heading}
	for _, cells := range t.Rows {
		c.Rows = append(c.Rows, row{Name: cells[0], Cells: cells[1:]})
	}
	return c
}

func tournamentSection(t *sim.Tournament) section {
	c := tableCard(t.Table())
	var bars []bar
	for i, s := range t.Standings {
		bars = append(bars, bar{c.Rows[i].Name, s.Rating})
	}
	c.Plots, c.Open = []picture{barPlot("Ratings", bars, plainScale)}, true
	return section{Title: "The tournament", Note: "Each bar is a rating, and its whisker a 95% interval. The bots' mean is 0.", Class: "wide", Cards: []card{c}}
}

func effectSection(r *sim.Result) section {
	s := section{
		Title: "Each option's own effect", Class: "medium",
		Note: "The change from an option's first value, in points, averaged over all values of the other options. A * marks an interval that leaves out 0.",
	}
	for _, table := range r.EffectTables() {
		c := tableCard(table)
		var bars []bar
		for _, e := range r.Effects {
			if e.Name == table.Of {
				bars = append(bars, bar{c.Rows[len(bars)].Name, inPoints(e.Estimate)})
			}
		}
		c.Plots = []picture{barPlot(c.Title, bars, plainScale)}
		s.Cards = append(s.Cards, c)
	}
	return s
}

func inPoints(e sim.Estimate) sim.Estimate {
	return sim.Estimate{Value: 100 * e.Value, Low: 100 * e.Low, High: 100 * e.High}
}

// mostCardSettings bounds the settings whose cards are shown.
const mostCardSettings = 8

func cardSections(r *sim.Result) (sections []section) {
	for _, setting := range r.Settings[:min(len(r.Settings), mostCardSettings)] {
		if setting.Cards == nil {
			continue
		}
		s := section{Title: strings.TrimSuffix("Cards and events: "+setting.Name, ": "), Class: "wide"}
		s.Note = strings.Join(append([]string{"Differences are in points. A * marks an interval that leaves out 0; among twenty that mean nothing, expect one."}, setting.Cards.Never()...), " ")
		for _, side := range setting.Cards.Sides {
			if bars := strongestDealt(side); len(bars) > 0 {
				title := "What being dealt it first does to the wins of " + side.Win.Name + ", in points"
				s.Cards = append(s.Cards, card{Title: title, Plots: []picture{barPlot(title, bars, plainScale)}})
			}
		}
		for _, table := range setting.Cards.Tables() {
			s.Cards = append(s.Cards, tableCard(table))
		}
		sections = append(sections, s)
	}
	return sections
}

// strongestDealt returns the dealt cards whose effects are furthest from 0 for
// the width of their intervals, the most helpful first.
func strongestDealt(side sim.Side) (bars []bar) {
	const most = 16
	for _, c := range side.Cards {
		if c.AsFirst != nil {
			bars = append(bars, bar{c.Event + ": " + c.Name, inPoints(*c.AsFirst)})
		}
	}
	strength := func(b bar) float64 { return math.Abs(b.Value) / (b.High - b.Low) }
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(strength(b), strength(a)) })
	bars = bars[:min(len(bars), most)]
	slices.SortStableFunc(bars, func(a, b bar) int { return cmp.Compare(b.Value, a.Value) })
	return bars
}

package sim

// This file lays out the tables that the terminal and the report share.

import (
	"fmt"
	"math"
	"slices"
	"strings"

	english "example.com/heist/heist/words"

	"example.com/heist/sim/internal/words"
)

// Table is some of a result as rows of text for people. Its words may change
// between releases. Each row begins with its name, and has a cell for each heading.
type Table struct {
	Title, Note string
	// Of is whose wins a table of effects is about.
	Of      string
	Heading []string
	Rows    [][]string
}

// Table returns the cross-table.
func (t *Tournament) Table() Table {
	table := Table{
		Title:   "Standings",
		Note:    fmt.Sprintf("Ratings are on the Elo scale. A cell is the row's score against the bot with that number, over %s, with its 95%% interval.", english.Count(t.Seeds, "seed")),
		Heading: []string{"rating", "95% interval"},
	}
	for i, s := range t.Standings {
		table.Heading = append(table.Heading, fmt.Sprintf("against %d", i+1))
		row := []string{fmt.Sprintf("%d %s", i+1, s.Bot), wholeText(s.Rating.Value), wholeText(s.Rating.Low) + " to " + wholeText(s.Rating.High)}
		for _, score := range s.Scores {
			cell := "-"
			if score != nil {
				cell = briefRate(*score)
			}
			row = append(row, cell)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

// briefRate fits a rate and its interval into one cell.
func briefRate(e Estimate) string {
	return fmt.Sprintf("%.1f%% (%.0f-%.0f)", 100*e.Value, math.Floor(100*e.Low), math.Ceil(100*e.High))
}

func wholeText(x float64) string { return strings.Replace(fmt.Sprintf("%+.0f", x), "-0", "+0", 1) }

// EffectTables returns each option's own effect, with a table for the team or
// for each side, or else for each seat.
func (r *Result) EffectTables() (tables []Table) {
	if len(r.Effects) == 0 || len(r.Settings) == 0 {
		return nil
	}
	first := r.Settings[0]
	shown := first.BySeat
	switch {
	case first.Cooperative:
		shown = []Rate{first.Win}
	case first.hasTwoSides():
		shown = first.ByRole
	}
	for _, whose := range shown {
		table := Table{Title: "Own effect on the wins of " + sideText(whose.Name), Of: whose.Name, Heading: []string{"from", "change", "95% interval", ""}}
		for _, e := range r.Effects {
			if e.Name == whose.Name {
				name := strings.TrimPrefix(fmt.Sprintf("%s: %s=%s", e.Level, e.Key, e.Value), ": ")
				table.Rows = append(table.Rows, slices.Concat([]string{name, e.From}, starred(&e.Estimate, e.Pairs)))
			}
		}
		if len(table.Rows) > 0 {
			tables = append(tables, table)
		}
	}
	return tables
}

// starred returns a change in points, its interval, and a * if that leaves out 0.
func starred(e *Estimate, games int) []string {
	if e == nil {
		return []string{"", "", ""}
	}
	cells := append(estimateCells(words.Points, *e, games), "")
	if (Change{*e, games}).Clear() {
		cells[2] = "*"
	}
	return cells
}

var sourceTables = []struct {
	source      Source
	title, note string
}{
	{Dealt, "Dealt by chance to %s", `"As first" compares the games in which it was the first dealt from its deck with those in which another was. That shows a cause. The plain difference also shows that long games see more cards.`},
	{Chosen, "Chosen by %s", "A bot may choose a thing because it is winning or losing, so these show no cause."},
	{Happened, "Events for %s", "These go with wins or losses, and show no cause."},
}

// Tables returns, for each side, what was dealt, what was chosen, what happened,
// and where its games were lost.
func (c *Cards) Tables() (tables []Table) {
	for _, side := range c.Sides {
		for _, kind := range sourceTables {
			table := Table{Title: fmt.Sprintf(kind.title, sideText(side.Win.Name)), Note: kind.note}
			table.Heading = []string{"in games", "a game", "wins with", "without", "difference", "95% interval", ""}
			if kind.source == Dealt {
				table.Heading = append(table.Heading, "as first", "95% interval", "")
			}
			for _, card := range side.Cards {
				if card.Source == kind.source {
					table.Rows = append(table.Rows, card.row())
				}
			}
			if len(table.Rows) > 0 {
				tables = append(tables, table)
			}
		}
		if side.LostAfter != nil {
			tables = append(tables, side.lossTable())
		}
	}
	return tables
}

func (c Card) row() []string {
	share := func(r Rate) string {
		if r.Of == 0 {
			return "-"
		}
		return briefRate(r.Estimate)
	}
	name := c.Name
	if c.Source != Happened {
		name = c.Event + ": " + c.Name
	}
	row := slices.Concat([]string{name, fmt.Sprintf("%.1f%%", 100*c.Seen.Value), fmt.Sprintf("%.2f", c.PerGame), share(c.With), share(c.Without)}, starred(c.Difference, min(c.Seen.Of, 1000)))
	if c.Source == Dealt {
		row = append(row, starred(c.AsFirst, min(c.Seen.Of, 1000))...)
	}
	return row
}

func (s Side) lossTable() Table {
	const mostSpaces = 8
	after := s.LostAfter
	table := Table{
		Title: "Where games were lost by " + sideText(s.Win.Name), Heading: rateHeading,
		Note: fmt.Sprintf("It lost %s, half of them by move %d, and 8 in 10 from move %d to %d.", english.Count(s.Win.Of-s.Win.Count, "game"), after.Median, after.P10, after.P90),
	}
	for _, space := range s.LostAt[:min(len(s.LostAt), mostSpaces)] {
		table.Rows = append(table.Rows, append([]string{space.Name}, rateCells(&space)...))
	}
	return table
}

// Never says in sentences what did not come up in any game.
func (c *Cards) Never() (sentences []string) {
	if len(c.NeverCameUp) > 0 {
		sentences = append(sentences, "Never came up: "+strings.Join(c.NeverCameUp, ", ")+".")
	}
	if len(c.NeverHappened) > 0 {
		sentences = append(sentences, "Never happened: "+strings.Join(c.NeverHappened, ", ")+".")
	}
	return sentences
}

package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	english "example.com/heist/heist/words"
	"example.com/heist/sim/internal/words"
)

// String returns the result as tables for a terminal. Their layout may change;
// programs read the JSON.
func (r *Result) String() string {
	if r == nil || len(r.Settings) == 0 {
		return "no result\n"
	}
	var out strings.Builder
	r.writeHead(&out)
	r.writeFindings(&out)
	switch {
	case r.Tournament != nil:
		r.Tournament.Table().write(&out)
	case len(r.Plan.Vary) == 0:
		writeGroups(&out, r.Rates(), rateHeading, rateCells)
		writeGroups(&out, r.Figures(), figureHeading, func(f *Figure) []string { return figureCells(f, r.Settings[0].Games) })
	default:
		r.writeSweep(&out)
	}
	r.writeCards(&out)
	if r.Failed > 0 {
		fmt.Fprintf(&out, "\nFailed, and not counted above: %s\n", english.Count(r.Failed, "game"))
		for _, f := range r.Failures {
			if len(r.Plan.Vary) > 0 {
				fmt.Fprintf(&out, "  %s, %v\n", r.Settings[f.Setting].Name, f)
			} else {
				fmt.Fprintf(&out, "  %v\n", f)
			}
		}
	}
	return out.String()
}

func (r *Result) writeHead(out *strings.Builder) {
	line := func(format string, args ...any) { fmt.Fprintln(out, words.Plain(fmt.Sprintf(format, args...))) }
	line("%s (%s, rules version %d), run %s", cmp.Or(r.Title, r.Game), r.Game, r.Rules, r.Run)
	facts := []string{english.Count(r.Plan.Games, "game"), fmt.Sprintf("seed %d", r.Plan.Seed)}
	if len(r.Plan.Vary) > 0 {
		facts[0] += " in each of " + english.Count(len(r.Settings), "setting")
	}
	if !slices.ContainsFunc(r.Plan.Vary, func(a Axis) bool { return a.Key == BotsKey }) {
		facts = append(facts, "bots "+strings.Join(r.Plan.Bots, ","))
	}
	if r.Plan.Rotate {
		facts = append(facts, "seats rotated")
	}
	if r.Plan.MaxMoves != DefaultMaxMoves {
		facts = append(facts, "at most "+english.Count(r.Plan.MaxMoves, "move"))
	}
	line("%s", strings.Join(facts, ", "))
	if subject := r.Subject(); subject != "" {
		line("Setup: %s", subject)
	}
	if string(r.Config) == "{}" {
		line("Config: the defaults")
	} else {
		line("Config: the defaults, with %s", r.Config)
	}
	if r.Shard.Count > 1 {
		first, end := r.Shard.span(r.Plan.Games)
		line("Shard %v: %s, from game %d", r.Shard, english.Count(end-first, "game"), first)
	}
	if !r.Complete {
		line("Unfinished: stopped after %s", english.Count(r.Played, "game"))
	}
}

func (r *Result) writeFindings(out *strings.Builder) {
	if len(r.Findings) > 0 {
		fmt.Fprintln(out, "\nFindings")
	}
	for _, f := range r.Findings {
		fmt.Fprintf(out, "  %s\n", words.Plain(f.Text))
	}
}

func (r *Result) writeCards(out *strings.Builder) {
	for _, s := range r.Settings {
		if s.Cards == nil {
			continue
		}
		for _, table := range s.Cards.Tables() {
			table.Title = strings.TrimPrefix(s.Name+": "+table.Title, ": ")
			table.write(out)
		}
		for _, sentence := range s.Cards.Never() {
			fmt.Fprintf(out, "\n%s\n", words.Plain(sentence))
		}
	}
}

func (t Table) write(out *strings.Builder) {
	rows := [][]string{nil, append([]string{t.Title}, t.Heading...)}
	if len(t.Rows) == 0 {
		rows[1] = rows[1][:1]
	}
	for _, row := range t.Rows {
		rows = append(rows, append([]string{"  " + row[0]}, row[1:]...))
	}
	writeColumns(out, rows)
	if t.Note != "" {
		fmt.Fprintf(out, "  %s\n", words.Plain(t.Note))
	}
}

// Baseline names the setting that a sweep's changes are from.
func (r *Result) Baseline() string {
	if len(r.Plan.Levels) > 0 && r.Plan.levelSize() > 1 {
		return r.namesAt(0, 1)[0] + " with the same bots"
	}
	return r.Settings[0].Name
}

var (
	rateHeading   = []string{"rate", "95% interval", "games"}
	figureHeading = []string{"mean", "95% interval", "min", "10%", "median", "90%", "max"}
)

func estimateCells(unit words.Unit, e Estimate, games int) []string {
	value, interval := unit.Format(e.Value, e.Low, e.High, games)
	return []string{value, interval}
}

func rateCells(r *Rate) []string {
	return append(estimateCells(words.Percent, r.Estimate, r.Of), fmt.Sprintf("%d of %d", r.Count, r.Of))
}

func figureCells(f *Figure, games int) []string {
	cells := estimateCells(words.Number, f.Mean, games)
	for _, n := range []int64{f.Min, f.P10, f.Median, f.P90, f.Max} {
		cells = append(cells, fmt.Sprint(n))
	}
	return cells
}

func changeCells(unit words.Unit, c *Change) []string {
	if c == nil {
		return nil
	}
	cells := estimateCells(unit, c.Estimate, c.Pairs)
	if c.Clear() {
		cells = append(cells, "*")
	}
	return cells
}

// writeGroups writes the one setting of a plain run: a table for each group.
func writeGroups[T Rate | Figure](out *strings.Builder, curves []Curve[T], heading []string, cells func(*T) []string) {
	var rows [][]string
	for i, c := range curves {
		if i == 0 || c.Group != curves[i-1].Group {
			rows = append(rows, nil, append([]string{c.Group}, heading...))
		}
		rows = append(rows, append([]string{"  " + c.Name}, cells(c.Points[0])...))
	}
	writeColumns(out, rows)
}

// writeSweep writes a table for each rate and figure, with a row for each setting.
func (r *Result) writeSweep(out *strings.Builder) {
	fmt.Fprintf(out, "\nA change is from %s, on paired seeds; that of a rate is in points.\n", words.Plain(r.Baseline()))
	fmt.Fprintln(out, "A * marks a change whose interval leaves out 0.")
	for _, table := range r.EffectTables() {
		table.write(out)
	}
	writeCurves(out, r, r.Rates(), rateHeading, func(rate *Rate, _ int) []string {
		return append(rateCells(rate), changeCells(words.Points, rate.Change)...)
	})
	writeCurves(out, r, r.Figures(), []string{"mean", "95% interval", "10%", "median", "90%"}, func(f *Figure, games int) []string {
		cells := figureCells(f, games)
		return slices.Concat(cells[:2], cells[3:6], changeCells(words.Difference, f.Change))
	})
}

func writeCurves[T Rate | Figure](out *strings.Builder, r *Result, curves []Curve[T], heading []string, cells func(point *T, games int) []string) {
	var rows [][]string
	for _, c := range curves {
		rows = append(rows, nil, slices.Concat([]string{c.Group + ": " + c.Name}, heading, []string{"change", "95% interval"}))
		for i, point := range c.Points {
			if s := &r.Settings[i]; point != nil {
				rows = append(rows, append([]string{"  " + s.Name}, cells(point, s.Games)...))
			}
		}
	}
	writeColumns(out, rows)
}

// writeColumns lines up the first column on the left, and the rest on the right.
func writeColumns(out *strings.Builder, rows [][]string) {
	var widths []int
	for _, row := range rows {
		for i := range row {
			row[i] = words.Plain(row[i])
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(utf8.RuneCountInString(row[i]), 120))
		}
	}
	for _, row := range rows {
		var line string
		for i, cell := range row {
			if i == 0 {
				line = fmt.Sprintf("%-*s", widths[i], cell)
			} else {
				line += fmt.Sprintf("  %*s", widths[i], cell)
			}
		}
		fmt.Fprintln(out, strings.TrimRight(line, " "))
	}
}

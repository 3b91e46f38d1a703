// Package report draws a [sim.Result] as one HTML page: its findings, rates with
// their intervals, lengths, sweep curves, a heat map of the board, and all that it
// takes to run it again. The page has no script, and loads nothing.
package report

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"
	"sync"

	english "example.com/heist/heist/words"
	"example.com/heist/sim"
	"example.com/heist/sim/internal/words"
)

//go:embed page.html
var pageText string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{"plain": words.Plain}).Parse(pageText))
})

// Write writes the page. The same result always gives the same bytes.
func Write(w io.Writer, r *sim.Result) error {
	if r == nil || len(r.Settings) == 0 {
		return errors.New("there is no result to report")
	}
	p := page{Result: r, Stamp: stamp(r.Run, r.Shard), Heading: cmp.Or(r.Title, r.Game), Notices: notices(r), Facts: facts(r)}
	if subject := r.Subject(); subject != "" {
		p.Heading += ": " + subject
	}
	p.Summary = fmt.Sprintf("%s, seed %d, rules version %d", english.Count(r.Played, "game"), r.Plan.Seed, r.Rules)
	switch {
	case r.Tournament != nil:
		p.Summary = fmt.Sprintf("A tournament of %s, each line-up with %s", english.Count(len(r.Tournament.Standings), "bot"), p.Summary)
		p.Sections = []section{tournamentSection(r.Tournament)}
	case len(r.Plan.Vary) == 0:
		p.Summary += ", played by " + strings.Join(r.Plan.Bots, ", ")
		p.Tiles, p.Sections = runTiles(r.Settings[0]), slices.Concat(runSections(r), cardSections(r), []section{heatSection(r)})
	default:
		p.Summary = fmt.Sprintf("%s, each with %s", english.Count(len(r.Settings), "setting"), p.Summary)
		p.Tiles, p.Sections = sweepTiles(r), slices.Concat([]section{effectSection(r)}, sweepSections(r), cardSections(r), []section{heatSection(r)})
	}
	p.Sections = slices.DeleteFunc(p.Sections, func(s section) bool { return len(s.Cards) == 0 })
	return pageTemplate().Execute(w, p)
}

type page struct {
	*sim.Result
	Stamp, Heading, Summary string
	Notices                 []string
	Tiles                   []tile
	Sections                []section
	Facts                   [][2]string
}

// tile is one headline figure.
type tile struct{ Name, Value, Detail string }

type section struct {
	Title, Note string
	// Class is the cards' layout: "small", "medium", "wide" or "packed".
	Class string
	Cards []card
}

// card is some plots, and the numbers behind them.
type card struct {
	Title, Note string
	// Open shows a long table at once.
	Open    bool
	Plots   []picture
	Legend  []key
	Scale   string // the value at the dark end of a heat map
	Heading []string
	Rows    []row
}

type picture struct {
	Caption string
	SVG     template.HTML
}

// key names one line of a plot.
type key struct {
	Name  string
	Color template.CSS
}

type row struct {
	Name  string
	Cells []string
	Clear bool // its change is clear
}

// Folded reports whether the table is too long to show at first.
func (c card) Folded() bool { return len(c.Rows) > 12 && !c.Open && len(c.Plots) > 0 }

func notices(r *sim.Result) []string {
	var list []string
	if !r.Complete {
		list = append(list, fmt.Sprintf("This run is unfinished: it stopped after %s.", english.Count(r.Played, "game")))
	}
	if r.Shard.Count > 1 {
		list = append(list, fmt.Sprintf("This is only shard %v of the run.", r.Shard))
	}
	if r.Failed > 0 {
		list = append(list, fmt.Sprintf("%s failed. Failed games are in no rate and no figure.", english.Count(r.Failed, "game")))
	}
	for _, f := range r.Failures {
		list = append(list, strings.TrimPrefix(fmt.Sprintf("%s, %v. Its record is %s.", r.Settings[f.Setting].Name, f, f.File), ", "))
	}
	return list
}

func facts(r *sim.Result) [][2]string {
	list := [][2]string{
		{"Game", r.Game},
		{"Rules version", fmt.Sprint(r.Rules)},
		{"Seed", fmt.Sprint(r.Plan.Seed)},
		{"Games", fmt.Sprint(r.Plan.Games)},
	}
	if !slices.ContainsFunc(r.Plan.Vary, func(a sim.Axis) bool { return a.Key == sim.BotsKey }) {
		list = append(list, [2]string{"Bots", strings.Join(r.Plan.Bots, ",")})
	}
	for _, name := range slices.Sorted(maps.Keys(r.BotVersions)) {
		list = append(list, [2]string{"Version of " + name, fmt.Sprint(r.BotVersions[name])})
	}
	for _, axis := range r.Plan.Vary {
		values, _ := json.Marshal(axis.Values) // a run has checked them
		if len(axis.Names) > 0 {
			values = []byte(strings.Join(axis.Names, ", "))
		}
		list = append(list, [2]string{"Vary " + axis.Key, string(values)})
	}
	return append(list,
		[2]string{"Rotate seats", fmt.Sprint(r.Plan.Rotate)},
		[2]string{"Max moves", fmt.Sprint(r.Plan.MaxMoves)},
		[2]string{"Config, beyond the defaults", string(r.Config)},
		[2]string{"Run", r.Run})
}

// cells returns an estimate and its interval as two cells.
func cells(unit words.Unit, e sim.Estimate, games int) []string {
	value, interval := unit.Format(e.Value, e.Low, e.High, games)
	return []string{value, interval}
}

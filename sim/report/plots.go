package report

import (
	"cmp"
	"fmt"
	"html/template"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	english "example.com/heist/heist/words"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/interval"
	"example.com/heist/sim/internal/words"
)

var (
	ink   = color.RGBA{0x1f, 0x29, 0x37, 0xff}
	muted = color.RGBA{0x5b, 0x65, 0x73, 0xff}
	faint = color.RGBA{0xe5, 0xe8, 0xed, 0xff}
	fill  = color.RGBA{0x8f, 0xbc, 0xe6, 0xff}
	// palette has colours that colour-blind readers can tell apart.
	palette = []color.RGBA{
		{0x00, 0x72, 0xb2, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0xcc, 0x79, 0xa7, 0xff},
		{0xe6, 0x9f, 0x00, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x00, 0x00, 0x00, 0xff},
	}
)

func sans(size vg.Length) font.Font {
	return font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}
}

func newPlot() *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		axis.Color, axis.Tick.Color, axis.Tick.Length = faint, faint, 3
		axis.Label.TextStyle.Font, axis.Label.TextStyle.Color = sans(9.5), muted
		axis.Tick.Label.Font, axis.Tick.Label.Color = sans(9), muted
		axis.Tick.Marker = roundTicks(false, 0)
	}
	return p
}

// roundTicks marks about five round values, at least a step apart.
func roundTicks(percent bool, least float64) plot.TickerFunc {
	return func(low, high float64) (ticks []plot.Tick) {
		rough := max((high-low)/6, least, 1e-6, math.Abs(high)*1e-9)
		step := math.Pow10(int(math.Floor(math.Log10(rough))))
		for _, times := range []float64{2, 2.5, 2} { // 1, 2, 5, 10
			if step < rough {
				step *= times
			}
		}
		for n := math.Ceil(low/step - 1e-9); n*step <= high+step*1e-9; n++ {
			label := strconv.FormatFloat(interval.Round(n*step), 'f', -1, 64)
			if percent {
				label = strconv.FormatFloat(interval.Round(n*step*100), 'f', -1, 64) + "%"
			}
			ticks = append(ticks, plot.Tick{Value: min(max(n*step, low), high), Label: label})
		}
		return ticks
	}
}

func grid(vertical bool) *plotter.Grid {
	g := plotter.NewGrid()
	g.Vertical.Width, g.Horizontal.Width = 0.6, 0.6
	g.Vertical.Color, g.Horizontal.Color = nil, faint
	if vertical {
		g.Vertical.Color, g.Horizontal.Color = faint, nil
	}
	return g
}

// render returns a plot as an element for the page. Its text is escaped by
// vgsvg, so it is safe to take as HTML.
func render(p *plot.Plot, width, height vg.Length, label string) picture {
	canvas := vgsvg.New(width, height)
	p.Draw(draw.Crop(draw.New(canvas), 1, -4, 1, -4))
	var out strings.Builder
	_, _ = canvas.WriteTo(&out) // a builder never fails
	body := out.String()[strings.Index(out.String(), "<g "):]
	return picture{SVG: template.HTML(fmt.Sprintf(`<svg role="img" aria-label="%s" width="%.0f" viewBox="0 0 %.0f %.0f">%s`,
		template.HTMLEscapeString(words.Plain(label)), width*4/3, width, height, body))}
}

func box(left, bottom, right, top vg.Length) []vg.Point {
	return []vg.Point{{X: left, Y: bottom}, {X: right, Y: bottom}, {X: right, Y: top}, {X: left, Y: top}}
}

// painter draws on a plot, given the functions that place a value.
type painter func(c draw.Canvas, x, y func(float64) vg.Length)

func (paint painter) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	paint(c, x, y)
}

type bar struct {
	name string
	sim.Estimate
}

// scale is what a plot's bars measure.
type scale struct {
	rate bool
	// fair is where a dashed line marks an even share, if it is not 0.
	fair float64
}

var plainScale = scale{}

// longestLabel is how many characters fit beside a bar.
const longestLabel = 34

// barPlot draws a bar and a whisker for each estimate, from the top down.
func barPlot(label string, bars []bar, s scale) picture {
	p := newPlot()
	var names plot.ConstantTicks
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 0, 0.5-float64(len(bars)), 0.5
	for i, b := range bars {
		names = append(names, plot.Tick{Value: float64(-i), Label: shortLabel(b.name)})
		p.X.Min, p.X.Max = min(p.X.Min, b.Low*1.04), max(p.X.Max, b.High*1.04)
	}
	if s.rate || p.X.Min == p.X.Max {
		p.X.Max = 1
	}
	p.X.Tick.Marker = roundTicks(s.rate, 0)
	p.Y.Tick.Marker, p.Y.Tick.Label.Color, p.Y.Tick.Length, p.Y.Width = names, ink, 0, 0
	p.Add(grid(true), painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		whisker := draw.LineStyle{Color: ink, Width: 1}
		for i, b := range bars {
			at := y(float64(-i))
			c.FillPolygon(fill, box(x(0), at-6.5, x(b.Value), at+6.5))
			c.StrokeLine2(whisker, x(b.Low), at, x(b.High), at)
			c.StrokeLine2(whisker, x(b.Low), at-3, x(b.Low), at+3)
			c.StrokeLine2(whisker, x(b.High), at-3, x(b.High), at+3)
		}
		if s.fair != 0 {
			c.StrokeLine2(fairLine, x(s.fair), c.Min.Y, x(s.fair), c.Max.Y)
		}
	}))
	return render(p, 380, vg.Length(28+20*len(bars)), label)
}

var fairLine = draw.LineStyle{Color: palette[1], Width: 1, Dashes: []vg.Length{3, 2}}

// shortLabel cuts the middle from a long name, since names that begin alike tend
// to differ at the end.
func shortLabel(name string) string {
	letters := []rune(words.Plain(name))
	if len(letters) <= longestLabel {
		return string(letters)
	}
	const kept = (longestLabel - 1) / 2
	return string(letters[:kept]) + "…" + string(letters[len(letters)-kept:])
}

// histogramPlot draws the share of the games in each bin.
func histogramPlot(label string, f *sim.Figure) picture {
	p, h, games := newPlot(), *cmp.Or(f.Bulk, &f.Histogram), gamesIn(f.Histogram)
	bars := &plotter.Histogram{FillColor: fill, LineStyle: draw.LineStyle{Color: color.White, Width: 0.5}}
	for i, n := range h.Counts {
		from := float64(h.From+int64(i)*h.Width) - 0.5 // so that a whole number is in the middle of its bar
		bars.Bins = append(bars.Bins, plotter.HistogramBin{Min: from, Max: from + float64(h.Width), Weight: float64(n) / float64(games)})
	}
	p.X.Tick.Marker, p.Y.Tick.Marker, p.Y.Width = roundTicks(false, 1), roundTicks(true, 0), 0
	p.Add(grid(false), bars, painter(func(c draw.Canvas, x, _ func(float64) vg.Length) {
		if mean := x(f.Mean.Value); c.ContainsX(mean) {
			c.StrokeLine2(draw.LineStyle{Color: ink, Width: 1, Dashes: []vg.Length{3, 2}}, mean, c.Min.Y, mean, c.Max.Y)
		}
	}))
	if len(h.Counts) < 3 {
		p.X.Min, p.X.Max = p.X.Min-1, p.X.Max+1
	}
	p.Y.Max = min(p.Y.Max*1.08, 1)
	drawn := render(p, 250, 125, label)
	if far := games - gamesIn(h); far > 0 {
		drawn.Caption = fmt.Sprintf("Not drawn: %s far from the rest. The range is %d to %d.", english.Count(far, "game"), f.Min, f.Max)
	}
	return drawn
}

func gamesIn(h sim.Histogram) (games int) {
	for _, n := range h.Counts {
		games += n
	}
	return games
}

type line struct {
	name   string
	color  color.RGBA
	points []point
}

type point struct {
	x float64
	sim.Estimate
}

// curvePlot draws lines through estimates, with their whiskers.
func curvePlot(label, key string, lines []line, s scale) picture {
	p := newPlot()
	p.X.Label.Text, p.Y.Tick.Marker, p.Y.Width = words.Shorten(words.Plain(key), 60), roundTicks(s.rate, 0), 0
	var marks plot.ConstantTicks
	for _, l := range lines {
		slices.SortFunc(l.points, func(a, b point) int { return cmp.Compare(a.x, b.x) })
		for _, at := range l.points {
			p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = min(p.X.Min, at.x), max(p.X.Max, at.x), min(p.Y.Min, at.Low), max(p.Y.Max, at.High)
			if mark := (plot.Tick{Value: at.x, Label: strconv.FormatFloat(at.x, 'f', -1, 64)}); !slices.Contains(marks, mark) {
				marks = append(marks, mark)
			}
		}
	}
	if s.fair != 0 {
		p.Y.Min, p.Y.Max = min(p.Y.Min, s.fair), max(p.Y.Max, s.fair)
	}
	if len(marks) <= 8 {
		p.X.Tick.Marker = marks
	}
	for _, axis := range []*plot.Axis{&p.X, &p.Y} {
		margin := cmp.Or(0.08*(axis.Max-axis.Min), 1)
		axis.Min, axis.Max = axis.Min-margin, axis.Max+margin
	}
	if s.rate {
		p.Y.Min, p.Y.Max = max(p.Y.Min, 0), min(p.Y.Max, 1)
	}
	p.Add(grid(false), painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		if s.fair != 0 {
			c.StrokeLine2(fairLine, c.Min.X, y(s.fair), c.Max.X, y(s.fair))
		}
		for i, l := range lines {
			nudge := vg.Length(2*i-len(lines)+1) * 1.5 // so that whiskers do not hide each other
			whisker := draw.LineStyle{Color: l.color, Width: 1}
			var path []vg.Point
			for _, at := range l.points {
				centre := vg.Point{X: x(at.x) + nudge, Y: y(at.Value)}
				path = append(path, centre)
				c.StrokeLine2(whisker, centre.X, y(at.Low), centre.X, y(at.High))
				c.StrokeLine2(whisker, centre.X-2.5, y(at.Low), centre.X+2.5, y(at.Low))
				c.StrokeLine2(whisker, centre.X-2.5, y(at.High), centre.X+2.5, y(at.High))
				draw.CircleGlyph{}.DrawGlyph(&c, draw.GlyphStyle{Color: l.color, Radius: 2.5}, centre)
			}
			c.StrokeLines(draw.LineStyle{Color: l.color, Width: 1.4}, path)
		}
	}))
	return render(p, 380, 170, label)
}

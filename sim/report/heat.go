package report

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/heist/heist"
	"example.com/heist/sim"
	"example.com/heist/sim/internal/words"
)

const (
	// mostMaps bounds the settings whose boards are drawn.
	mostMaps = 8
	// A space is drawn this large, unless its board would then be too wide.
	spaceSize    = 46
	leastForText = 24
	mapWidth     = 780
)

// heat runs from few visits to many. The page's key has the same colours.
var heat = []color.RGBA{{0xff, 0xf7, 0xe0, 0xff}, {0xfd, 0xc4, 0x6b, 0xff}, {0xe8, 0x62, 0x2d, 0xff}, {0x7f, 0x14, 0x2b, 0xff}}

// heatSection draws where the pieces went. All its maps share one scale.
func heatSection(r *sim.Result) section {
	s := section{Title: "Where the pieces go", Note: "Visits to each space in an average game. A grey space had none, and a dark line parts neighbours that no step joins.", Class: "wide"}
	shown := slices.DeleteFunc(slices.Clone(r.Settings), func(s sim.Setting) bool { return s.Board == nil || len(s.Visits) == 0 || s.Games == 0 })
	if len(shown) > mostMaps {
		shown, s.Note = shown[:mostMaps], fmt.Sprintf("%s These are the first %d settings; the JSON has them all.", s.Note, mostMaps)
	}
	most := 0.0
	for _, setting := range shown {
		for _, v := range setting.Visits {
			most = max(most, v.PerGame)
		}
	}
	for _, setting := range shown {
		c := card{Title: setting.Name, Scale: visitsText(most)}
		for layer, name := range setting.Board.Layers {
			if m := layerOf(setting, layer); len(m.spaces) > 0 {
				drawn := m.plot("Heat map: "+name, most)
				drawn.Caption = name
				c.Plots = append(c.Plots, drawn)
			}
		}
		s.Cards = append(s.Cards, c)
	}
	return s
}

func visitsText(perGame float64) string {
	if perGame >= 10 {
		return fmt.Sprintf("%.0f", perGame)
	}
	return fmt.Sprintf("%.2f", perGame)
}

// heatMap is one layer of a board.
type heatMap struct {
	spaces []heist.Space
	visits []float64
}

func layerOf(s sim.Setting, layer int) (m heatMap) {
	for i, space := range s.Board.Spaces {
		if space.Layer == layer {
			m.spaces, m.visits = append(m.spaces, space), append(m.visits, s.Visits[i].PerGame)
		}
	}
	return m
}

func (m heatMap) plot(title string, most float64) picture {
	p := newPlot()
	p.HideAxes()
	p.X.Padding, p.Y.Padding = 0, 0
	for _, s := range m.spaces {
		x, y := float64(s.X), float64(-s.Y) // a plot's Y runs north
		p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = min(p.X.Min, x), max(p.X.Max, x+1), min(p.Y.Min, y-1), max(p.Y.Max, y)
	}
	columns, rows := p.X.Max-p.X.Min, p.Y.Max-p.Y.Min
	size := min(spaceSize, mapWidth/max(columns, rows))
	p.Add(painter(func(c draw.Canvas, x, y func(float64) vg.Length) {
		corner := func(s heist.Space, east, south int) vg.Point {
			return vg.Point{X: x(float64(s.X + east)), Y: y(float64(-s.Y - south))}
		}
		for i, s := range m.spaces {
			share, a, b := m.visits[i]/cmp.Or(most, 1), corner(s, 0, 1), corner(s, 1, 0)
			gap := vg.Length(size / 80)
			c.FillPolygon(heatColor(share), box(a.X+gap, a.Y+gap, b.X-gap, b.Y-gap))
			if size >= leastForText {
				label(c, p.X.Tick.Label, vg.Rectangle{Min: a, Max: b}, s, m.visits[i], share)
			}
		}
		for _, w := range m.walls() {
			c.StrokeLines(draw.LineStyle{Color: ink, Width: vg.Length(size / 20)}, []vg.Point{corner(w.space, w.east, 1-w.east), corner(w.space, 1, 1)})
		}
	}))
	return render(p, vg.Length(columns*size+5), vg.Length(rows*size+5), title)
}

// label writes a space's id, its visits if it had any, and its name.
func label(c draw.Canvas, style draw.TextStyle, in vg.Rectangle, s heist.Space, visits, share float64) {
	style.XAlign, style.YAlign, style.Color = draw.XCenter, draw.YCenter, ink
	if share > 0.68 {
		style.Color = color.White
	}
	size := in.Size().Y
	write := func(text string, height, fontSize vg.Length) {
		style.Font = sans(size * fontSize)
		text = words.Plain(text)
		for most := 20; style.Width(text) > size*0.94 && most > 3; most-- {
			text = words.Shorten(text, most)
		}
		c.FillText(style, vg.Point{X: (in.Min.X + in.Max.X) / 2, Y: in.Min.Y + size*height}, text)
	}
	write(s.ID, 0.82, 0.15)
	if visits > 0 {
		write(visitsText(visits), 0.52, 0.23)
	}
	if !strings.EqualFold(s.Name, s.ID) {
		write(s.Name, 0.2, 0.14)
	}
}

// wall is on a space's east side if east is 1, and otherwise on its south.
type wall struct {
	space heist.Space
	east  int
}

func (m heatMap) walls() (walls []wall) {
	if !slices.ContainsFunc(m.spaces, func(s heist.Space) bool { return len(s.Next) > 0 }) {
		return nil // the board does not say where steps lead
	}
	at := map[[2]int]heist.Space{}
	for _, s := range m.spaces {
		at[[2]int{s.X, s.Y}] = s
	}
	for _, s := range m.spaces {
		for east := range 2 {
			other, ok := at[[2]int{s.X + east, s.Y + 1 - east}]
			oneBuilding := s.Name != "" && s.Name == other.Name
			if ok && !oneBuilding && !slices.Contains(s.Next, other.ID) && !slices.Contains(other.Next, s.ID) {
				walls = append(walls, wall{s, east})
			}
		}
	}
	return walls
}

func heatColor(share float64) color.Color {
	if share == 0 {
		return faint
	}
	place := share * float64(len(heat)-1)
	i := min(int(place), len(heat)-2)
	mix := func(a, b uint8) uint8 {
		return uint8(math.Round(float64(a) + (float64(b)-float64(a))*(place-float64(i))))
	}
	return color.RGBA{mix(heat[i].R, heat[i+1].R), mix(heat[i].G, heat[i+1].G), mix(heat[i].B, heat[i+1].B), 0xff}
}

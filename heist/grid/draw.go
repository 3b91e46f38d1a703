package grid

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// String draws the grid as boxed art with empty cells.
func (g Grid) String() string { return g.Draw(nil) }

// Draw returns boxed art, with column letters and row numbers. Label gives the
// text in each cell, and may be nil. Cells grow to fit the widest and tallest
// label. [Parse] reads the art back if no label has more than one line.
func (g Grid) Draw(label func(Cell) string) string {
	var labels [MaxSide * MaxSide][]string
	width, height := 3, 1
	for c := range g.cells.All() {
		if label != nil {
			labels[c] = strings.Split(label(c), "\n")
		}
		height = max(height, len(labels[c]))
		for _, line := range labels[c] {
			width = max(width, utf8.RuneCountInString(line))
		}
	}
	cols, rows := g.Size()
	var out strings.Builder
	emit := func(margin string, piece func(col int) string, end string) {
		line := fmt.Sprintf("%2s ", margin)
		for col := range cols {
			line += piece(col)
		}
		out.WriteString(strings.TrimRight(line+end, " ") + "\n")
	}
	border := func(row int, d Dir) {
		emit("", func(col int) string { return "+" + strings.Repeat(g.stroke(At(col, row), d, "-"), width) }, "+")
	}
	emit("", func(col int) string { return " " + centre(string(rune('A'+col)), width) }, "")
	border(0, North)
	for row := range rows {
		for line, margin := 0, fmt.Sprint(row+1); line < height; line, margin = line+1, "" {
			emit(margin, func(col int) string {
				c, text := At(col, row), ""
				if !g.cells.Has(c) {
					text = strings.Repeat("#", width)
				} else if line < len(labels[c]) {
					text = labels[c][line]
				}
				return g.stroke(c, West, "|") + centre(text, width)
			}, "|")
		}
		border(row, South)
	}
	return out.String()
}

func (g Grid) stroke(c Cell, d Dir, wall string) string {
	if _, open := g.Step(c, d); open {
		return " "
	}
	return wall
}

func centre(text string, width int) string {
	spare := width - utf8.RuneCountInString(text)
	return strings.Repeat(" ", spare/2) + text + strings.Repeat(" ", spare-spare/2)
}

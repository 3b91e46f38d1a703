package grid

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

// String draws the grid as boxed art with empty cells.
func (g Grid) String() string { return g.Draw(nil) }

// Draw returns boxed art, with column letters and row numbers. Label gives the
// text in each cell, and may be nil. Cells grow to fit the widest and tallest
// label. [Parse] reads the art back if no label has more than one line.
func (g Grid) Draw(label func(Cell) string) string {
	d := drawing{Grid: &g, width: 3}
	height := 1
	for c := range g.cells.All() {
		if label != nil {
			d.labels[c] = label(c)
		}
		height = max(height, 1+strings.Count(d.labels[c], "\n"))
		for line := range strings.SplitSeq(d.labels[c], "\n") {
			d.width = max(d.width, utf8.RuneCountInString(line))
		}
	}
	cols, rows := g.Size()
	d.out = make([]byte, 0, (rows*(height+1)+2)*(cols*(d.width+1)+len(" 1 |\n")))
	d.columnLetters()
	d.border(0, North)
	for row := range rows {
		d.labelLine(row, strconv.Itoa(row+1))
		for range height - 1 {
			d.labelLine(row, "")
		}
		d.border(row, South)
	}
	return string(d.out)
}

// drawing is boxed art that is being written, a line at a time.
type drawing struct {
	*Grid
	// labels holds the lines of each cell that are still to be written.
	labels [MaxSide * MaxSide]string
	width  int
	out    []byte
}

func (d *drawing) columnLetters() {
	d.beginLine("")
	for col := range d.cols {
		d.repeat(' ', 1)
		d.centre(string(rune('A' + col)))
	}
	d.endLine("")
}

func (d *drawing) border(row int, side Dir) {
	d.beginLine("")
	for col := range int(d.cols) {
		d.repeat('+', 1)
		d.repeat(d.stroke(At(col, row), side, '-'), d.width)
	}
	d.endLine("+")
}

// labelLine writes the next line of each label in a row.
func (d *drawing) labelLine(row int, margin string) {
	d.beginLine(margin)
	for col := range int(d.cols) {
		c := At(col, row)
		d.repeat(d.stroke(c, West, '|'), 1)
		if !d.cells.Has(c) {
			d.repeat('#', d.width)
			continue
		}
		line, rest, _ := strings.Cut(d.labels[c], "\n")
		d.labels[c] = rest
		d.centre(line)
	}
	d.endLine("|")
}

// stroke returns wall if that side of the cell is shut, and otherwise a space.
func (d *drawing) stroke(c Cell, side Dir, wall byte) byte {
	if open, key := d.side(c, side); open != nil && open.Has(key) {
		return ' '
	}
	return wall
}

func (d *drawing) beginLine(margin string) {
	d.repeat(' ', 2-len(margin))
	d.out = append(append(d.out, margin...), ' ')
}

func (d *drawing) endLine(end string) {
	d.out = append(d.out, end...)
	d.out = append(bytes.TrimRight(d.out, " "), '\n')
}

func (d *drawing) centre(text string) {
	spare := d.width - utf8.RuneCountInString(text)
	d.repeat(' ', spare/2)
	d.out = append(d.out, text...)
	d.repeat(' ', spare-spare/2)
}

func (d *drawing) repeat(character byte, times int) {
	for range times {
		d.out = append(d.out, character)
	}
}

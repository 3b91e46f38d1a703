package grid

import (
	"fmt"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"
)

const maxArt = 64 << 10

// Art is a grid read from text, with the label written in each cell.
type Art struct {
	// Grid is the cells and walls.
	Grid   Grid
	labels [MaxSide * MaxSide]word
}

// word is a piece of the text, and where it stands.
type word struct {
	text         string
	line, column int
}

// Label returns the text in a cell, without the spaces round it.
func (a *Art) Label(c Cell) string { return a.labels[c].text }

// ErrorAt returns an *ArtError that points at the cell in the text. A game
// uses it to refuse a map that reads well but breaks one of its own rules.
func (a *Art) ErrorAt(c Cell, reason string) error {
	return &ArtError{Line: a.labels[c].line, Column: a.labels[c].column, Reason: fmt.Sprintf("cell %v: %s", c, reason)}
}

// ArtError is a fault in text art. Line and Column count from 1.
type ArtError struct {
	Line, Column int
	Reason       string
}

// Error returns the place and the reason.
func (e *ArtError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Reason)
}

// Parse reads text art of up to 64 KB, in either of two forms. Boxed art has
// walls, and may have column letters above it and row numbers to its left:
//
//	+---+---+---+
//	| a | b   c |
//	+   +   +---+
//	|       |###|
//	+---+---+---+
//
// Plain art has no walls. It is one word for each cell:
//
//	a b c
//	. . #
//
// In both, a label of nothing but # is a gap. Blank lines, indentation, a
// byte-order mark and any line ending are ignored. Errors are *ArtError.
func Parse(text string) (*Art, error) {
	last := lastParsed.Load()
	if last == nil || last.text != text {
		art, err := parse(text)
		if err != nil {
			return nil, err
		}
		last = &parsed{text, art}
		lastParsed.Store(last)
	}
	return new(*last.art), nil
}

// lastParsed saves reading the same map again for each view that is drawn.
var lastParsed atomic.Pointer[parsed]

type parsed struct {
	text string
	art  *Art
}

func parse(text string) (*Art, error) {
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	read := readPlain
	if len(lines) > 1 && lines[1].isBorder() && lines[0].isHeading() {
		lines = lines[1:]
	}
	if lines[0].isBorder() {
		read = readBoxed
	}
	art := new(Art)
	if err := read(art, lines); err != nil {
		return nil, err
	}
	for c := range art.Grid.cells.All() {
		if label := art.Label(c); label != "" && strings.Trim(label, "#") == "" {
			art.Grid = art.Grid.WithGap(c)
		}
	}
	return art, nil
}

// line is a line of the text that is not blank.
type line struct {
	runes  []rune
	number int
}

func splitLines(text string) ([]line, error) {
	if len(text) > maxArt {
		return nil, &ArtError{1, 1, fmt.Sprintf("the art has %d bytes, and the limit is %d", len(text), maxArt)}
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ").Replace(text)
	var lines []line
	for i, raw := range strings.Split(text, "\n") {
		l := line{[]rune(strings.TrimRight(raw, " \t")), i + 1}
		for x, r := range l.runes {
			if r == utf8.RuneError || r != '\t' && !unicode.IsGraphic(r) {
				return nil, l.errorAt(x, fmt.Sprintf("the character %+q does not print", r))
			}
		}
		if len(l.runes) > 0 {
			lines = append(lines, l)
		}
	}
	if len(lines) == 0 {
		return nil, &ArtError{1, 1, "the art is empty"}
	}
	return lines, nil
}

func (l line) errorAt(x int, reason string) error { return &ArtError{l.number, x + 1, reason} }

// at returns the character at an offset, and a space past the end.
func (l line) at(x int) rune {
	if x < len(l.runes) {
		return l.runes[x]
	}
	return ' '
}

// words splits the line at white space.
func (l line) words() []word {
	var words []word
	for x := 0; x < len(l.runes); x++ {
		start := x
		for !unicode.IsSpace(l.at(x)) {
			x++
		}
		if x > start {
			words = append(words, word{string(l.runes[start:x]), l.number, start + 1})
		}
	}
	return words
}

func (l line) isBorder() bool { return strings.HasPrefix(strings.TrimSpace(string(l.runes)), "+-") }

func (l line) isHeading() bool {
	for col, w := range l.words() {
		if !strings.EqualFold(w.text, string(rune('A'+col))) {
			return false
		}
	}
	return true
}

var (
	tooWide = fmt.Sprintf("the art is too wide: the limit is %d columns", MaxSide)
	tooTall = fmt.Sprintf("the art is too tall: the limit is %d rows", MaxSide)
)

func readPlain(art *Art, lines []line) (err error) {
	cols := len(lines[0].words())
	for row, l := range lines {
		words := l.words()
		switch {
		case row == MaxSide:
			return l.errorAt(0, tooTall)
		case len(words) > MaxSide:
			return l.errorAt(words[MaxSide].column-1, tooWide)
		case len(words) != cols || cols == 0:
			return l.errorAt(len(l.runes), fmt.Sprintf("this row has %d cells and the first has %d: put a space between cells", len(words), cols))
		}
		for col, w := range words {
			art.labels[At(col, row)] = w
		}
	}
	art.Grid, err = New(cols, len(lines))
	return err
}

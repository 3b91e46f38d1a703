package grid

import (
	"fmt"
	"strings"
)

// readBoxed reads lines of corners and lines of cells in turn. The corners of
// the first line say where every wall can stand.
func readBoxed(art *Art, lines []line) (err error) {
	var corners []int
	for x, r := range lines[0].runes {
		if r == '+' {
			corners = append(corners, x)
		}
	}
	last := lines[len(lines)-1]
	switch {
	case len(corners) < 2:
		return lines[0].errorAt(len(lines[0].runes), "the top wall must end in +")
	case len(corners) > MaxSide+1:
		return lines[0].errorAt(corners[MaxSide], tooWide)
	case len(lines) > 2*MaxSide+1:
		return lines[2*MaxSide+1].errorAt(corners[0], tooTall)
	}
	if art.Grid, err = New(len(corners)-1, max(len(lines)/2, 1)); err != nil {
		return err
	}
	for i, l := range lines {
		if err := l.checkMargins(corners); err != nil {
			return err
		}
		read := art.readCorners
		if i%2 == 1 {
			read = art.readCells
		}
		if err := read(l, i/2, corners); err != nil {
			return err
		}
	}
	if len(lines) < 3 || len(lines)%2 == 0 {
		return &ArtError{last.number + 1, corners[0] + 1, "the bottom wall is missing"}
	}
	return nil
}

func (l line) checkMargins(corners []int) error {
	for x, r := range l.runes {
		switch {
		case x < corners[0] && !strings.ContainsRune(" \t0123456789", r):
			return l.errorAt(x, fmt.Sprintf("%q is left of the west wall: line it up with the first line", r))
		case x > corners[len(corners)-1]:
			return l.errorAt(x, "this is right of the east wall: line it up with the first line")
		case x >= corners[0] && r == '\t':
			return l.errorAt(x, "a tab has no fixed width: use spaces")
		}
	}
	return nil
}

// readCorners reads the walls on the north side of a row.
func (a *Art) readCorners(l line, row int, corners []int) error {
	for col, x := range corners {
		if l.at(x) != '+' {
			return l.errorAt(x, fmt.Sprintf("want + at this corner, not %q", l.at(x)))
		}
		if col == len(corners)-1 {
			break
		}
		stroke := l.at(x + 1)
		for x++; x == corners[col]+1 || x < corners[col+1]; x++ {
			if l.at(x) != stroke || stroke != '-' && stroke != ' ' {
				return l.errorAt(x, "between two corners, want all - for a wall or all spaces for none")
			}
		}
		if stroke == '-' {
			a.Grid = a.Grid.WithWall(At(col, row), North)
		}
	}
	return nil
}

// readCells reads a row's labels, and the walls between them.
func (a *Art) readCells(l line, row int, corners []int) error {
	for col, x := range corners {
		if r := l.at(x); r != '|' && r != ' ' {
			return l.errorAt(x, fmt.Sprintf("under a corner, want | for a wall or a space for none, not %q", r))
		}
		if col == len(corners)-1 {
			break
		}
		c := At(col, row)
		if l.at(x) == '|' {
			a.Grid = a.Grid.WithWall(c, West)
		}
		label := word{line: l.number, column: x + 2}
		for x++; x < corners[col+1]; x++ {
			if l.at(x) == '|' {
				return l.errorAt(x, "this wall is inside a cell: put it under a +")
			}
			if label.text == "" && l.at(x) == ' ' {
				continue
			}
			if label.text == "" {
				label.column = x + 1
			}
			label.text += string(l.at(x))
		}
		label.text = strings.TrimSpace(label.text)
		a.labels[c] = label
	}
	return nil
}

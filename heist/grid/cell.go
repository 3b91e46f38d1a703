// Package grid is a board of square cells with walls between them: distances,
// shortest paths, and text art in both directions. Its types are plain values,
// and only the text functions allocate.
package grid

import (
	"fmt"
	"strconv"
)

// MaxSide is the most columns, and the most rows, of a grid.
const MaxSide = 16

// Cell is a place on a grid: 16 times its row, plus its column. So cells sort
// in reading order, and one can index an array of 256. Its text is a column
// letter and a row number, with A1 at the top left.
type Cell uint8

// At returns the cell in a column and row, each counted from 0 and taken
// modulo MaxSide.
func At(col, row int) Cell { return Cell(row&15<<4 | col&15) }

// Col returns the column, from 0 in the west.
func (c Cell) Col() int { return int(c & 15) }

// Row returns the row, from 0 in the north.
func (c Cell) Row() int { return int(c >> 4) }

// String returns the cell's text, such as "B3".
func (c Cell) String() string { return string(rune('A'+c.Col())) + strconv.Itoa(c.Row()+1) }

// ParseCell reads a cell's text, in either case.
func ParseCell(text string) (Cell, error) {
	if len(text) >= 2 {
		col := int(text[0]|0x20) - 'a'
		row, err := strconv.ParseUint(text[1:], 10, 8)
		if err == nil && col >= 0 && col < MaxSide && row >= 1 && row <= MaxSide {
			return At(col, int(row)-1), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a cell: write a column letter and a row number, such as B3", text)
}

// MarshalText writes the cell's text.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a cell's text.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// Dir is one of the four directions, in clockwise order.
type Dir uint8

// The directions. Range over Dirs to visit each.
const (
	North Dir = iota
	East
	South
	West
	Dirs
)

// Beside returns the next cell in a direction, whatever the walls. It returns
// false at the edge of the largest grid.
func (c Cell) Beside(d Dir) (Cell, bool) {
	switch d {
	case North:
		return c - MaxSide, c.Row() > 0
	case East:
		return c + 1, c.Col() < MaxSide-1
	case South:
		return c + MaxSide, c.Row() < MaxSide-1
	case West:
		return c - 1, c.Col() > 0
	default:
		return c, false
	}
}

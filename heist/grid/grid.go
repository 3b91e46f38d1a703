package grid

import "fmt"

// Grid is a rectangle of cells, less any gaps, with walls between some of
// them. Its outside and its gaps act as walls. Methods that change it return
// a new value.
type Grid struct {
	cells Set
	// east and south hold the cells from which one step that way is open.
	east, south Set
	cols, rows  uint8
}

// New returns a grid with no inner walls and no gaps.
func New(cols, rows int) (Grid, error) {
	if cols < 1 || cols > MaxSide || rows < 1 || rows > MaxSide {
		return Grid{}, fmt.Errorf("a grid of %d by %d is out of range: each side is 1 to %d", cols, rows, MaxSide)
	}
	g := Grid{cols: uint8(cols), rows: uint8(rows)}
	for row := range rows {
		for col := range cols {
			c := At(col, row)
			g.cells = g.cells.With(c)
			g = g.WithoutWall(c, North).WithoutWall(c, West)
		}
	}
	return g, nil
}

// Size returns the number of columns and rows.
func (g Grid) Size() (cols, rows int) { return int(g.cols), int(g.rows) }

// Cells returns every cell that is not a gap.
func (g Grid) Cells() Set { return g.cells }

// WithGap returns the grid with the cell taken out.
func (g Grid) WithGap(c Cell) Grid {
	for d := range Dirs {
		g = g.WithWall(c, d)
	}
	g.cells = g.cells.Without(c)
	return g
}

// WithWall returns the grid with a wall on one side of the cell.
func (g Grid) WithWall(c Cell, d Dir) Grid {
	if open, key := g.side(c, d); open != nil {
		*open = open.Without(key)
	}
	return g
}

// WithoutWall returns the grid with no wall on that side of the cell. The
// outside and the sides of a gap stay shut.
func (g Grid) WithoutWall(c Cell, d Dir) Grid {
	if open, key := g.side(c, d); open != nil {
		*open = open.With(key)
	}
	return g
}

// Wall reports whether a wall stands between the cell and another cell of the
// grid in that direction.
func (g Grid) Wall(c Cell, d Dir) bool {
	open, key := g.side(c, d)
	return open != nil && !open.Has(key)
}

// Step returns the cell that one step leads to, or false if it is shut.
func (g Grid) Step(c Cell, d Dir) (Cell, bool) {
	open, key := g.side(c, d)
	next, _ := c.Beside(d)
	return next, open != nil && open.Has(key)
}

// side finds the set and member that stand for one side of a cell. The set is
// nil unless the side is between two cells.
func (g *Grid) side(c Cell, d Dir) (*Set, Cell) {
	next, ok := c.Beside(d)
	switch {
	case !ok || !g.cells.Has(c) || !g.cells.Has(next):
		return nil, 0
	case d == East || d == West:
		return &g.east, min(c, next)
	default:
		return &g.south, min(c, next)
	}
}

// Neighbours returns the cells that are one step from any of the given cells.
func (g Grid) Neighbours(of Set) Set {
	across := of.And(g.east).east().Or(of.west().And(g.east))
	return across.Or(of.And(g.south).south()).Or(of.north().And(g.south))
}

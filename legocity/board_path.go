package legocity

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"example.com/heist/heist/grid"
)

// Path is the spaces that a figure enters on a walk, up to and including the
// last. The zero Path is empty. In JSON it is a list of cells.
type Path uint64

// A cell takes nine bits of a Path: its own eight, and one that says it is there.
const pathWidth, pathMark = 9, 1 << 8

// path finds a walk for an event to show: the first in reading order.
func (c *city) path(at, to street, entered set[street], steps Brick) (Path, bool) {
	if steps == 0 {
		return 0, at == to
	}
	if !c.reach[at][steps].has(to) {
		return 0, false
	}
	for next := range (c.neighbours[at] &^ entered).all() {
		if rest, ok := c.path(next, to, entered|setOf(next), steps-1); ok {
			return rest.after(c.cellOf[next]), true
		}
	}
	return 0, false
}

// after returns the path with a cell put in front.
func (p Path) after(cell grid.Cell) Path { return p<<pathWidth | pathMark | Path(cell) }

// All yields the spaces in the order entered.
func (p Path) All() iter.Seq[grid.Cell] {
	return func(yield func(grid.Cell) bool) {
		for rest := p; rest != 0 && yield(grid.Cell(rest)); {
			rest >>= pathWidth
		}
	}
}

// String lists the spaces, as in "[B1 C1 C2]".
func (p Path) String() string { return fmt.Sprintf("%v", slices.Collect(p.All())) }

// MarshalJSON writes a list of cells.
func (p Path) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]grid.Cell{}, p.All()))
}

// UnmarshalJSON reads a list of cells.
func (p *Path) UnmarshalJSON(data []byte) error {
	var cells []grid.Cell
	if err := json.Unmarshal(data, &cells); err != nil {
		return fmt.Errorf("a path is a list of cells: %w", err)
	}
	if len(cells) >= int(Train) {
		return fmt.Errorf("a path has at most 6 cells, not %d", len(cells))
	}
	*p = 0
	for _, cell := range slices.Backward(cells) {
		*p = p.after(cell)
	}
	return nil
}

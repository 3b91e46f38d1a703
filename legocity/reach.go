package legocity

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"example.com/heist/heist/grid"
)

// Destinations returns the spaces that a brick can take a figure to from a
// street. Figures never block one another, so it depends on the map alone.
func (g *Game) Destinations(from grid.Cell, b Brick) grid.Set {
	if b > Train {
		return grid.Set{}
	}
	return cellsOf(g.reach[g.street[from]][b], &g.cell)
}

// measure fills the table of destinations.
func (c *city) measure(g grid.Grid) {
	streets := uint8(c.layout.Streets.Len())
	for from := range streets {
		c.reach[from][1] = c.mask(g.Neighbours(grid.SetOf(c.cell[from])))
		c.reach[from][Train] = c.stations &^ bit(from)
	}
	for from := range streets {
		c.explore(from, from, bit(from), 1)
	}
}

// block is the least capacity of a ready list of moves.
const block = 16

// listMoves writes out every move by a brick. Copying a list is quicker than
// making it from a set, and most steps of a game ask for four.
func (c *city) listMoves() {
	total := 0
	for from := range c.reach {
		for _, targets := range c.reach[from] {
			total += int(Officer2) * bits.OnesCount64(targets)
		}
	}
	free := make([]Move, 0, total+block)
	for from := range c.reach {
		for brick, targets := range c.reach[from] {
			for f := Thief1; f <= Officer2; f++ {
				list := appendEach(free, MoveGo, f, targets, &c.cell)
				c.goes[from][brick][f], free = list, list[len(list):]
			}
		}
	}
}

// explore notes the ends of every walk that goes on from at with its nth step.
func (c *city) explore(from, at uint8, entered uint64, n Brick) {
	onward := c.reach[at][1] &^ entered
	c.reach[from][n] |= onward
	for ; n+1 < Train && onward != 0; onward &= onward - 1 {
		next := uint8(bits.TrailingZeros64(onward))
		c.explore(from, next, entered|bit(next), n+1)
	}
}

// path returns the first walk of exactly n steps, in reading order.
func (c *city) path(at, to uint8, entered uint64, n Brick) (Path, bool) {
	if n == 0 {
		return 0, at == to
	}
	if c.reach[at][n]&bit(to) == 0 {
		return 0, false
	}
	for onward := c.reach[at][1] &^ entered; onward != 0; onward &= onward - 1 {
		next := uint8(bits.TrailingZeros64(onward))
		if rest, ok := c.path(next, to, entered|bit(next), n-1); ok {
			return rest.after(c.cell[next]), true
		}
	}
	return 0, false
}

// Path is the spaces that a figure enters on a walk, up to and including the
// last. The zero Path is empty. In JSON it is a list of cells.
type Path uint64

// A cell takes nine bits: its own eight, and one that says it is there.
const pathWidth, pathMark = 9, 1 << 8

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

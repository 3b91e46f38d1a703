package legocity

import (
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

const moveForms = "write place CELL, go FIGURE CELL, ride CELL, steal BUILDING, take BUILDING, free CELL, " +
	"helicopter BUILDING, raid FIGURE CELL or pass"

// String returns text that [Game.ParseMove] reads. It gives a building as its
// cell, where [Game.FormatMove] gives its word.
func (m Move) String() string {
	switch {
	case m == Move{Kind: MovePass}:
		return m.Kind.String()
	case m.Figure != NoFigure:
		return m.Kind.String() + " " + m.Figure.String() + " " + m.At.String()
	}
	return m.Kind.String() + " " + m.At.String()
}

// FormatMove returns a move's text, such as "go t1 C3" or "steal post-office".
func (g *Game) FormatMove(m Move) string {
	if b := g.buildingAt[m.At]; b != noBuilding && m.wellFormed() && moveRows[m.Kind].building {
		return m.Kind.String() + " " + strings.ReplaceAll(g.nameOf[b], " ", "-")
	}
	return m.String()
}

// ParseMove reads a move's text, in any case. A building is its word, with
// spaces or hyphens, or any of its cells. Errors are refusals with the code
// heist.ErrUnknownMove.
func (g *Game) ParseMove(text string) (Move, error) {
	m, err := g.parseWords(strings.Fields(strings.ToLower(text)))
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

func (g *Game) parseWords(words []string) (Move, error) {
	if len(words) == 0 {
		return Move{}, errors.New(moveForms)
	}
	kind, err := moveKinds.Parse(words[0])
	if err != nil {
		return Move{}, errors.New(moveForms)
	}
	m, rest := Move{Kind: kind}, words[1:]
	switch row := moveRows[kind]; {
	case kind == MovePass && len(rest) == 0:
	case row.building && len(rest) > 0:
		m.At, err = g.parseBuilding(strings.Join(rest, " "))
	case row.figure && len(rest) == 2:
		m.Figure, _ = figures.Parse(rest[0])
		if m.Figure == NoFigure {
			return m, fmt.Errorf("%.40q is not a figure: use t1 to t4, o1 or o2", rest[0])
		}
		m.At, err = grid.ParseCell(rest[1])
	case kind != MovePass && !row.figure && len(rest) == 1:
		m.At, err = grid.ParseCell(rest[0])
	default:
		err = errors.New(moveForms)
	}
	return m, err
}

// parseBuilding returns a building's first cell, from its name or any of its cells.
func (g *Game) parseBuilding(text string) (grid.Cell, error) {
	cell, err := grid.ParseCell(text)
	if err != nil {
		b, err := g.layout.named(text)
		return g.siteOf[b], err
	}
	for _, b := range g.layout.Buildings {
		if b.Cells.Has(cell) {
			return b.At, nil
		}
	}
	return cell, nil
}

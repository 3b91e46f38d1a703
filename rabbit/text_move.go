package rabbit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

const moveForms = "write digit N, roll, straight, alley, visit PLACE, generate, retry, key, take, back, wait, " +
	"ally SEAT, offer SEAT PRICE, accept, refuse or pass"

var errMoveForms = errors.New(moveForms)

// String returns text that [Game.ParseMove] reads. It gives a place as its
// cell, where [Game.FormatMove] gives its word.
func (m Move) String() string {
	switch m.Kind {
	case MoveDigit:
		return fmt.Sprintf("%v %d", m.Kind, m.Digit)
	case MoveVisit:
		return fmt.Sprintf("%v %v", m.Kind, m.At)
	case MoveAlly:
		return fmt.Sprintf("%v %v", m.Kind, m.Seat)
	case MoveOffer:
		return fmt.Sprintf("%v %v %d", m.Kind, m.Seat, m.Amount)
	}
	return m.Kind.String()
}

// FormatMove returns a move's text, such as "roll" or "visit stash2".
func (g *Game) FormatMove(m Move) string {
	at := g.spotOf[m.At]
	if m.Kind == MoveVisit && (at == g.vault || slices.Contains(g.houses[:], at)) {
		return m.Kind.String() + " " + g.spaces[at].key
	}
	return m.String()
}

// ParseMove reads a move's text, in any case. A place is its word or its cell.
// Errors are refusals with the code heist.ErrUnknownMove.
func (g *Game) ParseMove(text string) (Move, error) {
	m, err := g.parseWords(strings.Fields(strings.ToLower(text)))
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

// arguments is how many words follow each kind's own.
var arguments = [MovePass + 1]int{MoveDigit: 1, MoveVisit: 1, MoveAlly: 1, MoveOffer: 2}

func (g *Game) parseWords(words []string) (m Move, err error) {
	if len(words) == 0 {
		return m, errMoveForms
	}
	m.Kind, err = moveKinds.Parse(words[0])
	if err != nil || len(words) != 1+arguments[m.Kind] {
		return m, errMoveForms
	}
	switch m.Kind {
	case MoveDigit:
		m.Digit = words[1][0] - '0'
		if len(words[1]) > 1 || m.Digit > 9 {
			err = errors.New("a digit is one of 0 to 9")
		}
	case MoveVisit:
		m.At, err = g.parsePlace(words[1])
	case MoveAlly:
		m.Seat, err = heist.ParseSeat(words[1])
	case MoveOffer:
		price, bad := strconv.ParseUint(strings.TrimPrefix(words[2], "$"), 10, 16)
		if bad != nil {
			return m, fmt.Errorf("a price is a whole number of dollars, up to %d", maxAmount)
		}
		m.Amount = uint16(price)
		m.Seat, err = heist.ParseSeat(words[1])
	}
	return m, err
}

func (g *Game) parsePlace(word string) (grid.Cell, error) {
	// A cell comes first, since a location's key may look like one.
	if cell, err := grid.ParseCell(word); err == nil {
		return cell, nil
	}
	if at := g.find(word); at != offBoard {
		return g.spaces[at].cell, nil
	}
	return 0, errors.New("a place to visit is stash1 to stash4, vault, or the cell of one")
}

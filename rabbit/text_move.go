package rabbit

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/heist/words"
)

const moveForms = "write digit N, roll, straight, alley, visit PLACE, generate, retry, key, take, back, wait, " +
	"ally SEAT, offer SEAT PRICE, accept, refuse or pass"

var errMoveForms = errors.New(moveForms)

// String returns text that [Game.ParseMove] reads. It gives a place as its
// cell, where [Game.FormatMove] gives its word.
func (m Move) String() string {
	word := m.Kind.String()
	switch m.Kind {
	case MoveDigit:
		return word + " " + strconv.Itoa(int(m.Digit))
	case MoveVisit:
		return word + " " + m.At.String()
	case MoveAlly:
		return word + " " + m.Seat.String()
	case MoveOffer:
		return word + " " + m.Seat.String() + " " + strconv.Itoa(int(m.Amount))
	}
	return word
}

// FormatMove returns a move's text, such as "roll" or "visit stash2".
func (g *Game) FormatMove(m Move) string {
	at := g.spotOf[m.At]
	if m.Kind != MoveVisit || !slices.Contains(g.destinations, at) || looksLikeCell(g.spaces[at].key) {
		return m.String()
	}
	return m.Kind.String() + " " + g.spaces[at].key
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

func (g *Game) parseWords(typed []string) (m Move, err error) {
	if len(typed) == 0 {
		return m, errMoveForms
	}
	m.Kind, err = moveKinds.Parse(typed[0])
	if err != nil || len(typed) != 1+arguments[m.Kind] {
		return m, errMoveForms
	}
	switch m.Kind {
	case MoveDigit:
		m.Digit = typed[1][0] - '0'
		if len(typed[1]) > 1 || m.Digit > 9 {
			err = errors.New("a digit is one of 0 to 9")
		}
	case MoveVisit:
		m.At, err = g.parsePlace(typed[1])
	case MoveAlly:
		m.Seat, err = heist.ParseSeat(typed[1])
	case MoveOffer:
		price, bad := strconv.ParseUint(strings.TrimPrefix(typed[2], "$"), 10, 16)
		if bad != nil {
			return m, fmt.Errorf("a price is a whole number of dollars, up to %d", maxAmount)
		}
		m.Amount = uint16(price)
		m.Seat, err = heist.ParseSeat(typed[1])
	}
	return m, err
}

// looksLikeCell reports whether a word, such as the key "a1", is read as a cell.
func looksLikeCell(word string) bool {
	if len(word) > len("p16") {
		return false
	}
	_, err := grid.ParseCell(word)
	return err == nil
}

func (g *Game) parsePlace(word string) (grid.Cell, error) {
	if at := g.find(word); at != offBoard && !looksLikeCell(word) {
		return g.spaces[at].cell, nil
	}
	cell, err := grid.ParseCell(word)
	if err != nil {
		return 0, words.Unknown("place", word, g.destinationKeys())
	}
	return cell, nil
}

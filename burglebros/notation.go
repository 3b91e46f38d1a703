package burglebros

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// String returns the move's text: its kind, and then any card, room, seat and
// faces, as in "peek 1B2", "give crowbar P2" or "use stethoscope 3 5".
func (m Move) String() string {
	text := m.Kind.String()
	if takesCard.has(m.Kind) {
		text += " " + m.Card.String()
	}
	if m.Kind.takesRoom(m.Card) {
		text += " " + m.At.String()
	}
	if takesSeat.has(m.Kind) {
		text += " " + m.Seat.String()
	}
	if m.Kind.takesFaces(m.Card) {
		text += fmt.Sprintf(" %d %d", m.From, m.To)
	}
	return text
}

// FormatMove returns the move's text.
func (g *Game) FormatMove(m Move) string { return m.String() }

const maxMoveText = 200

// ParseMove reads a move's text, in any case and with any spacing.
func (g *Game) ParseMove(text string) (Move, error) {
	words := strings.Fields(text[:min(len(text), maxMoveText)])
	m, err := parseWords(words)
	if len(text) > maxMoveText {
		err = fmt.Errorf("it is longer than %d characters", maxMoveText)
	}
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

func parseWords(words []string) (m Move, err error) {
	next := func() (word string) {
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		return word
	}
	if verb := next(); strings.EqualFold(verb, "move") { // the printed name of the action
		m.Kind = MoveGo
	} else if m.Kind, err = moveNames.Parse(verb); err != nil {
		return m, fmt.Errorf("begin with one of %s", verbs())
	}
	if takesCard.has(m.Kind) {
		if m.Card, err = cardNames.Parse(next()); err != nil || !m.Kind.fitting().Has(m.Card) {
			return m, fmt.Errorf("%v takes one of %v", m.Kind, m.Kind.fitting())
		}
	}
	form := m.Kind.String()
	if m.Card != NoCard {
		form += " " + m.Card.String()
	}
	switch {
	case m.Kind.takesRoom(m.Card):
		form += " ROOM, with a room such as 1B2"
		m.At, err = ParseRoom(next())
	case takesSeat.has(m.Kind):
		form += " SEAT, with a seat from P1 to P4"
		m.Seat, err = heist.ParseSeat(next())
	case m.Kind.takesFaces(m.Card):
		form += " FROM TO, with two different faces from 1 to 6"
		m.From, m.To = parseFace(next()), parseFace(next())
	}
	if err != nil || len(words) > 0 || !wellFormed(&m) {
		return m, fmt.Errorf("write %s", form)
	}
	return m, nil
}

func verbs() string {
	var kinds []MoveKind
	for kind := MoveGo; kind < moveKinds; kind++ {
		kinds = append(kinds, kind)
	}
	return join(kinds, ", ")
}

// parseFace gives 0, which no die has, for what is not a small number.
func parseFace(word string) uint8 {
	n, _ := strconv.ParseUint(word, 10, 8)
	return uint8(n)
}

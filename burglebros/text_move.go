package burglebros

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"example.com/heist/heist"
)

const (
	usualMoveText = 32
	maxMoveText   = 200
)

// String returns the move's text: its kind, and then any card, room, seat and
// faces, as in "peek 1B2", "give crowbar P2" or "use stethoscope 3 5".
func (m Move) String() string {
	text := append(make([]byte, 0, usualMoveText), m.Kind.String()...)
	add := func(word string) { text = append(append(text, ' '), word...) }
	if m.row().cards != 0 {
		add(m.Card.String())
	}
	if m.namesRoom() {
		add(m.At.String())
	}
	if m.row().seat {
		add(m.Seat.String())
	}
	if m.namesFaces() {
		add(strconv.Itoa(int(m.From)))
		add(strconv.Itoa(int(m.To)))
	}
	return string(text)
}

// FormatMove returns the move's text.
func (g *Game) FormatMove(m Move) string { return m.String() }

// ParseMove reads a move's text, in any case and with any spacing. A space will do for a hyphen.
func (g *Game) ParseMove(text string) (Move, error) {
	m, err := parseMove(text)
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

func parseMove(text string) (m Move, err error) {
	if len(text) > maxMoveText {
		return m, fmt.Errorf("it is longer than %d characters", maxMoveText)
	}
	rest := typed(text)
	m.Kind = rest.verb()
	if m.Kind == 0 {
		return m, fmt.Errorf("begin with one of %s", verbs())
	}
	if cards := m.row().cards; cards != 0 {
		m.Card = rest.card(cards)
		if m.Card == NoCard {
			return m, fmt.Errorf("%v takes one of %v", m.Kind, cards)
		}
	}
	switch {
	case m.namesRoom():
		m.At, err = ParseRoom(rest.word())
	case m.row().seat:
		m.Seat, err = heist.ParseSeat(rest.word())
	case m.namesFaces():
		m.From, m.To = parseFace(rest.word()), parseFace(rest.word())
	}
	if err != nil || rest.word() != "" || !m.wellFormed() {
		return m, fmt.Errorf("write %s", m.form())
	}
	return m, nil
}

// form says how a move of this kind and card is written.
func (m *Move) form() string {
	form := m.Kind.String()
	if m.Card != NoCard {
		form += " " + m.Card.String()
	}
	switch {
	case m.namesRoom():
		return form + " ROOM, with a room such as 1B2"
	case m.row().seat:
		return form + " SEAT, with a seat from P1 to P4"
	case m.namesFaces():
		return form + " FROM TO, with two different faces from 1 to 6"
	}
	return form
}

func verbs() string {
	var names []string
	for _, row := range moveRows[MoveGo:] {
		names = append(names, row.name)
	}
	return strings.Join(names, ", ")
}

// parseFace gives 0, which no die has, for what is not a small number.
func parseFace(word string) uint8 {
	n, _ := strconv.ParseUint(word, 10, 8)
	return uint8(n)
}

// typed is the part of a move's text that is still to be read.
type typed string

// word takes the next word, or gives "".
func (t *typed) word() string {
	text := strings.TrimSpace(string(*t))
	end := strings.IndexFunc(text, unicode.IsSpace)
	if end < 0 {
		end = len(text)
	}
	*t = typed(text[end:])
	return text[:end]
}

// verb takes the longest kind of move that the text starts with, or gives 0.
func (t *typed) verb() (kind MoveKind) {
	text := typed(strings.TrimSpace(string(*t)))
	if rest, ok := text.after("move"); ok { // the printed name of the action
		*t = rest
		return MoveGo
	}
	for k := MoveGo; int(k) < len(moveRows); k++ {
		if rest, ok := text.after(moveRows[k].name); ok && len(rest) < len(*t) {
			kind, *t = k, rest
		}
	}
	return kind
}

// card takes the one of the cards that the text starts with, or gives NoCard.
func (t *typed) card(among Cards) Card {
	text := typed(strings.TrimSpace(string(*t)))
	for card := range among.All() {
		if rest, ok := text.after(card.String()); ok {
			*t = rest
			return card
		}
	}
	return NoCard
}

// after returns the text after a name, if it starts with that name as whole
// words. It forgives letter case, and any spaces and marks between the letters.
func (t typed) after(name string) (rest typed, ok bool) {
	if t == "" || lower(t[0]) != name[0] {
		return t, false
	}
	text := string(t)
	for i := range len(name) {
		if name[i] == '-' {
			continue
		}
		if text == "" || lower(text[0]) != name[i] {
			text = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-_.", r) })
		}
		if text == "" || lower(text[0]) != name[i] {
			return t, false
		}
		text = text[1:]
	}
	text = strings.TrimLeft(text, ".!?")
	return typed(text), text == "" || strings.IndexFunc(text, unicode.IsSpace) == 0
}

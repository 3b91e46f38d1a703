package quake

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// String returns the move's text with its Item as a number from 1, as in
// "sell #4", since the names are in the config. [Game.ParseMove] reads it, and
// [Game.FormatMove] writes the name.
func (m Move) String() string { return m.text("#" + strconv.Itoa(int(m.Item)+1)) }

func (m Move) text(item string) string {
	text := append(make([]byte, 0, 64), m.Kind.String()...)
	if m.Item != 0 || moveKinds.Valid(m.Kind) && moveRows[m.Kind].item {
		text = append(append(text, ' '), item...)
	}
	if m.Figure != NoFigure {
		text = append(append(text, ' '), m.Figure.String()...)
	}
	if m.At != NoSpace {
		text = append(append(text, ' '), m.At.String()...)
	}
	return string(text)
}

// FormatMove returns a move as a person would type it: "go C4", "sell gem",
// "equip lock-opener P1c".
func (g *Game) FormatMove(m Move) string {
	if !g.wellFormed(m) {
		return m.String()
	}
	return m.text(g.catalogOf(m.Kind).slugs[m.Item])
}

// ParseMove reads what FormatMove and Move.String write. It forgives case,
// extra spaces, and a space for a hyphen in a name.
func (g *Game) ParseMove(text string) (Move, error) {
	m, err := g.parseMove(text)
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

const maxMoveText = 1000

func (g *Game) parseMove(text string) (m Move, err error) {
	if len(text) > maxMoveText {
		return m, fmt.Errorf("it is longer than %d bytes", maxMoveText)
	}
	verb, rest, _ := strings.Cut(singleSpaced(text), " ")
	m.Kind, err = moveKinds.Parse(verb)
	if err != nil {
		return m, err
	}
	row := moveRows[m.Kind]
	if m.Kind == MovePlay {
		row.at = g.playNamesSpace(rest)
	}
	// A name may have several words, so the other fields are read from the end.
	var word string
	if row.at {
		word, rest = rest, ""
		if row.item || row.figure {
			rest, word = cutLastWord(word)
		}
		m.At, err = ParseSpace(word)
	}
	if row.figure && err == nil {
		rest, word = cutLastWord(rest)
		m.Figure, err = ParseFigure(word)
	}
	if row.item && err == nil {
		m.Item, err = g.parseItem(m.Kind, rest)
		rest = ""
	}
	switch {
	case err != nil:
		return m, fmt.Errorf("%s; %w", m.Kind.usage(), err)
	case rest != "" || !g.wellFormed(m):
		return m, errors.New(m.Kind.usage())
	}
	return m, nil
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

func cutLastWord(text string) (rest, word string) {
	i := strings.LastIndex(text, " ")
	return text[:max(i, 0)], text[i+1:]
}

// playNamesSpace reports whether what follows "play" should end in a space.
func (g *Game) playNamesSpace(text string) bool {
	if kind, err := g.parseItem(MovePlay, text); err == nil {
		return g.cardRow(kind).target == rubbleToken
	}
	name, word := cutLastWord(text)
	_, err := ParseSpace(word)
	return name != "" && err == nil
}

func (g *Game) parseItem(k MoveKind, name string) (uint8, error) {
	list := g.catalogOf(k)
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if n, err := strconv.Atoi(digits); err == nil && n >= 1 && n <= len(list.names) {
			return uint8(n - 1), nil
		}
	}
	return list.find(name)
}

func (k MoveKind) usage() string {
	if k == MovePlay {
		return "write play NAME, or play NAME SPACE for a card that clears rubble"
	}
	row := moveRows[k]
	return "write " + row.name + when(row.item, " NAME") + when(row.figure, " FIGURE") + when(row.at, " SPACE")
}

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
	text := m.Kind.String()
	if m.Item != 0 || m.Kind < moveKindCount && forms[m.Kind].item {
		text += " " + item
	}
	if m.Figure != NoFigure {
		text += " " + m.Figure.String()
	}
	if m.At != NoSpace {
		text += " " + m.At.String()
	}
	return text
}

// FormatMove returns a move as a person would type it: "go C4", "sell gem",
// "equip lock-opener P1c".
func (g *Game) FormatMove(m Move) string {
	if !g.wellFormed(m) || !forms[m.Kind].item {
		return m.String()
	}
	return m.text(slug(g.catalogOf(m.Kind).names[m.Item]))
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
	words := append(strings.Fields(text), "")
	if m.Kind, err = moveKinds.Parse(words[0]); err != nil {
		var verbs []string
		for k := MoveEquip; k < moveKindCount; k++ {
			verbs = append(verbs, k.String())
		}
		return m, fmt.Errorf("begin with one of %s", strings.Join(verbs, ", "))
	}
	words = words[1 : len(words)-1]
	f := forms[m.Kind]
	usage := f.usage(m.Kind)
	if m.Kind == MovePlay {
		// Only some cards take a space, and a name may have several words.
		item, err := g.parseItem(m.Kind, words)
		f.at = err != nil && len(words) > 1 && isSpace(words[len(words)-1]) ||
			err == nil && g.config.Arcana[item].Effect == EffectClearRubble
	}
	// The name is whatever is left once the other words are read from the end.
	last := func() (word string) {
		if n := len(words) - 1; n >= 0 {
			word, words = words[n], words[:n]
		}
		return word
	}
	if f.at {
		m.At, err = ParseSpace(last())
	}
	if f.figure && err == nil {
		m.Figure, err = ParseFigure(last())
	}
	if f.item && err == nil {
		m.Item, err = g.parseItem(m.Kind, words)
		words = nil
	}
	switch {
	case err != nil:
		return m, fmt.Errorf("%s; %w", usage, err)
	case len(words) > 0 || !g.wellFormed(m):
		return m, errors.New(usage)
	}
	return m, nil
}

func isSpace(word string) bool {
	_, err := ParseSpace(word)
	return err == nil
}

func (g *Game) parseItem(k MoveKind, words []string) (uint8, error) {
	list, name := g.catalogOf(k), strings.Join(words, " ")
	if digits, ok := strings.CutPrefix(name, "#"); ok {
		if n, err := strconv.Atoi(digits); err == nil && n >= 1 && n <= len(list.names) {
			return uint8(n - 1), nil
		}
	}
	i, err := list.find(name)
	return uint8(i), err
}

func (f form) usage(k MoveKind) string {
	if k == MovePlay {
		return "write play NAME, or play NAME SPACE for a card that clears rubble"
	}
	text := k.String()
	if f.item {
		text += " NAME"
	}
	if f.figure {
		text += " FIGURE"
	}
	if f.at {
		text += " SPACE"
	}
	return "write " + text
}

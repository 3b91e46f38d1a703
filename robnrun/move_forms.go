package robnrun

import (
	"slices"
	"strings"

	"example.com/heist/heist"
)

// blank is something that a move names. Each is kept in one field of Move.
type blank uint8

const (
	nothing blank = iota
	aBuilding
	aSquare
	aCount
	aClue
	aMember // of the crew
	aPlayer
	aTool
	aCard // a tool or a bag
	aGroup
	aWord
	aColour
)

// blankRows gives each blank's word in a pattern, the JSON key of its field,
// and its values in any game.
var blankRows = [...]struct {
	word, key string
	values    choices
}{
	nothing:   {"", "", between(0, 0)},
	aBuilding: {"BUILDING", "number", between(1, safesInCity)},
	aSquare:   {"SQUARE", "number", between(1, maxRoute-1)},
	aCount:    {"COUNT", "number", between(1, maxCopies)},
	aClue:     {"CLUE", "clue", between(1, int(lastClue))},
	aMember:   {"SEAT", "seat", between(0, MaxPlayers-1)},
	aPlayer:   {"PLAYER", "seat", between(0, MaxPlayers-1)},
	aTool:     {"TOOL", "tool", between(int(Dynamite), int(Acid))},
	aCard:     {"CARD", "tool", between(int(Dynamite), int(Bag))},
	aGroup:    {"GROUP", "group", between(int(Heavy), int(Fine))},
	aWord:     {"WORD", "word", between(int(WordDynamite), int(WordPass))},
	aColour:   {"COLOUR", "colour", between(int(Yellow), int(Blue))},
}

func (b blank) values() choices { return blankRows[b].values }

// blankFor returns the blank that a word of a pattern stands for, or nothing.
func blankFor(word string) blank {
	for b := range blankRows {
		if blankRows[b].word == word {
			return blank(b)
		}
	}
	return nothing
}

// get returns the value that the move has for a blank.
func (m *Move) get(b blank) int {
	switch b {
	case aBuilding, aSquare, aCount:
		return int(m.Number)
	case aClue:
		return int(m.Clue)
	case aMember, aPlayer:
		return int(m.Seat)
	case aTool, aCard:
		return int(m.Tool)
	case aGroup:
		return int(m.Group)
	case aWord:
		return int(m.Word)
	case aColour:
		return int(m.Colour)
	}
	return 0
}

// set fills in a blank.
func (m *Move) set(b blank, value int) {
	switch b {
	case aBuilding, aSquare, aCount:
		m.Number = int8(value)
	case aClue:
		m.Clue = Clue(value)
	case aMember, aPlayer:
		m.Seat = heist.Seat(value)
	case aTool, aCard:
		m.Tool = Tool(value)
	case aGroup:
		m.Group = Group(value)
	case aWord:
		m.Word = Word(value)
	case aColour:
		m.Colour = Colour(value)
	}
}

// form is one shape of move: a kind, or for MoveClue one clue.
type form struct {
	empty  Move // with no blank filled in
	words  []string
	blanks []blank
}

func newForm(empty Move, pattern string) form {
	f := form{empty: empty, words: strings.Fields(pattern)}
	for _, word := range f.words {
		if b := blankFor(word); b != nothing {
			f.blanks = append(f.blanks, b)
		}
	}
	return f
}

// forms holds the forms of each kind. Those of MoveClue go by the clue's number.
var forms = func() (forms [len(moveRows)][]form) {
	for kind := MoveRob; int(kind) < len(moveRows); kind++ {
		forms[kind] = []form{newForm(Move{Kind: kind}, moveRows[kind].pattern)}
	}
	forms[MoveClue] = nil
	for clue := range everyClue.All() {
		pattern := "clue " + aClue.name(int(clue)) + " " + blankRows[clue.row().names].word
		forms[MoveClue] = append(forms[MoveClue], newForm(Move{Kind: MoveClue, Clue: clue}, pattern))
	}
	return forms
}()

var everyForm = slices.Concat(forms[:]...)

// Fields returns the JSON keys, besides "kind", that count in a move of this
// kind. Schemas are made from it.
func (k MoveKind) Fields() (keys []string) {
	if int(k) >= len(moveRows) {
		return nil
	}
	if k == MoveClue {
		keys = append(keys, blankRows[aClue].key)
	}
	for _, f := range forms[k] {
		for _, b := range f.blanks {
			if key := blankRows[b].key; !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// form returns the move's form. It is nil if a field is missing or out of
// range, or if the kind does not use one that is set.
func (m *Move) form() *form {
	index := either(m.Kind == MoveClue, int(m.Clue)-1, 0)
	if int(m.Kind) >= len(forms) || index < 0 || index >= len(forms[m.Kind]) {
		return nil
	}
	f := &forms[m.Kind][index]
	rebuilt := f.empty
	for _, b := range f.blanks {
		value := m.get(b)
		if !b.values().has(value) {
			return nil
		}
		rebuilt.set(b, value)
	}
	return either(rebuilt == *m, f, nil)
}

package robnrun

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/heist/heist"
)

// name returns the text of one value of a blank.
func (b blank) name(value int) string {
	switch b {
	case aBuilding:
		return "B" + strconv.Itoa(value)
	case aSquare:
		return "R" + strconv.Itoa(value)
	case aMember, aPlayer:
		return heist.Seat(value).String()
	case aTool, aCard:
		return Tool(value).String()
	case aGroup:
		return Group(value).String()
	case aWord:
		return Word(value).String()
	case aColour:
		return Colour(value).String()
	}
	return strconv.Itoa(value)
}

// moveTexts holds the text of every move that is well formed, both ways round,
// since records write and read one at every step.
type moveTexts struct {
	textOf map[Move]string
	moveOf map[string]Move
}

var allMoveTexts = sync.OnceValue(func() moveTexts {
	texts := moveTexts{map[Move]string{}, map[string]Move{}}
	for _, f := range everyForm {
		texts.add(f.empty, nil, f.words)
	}
	return texts
})

// add fills in the rest of a pattern in every way.
func (t moveTexts) add(m Move, written, rest []string) {
	if len(rest) == 0 {
		text := strings.Join(written, " ")
		t.textOf[m] = text
		t.moveOf[text] = m
		return
	}
	b := blankFor(rest[0])
	for value := range b.values().all() {
		m.set(b, value)
		t.add(m, append(written, either(b == nothing, rest[0], b.name(value))), rest[1:])
	}
}

// String returns the move's text, such as "rob B3" or "clue 1 acid".
func (m Move) String() string {
	if text, ok := allMoveTexts().textOf[m]; ok {
		return text
	}
	return "invalid move (" + m.Kind.String() + ")"
}

// FormatMove returns the move's text, as Move.String does.
func (g *Game) FormatMove(m Move) string { return m.String() }

// longestMove is well above the length of any move's text.
const longestMove = 200

// ParseMove reads a move's text, in either case, with any spacing, and with a
// space for a hyphen. Its error is a refusal with the code heist.ErrUnknownMove
// that says what is valid.
func (g *Game) ParseMove(text string) (Move, error) {
	if m, ok := allMoveTexts().moveOf[text]; ok {
		return m, nil
	}
	text = strings.TrimSpace(text)
	var typed []string
	if len(text) <= longestMove {
		typed = splitWords(text)
	}
	// nearest holds the forms that agree with the most opening words.
	var nearest []form
	most := 0
	for _, f := range everyForm {
		m, agreed, rest := f.read(typed)
		switch {
		case agreed == len(f.words) && len(rest) == 0:
			return m, nil
		case agreed > most:
			nearest = []form{f}
			most = agreed
		case agreed == most:
			nearest = append(nearest, f)
		}
	}
	advice := either(most == 0, listVerbs, listPatterns)(nearest)
	return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %s.", text, advice))
}

// A hyphen joins two words only between letters, so that "-1" is not read as 1.
var (
	apostrophes = strings.NewReplacer("'", "", "’", "")
	joiner      = regexp.MustCompile(`(\pL)[-_](\pL)`)
)

// splitWords returns a text's words in lower case.
func splitWords(text string) []string {
	return strings.Fields(joiner.ReplaceAllString(apostrophes.Replace(strings.ToLower(text)), "$1 $2"))
}

// read returns the move as far as the typed words fit the form, how many words
// of the form they fit, and the typed words that are left.
func (f *form) read(typed []string) (m Move, agreed int, rest []string) {
	m = f.empty
	for _, word := range f.words {
		b := blankFor(word)
		fits := false
		for value := range b.values().all() {
			typed, fits = cutName(typed, either(b == nothing, word, b.name(value)))
			if fits {
				m.set(b, value)
				break
			}
		}
		if !fits {
			break
		}
		agreed++
	}
	return m, agreed, typed
}

// cutName takes a name, such as "id-card", off the front of some words.
func cutName(typed []string, name string) (rest []string, found bool) {
	rest = typed
	for part := range strings.SplitSeq(name, "-") {
		if len(rest) == 0 || !strings.EqualFold(rest[0], part) {
			return typed, false
		}
		rest = rest[1:]
	}
	return rest, true
}

func listVerbs(forms []form) string {
	var verbs []string
	for _, f := range forms {
		verbs = append(verbs, f.words[0])
	}
	return "begin with one of " + strings.Join(slices.Compact(verbs), ", ")
}

// listPatterns says how to write some forms, and what their blanks stand for.
func listPatterns(forms []form) string {
	var patterns []string
	var blanks []blank
	for _, f := range forms {
		patterns = append(patterns, strconv.Quote(strings.Join(f.words, " ")))
		blanks = append(blanks, f.blanks...)
	}
	text := "write " + strings.Join(patterns, " or ")
	for i, b := range blanks {
		if slices.Index(blanks, b) == i {
			text += "; " + blankRows[b].word + " is " + b.listValues()
		}
	}
	return text
}

// listValues gives numbered values as a range, and others as a list.
func (b blank) listValues() string {
	var names []string
	for value := range b.values().all() {
		names = append(names, b.name(value))
	}
	if strings.HasSuffix(names[0], "1") {
		return names[0] + " to " + names[len(names)-1]
	}
	return "one of " + strings.Join(names, ", ")
}

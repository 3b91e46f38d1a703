package robnrun

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// form is one shape of move. Its pattern gives the move's text, which fields it
// uses, and their ranges.
type form struct {
	words  []string
	phases uint16
	// fixed is the move with its blanks left zero, and low and high are its
	// bounds, all as Move.bytes.
	fixed, low, high uint64
}

// blank is a word of a pattern that stands for a field.
type blank struct {
	at, low, high uint8
	name          func(value uint8) string
}

var moveForms = [...]form{
	MoveRob:           newForm(MoveRob, 0, "rob BUILDING", PhaseTarget),
	MoveRobExtra:      newForm(MoveRobExtra, 0, "rob BUILDING extra", PhaseTarget),
	MoveShelve:        newForm(MoveShelve, 0, "shelve CLUE", PhaseLayout),
	MoveDone:          newForm(MoveDone, 0, "done", PhaseClues, PhaseGetaway),
	MoveShow:          newForm(MoveShow, 0, "show CARD", PhaseShow),
	MovePoint:         newForm(MovePoint, 0, "point SEAT", PhasePoint),
	MoveOrderExchange: newForm(MoveOrderExchange, 0, "order exchange", PhaseOrder),
	MoveOrderKeep:     newForm(MoveOrderKeep, 0, "order keep", PhaseOrder),
	MoveAskNeeded:     newForm(MoveAskNeeded, 0, "ask needed TOOL", PhaseAsk),
	MoveAskAtLeast:    newForm(MoveAskAtLeast, 0, "ask at-least COUNT TOOL", PhaseAsk),
	MoveAskGroup:      newForm(MoveAskGroup, 0, "ask group GROUP", PhaseAsk),
	MoveAskMore:       newForm(MoveAskMore, 0, "ask more", PhaseAsk),
	MoveTurn:          newForm(MoveTurn, 0, "turn CARD", PhaseTurn),
	MoveGivePlay:      newForm(MoveGivePlay, 0, "give CARD play", PhaseGive),
	MoveGiveDontPlay:  newForm(MoveGiveDontPlay, 0, "give CARD dont-play", PhaseGive),
	MoveSay:           newForm(MoveSay, 0, "say WORD", PhaseTalk),
	MovePlay:          newForm(MovePlay, 0, "play CARD", PhasePlay),
	MovePlayTurned:    newForm(MovePlayTurned, 0, "play-turned", PhasePlay),
	MoveExchange:      newForm(MoveExchange, 0, "exchange", PhasePlay),
	MovePass:          newForm(MovePass, 0, "pass", PhasePlay),
	MoveClearScale:    newForm(MoveClearScale, 0, "dealer COLOUR", PhaseGetaway),
	MoveClearRoute:    newForm(MoveClearRoute, 0, "dealer SQUARE", PhaseGetaway),
	MoveDrive:         newForm(MoveDrive, 0, "drive", PhaseGetaway),
}

var clueForms = func() (forms [ClueListen + 1]form) {
	takes := [len(forms)]string{
		ClueNeeded: "TOOL", ClueUnneeded: "TOOL", ClueAmount: "COUNT", ClueGroup: "GROUP",
		ClueInspect: "SEAT", ClueQuestion: "SEAT", ClueWords: "SEAT",
	}
	for clue := range everyClue.All() {
		forms[clue] = newForm(MoveClue, clue, strings.TrimSpace(fmt.Sprintf("clue %d %s", clue, takes[clue])), PhaseClues)
	}
	return forms
}()

// The place of each field in Move.bytes.
const (
	atKind = iota * 8
	atClue
	atTool
	atGroup
	atSeat
	atNumber
	atWord
	atColour
)

func (m *Move) bytes() uint64 {
	return uint64(m.Kind) | uint64(uint8(m.Clue))<<atClue | uint64(m.Tool)<<atTool | uint64(m.Group)<<atGroup |
		uint64(uint8(m.Seat))<<atSeat | uint64(uint8(m.Number))<<atNumber | uint64(m.Word)<<atWord | uint64(m.Colour)<<atColour
}

func moveOfBytes(b uint64) Move {
	return Move{
		Kind: MoveKind(b >> atKind), Clue: Clue(b >> atClue), Tool: Tool(b >> atTool), Group: Group(b >> atGroup),
		Seat: heist.Seat(b >> atSeat), Number: int8(b >> atNumber), Word: Word(b >> atWord), Colour: Colour(b >> atColour),
	}
}

var blanks = map[string]blank{
	"BUILDING": {atNumber, 1, safesInCity, numbered("B", 0)},
	"SQUARE":   {atNumber, 1, maxRoute - 1, numbered("R", 0)},
	"COUNT":    {atNumber, 1, maxCopies, numbered("", 0)},
	"CLUE":     {atClue, 1, uint8(ClueListen), numbered("", 0)},
	"SEAT":     {atSeat, 0, MaxPlayers - 1, numbered("P", 1)},
	"TOOL":     {atTool, 1, uint8(Acid), func(n uint8) string { return Tool(n).String() }},
	"CARD":     {atTool, 1, uint8(Bag), func(n uint8) string { return Tool(n).String() }},
	"GROUP":    {atGroup, 1, uint8(Fine), func(n uint8) string { return Group(n).String() }},
	"WORD":     {atWord, 1, uint8(WordPass), func(n uint8) string { return Word(n).String() }},
	"COLOUR":   {atColour, 1, uint8(Blue), func(n uint8) string { return Colour(n).String() }},
}

func numbered(prefix string, offset int) func(uint8) string {
	return func(n uint8) string { return prefix + strconv.Itoa(int(n)+offset) }
}

// names returns the text of each value, from the lowest.
func (b blank) names() []string {
	var names []string
	for n := b.low; n <= b.high; n++ {
		names = append(names, b.name(n))
	}
	return names
}

func newForm(kind MoveKind, clue Clue, pattern string, phases ...Phase) form {
	fixed := (&Move{Kind: kind, Clue: clue}).bytes()
	f := form{words: strings.Fields(pattern), fixed: fixed, low: fixed, high: fixed}
	for _, word := range f.words {
		b := blanks[word]
		f.low |= uint64(b.low) << b.at
		f.high |= uint64(b.high) << b.at
	}
	for _, phase := range phases {
		f.phases |= 1 << phase
	}
	return f
}

// form returns the move's form, or nil if it is no move of any game.
func (m *Move) form() *form {
	var f *form
	switch {
	case m.Kind == MoveClue && m.Clue.only() != 0:
		f = &clueForms[m.Clue]
	case m.Kind != 0 && int(m.Kind) < len(moveForms):
		f = &moveForms[m.Kind]
	default:
		return nil
	}
	// A byte keeps its sign bit through a subtraction unless it is out of bounds.
	if b := m.bytes(); ^b&((b|signs)-f.low)&((f.high|signs)-b&^signs)&signs != signs {
		return nil
	}
	return f
}

// String returns the move's text, such as "rob B3" or "clue 1 acid".
func (m Move) String() string {
	f := m.form()
	if f == nil {
		return fmt.Sprintf("invalid move (%v)", m.Kind)
	}
	words := slices.Clone(f.words)
	for i, word := range words {
		if b, ok := blanks[word]; ok {
			words[i] = b.name(uint8(m.bytes() >> b.at))
		}
	}
	return strings.Join(words, " ")
}

// FormatMove returns the move's text, as Move.String does.
func (g *Game) FormatMove(m Move) string { return m.String() }

// longestMove is well above the length of any move's text.
const longestMove = 200

// ParseMove reads a move's text, in either case and with any spacing. Its error
// is a refusal with the code heist.ErrUnknownMove that says what is valid.
func (g *Game) ParseMove(text string) (Move, error) {
	var words []string
	if text = strings.TrimSpace(text); len(text) <= longestMove {
		words = strings.Fields(strings.NewReplacer("_", "-", "'", "").Replace(text))
	}
	// nearest holds the forms that agree with the most opening words.
	var nearest []*form
	most := 0
	for _, f := range everyForm {
		m, agreed := f.read(words)
		switch {
		case agreed == len(f.words) && agreed == len(words):
			return m, nil
		case agreed > most:
			nearest, most = []*form{f}, agreed
		case agreed == most:
			nearest = append(nearest, f)
		}
	}
	return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %s.", text, advice(nearest, most)))
}

var everyForm = func() (list []*form) {
	for kind := MoveRob; kind <= MoveDrive; kind++ {
		if kind != MoveClue {
			list = append(list, &moveForms[kind])
			continue
		}
		for clue := range everyClue.All() {
			list = append(list, &clueForms[clue])
		}
	}
	return list
}()

// read returns how many opening words fit the form, and the move so far.
func (f *form) read(words []string) (m Move, agreed int) {
	bytes := f.fixed
	for ; agreed < min(len(words), len(f.words)); agreed++ {
		choices := f.words[agreed : agreed+1]
		b, isBlank := blanks[choices[0]]
		if isBlank {
			choices = b.names()
		}
		i := slices.IndexFunc(choices, func(name string) bool { return strings.EqualFold(name, words[agreed]) })
		if i < 0 {
			break
		}
		bytes |= uint64(b.low+uint8(i)) << b.at
	}
	return moveOfBytes(bytes), agreed
}

// advice says how to write the forms that a text came nearest to.
func advice(forms []*form, agreed int) string {
	var patterns, legend []string
	for _, f := range forms {
		if agreed == 0 {
			patterns = append(patterns, f.words[0])
			continue
		}
		patterns = append(patterns, strconv.Quote(strings.Join(f.words, " ")))
		for _, word := range f.words {
			if b, ok := blanks[word]; ok {
				if line := word + " is " + b.choices(); !slices.Contains(legend, line) {
					legend = append(legend, line)
				}
			}
		}
	}
	if agreed == 0 {
		return "begin with one of " + strings.Join(slices.Compact(patterns), ", ")
	}
	return strings.Join(append([]string{"write " + strings.Join(patterns, " or ")}, legend...), "; ")
}

func (b blank) choices() string {
	if b.at == atNumber || b.at == atClue || b.at == atSeat {
		return b.name(b.low) + " to " + b.name(b.high)
	}
	return "one of " + strings.Join(b.names(), ", ")
}

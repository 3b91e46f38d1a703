package robnrun

import "example.com/heist/heist/enum"

// Phase is what the game is waiting for.
type Phase uint8

// The phases. Those from PhaseShow to PhaseTalk are the middle of a clue.
const (
	PhaseTarget  Phase = iota // the boss picks a building
	PhaseLayout               // the boss shelves the clues that yellow does not allow
	PhaseClues                // the boss gives clues, or is done
	PhaseShow                 // clues 8 and 9: the crew each choose a card to show
	PhasePoint                // clue 9: the boss points at a shown card
	PhaseOrder                // clue 11: the boss orders an exchange, or none
	PhaseAsk                  // clue 12: a crew member asks a question
	PhaseTurn                 // clue 13: the crew each turn a card round
	PhaseGive                 // clue 14: the crew each choose a card to pass on
	PhaseTalk                 // clue 15: everyone says a word
	PhasePlay                 // the crew each play, exchange or pass
	PhaseGetaway              // the boss spends gold before the police move
	PhaseOver                 // the game has ended
)

var phaseNames = enum.New[Phase]("phase",
	"target", "layout", "clues", "show", "point", "order", "ask", "turn", "give",
	"talk", "play", "getaway", "over",
)

// String returns the name, such as "clues".
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText writes the name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads a name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

// robbing reports whether the boss has safes in hand.
func (p Phase) robbing() bool { return p >= PhaseLayout && p <= PhasePlay }

// dealt reports whether the crew have cards in hand.
func (p Phase) dealt() bool { return p >= PhaseClues && p <= PhasePlay }

// midClue reports whether a clue has been begun and not finished.
func (p Phase) midClue() bool { return p >= PhaseShow && p <= PhaseTalk }

// Act is what a crew member has done in this round. Everyone sees it.
type Act uint8

// The acts.
const (
	NoAct           Act = iota // the member's turn is still to come
	ActPlayed                  // played a card that nobody else saw
	ActPlayedTurned            // played the card that faced everyone
	ActExchanged               // swapped the whole hand
	ActPassed                  // did nothing
)

var actNames = enum.New[Act]("act", "none", "played", "played-turned", "exchanged", "passed")

// String returns the name, such as "played".
func (a Act) String() string { return actNames.String(a) }

// MarshalText writes the name.
func (a Act) MarshalText() ([]byte, error) { return actNames.Marshal(a) }

// UnmarshalText reads a name.
func (a *Act) UnmarshalText(text []byte) error { return actNames.Unmarshal(a, text) }

// Colour is the colour of an alarm cube, and of the scale that it goes on.
type Colour uint8

// The colours, each with what its scale sets.
const (
	NoColour Colour = iota // no cube
	Yellow                 // clue cards face up
	Green                  // cards in a crew hand
	Red                    // wrong tools tolerated
	Blue                   // extra squares for the police after a failure
)

var colourNames = enum.New[Colour]("colour", "none", "yellow", "green", "red", "blue")

// String returns the name, such as "red".
func (c Colour) String() string { return colourNames.String(c) }

// MarshalText writes the name.
func (c Colour) MarshalText() ([]byte, error) { return colourNames.Marshal(c) }

// UnmarshalText reads a name.
func (c *Colour) UnmarshalText(text []byte) error { return colourNames.Unmarshal(c, text) }

// Quarter is one of the four parts of the city.
type Quarter uint8

// The quarters. The escape route runs east between the north and the south.
const (
	NoQuarter Quarter = iota
	NorthWest
	NorthEast
	SouthWest
	SouthEast
)

var quarterNames = enum.New[Quarter]("quarter", "none", "north-west", "north-east", "south-west", "south-east")

// String returns the name, such as "north-west".
func (q Quarter) String() string { return quarterNames.String(q) }

// MarshalText writes the name.
func (q Quarter) MarshalText() ([]byte, error) { return quarterNames.Marshal(q) }

// UnmarshalText reads a name.
func (q *Quarter) UnmarshalText(text []byte) error { return quarterNames.Unmarshal(q, text) }

// Group is a family of tools. Config.Groups says which tools are in it.
type Group uint8

// The groups.
const (
	NoGroup Group = iota
	Heavy
	Chemicals
	Fine
)

var groupNames = enum.New[Group]("group", "none", "heavy", "chemicals", "fine")

// String returns the name, such as "heavy".
func (g Group) String() string { return groupNames.String(g) }

// MarshalText writes the name.
func (g Group) MarshalText() ([]byte, error) { return groupNames.Marshal(g) }

// UnmarshalText reads a name.
func (g *Group) UnmarshalText(text []byte) error { return groupNames.Unmarshal(g, text) }

// Question is a question that clue 12 allows.
type Question uint8

// The questions.
const (
	NoQuestion      Question = iota
	QuestionNeeded           // is this tool still needed?
	QuestionAtLeast          // do the safes need at least so many of this tool in all?
	QuestionGroup            // is a tool of this group still needed?
	QuestionMore             // is more needed of any type that is face up?
)

var questionNames = enum.New[Question]("question", "none", "needed", "at-least", "group", "more")

// String returns the name, such as "at-least".
func (q Question) String() string { return questionNames.String(q) }

// MarshalText writes the name.
func (q Question) MarshalText() ([]byte, error) { return questionNames.Marshal(q) }

// UnmarshalText reads a name.
func (q *Question) UnmarshalText(text []byte) error { return questionNames.Unmarshal(q, text) }

// Word is a word that clue 15 allows.
type Word uint8

// The words.
const (
	NoWord Word = iota
	WordDynamite
	WordRam
	WordJackhammer
	WordFlashlight
	WordIDCard
	WordStethoscope
	WordAcid
	WordHeavy
	WordChemicals
	WordFine
	Word0
	Word1
	Word2
	Word3
	Word4
	Word5
	Word6
	Word7
	Word8
	Word9
	WordYes
	WordNo
	WordNone
	WordPlay
	WordExchange
	WordPass
)

var wordNames = enum.New[Word]("word",
	"silent", "dynamite", "ram", "jackhammer", "flashlight", "id-card", "stethoscope", "acid", "heavy",
	"chemicals", "fine", "0", "1", "2", "3", "4", "5", "6",
	"7", "8", "9", "yes", "no", "none", "play", "exchange", "pass",
)

// String returns the name, such as "yes".
func (w Word) String() string { return wordNames.String(w) }

// MarshalText writes the name.
func (w Word) MarshalText() ([]byte, error) { return wordNames.Marshal(w) }

// UnmarshalText reads a name.
func (w *Word) UnmarshalText(text []byte) error { return wordNames.Unmarshal(w, text) }

// Tool returns the tool that the word names, or NoTool.
func (w Word) Tool() Tool {
	if w > WordAcid {
		return NoTool
	}
	return Tool(w)
}

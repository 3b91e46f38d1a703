package robnrun

import "example.com/heist/heist"

// Note is a clue as it was given. Its Clue says which fields it uses, and the
// others are zero.
type Note struct {
	Clue Clue `json:"clue"`
	// Seat is whom the boss picked, for clues 9, 11, 12 and 15.
	Seat heist.Seat `json:"seat"`
	// Question is what was asked for clue 12, about Tool, Group and Number.
	Question Question `json:"question,omitempty"`
	// Tool is the tool of clues 1 and 2, and Group the group of clue 10.
	Tool  Tool  `json:"tool,omitempty"`
	Group Group `json:"group,omitempty"`
	// Number is what the boss said for clues 3, 4, 5, 7 and 8.
	Number int8 `json:"number"`
	// Yes is the answer to clue 12, or for clue 11 the order to exchange.
	Yes bool `json:"yes"`
	// Shown is each seat's card for clues 8, 9, 13 and 14. In a view, a card
	// that the viewer has not seen is NoTool.
	Shown [MaxPlayers]Tool `json:"shown,omitzero"`
	// Words is each seat's word for clue 15.
	Words [MaxPlayers]Word `json:"words,omitzero"`
	// Advice holds the seats that said "play" for clue 14.
	Advice heist.Seats `json:"advice,omitempty"`
	// Cards is the alarm stack for clue 6, or the hand for clue 11.
	Cards Tools `json:"cards,omitempty"`
	// FaceUp is what lay face up when the clue was given.
	FaceUp Tools `json:"face_up"`
	// DontPlay holds the seats that said "don't play" for clue 14. In a
	// Position it may be left out, since it follows from Shown and Advice.
	DontPlay heist.Seats `json:"dont_play,omitempty"`
	// Round is when the clue was given: it may not hold in a later one. It is 0
	// if the game came from a position that did not say.
	Round int8 `json:"round,omitempty"`
}

// noteFields is a set of the fields of a Note.
type noteFields uint8

const (
	noteSeat     noteFields = 1 << iota
	noteQuestion            // with the Tool, Group or Number that it asks about
	noteNumber
	noteYes
	noteShown
	noteWords
	noteAdvice
	noteCards
)

func (f noteFields) has(field noteFields) bool { return f&field != 0 }

// note returns what a move that gives a clue puts in its note.
func (m *Move) note(faceUp Tools, round int8) Note {
	return Note{Clue: m.Clue, Seat: m.Seat, Tool: m.Tool, Group: m.Group, Number: m.Number, FaceUp: faceUp, Round: round}
}

// named returns the tool, group, count or seat that the boss named.
func (n *Note) named() int {
	m := Move{Seat: n.Seat, Tool: n.Tool, Group: n.Group, Number: n.Number}
	return m.get(n.Clue.row().names)
}

// setQuestion notes what a move of clue 12 asks.
func (n *Note) setQuestion(m *Move) {
	n.Question = moveRows[m.Kind].asks
	n.Tool = m.Tool
	n.Group = m.Group
	n.Number = m.Number
}

// contributors returns the seats that have put in a card or a word.
func (n *Note) contributors() (seats heist.Seats) {
	for seat := range heist.Seat(MaxPlayers) {
		if n.Shown[seat] != NoTool || n.Words[seat] != NoWord {
			seats = seats.With(seat)
		}
	}
	return seats
}

// hidePassedCards blanks the cards of clue 14, but for those of some givers.
func (n *Note) hidePassedCards(but heist.Seats) {
	if n.Clue == CluePassOn {
		n.hideCards(but)
	}
}

// hideChoices blanks what the others have chosen, while not all are in.
func (n *Note) hideChoices(viewer heist.Seat) {
	n.hideCards(viewer.Only())
	n.Advice &= viewer.Only()
	n.DontPlay &= viewer.Only()
}

func (n *Note) hideCards(but heist.Seats) {
	for seat := range heist.Seat(MaxPlayers) {
		if !but.Has(seat) {
			n.Shown[seat] = NoTool
		}
	}
}

package rabbit

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/heist/grid"
)

// Move is one choice. A field that its kind does not use must be zero.
type Move struct {
	Kind MoveKind `json:"kind"`
	// Seat is the other hunter, for MoveAlly and MoveOffer.
	Seat heist.Seat `json:"seat"`
	// At is the space to go to, for MoveVisit.
	At grid.Cell `json:"at"`
	// Digit is for MoveDigit. Such a move is a secret from the Rabbit.
	Digit uint8 `json:"digit"`
	// Amount is the price in dollars, for MoveOffer.
	Amount uint16 `json:"amount,omitempty"`
}

// MoveKind is what a Move does.
type MoveKind uint8

// The kinds of move, each with its text.
const (
	MoveDigit    MoveKind = iota + 1 // "digit 2": pick the next digit of the code
	MoveRoll                         // "roll": roll the die and move
	MoveStraight                     // "straight": stay on the loop at the road
	MoveAlley                        // "alley": turn into the alley
	MoveVisit                        // "visit stash2": use a card's offer of a visit
	MoveGenerate                     // "generate": try for this house's digit
	MoveRetry                        // "retry": pay $5 to generate once more
	MoveKey                          // "key": get a vault key
	MoveTake                         // "take": empty the vault
	MoveBack                         // "back": go back a space for a debt
	MoveWait                         // "wait": lose a turn for a debt
	MoveAlly                         // "ally P3": propose an alliance
	MoveOffer                        // "offer P3 15": bid for a hunter's key
	MoveAccept                       // "accept": agree to an alliance or a sale
	MoveRefuse                       // "refuse": turn either down
	MovePass                         // "pass": decline what is on offer
)

var moveKinds = enum.New[MoveKind]("move", "", "digit", "roll", "straight", "alley", "visit", "generate", "retry", "key",
	"take", "back", "wait", "ally", "offer", "accept", "refuse", "pass")

const moveForms = "write digit N, roll, straight, alley, visit PLACE, generate, retry, key, take, back, wait, " +
	"ally SEAT, offer SEAT PRICE, accept, refuse or pass"

var errMoveForms = errors.New(moveForms)

// String returns the kind's word, such as "roll".
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText writes the kind's word.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads a kind's word.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveKinds.Unmarshal(k, text) }

// bare reports whether the move names nothing.
func (m *Move) bare() bool { return uint16(uint8(m.Seat)|uint8(m.At)|m.Digit)|m.Amount == 0 }

func (m Move) wellFormed() bool {
	used := Move{Kind: m.Kind}
	switch m.Kind {
	case MoveDigit:
		used.Digit = m.Digit
	case MoveVisit:
		used.At = m.At
	case MoveAlly:
		used.Seat = m.Seat
	case MoveOffer:
		used.Seat, used.Amount = m.Seat, m.Amount
	}
	return m == used && moveKinds.Valid(m.Kind)
}

// String returns text that [Game.ParseMove] reads. It gives a place as its
// cell, where [Game.FormatMove] gives its word.
func (m Move) String() string {
	switch m.Kind {
	case MoveDigit:
		return fmt.Sprintf("%v %d", m.Kind, m.Digit)
	case MoveVisit:
		return fmt.Sprintf("%v %v", m.Kind, m.At)
	case MoveAlly:
		return fmt.Sprintf("%v %v", m.Kind, m.Seat)
	case MoveOffer:
		return fmt.Sprintf("%v %v %d", m.Kind, m.Seat, m.Amount)
	}
	return m.Kind.String()
}

// FormatMove returns a move's text, such as "roll" or "visit stash2".
func (g *Game) FormatMove(m Move) string {
	if at := g.index[m.At]; m.Kind == MoveVisit && at != offBoard && (at == g.vault || g.spaces[at].kind == kindStash) {
		return m.Kind.String() + " " + g.spaces[at].key
	}
	return m.String()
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

func (g *Game) parseWords(words []string) (m Move, err error) {
	if len(words) == 0 {
		return m, errMoveForms
	}
	if m.Kind, err = moveKinds.Parse(words[0]); err != nil || len(words) != 1+arguments[m.Kind] {
		return m, errMoveForms
	}
	switch m.Kind {
	case MoveDigit:
		if m.Digit = words[1][0] - '0'; len(words[1]) > 1 || m.Digit > 9 {
			err = errors.New("a digit is one of 0 to 9")
		}
	case MoveVisit:
		m.At, err = g.parsePlace(words[1])
	case MoveAlly:
		m.Seat, err = heist.ParseSeat(words[1])
	case MoveOffer:
		price, bad := strconv.ParseUint(strings.TrimPrefix(words[2], "$"), 10, 16)
		if bad != nil {
			return m, fmt.Errorf("a price is a whole number of dollars, up to %d", maxAmount)
		}
		m.Amount = uint16(price)
		m.Seat, err = heist.ParseSeat(words[1])
	}
	return m, err
}

func (g *Game) parsePlace(word string) (grid.Cell, error) {
	// A cell comes first, since a location's key may look like one.
	if cell, err := grid.ParseCell(word); err == nil {
		return cell, nil
	}
	if at := g.find(word); at != offBoard {
		return g.spaces[at].cell, nil
	}
	return 0, errors.New("a place to visit is stash1 to stash4, vault, or the cell of one")
}

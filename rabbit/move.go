package rabbit

import (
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

// Fields returns the JSON keys, besides "kind", that count in a move of this
// kind. Schemas are made from it.
func (k MoveKind) Fields() (keys []string) {
	used := Move{Kind: k, Seat: 1, At: 1, Digit: 1, Amount: 1}.used()
	if used.Seat != 0 {
		keys = append(keys, "seat")
	}
	if used.At != 0 {
		keys = append(keys, "at")
	}
	if used.Digit != 0 {
		keys = append(keys, "digit")
	}
	if used.Amount != 0 {
		keys = append(keys, "amount")
	}
	return keys
}

// wellFormed reports whether the move has a kind, and no field that its kind does not use.
func (m Move) wellFormed() bool { return m == m.used() && moveKinds.Valid(m.Kind) }

// used returns the move with only the fields that its kind uses.
func (m Move) used() Move {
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
	return used
}

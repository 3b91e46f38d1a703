package explain

import (
	"fmt"
	"math"

	"example.com/heist/heist"
)

// Move is the structure of a legal move.
type Move struct {
	// Group is a heading for moves of one sort: "Peek".
	Group string `json:"group"`
	// Picks holds what the player picks to make the move, in order. It is
	// never empty, and it is not the start of another legal move's picks, so
	// the last pick settles the move.
	Picks    []Pick    `json:"picks"`
	Costs    []Cost    `json:"costs,omitempty"`
	Warnings []Warning `json:"warnings,omitempty"`
	// Rule is the ID of the rule that allows the move.
	Rule string `json:"rule,omitempty"`
}

// Pick is one thing to click. Two picks are the same if Kind and ID are.
type Pick struct {
	Kind PickKind `json:"kind"`
	ID   string   `json:"id"`
	// Label is words for a button.
	Label string `json:"label"`
	// Entry is the ID of its entry in the guide, if it has one.
	Entry string `json:"entry,omitempty"`
}

// PickKind says what a Pick's ID is.
type PickKind string

// The kinds of Pick.
const (
	PickSpace  PickKind = "space"  // a space on the Board; it stands for the others of its Name and Kind, if they make one building
	PickPiece  PickKind = "piece"  // an Item that is a piece
	PickCard   PickKind = "card"   // any other Item
	PickSeat   PickKind = "seat"   // a player, as "P2"
	PickChoice PickKind = "choice" // a button: an action, a number, yes or no
)

// Choice returns the pick of a button.
func Choice(id, label string) Pick { return Pick{Kind: PickChoice, ID: id, Label: label} }

// SpacePick returns the pick of the space with an ID.
func SpacePick(id string) Pick { return Pick{Kind: PickSpace, ID: id, Label: id} }

// SeatPick returns the pick of a player.
func SeatPick(seat heist.Seat) Pick {
	return Pick{Kind: PickSeat, ID: seat.String(), Label: seat.String()}
}

// Cost is what a move takes from the player for certain.
type Cost struct {
	// Unit is an ID: "action", "point", "ducat".
	Unit   string `json:"unit"`
	Amount int    `json:"amount"`
	// Text is the cost in words: "2 actions", "$5".
	Text string `json:"text"`
}

// Warning is harm that the view shows a move may do.
type Warning struct {
	// Harm is an ID: "seen", "crushed", "lost".
	Harm string   `json:"harm"`
	Text Sentence `json:"text"`
	// Chance is above 0, and is 1 if the harm is certain.
	Chance float64 `json:"chance"`
	// Odds is Chance in words, such as "1 in 6", and empty if it is certain.
	Odds string `json:"odds,omitempty"`
}

// Warn returns a Warning, with its Odds filled in.
func Warn(harm string, chance float64, text Sentence) Warning {
	return Warning{Harm: harm, Text: text, Chance: chance, Odds: oddsText(chance)}
}

// Certain reports whether no roll or draw can prevent the harm.
func (w Warning) Certain() bool { return w.Chance >= 1 }

// String returns the warning, after its odds: "1 in 6: the thief is crushed".
func (w Warning) String() string {
	if w.Odds == "" {
		return w.Text.String()
	}
	return w.Odds + ": " + w.Text.String()
}

// oddsText gives a fraction where two dice could make it, and else a percentage.
func oddsText(chance float64) string {
	if chance >= 1 {
		return ""
	}
	for ways := 2.0; ways <= 36; ways++ {
		if bad := math.Round(chance * ways); bad > 0 && bad < ways && math.Abs(bad/ways-chance) < 1e-9 {
			return fmt.Sprintf("%.0f in %.0f", bad, ways)
		}
	}
	return fmt.Sprintf("%.0f%%", min(max(100*chance, 1), 99))
}

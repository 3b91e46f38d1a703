package robnrun

import (
	"fmt"
	"strings"

	"example.com/heist/heist"
)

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
}

// Fits reports whether a clue would be true of safes that need these tools in
// all. Clues 9, 11 and 13 to 16 claim nothing, so they fit any safes that need
// what was face up.
func (g *Game) Fits(n Note, need Tools) bool {
	return need.covers(n.FaceUp&anyTools) && g.holds(&n, need)
}

// holds is Fits for a need that is known to cover what was face up.
func (g *Game) holds(n *Note, need Tools) bool {
	missing := need - n.FaceUp&anyTools
	switch n.Clue {
	case ClueNeeded, ClueUnneeded:
		return nameable(n.Clue, missing).Has(n.Tool)
	case ClueAmount:
		return amounts(need)>>uint8(n.Number)&1 != 0
	case ClueGroup:
		return g.groupNeeded(n.Group, missing)
	case ClueTypes, ClueMissing, ClueMore, ClueShowCount:
		return n.Number == n.tally(need)
	case ClueAlarm:
		return missing.only(n.Cards) == 0
	case ClueQuestion:
		return n.Yes == g.answer(n, need)
	}
	return true
}

// claiming holds the clues for which holds can be false.
var claiming = CluesOf(ClueNeeded, ClueUnneeded, ClueTypes, ClueAmount, ClueMissing, ClueAlarm, ClueMore, ClueShowCount, ClueGroup, ClueQuestion)

// nameable returns one of each tool that clue 1 or 2 may name.
func nameable(c Clue, missing Tools) Tools {
	if c == ClueNeeded {
		return missing.Kinds()
	}
	return oneOfEach & anyTools &^ missing.Kinds()
}

// amounts has bit n set if clue 4 may say n.
func amounts(need Tools) uint16 {
	var set uint16
	for ; need != 0; need >>= 4 {
		set |= 1 << (need & maxCopies)
	}
	return set &^ 1
}

func (g *Game) groupNeeded(group Group, missing Tools) bool {
	return group <= Fine && missing&g.groups[group] != 0
}

// tally works out the number of clue 3, 5, 7 or 8.
func (n *Note) tally(need Tools) int8 {
	missing := need - n.FaceUp&anyTools
	switch n.Clue {
	case ClueTypes:
		return int8(need.types())
	case ClueMissing:
		return int8(missing.Len())
	case ClueMore:
		return int8(missing.only(n.FaceUp).types())
	}
	var shown Tools
	for _, t := range &n.Shown {
		shown += t.card()
	}
	return int8(missing.common(shown).Len())
}

// answer works out the reply to clue 12.
func (g *Game) answer(n *Note, need Tools) bool {
	missing := need - n.FaceUp&anyTools
	switch n.Question {
	case QuestionNeeded:
		return missing.Has(n.Tool)
	case QuestionAtLeast:
		return need.Count(n.Tool) >= int(n.Number)
	case QuestionGroup:
		return g.groupNeeded(n.Group, missing)
	default:
		return missing.only(n.FaceUp) != 0
	}
}

// blankFor removes the cards that a seat did not see: choices that are not all
// in, and cards that others passed between themselves.
func (n *Note) blankFor(seat, giver heist.Seat, choosing bool) {
	if !choosing && n.Clue != CluePassOn {
		return
	}
	for other := range heist.Seat(MaxPlayers) {
		if other != seat && (choosing || other != giver) {
			n.Shown[other] = NoTool
		}
	}
	if choosing {
		n.Advice &= seat.Only()
	}
}

// String tells the clue as a sentence.
func (n Note) String() string { return fmt.Sprintf("Clue %d: %s.", n.Clue, n.told()) }

func (n Note) told() string {
	switch n.Clue {
	case ClueNeeded:
		return fmt.Sprintf("%v is needed", n.Tool)
	case ClueUnneeded:
		return fmt.Sprintf("no more %v is needed", n.Tool)
	case ClueTypes:
		return "the safes need " + plural(int(n.Number), "type") + " of tool in all"
	case ClueAmount:
		return fmt.Sprintf("the safes need %d of one tool in all", n.Number)
	case ClueMissing:
		return "the gang is " + plural(int(n.Number), "tool") + " short"
	case ClueAlarm:
		return fmt.Sprintf("the alarm stack holds %v", n.Cards)
	case ClueMore:
		return "more is needed of " + plural(int(n.Number), "face-up type")
	case ClueShowCount:
		return fmt.Sprintf("the safes need %d of %s", n.Number, n.bySeat())
	case ClueShowPoint:
		return fmt.Sprintf("the boss points at the card of %v among %s", n.Seat, n.bySeat())
	case ClueGroup:
		return fmt.Sprintf("a tool of the %v group is needed", n.Group)
	case ClueInspect:
		return fmt.Sprintf("%v must %s %v", n.Seat, either(n.Yes, "exchange", "keep"), n.Cards)
	case ClueQuestion:
		return fmt.Sprintf("%v asks %s, and the answer is %s", n.Seat, n.asked(), either(n.Yes, "yes", "no"))
	case ClueTurn:
		return "the crew turn round " + n.bySeat()
	case CluePassOn:
		return fmt.Sprintf(`the crew pass cards on, with "play" from %v`, n.Advice)
	case ClueWords:
		return "the words are " + n.bySeat()
	case ClueListen:
		return "the crew show their hands"
	}
	return "there is no such card"
}

func (n Note) asked() string {
	switch n.Question {
	case QuestionNeeded:
		return fmt.Sprintf("whether %v is still needed", n.Tool)
	case QuestionAtLeast:
		return fmt.Sprintf("whether the safes need at least %d %v in all", n.Number, n.Tool)
	case QuestionGroup:
		return fmt.Sprintf("whether a tool of the %v group is still needed", n.Group)
	default:
		return "whether any face-up type needs more"
	}
}

// bySeat lists the cards or words that are known, as in "ram (P2), acid (P3)".
func (n Note) bySeat() string {
	var parts []string
	for seat := range heist.Seat(MaxPlayers) {
		if t := n.Shown[seat]; t != NoTool {
			parts = append(parts, fmt.Sprintf("%v (%v)", t, seat))
		}
		if w := n.Words[seat]; w != NoWord {
			parts = append(parts, fmt.Sprintf("%v (%v)", w, seat))
		}
	}
	return strings.Join(parts, ", ")
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

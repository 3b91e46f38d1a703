package robnrun

// Fits reports whether a clue would be true of safes that need these tools in
// all. Clues 9, 11 and 13 to 16 claim nothing, so they fit any safes that need
// what was face up.
func (g *Game) Fits(n Note, need Tools) bool {
	return needs{need, n.FaceUp}.possible() && g.isTrue(&n, need)
}

// isTrue is Fits for safes that are known to need what was face up.
func (g *Game) isTrue(n *Note, need Tools) bool {
	then := needs{need, n.FaceUp}
	switch class := n.Clue.row().class; {
	case class == statement:
		return g.trueStatements(n.Clue, then).has(n.named())
	case class == tally:
		return n.Number == then.tally(n)
	case n.Clue == ClueAlarm:
		return then.needsNoneOf(n.Cards)
	case n.Clue == ClueQuestion:
		return n.Yes == g.answer(n, then)
	}
	return true
}

// trueStatements returns what the boss may name with a statement.
func (g *Game) trueStatements(clue Clue, n needs) choices {
	switch clue {
	case ClueNeeded:
		return n.neededTools()
	case ClueUnneeded:
		return n.unneededTools()
	case ClueAmount:
		return n.amountsInAll()
	case ClueGroup:
		return n.neededGroups(g)
	}
	return 0
}

// tally works out the number that a clue tells.
func (n needs) tally(note *Note) int8 {
	switch note.Clue {
	case ClueTypes:
		return int8(n.typesInAll())
	case ClueMissing:
		return int8(n.cardsMissing())
	case ClueMore:
		return int8(n.faceUpTypesShort())
	case ClueShowCount:
		return int8(n.neededAmong(&note.Shown))
	}
	return 0
}

// neededTools is CLUE-1.
func (n needs) neededTools() choices { return n.missing().faces() }

// unneededTools is CLUE-2.
func (n needs) unneededTools() choices { return noBags.faces() &^ n.neededTools() }

// typesInAll is CLUE-3.
func (n needs) typesInAll() int { return n.inAll.types() }

// amountsInAll is CLUE-4.
func (n needs) amountsInAll() choices { return n.inAll.counts() }

// cardsMissing is CLUE-5.
func (n needs) cardsMissing() int { return n.missing().Len() }

// needsNoneOf is what the alarm stack of CLUE-6 proves.
func (n needs) needsNoneOf(cards Tools) bool { return n.missing().only(cards) == 0 }

// faceUpTypesShort is CLUE-7.
func (n needs) faceUpTypesShort() int { return n.missing().only(n.faceUp).types() }

// neededAmong is CLUE-8. The cards count as if they were played (CLUE-18).
func (n needs) neededAmong(shown *[MaxPlayers]Tool) int {
	var cards Tools
	for _, t := range shown {
		cards += t.card()
	}
	return n.missing().common(cards).Len()
}

// neededGroups is CLUE-10.
func (n needs) neededGroups(g *Game) (groups choices) {
	for group := Heavy; group <= Fine; group++ {
		if n.missing()&g.groups[group] != 0 {
			groups = groups.with(int(group))
		}
	}
	return groups
}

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

// answer is the boss's reply for CLUE-12.
func (g *Game) answer(asked *Note, n needs) bool {
	switch asked.Question {
	case QuestionNeeded:
		return n.missing().Has(asked.Tool)
	case QuestionAtLeast:
		return n.inAll.Count(asked.Tool) >= int(asked.Number)
	case QuestionGroup:
		return n.neededGroups(g).has(int(asked.Group))
	default:
		return n.faceUpTypesShort() > 0
	}
}

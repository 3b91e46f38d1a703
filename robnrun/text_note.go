package robnrun

import (
	"strconv"
	"strings"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// questionTexts holds the template of each question of clue 12.
var questionTexts = map[Question]string{
	QuestionNeeded:  "whether {tool} is still needed",
	QuestionAtLeast: "whether the safes need at least {number} {tool} in all",
	QuestionGroup:   "whether a tool of the {group} group is still needed",
	QuestionMore:    "whether any face-up type needs more",
}

// String tells the clue as a sentence, with its round if that is known.
func (n Note) String() string { return n.sentence().String() }

func (n *Note) sentence() explain.Sentence {
	if n.Clue.only() == 0 {
		return explain.Words("There is no such clue card.")
	}
	return explain.Fill(either(n.Round > 0, "{clue}, in round {round}: {told}.", "{clue}: {told}."), n.field)
}

// field fills in the template of a clue's row. {#noun} is the note's Number with
// that noun.
func (n *Note) field(name string) explain.Sentence {
	switch name {
	case "clue":
		return explain.Thing(n.Clue.entry(), "Clue "+strconv.Itoa(int(n.Clue)))
	case "round":
		return explain.Number(int(n.Round))
	case "told":
		return explain.Fill(n.Clue.row().told, n.field)
	case "question":
		return explain.Fill(questionTexts[n.Question], n.field)
	case "seat":
		return explain.Seat(n.Seat)
	case "tool":
		return n.Tool.thing()
	case "group":
		return n.Group.thing()
	case "cards":
		return n.Cards.things()
	case "number":
		return explain.Number(int(n.Number))
	case "is":
		return explain.Words(either(n.Number == 1, "is", "are"))
	case "answer":
		return explain.Words(either(n.Yes, "yes", "no"))
	case "order":
		return explain.Words(either(n.Yes, "exchange", "keep"))
	case "each":
		return n.bySeat()
	case "advice":
		return n.advice()
	}
	return explain.Count(int(n.Number), strings.TrimPrefix(name, "#"))
}

// bySeat lists the cards or words that are known, as in "ram (P2), acid (P3)".
func (n *Note) bySeat() explain.Sentence {
	var items []explain.Sentence
	for seat := range n.contributors().All() {
		what := either(n.Shown[seat] != NoTool, n.Shown[seat].thing(), explain.Words(n.Words[seat].String()))
		items = append(items, explain.Say("{} ({})", what, explain.Seat(seat)))
	}
	return commaList(items)
}

// advice says who advised what for clue 14.
func (n *Note) advice() explain.Sentence {
	var items []explain.Sentence
	for seat := range heist.Seat(MaxPlayers) {
		if (n.Advice | n.DontPlay).Has(seat) {
			items = append(items, explain.Say(`{} says "{}"`, explain.Seat(seat), explain.Words(adviceText(n.Advice.Has(seat)))))
		}
	}
	return explain.List(items, "and")
}

func adviceText(play bool) string { return either(play, "play", "don't play") }

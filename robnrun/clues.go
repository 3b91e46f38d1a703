package robnrun

// Clue is a clue card, by its printed number from 1 to 16. It goes into JSON
// as that number.
type Clue int8

// The clue cards.
const (
	ClueNeeded    Clue = iota + 1 // 1: name a tool that is still needed
	ClueUnneeded                  // 2: name a tool that is not needed, or no longer
	ClueTypes                     // 3: say how many types are needed in all
	ClueAmount                    // 4: say how many of one unnamed tool are needed in all
	ClueMissing                   // 5: say how many tools are still missing
	ClueAlarm                     // 6: show the alarm stack
	ClueMore                      // 7: say how many face-up types need more
	ClueShowCount                 // 8: the crew show a card each; say how many are needed
	ClueShowPoint                 // 9: the crew show a card each; point at one
	ClueGroup                     // 10: name a group with a tool that is still needed
	ClueInspect                   // 11: one member shows a hand; order an exchange or none
	ClueQuestion                  // 12: one member asks a question; answer it
	ClueTurn                      // 13: the crew each turn a card to face everyone
	CluePassOn                    // 14: the crew each pass a card on, with advice
	ClueWords                     // 15: everyone says one word
	ClueListen                    // 16: end the round's clues; all hands are shown
)

// clueClass is what a clue says of the safes.
type clueClass uint8

const (
	noClaim   clueClass = iota // nothing for certain
	statement                  // the boss names something, which must be true
	tally                      // a number, which the engine works out
	proof                      // an answer or some cards, which the engine gives
)

// clueRow is one clue card.
type clueRow struct {
	rule, title string
	class       clueClass
	// names is what the boss names in giving it.
	names blank
	// opens is the phase that follows, if the clue takes more moves.
	opens Phase
	// adds holds the fields that its note has besides what the boss named.
	adds noteFields
	// told is the template of its note. Where that cannot label the boss's move,
	// offer does, or else the title. untrue is why a false statement is refused.
	told, offer, untrue string
	// needsACrew bars it with two players (SCEN-8), and tooEasy from the expert
	// scenarios (SCEN-4, SCEN-5, SCEN-6).
	needsACrew, tooEasy bool
}

var clueRows = [...]clueRow{
	ClueNeeded: {
		rule: "CLUE-1", title: "a needed tool", class: statement, names: aTool, tooEasy: true,
		told: "{tool} is needed", untrue: "That tool is not needed, or no longer.",
	},
	ClueUnneeded: {
		rule: "CLUE-2", title: "a tool not needed", class: statement, names: aTool,
		told: "no more {tool} is needed", untrue: "That tool is still needed.",
	},
	ClueTypes: {
		rule: "CLUE-3", title: "types in all", class: tally, adds: noteNumber,
		told: "the safes need {#type} of tool in all",
	},
	ClueAmount: {
		rule: "CLUE-4", title: "amount of one tool", class: statement, names: aCount,
		told: "one type of tool, which the boss does not name, is needed exactly {#time}", untrue: "No tool is needed exactly that many times in all.",
	},
	ClueMissing: {
		rule: "CLUE-5", title: "tools missing", class: tally, adds: noteNumber,
		told: "the gang is {#tool} short",
	},
	ClueAlarm: {
		rule: "CLUE-6", title: "show the alarm stack", class: proof, adds: noteCards, needsACrew: true,
		told: "the alarm stack holds {cards}",
	},
	ClueMore: {
		rule: "CLUE-7", title: "face-up types short", class: tally, adds: noteNumber,
		told: "more is needed of {#face-up type}",
	},
	ClueShowCount: {
		rule: "CLUE-8", title: "show and count", class: tally, opens: PhaseShow, adds: noteShown | noteNumber,
		told: "the crew show {each}, and {number} of these cards {is} still needed",
	},
	ClueShowPoint: {
		rule: "CLUE-9", title: "show and point", opens: PhaseShow, adds: noteShown | noteSeat, needsACrew: true,
		told: "the boss points at the card of {seat} among {each}",
	},
	ClueGroup: {
		rule: "CLUE-10", title: "a needed group", class: statement, names: aGroup,
		told: "a tool of the {group} group is needed", untrue: "No tool of that group is still needed.",
	},
	ClueInspect: {
		rule: "CLUE-11", title: "inspect a hand", names: aMember, opens: PhaseOrder, adds: noteCards | noteYes,
		told: "{seat} must {order} {cards}", offer: "inspect the hand of {seat}",
	},
	ClueQuestion: {
		rule: "CLUE-12", title: "one question", class: proof, names: aMember, opens: PhaseAsk, adds: noteQuestion | noteYes,
		told: "{seat} asks {question}, and the answer is {answer}", offer: "let {seat} ask a question",
	},
	ClueTurn: {
		rule: "CLUE-13", title: "turn a card", opens: PhaseTurn, adds: noteShown, needsACrew: true,
		told: "the crew turn round {each}",
	},
	CluePassOn: {
		rule: "CLUE-14", title: "pass a card on", opens: PhaseGive, adds: noteShown | noteAdvice, needsACrew: true,
		told: "as the crew each pass a card on, {advice}",
	},
	ClueWords: {
		rule: "CLUE-15", title: "one word each", names: aPlayer, opens: PhaseTalk, adds: noteWords, tooEasy: true,
		told: "the words are {each}", offer: "one word each, from {seat} on",
	},
	ClueListen: {
		rule: "CLUE-16", title: "listen to the crew", needsACrew: true, tooEasy: true,
		told: "the crew show their hands",
	},
}

const lastClue = Clue(len(clueRows) - 1)

// row returns the clue's row, which is empty if there is no such card.
func (c Clue) row() *clueRow { return &clueRows[either(c > 0 && c <= lastClue, c, 0)] }

func (row *clueRow) takesMoreMoves() bool { return row.opens.reached(clueUnderWay) }

// Title returns a few words that say what the card does, or "" if there is no
// such card.
func (c Clue) Title() string { return c.row().title }

// cluesWhere returns the clues whose rows pass a test.
func cluesWhere(test func(*clueRow) bool) (set Clues) {
	for clue := ClueNeeded; clue <= lastClue; clue++ {
		if test(clue.row()) {
			set |= clue.only()
		}
	}
	return set
}

// giveClue spends a clue card, or ends the round's clues (ROB-2).
func (s *State) giveClue(e *env, m *Move) {
	if m.Kind == MoveDone {
		s.await(e.Game, PhasePlay)
		return
	}
	s.open &^= m.Clue.only()
	*s.pending() = m.note(s.faceUp, int8(s.round))
	if row := m.Clue.row(); row.takesMoreMoves() {
		e.tell(Event{Kind: EventClueBegun, Seat: s.boss, Clue: m.Clue})
		s.await(e.Game, row.opens)
	}
	switch m.Clue {
	case ClueAlarm:
		s.showAlarmStack(e)
	case ClueInspect:
		s.inspectHand(e, m.Seat)
	case ClueListen:
		s.listenToCrew(e)
	default:
		if s.phase == PhaseClues {
			s.finishClue(e)
		}
	}
}

// finishClue tells everyone the pending clue, and goes back to the boss.
func (s *State) finishClue(e *env) {
	n := s.pending()
	if n.Clue.row().class == tally {
		n.Number = s.needs.tally(n)
	}
	if e.log != nil {
		told := Event{Kind: EventClue, Seat: s.boss, Clue: n.Clue, Note: *n}
		told.Note.hidePassedCards(0)
		e.reveal(told)
	}
	s.given++
	s.offerClues(e)
}

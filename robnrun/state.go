package robnrun

import "example.com/heist/heist"

type opaque = heist.Opaque

// State is a game at one moment, with every secret. Copying it clones it, and
// == compares it. Read it through [Game.View], and save it through
// [Game.Position].
type State struct {
	opaque
	robbery
	last        lastRobbery
	usedSafes   heist.Set
	stamp       uint32
	due         heist.Seats
	clues       Clues // the six of this robbery
	phase       Phase
	boss        heist.Seat
	robberies   uint8 // how many have had a boss, this one included
	car, police uint8
	gold        int16
	safeStack   uint8
	safesIn     [safesInCity + 1]uint8 // by the building's number
	dealersUsed [dealerCount]bool
	cubes       [Blue + 1]uint8 // on the scale of each Colour
	route       [len(marks)]Colour
}

// robbery is the part of a state that lasts for one robbery. The safes in the
// city and the cards in the stack have no order: each is drawn when it is first
// seen.
type robbery struct {
	needs
	stack   pile
	alarm   Tools
	exposed Tools // the part of the alarm stack that everyone has seen
	bin     Tools
	hands   [MaxPlayers]Hand
	// notes holds the clues given, and then the one that is under way.
	notes         [cluesDealt]Note
	given         uint8
	safeCount     uint8
	safes         [maxSafesAtOnce]uint8 // their numbers
	open          Clues                 // face up and not spent
	round, idle   uint8
	building      uint8
	succeeded     bool
	firstDefaults bool // it was saved under version 1: see versions.go
}

// lastRobbery is what everyone saw of the robbery that has just ended. It is zero
// during a robbery, and before the first.
type lastRobbery struct {
	needs
	given, shelved      Clues
	building, safeCount uint8
	wrong, loot         uint8
	succeeded           bool
}

// pending returns the note of the clue that is under way.
func (r *robbery) pending() *Note { return &r.notes[r.given] }

func (r *robbery) safeNumbers() []uint8 { return r.safes[:r.safeCount] }

// spent returns the clues that have been given or begun.
func (r *robbery) spent() Clues {
	var set Clues
	for i := range r.notes {
		set |= r.notes[i].Clue.only()
	}
	return set
}

// shelved returns the clues that were left out of this robbery.
func (s *State) shelved() Clues { return s.clues &^ s.open &^ s.spent() }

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

// stage is how far a robbery has come. Each stage includes the one before.
type stage uint8

const (
	betweenRobberies stage = iota
	safesInHand            // the boss has the safes
	toolsDealt             // the crew have their cards
	clueUnderWay           // a clue has been begun, and not finished
)

// phaseRow is one phase: the rule that says what it asks for, and those words.
type phaseRow struct {
	name  string
	stage stage
	rule  string
	task  string
}

var phaseRows = [...]phaseRow{
	PhaseTarget:  {"target", betweenRobberies, "ROB-1", "pick a building to rob"},
	PhaseLayout:  {"layout", safesInHand, "ALARM-1", "shelve a clue"},
	PhaseClues:   {"clues", toolsDealt, "ROB-2", "give a clue, or be done"},
	PhaseShow:    {"show", clueUnderWay, "CLUE-17", "choose a card to show"},
	PhasePoint:   {"point", clueUnderWay, "CLUE-9", "point at one of the shown cards"},
	PhaseOrder:   {"order", clueUnderWay, "CLUE-11", "order the hand to be exchanged or kept"},
	PhaseAsk:     {"ask", clueUnderWay, "CLUE-12", "ask the boss a question"},
	PhaseTurn:    {"turn", clueUnderWay, "CLUE-13", "turn one card to face everyone"},
	PhaseGive:    {"give", clueUnderWay, "CLUE-14", "choose a card to pass on"},
	PhaseTalk:    {"talk", clueUnderWay, "CLUE-15", "say one word"},
	PhasePlay:    {"play", toolsDealt, "ROB-3", "play a card, exchange the hand or pass"},
	PhaseGetaway: {"getaway", betweenRobberies, "RUN-3", "spend gold, or be done"},
	PhaseOver:    {name: "over"},
}

// reached reports whether a robbery in this phase has come so far.
func (p Phase) reached(s stage) bool { return int(p) < len(phaseRows) && phaseRows[p].stage >= s }

// atOnce reports whether the crew are making choices that stay hidden until the
// last is in.
func (p Phase) atOnce() bool { return p == PhaseShow || p == PhaseGive }

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

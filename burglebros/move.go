package burglebros

import (
	"iter"
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// MoveKind is what a move does. Its name is the first word of the move's text.
type MoveKind uint8

// The kinds of move, each with the fields of [Move] that it fills.
const (
	_ MoveKind = iota

	MoveGo     // At: Move there, or to the Roof
	MovePeek   // At
	MoveHack   // add a token to the Computer that you are on
	MoveAddDie // At: the Safe
	MoveCrack  // At: the Safe
	MoveUse    // Card, and At for a tool that needs one; From and To for the Stethoscope
	MovePickUp // Card
	MoveGive   // Card, Seat
	MoveTake   // Card, Seat
	MoveEnd    // end your actions

	MoveClimb // At: the advanced Acrobat
	MoveStore // the advanced Hacker stores a token
	MoveScout // At: the Hawk's free Peek
	MoveAlarm // At: the Juicer sets off an alarm
	MoveLift  // the advanced Juicer lifts the alarm from his room
	MoveCrow  // At: the Raven
	MoveRig   // the advanced Rigger pays stealth for a tool
	MoveOrder // Seat: the Rook has another Move
	MoveSwap  // Seat: the advanced Rook
	MoveSpot  // the Spotter looks at a deck

	MoveEnter        // At: the entrance
	MovePay          // pay the extra actions of a Deadbolt or Laser
	MoveCancel       // spend a Computer's token on an alarm
	MoveCancelStored // spend the advanced Hacker's token on an alarm
	MoveTrip         // let the alarm go off
	MoveChoose       // At: a tie, or the room that a card asks for
	MoveKeep         // Card: one of two tools
	MoveTop          // Card: the next in the order of the event deck
	MoveBury         // put the card that the Spotter saw under its deck
	MoveSummon       // Seat: the burglar for Buddy System
	MoveAccept       // agree to a trade
	MovePass         // say no, or leave things as they are
	MoveHide         // spend a stealth token of the room
)

// moveRow describes one kind of move.
type moveRow struct {
	name  string
	rule  string // empty where it is that of the question, tool or character
	label string // what it does, with blanks for the move's fields
	// cost is its fixed price in actions. A Move's price depends on where it
	// goes, and the Rook pays for an order when it is carried out.
	cost       uint8
	room, seat bool  // it names one
	cards      Cards // those that it can name
	answer     bool  // it only answers a question
	walks      bool  // it is a Move, for TURN-4
	idle       bool  // it changes nothing that lasts, for TURN-4
}

var moveRows = [...]moveRow{
	MoveGo:     {name: "go", rule: "ACT-2", room: true, walks: true, label: "Move to {place}"},
	MovePeek:   {name: "peek", rule: "ACT-1", cost: 1, room: true, label: "Peek at {place}"},
	MoveHack:   {name: "hack", rule: "ACT-3", cost: 1, label: "Add a hack token to this Computer"},
	MoveAddDie: {name: "add-die", rule: "ACT-4", cost: 2, room: true, label: "Add a die to the Safe in {room} (2 actions)"},
	MoveCrack:  {name: "crack", rule: "ACT-5", cost: 1, room: true, label: "Roll to crack the Safe in {room}"},
	MoveUse:    {name: "use", cards: toolCards, label: "Use the {card}"},
	MovePickUp: {name: "pick-up", rule: "ACT-6", cards: carriedCards, label: "Pick up the {card}"},
	MoveGive:   {name: "give", rule: "ACT-7", cards: carriedCards, seat: true, idle: true, label: "Offer the {card} to {seat}"},
	MoveTake:   {name: "take", rule: "ACT-7", cards: carriedCards, seat: true, idle: true, label: "Ask {seat} for the {card}"},
	MoveEnd:    {name: "end", rule: "TURN-1", label: "End your actions"},

	MoveClimb: {name: "climb", cost: 3, room: true, walks: true, label: "Climb to {place} (3 actions, and your last)"},
	MoveStore: {name: "store", cost: 1, label: "Store a hack token"},
	MoveScout: {name: "scout", room: true, label: "Peek at {place} for free"},
	MoveAlarm: {name: "alarm", room: true, label: "Set off an alarm in {place}"},
	MoveLift:  {name: "lift", label: "Lift the alarm from your room"},
	MoveCrow:  {name: "crow", room: true, idle: true, label: "Put the crow in {place}"},
	MoveRig:   {name: "rig", label: "Pay 1 stealth to draw a tool"},
	MoveOrder: {name: "order", seat: true, label: "Have {seat} make one Move (1 action)"},
	MoveSwap:  {name: "swap", cost: 1, seat: true, label: "Swap rooms with {seat}"},
	MoveSpot:  {name: "spot", cost: 1, label: "Look at the top card of the deck"},

	MoveEnter:        {name: "enter", answer: true, room: true, label: "Break in at {room}"},
	MovePay:          {name: "pay", answer: true, label: "Pay 1 more action to get past the Laser"},
	MoveCancel:       {name: "cancel", answer: true, label: "Cancel the alarm with a token from its Computer"},
	MoveCancelStored: {name: "cancel-stored", answer: true, label: "Cancel the alarm with the Hacker's token"},
	MoveTrip:         {name: "trip", answer: true, label: "Let the alarm go off"},
	MoveChoose:       {name: "choose", answer: true, room: true, label: "Send the guard toward {place}"},
	MoveKeep:         {name: "keep", answer: true, cards: toolCards, label: "Keep the {card}"},
	MoveTop:          {name: "top", answer: true, cards: eventCards, label: "Put {card} next in the event deck"},
	MoveBury:         {name: "bury", answer: true, label: "Put the card under its deck"},
	MoveSummon:       {name: "summon", answer: true, seat: true, label: "Bring {seat} to your room"},
	MoveAccept:       {name: "accept", answer: true, label: "Accept the trade"},
	MovePass:         {name: "pass", answer: true, label: "Pass"},
	MoveHide:         {name: "hide", answer: true, label: "Hide with a token of the room"},
}

var moveNames = enum.Of[MoveKind]("move", moveRows[:], func(row moveRow) string { return row.name })

// Move is one choice. The fields that its Kind does not use are zero.
type Move struct {
	Kind MoveKind `json:"kind"`
	// At is the room to go to or act on. For Dynamite it is the room beyond
	// the wall, and for Donuts the guard's.
	At   Room `json:"at,omitempty"`
	Card Card `json:"card,omitempty"`
	// Seat is the other burglar.
	Seat heist.Seat `json:"seat"`
	// From and To are the faces of the die that the Stethoscope turns, before and after.
	From uint8 `json:"from,omitempty"`
	To   uint8 `json:"to,omitempty"`
}

// row returns the row of the move's kind, which is zero for a made-up kind.
func (m *Move) row() *moveRow {
	if int(m.Kind) >= len(moveRows) {
		return &moveRows[0]
	}
	return &moveRows[m.Kind]
}

// Fields returns the JSON keys, besides "kind", that count in a move of this
// kind. Schemas are made from it.
func (k MoveKind) Fields() (keys []string) {
	row := (&Move{Kind: k}).row()
	if row.cards != 0 {
		keys = append(keys, "card")
	}
	if row.room {
		keys = append(keys, "at")
	}
	if row.seat {
		keys = append(keys, "seat")
	}
	if k == MoveUse {
		keys = append(keys, "at", "from", "to")
	}
	return keys
}

// target returns what the move's tool is used on, if it uses one.
func (m *Move) target() target {
	if m.Kind != MoveUse || !toolCards.Has(m.Card) {
		return noTarget
	}
	return cardRows[m.Card].target
}

func (m *Move) namesRoom() bool  { return m.row().room || m.target().isRoom() }
func (m *Move) namesFaces() bool { return m.target() == rolledDie }

// wellFormed reports whether the move fills just the fields that it should.
func (m *Move) wellFormed() bool {
	row := m.row()
	if m.Card == NoCard && m.Seat == 0 && m.From == 0 && m.To == 0 { // as nearly every move is
		return row.name != "" && row.cards == 0 && m.At <= Roof && row.room == (m.At != NoRoom)
	}
	roomFits := m.At <= Roof && m.namesRoom() == (m.At != NoRoom)
	cardFits := row.cards.Has(m.Card) || row.cards == 0 && m.Card == NoCard
	seatFits := m.Seat == 0 || row.seat && m.Seat > 0 && m.Seat < maxPlayers
	facesFit := m.From == 0 && m.To == 0
	if m.namesFaces() {
		facesFit = m.From != m.To && min(m.From, m.To) >= 1 && max(m.From, m.To) <= dieFaces
	}
	return row.name != "" && roomFits && cardFits && seatFits && facesFit
}

// moveSet is a set of kinds of move.
type moveSet uint64

func movesOf(kinds ...MoveKind) (set moveSet) {
	for _, kind := range kinds {
		set = set.with(kind)
	}
	return set
}

func (k moveSet) with(kind MoveKind) moveSet { return k | 1<<kind }
func (k moveSet) has(kind MoveKind) bool     { return k>>kind&1 != 0 }

func (k moveSet) all() iter.Seq[MoveKind] {
	return func(yield func(MoveKind) bool) {
		for rest := k; rest != 0 && yield(MoveKind(bits.TrailingZeros64(uint64(rest)))); {
			rest &= rest - 1
		}
	}
}

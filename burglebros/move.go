package burglebros

import (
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
	MoveChoose       // At: a tie, or the room that an event asks for
	MoveKeep         // Card: one of two tools
	MoveTop          // Card: the next in the order of the event deck
	MoveBury         // put the card that the Spotter saw under its deck
	MoveSummon       // Seat: the burglar for Buddy System
	MoveAccept       // agree to a trade
	MovePass         // say no, or leave things as they are
	moveKinds
)

var moveNames = enum.New[MoveKind]("move", "", "go", "peek", "hack", "add-die", "crack", "use", "pick-up", "give", "take", "end",
	"climb", "store", "scout", "alarm", "lift", "crow", "rig", "order", "swap", "spot",
	"enter", "pay", "cancel", "cancel-stored", "trip", "choose", "keep", "top", "bury", "summon", "accept", "pass")

// String returns the kind's name.
func (k MoveKind) String() string { return moveNames.String(k) }

// MarshalText writes the kind's name.
func (k MoveKind) MarshalText() ([]byte, error) { return moveNames.Marshal(k) }

// UnmarshalText reads a kind's name.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveNames.Unmarshal(k, text) }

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

// moveSet is a set of kinds of move.
type moveSet uint64

func (k moveSet) has(kind MoveKind) bool { return k>>(kind&63)&1 != 0 }

func (k moveSet) first() MoveKind { return MoveKind(bits.TrailingZeros64(uint64(k))) }

// The fields that each kind of move, and each tool, fills.
const (
	takesRoom moveSet = 1<<MoveGo | 1<<MovePeek | 1<<MoveAddDie | 1<<MoveCrack | 1<<MoveClimb | 1<<MoveScout |
		1<<MoveAlarm | 1<<MoveCrow | 1<<MoveEnter | 1<<MoveChoose
	takesCard moveSet = 1<<MoveUse | 1<<MovePickUp | 1<<MoveGive | 1<<MoveTake | 1<<MoveKeep | 1<<MoveTop
	takesSeat moveSet = 1<<MoveGive | 1<<MoveTake | 1<<MoveOrder | 1<<MoveSwap | 1<<MoveSummon

	aimedTools Cards = 1<<CardBlueprints | 1<<CardCrowbar | 1<<CardDonuts | 1<<CardDynamite | 1<<CardThermalBomb | 1<<CardVirus
)

func (k MoveKind) takesRoom(card Card) bool {
	return takesRoom.has(k) || k == MoveUse && aimedTools.Has(card)
}

func (k MoveKind) takesFaces(card Card) bool { return k == MoveUse && card == CardStethoscope }

// fitting returns the cards that a kind of move can name.
func (k MoveKind) fitting() Cards {
	switch k {
	case MoveUse, MoveKeep:
		return AllTools
	case MoveTop:
		return AllEvents
	case MovePickUp, MoveGive, MoveTake:
		return AllTools | AllLoot
	}
	return 1 << NoCard
}

// bare reports whether the move names at most a room, as nearly every move does.
func (m *Move) bare() bool { return uint8(m.Card)|uint8(m.Seat)|m.From|m.To == 0 }

// wellFormed reports whether the move fills just the fields that it should.
func wellFormed(m *Move) bool {
	if m.At > Roof || m.Kind == 0 || m.Kind >= moveKinds {
		return false
	}
	if m.bare() {
		return !takesCard.has(m.Kind) && takesRoom.has(m.Kind) == (m.At != NoRoom)
	}
	faces := m.From|m.To == 0
	if m.Kind.takesFaces(m.Card) {
		faces = m.From != m.To && min(m.From, m.To) >= 1 && max(m.From, m.To) <= 6
	}
	return faces && m.Kind.fitting().Has(m.Card) && m.Kind.takesRoom(m.Card) == (m.At != NoRoom) &&
		(m.Seat == 0 || takesSeat.has(m.Kind) && m.Seat > 0 && m.Seat < maxPlayers)
}

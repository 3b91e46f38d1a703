package burglebros

import "example.com/heist/heist/enum"

// Phase is the kind of choice that the game is waiting for. [Question] holds
// the details.
type Phase uint8

// The phases, each with the kinds of move that answer it.
const (
	PhaseActions     Phase = iota // any action or free act, or MoveEnd
	PhaseEntrance                 // MoveEnter
	PhaseDeadbolt                 // MovePay to go in, or MovePass to stay
	PhaseAlarm                    // MovePay (a Laser), MoveCancel, MoveCancelStored or MoveTrip
	PhaseAim                      // MoveChoose: one of a guard's equally near alarms
	PhaseKeep                     // MoveKeep: one of two tools
	PhaseStethoscope              // MoveUse to turn a die, or MovePass
	PhaseArrange                  // MoveTop: the next card of the event deck
	PhaseSpot                     // MoveBury, or MovePass to leave the card on top
	PhaseTrade                    // MoveAccept or MovePass, by the other burglar
	PhaseOrder                    // MoveGo or MovePass, by the burglar whom the Rook named
	PhaseKitty                    // MoveChoose: the alarm tile that the Persian Kitty heads for
	PhaseEvent                    // the choice of Turn.Event: MoveSummon, MoveGo, MovePeek, MovePass or MoveChoose
	PhaseOver                     // none
)

var phaseNames = enum.New[Phase]("phase", "actions", "entrance", "deadbolt", "alarm", "aim", "keep", "stethoscope",
	"arrange", "spot", "trade", "order", "kitty", "event", "over")

// String returns the phase's name.
func (p Phase) String() string { return phaseNames.String(p) }

// MarshalText writes the phase's name.
func (p Phase) MarshalText() ([]byte, error) { return phaseNames.Marshal(p) }

// UnmarshalText reads a phase's name.
func (p *Phase) UnmarshalText(text []byte) error { return phaseNames.Unmarshal(p, text) }

// Stage is the part of a turn (TURN-1) that comes once the open choice is made.
type Stage uint8

// The stages. StageKitty comes before the actions, and the rest after them.
const (
	StageActions Stage = iota
	StageKitty
	StageThermo
	StageEvent
	StageDebt
	StageGuards
)

var stageNames = enum.New[Stage]("stage", "actions", "kitty", "thermo", "event", "debt", "guards")

// String returns the stage's name.
func (s Stage) String() string { return stageNames.String(s) }

// MarshalText writes the stage's name.
func (s Stage) MarshalText() ([]byte, error) { return stageNames.Marshal(s) }

// UnmarshalText reads a stage's name.
func (s *Stage) UnmarshalText(text []byte) error { return stageNames.Unmarshal(s, text) }

// Leg is the part of a burglar's Move (MOVE-1) that comes once the open choice is made.
type Leg uint8

// The legs of a Move.
const (
	LegNone   Leg = iota // no Move is under way
	LegCross             // he has not left yet
	LegArrive            // he has left; a fall, the guard's waking and the tile's effect are to come
	LegSight             // only being seen is to come
)

var legNames = enum.New[Leg]("leg", "none", "cross", "arrive", "sight")

// String returns the leg's name.
func (l Leg) String() string { return legNames.String(l) }

// MarshalText writes the leg's name.
func (l Leg) MarshalText() ([]byte, error) { return legNames.Marshal(l) }

// UnmarshalText reads a leg's name.
func (l *Leg) UnmarshalText(text []byte) error { return legNames.Unmarshal(l, text) }

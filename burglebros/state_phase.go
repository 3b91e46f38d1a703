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
	PhaseOrder                    // MoveGo by the Rook; in rules version 1, MoveGo or MovePass by the burglar whom he named
	PhaseKitty                    // MoveChoose: where the Persian Kitty heads
	PhaseEvent                    // the choice of Turn.Event: MoveSummon, MoveGo, MovePeek, MovePass or MoveChoose
	PhaseOver                     // none
	PhaseHide                     // MoveHide to spend a token of the room, or MovePass to spend one's own stealth
	PhaseVirus                    // MoveChoose: the Computer for the Virus's next token
	PhaseShift                    // MoveChoose: the room of the guard who moves first in a Shift Change
)

// phaseRow names a phase, and asks its question.
type phaseRow struct {
	name   string
	prompt prompt
}

var phaseRows = [...]phaseRow{
	PhaseActions:     {"actions", asking("TURN-2", "Take an action, or end your actions.")},
	PhaseEntrance:    {"entrance", asking("SET-4", "Pick a room of floor 1 to enter by.")},
	PhaseDeadbolt:    {"deadbolt", asking("TILE-4", "Pay 2 more actions to enter the Deadbolt, or pass and stay.")},
	PhaseAlarm:       {"alarm", asking("ALARM-3", "Avoid the alarm, or trip it.")},
	PhaseAim:         {"aim", asking("GUARD-4", "Choose which of the nearest alarms the guard heads for.")},
	PhaseKeep:        {"keep", asking("CHAR-7a", "Keep one of the two tools.")},
	PhaseStethoscope: {"stethoscope", asking("TOOL-11", "Use the Stethoscope on one die, or pass.")},
	PhaseArrange:     {"arrange", asking("TOOL-3", "Say which of the events comes next from the top.")},
	PhaseSpot:        {"spot", asking("CHAR-9a", "Bury the card, or pass and leave it on top.")},
	PhaseTrade:       {"trade", asking("ACT-7", "Accept the trade, or pass.")},
	PhaseOrder:       {"order", asking("CHAR-8a", "Choose the Move inside the building that the Rook has ordered.")},
	PhaseKitty:       {"kitty", asking("LOOT-10", "Choose which way the Persian Kitty heads.")},
	PhaseEvent:       {name: "event"}, // the event's own row has the prompt
	PhaseOver:        {name: "over"},
	PhaseHide:        {"hide", asking("SEEN-5", "You are seen: hide with a token of the room, or pass and spend your own stealth.")},
	PhaseVirus:       {"virus", asking("TOOL-13", "Choose the Computer that gets the Virus's next token.")},
	PhaseShift:       {"shift", asking("EVENT-19", "Choose the room of the guard who moves first.")},
}

var phaseNames = enum.Of[Phase]("phase", phaseRows[:], func(row phaseRow) string { return row.name })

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

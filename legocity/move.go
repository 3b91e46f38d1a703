package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
	"example.com/heist/heist/grid"
)

// Move is one choice. A field that its kind does not use must be zero.
type Move struct {
	Kind MoveKind `json:"kind"`
	// Figure is the figure to move, for MoveGo and MoveRaid.
	Figure Figure `json:"figure,omitempty"`
	// At is the street to go to, or the first cell of a building.
	At grid.Cell `json:"at"`
}

// MoveKind is what a Move does.
type MoveKind uint8

// The kinds of move, each with its text.
const (
	MovePlace      MoveKind = iota + 1 // "place A1": start the next thief on a station
	MoveGo                             // "go t1 C3": play the brick, on foot or by train
	MoveRide                           // "ride H8": go on to an empty station
	MoveSteal                          // "steal bank": roll the die against a building
	MoveTake                           // "take bank": choose green's second stack
	MoveFree                           // "free A1": free a thief to a station
	MoveHelicopter                     // "helicopter bank": move the helicopter
	MoveRaid                           // "raid o1 C3": drop an officer beside the helicopter
	MovePass                           // "pass": decline a ride, a theft or an alarm
)

var moveKinds = enum.New[MoveKind]("move", "", "place", "go", "ride", "steal", "take", "free", "helicopter", "raid", "pass")

// moveRows says which phase each kind answers, and what it names.
var moveRows = [...]struct {
	phase            Phase
	figure, building bool
}{
	MovePlace:      {phase: PhasePlace},
	MoveGo:         {phase: PhaseMove, figure: true},
	MoveRide:       {phase: PhaseRide},
	MoveSteal:      {phase: PhaseSteal, building: true},
	MoveTake:       {phase: PhaseTake, building: true},
	MoveFree:       {phase: PhaseSteal},
	MoveHelicopter: {phase: PhaseAlarm, building: true},
	MoveRaid:       {phase: PhaseAlarm, figure: true},
	MovePass:       {},
}

// wellFormed reports whether the move sets just the fields that its kind uses.
func (m Move) wellFormed() bool {
	switch {
	case !moveKinds.Valid(m.Kind):
		return false
	case moveRows[m.Kind].figure:
		return m.Figure.Side() != heist.Spectator
	}
	return m.Figure == NoFigure && (m.Kind != MovePass || m.At == 0)
}

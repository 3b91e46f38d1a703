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

// moveRow describes a kind of move.
type moveRow struct {
	name     string
	phase    Phase // the phase that it answers; a pass answers any that is optional
	figure   bool  // it names a figure
	building bool  // its cell is a building, and not a street
	label    string
}

var moveRows = [...]moveRow{
	MovePlace:      {name: "place", phase: PhasePlace, label: "Start a thief on {at}"},
	MoveGo:         {name: "go", phase: PhaseMove, figure: true, label: "Move {figure} to {at}"},
	MoveRide:       {name: "ride", phase: PhaseRide, label: "Ride on to {at}"},
	MoveSteal:      {name: "steal", phase: PhaseSteal, building: true, label: "Try to rob the {building}"},
	MoveTake:       {name: "take", phase: PhaseTake, building: true, label: "Take the second stack from the {building}"},
	MoveFree:       {name: "free", phase: PhaseSteal, label: "Free a thief to {at}"},
	MoveHelicopter: {name: "helicopter", phase: PhaseAlarm, building: true, label: "Fly the helicopter to the {building}"},
	MoveRaid:       {name: "raid", phase: PhaseAlarm, figure: true, label: "Drop {figure} on {at}"},
	MovePass:       {name: "pass"},
}

var moveKinds = enum.Of[MoveKind]("move", moveRows[:], func(r moveRow) string { return r.name })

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

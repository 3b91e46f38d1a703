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
	name        string
	phase       Phase  // the phase that it answers; a pass answers any that is optional
	figure      bool   // it names a figure
	building    bool   // its cell is a building, and not a street
	group, rule string // the heading that it is offered under, and the rule that allows it
	label       string
}

var moveRows = [...]moveRow{
	MovePlace:      {name: "place", phase: PhasePlace, group: "Place a thief", rule: "SET-4", label: "Start a thief on {at}"},
	MoveGo:         {name: "go", phase: PhaseMove, figure: true, group: "Move", rule: "MOVE-2", label: "Move {figure} to {at}"},
	MoveRide:       {name: "ride", phase: PhaseRide, group: "Ride on", rule: "TRAIN-1", label: "Ride on to {at}"},
	MoveSteal:      {name: "steal", phase: PhaseSteal, building: true, group: "Steal", rule: "STEAL-1", label: "Try to rob the {building}"},
	MoveTake:       {name: "take", phase: PhaseTake, building: true, group: "Take", rule: "STEAL-6", label: "Take the second stack from the {building}"},
	MoveFree:       {name: "free", phase: PhaseSteal, group: "Free a thief", rule: "JAIL-1", label: "Free a thief to {at}"},
	MoveHelicopter: {name: "helicopter", phase: PhaseAlarm, building: true, group: "Fly the helicopter", rule: "STEAL-3", label: "Fly the helicopter to the {building}"},
	MoveRaid:       {name: "raid", phase: PhaseAlarm, figure: true, group: "Raid", rule: "RAID-1", label: "Drop {figure} on {at}"},
	MovePass:       {name: "pass", group: "Pass"},
}

var moveKinds = enum.Of[MoveKind]("move", moveRows[:], func(r moveRow) string { return r.name })

// Fields returns the JSON keys, besides "kind", that count in a move of this
// kind. Schemas are made from it.
func (k MoveKind) Fields() (keys []string) {
	if !moveKinds.Valid(k) {
		return nil
	}
	if moveRows[k].figure {
		keys = append(keys, "figure")
	}
	if k != MovePass {
		keys = append(keys, "at")
	}
	return keys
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

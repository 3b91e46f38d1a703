package legocity

import (
	"errors"
	"fmt"
	"strings"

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

const moveForms = "write place CELL, go FIGURE CELL, ride CELL, steal BUILDING, take BUILDING, free CELL, " +
	"helicopter BUILDING, raid FIGURE CELL or pass"

// shapes says which phase each kind answers, and what it names.
var shapes = [...]struct {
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

// String returns the kind's word, such as "steal".
func (k MoveKind) String() string { return moveKinds.String(k) }

// MarshalText writes the kind's word.
func (k MoveKind) MarshalText() ([]byte, error) { return moveKinds.Marshal(k) }

// UnmarshalText reads a kind's word.
func (k *MoveKind) UnmarshalText(text []byte) error { return moveKinds.Unmarshal(k, text) }

func (m Move) wellFormed() bool {
	switch {
	case !moveKinds.Valid(m.Kind):
		return false
	case shapes[m.Kind].figure:
		return m.Figure.Side() != heist.Spectator
	}
	return m.Figure == NoFigure && (m.Kind != MovePass || m.At == 0)
}

// String returns text that [Game.ParseMove] reads. It gives a building as its
// cell, where [Game.FormatMove] gives its word.
func (m Move) String() string {
	switch {
	case m == Move{Kind: MovePass}:
		return m.Kind.String()
	case m.Figure != NoFigure:
		return m.Kind.String() + " " + m.Figure.String() + " " + m.At.String()
	}
	return m.Kind.String() + " " + m.At.String()
}

// FormatMove returns a move's text, such as "go t1 C3" or "steal post-office".
func (g *Game) FormatMove(m Move) string {
	if b := g.building[m.At]; b != nowhere && m.wellFormed() && shapes[m.Kind].building {
		return m.Kind.String() + " " + strings.ReplaceAll(g.layout.Buildings[b].Name, " ", "-")
	}
	return m.String()
}

// ParseMove reads a move's text, in any case. A building is its word or any of
// its cells. Errors are refusals with the code heist.ErrUnknownMove.
func (g *Game) ParseMove(text string) (Move, error) {
	m, err := g.parseWords(strings.Fields(strings.ToLower(text)))
	if err != nil {
		return Move{}, heist.Refuse(heist.ErrUnknownMove, "", fmt.Sprintf("%.60q is not a move: %v.", text, err))
	}
	return m, nil
}

func (g *Game) parseWords(words []string) (m Move, err error) {
	if len(words) == 0 {
		return m, errMoveForms
	}
	if m.Kind, err = moveKinds.Parse(words[0]); err != nil {
		return m, errMoveForms
	}
	switch shape := shapes[m.Kind]; {
	case m.Kind == MovePass && len(words) == 1:
	case shape.building && len(words) > 1:
		m.At, err = g.parseBuilding(strings.Join(words[1:], " "))
	case shape.figure && len(words) == 3:
		if m.Figure, _ = figures.Parse(words[1]); m.Figure == NoFigure {
			return m, fmt.Errorf("%.40q is not a figure: use t1 to t4, o1 or o2", words[1])
		}
		m.At, err = grid.ParseCell(words[2])
	case m.Kind != MovePass && !shape.figure && len(words) == 2:
		m.At, err = grid.ParseCell(words[1])
	default:
		err = errMoveForms
	}
	return m, err
}

var errMoveForms = errors.New(moveForms)

func (g *Game) parseBuilding(text string) (grid.Cell, error) {
	cell, err := grid.ParseCell(text)
	if err != nil {
		building, err := g.named(text)
		return g.site[building], err
	}
	for _, b := range g.layout.Buildings {
		if b.Cells.Has(cell) {
			return b.At, nil
		}
	}
	return cell, nil
}

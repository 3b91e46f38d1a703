package burglebros

import (
	"fmt"
	"strings"
)

// answerLabels has the labels that depend on the question, in place of those in moveRows.
var answerLabels = map[Phase]map[MoveKind]string{
	PhaseDeadbolt:    {MovePay: "Pay 2 more actions to enter the Deadbolt", MovePass: "Stay where you are"},
	PhaseStethoscope: {MovePass: "Keep the roll as it is"},
	PhaseSpot:        {MovePass: "Leave the card on top"},
	PhaseTrade:       {MovePass: "Turn down the trade"},
	PhaseOrder:       {MoveGo: "Move {other} to {place}", MovePass: "Refuse to move"},
	PhaseKitty:       {MoveChoose: "Send the Persian Kitty toward {place}"},
	PhaseEvent:       {MovePass: "Do not peek"},
	PhaseHide:        {MovePass: "Spend your own stealth"},
	PhaseVirus:       {MoveChoose: "Put a hack token on {place}"},
	PhaseShift:       {MoveChoose: "Have the guard in {room} move first"},
}

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	if !m.wellFormed() {
		return m.String()
	}
	place := m.At.String()
	if tile := v.Room(m.At).Tile; tile != TileHidden {
		place += " (" + tile.words().String() + ")"
	}
	return strings.NewReplacer(
		"{place}", place,
		"{room}", m.At.String(),
		"{card}", m.Card.words().String(),
		"{seat}", m.Seat.String(),
		"{other}", v.Question.Other.String(),
	).Replace(labelTemplate(&v, &m))
}

func labelTemplate(v *View, m *Move) string {
	switch label := m.row().label; {
	case answerLabels[v.Phase][m.Kind] != "":
		return answerLabels[v.Phase][m.Kind]
	case m.Kind == MoveGo && m.At == Roof:
		return "Escape to the roof"
	case m.Kind == MoveEnd && v.EventDue:
		return label + ", and draw an event"
	case m.namesFaces():
		return fmt.Sprintf("%s to turn a %d into a %d", label, m.From, m.To)
	case m.target().isRoom():
		return label + " " + targetRows[m.target()].label
	default:
		return label
	}
}

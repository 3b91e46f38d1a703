package burglebros

import (
	"fmt"
	"strings"
)

// labels holds what each kind of move does, with blanks for its fields.
var labels = [moveKinds]string{
	MoveGo:           "Move to {place}",
	MovePeek:         "Peek at {place}",
	MoveHack:         "Add a hack token to this Computer",
	MoveAddDie:       "Add a die to the Safe in {room} (2 actions)",
	MoveCrack:        "Roll to crack the Safe in {room}",
	MoveUse:          "Use the {card}",
	MovePickUp:       "Pick up the {card}",
	MoveGive:         "Offer the {card} to {seat}",
	MoveTake:         "Ask {seat} for the {card}",
	MoveEnd:          "End your actions",
	MoveClimb:        "Climb to {place} (3 actions, and your last)",
	MoveStore:        "Store a hack token",
	MoveScout:        "Peek at {place} for free",
	MoveAlarm:        "Set off an alarm in {place}",
	MoveLift:         "Lift the alarm from your room",
	MoveCrow:         "Put the crow in {place}",
	MoveRig:          "Pay 1 stealth to draw a tool",
	MoveOrder:        "Have {seat} make one Move",
	MoveSwap:         "Swap rooms with {seat}",
	MoveSpot:         "Look at the top card of the deck",
	MoveEnter:        "Break in at {room}",
	MovePay:          "Pay 1 more action to get past the Laser",
	MoveCancel:       "Cancel the alarm with a token from its Computer",
	MoveCancelStored: "Cancel the alarm with the Hacker's token",
	MoveTrip:         "Let the alarm go off",
	MoveChoose:       "Send the guard toward {place}",
	MoveKeep:         "Keep the {card}",
	MoveTop:          "Put {card} next in the event deck",
	MoveBury:         "Put the card under its deck",
	MoveSummon:       "Bring {seat} to your room",
	MoveAccept:       "Accept the trade",
	MovePass:         "Do not peek",
}

var passLabels = [PhaseOver]string{
	PhaseDeadbolt:    "Stay where you are",
	PhaseStethoscope: "Keep the roll as it is",
	PhaseSpot:        "Leave the card on top",
	PhaseTrade:       "Turn down the trade",
	PhaseOrder:       "Refuse to move",
}

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	if !wellFormed(&m) {
		return m.String()
	}
	label := labels[m.Kind]
	switch {
	case m.Kind == MoveGo && m.At == Roof:
		label = "Escape to the roof"
	case m.Kind == MoveEnd && v.EventDue:
		label += ", and draw an event"
	case m.Kind == MovePay && v.Phase == PhaseDeadbolt:
		label = "Pay 2 more actions to enter the Deadbolt"
	case m.Kind == MoveChoose && v.Phase == PhaseKitty:
		label = "Send the Persian Kitty toward {place}"
	case m.Kind == MovePass && v.Phase < PhaseOver && passLabels[v.Phase] != "":
		label = passLabels[v.Phase]
	case m.Kind.takesFaces(m.Card):
		label += fmt.Sprintf(" to turn a %d into a %d", m.From, m.To)
	case m.Kind == MoveUse && m.Card == CardDynamite:
		label += " on the wall toward {room}"
	case m.Kind == MoveUse && m.Card == CardDonuts:
		label += " on the guard in {room}"
	case m.Kind == MoveUse && m.Kind.takesRoom(m.Card):
		label += " on {place}"
	}
	place := m.At.String()
	if tile := v.Room(m.At).Tile; tile != TileHidden {
		place += " (" + title(tile) + ")"
	}
	return strings.NewReplacer("{place}", place, "{room}", m.At.String(), "{card}", title(m.Card), "{seat}", m.Seat.String()).Replace(label)
}

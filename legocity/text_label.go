package legocity

import (
	"fmt"
	"strconv"

	"example.com/heist/heist"
)

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	building := m.At.String()
	if b := g.buildingAt[m.At]; b != noBuilding {
		building = g.layout.Buildings[b].Name
	}
	catch := ""
	for _, t := range v.Thieves {
		if t.OnBoard() && t.At == m.At && m.Figure.Side() == Police {
			catch = " and catch a thief"
		}
	}
	switch m.Kind {
	case MovePlace:
		return fmt.Sprintf("Start a thief on %v", m.At)
	case MoveGo:
		return fmt.Sprintf("Move %s to %v%s", m.Figure.title(), m.At, catch)
	case MoveRide:
		return fmt.Sprintf("Ride on to %v", m.At)
	case MoveSteal:
		return "Try to rob the " + building
	case MoveTake:
		return "Take the second stack from the " + building
	case MoveFree:
		return fmt.Sprintf("Free a thief to %v", m.At)
	case MoveHelicopter:
		return "Fly the helicopter to the " + building
	case MoveRaid:
		return fmt.Sprintf("Drop %s on %v%s", m.Figure.title(), m.At, catch)
	case MovePass:
		switch v.Phase {
		case PhaseRide:
			return "Stay on this station"
		case PhaseAlarm:
			return "Leave the helicopter where it is"
		}
		return "Lie low"
	}
	return m.String()
}

// OutcomeName names a brick ("4", "train") or a face of the die ("green").
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case d.What == drawBrick && outcome >= 1 && outcome <= int(Train):
		return Brick(outcome).String()
	case d.What == drawDie && outcome >= 1 && outcome <= 6:
		return faceOf(outcome).String()
	}
	return strconv.Itoa(outcome)
}

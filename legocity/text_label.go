package legocity

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// Label says what a legal move does, for a button or a menu.
func (g *Game) Label(v View, m Move) string {
	switch {
	case !m.wellFormed():
		return m.String()
	case m.Kind == MovePass && v.Phase == PhaseRide:
		return "Stay on this station"
	case m.Kind == MovePass && v.Phase == PhaseAlarm:
		return "Leave the helicopter where it is"
	case m.Kind == MovePass:
		return "Lie low"
	}
	about := Event{Figure: m.Figure, At: m.At, Building: cmp.Or(g.nameOf[g.buildingAt[m.At]], m.At.String())}
	label := explain.Fill(moveRows[m.Kind].label, about.field).String()
	if m.Figure.Side() == Police && slices.Contains(v.Thieves[:], Thief{At: m.At}) {
		label += " and catch a thief"
	}
	return label
}

// OutcomeName names a brick ("4", "train") or a face of the die ("green").
func (g *Game) OutcomeName(d heist.Draw, outcome int) string {
	switch {
	case d.What == drawBrick && outcome >= 1 && outcome <= int(Train):
		return Brick(outcome).String()
	case d.What == drawDie && outcome >= 1 && outcome <= dieFaces:
		return faceOf(outcome).String()
	}
	return strconv.Itoa(outcome)
}

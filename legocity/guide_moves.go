package legocity

import (
	"slices"

	"example.com/heist/heist/explain"
	"example.com/heist/heist/words"
)

// Prompt says what the seat is asked.
func (g *Game) Prompt(v View, moves []Move) explain.Prompt {
	ask := func(id, rule, template string) explain.Prompt {
		about := Event{Seat: v.Seat, Figure: v.Actor, Brick: v.Brick}
		return explain.Prompt{ID: id, Rule: rule, Text: explain.Fill(template, about.field).Capital()}
	}
	offers := func(kind MoveKind) bool {
		return slices.ContainsFunc(moves, func(m Move) bool { return m.Kind == kind })
	}
	figure := explain.Thing(entryThief, "a thief")
	if SideOf(v.Seat) == Police {
		figure = explain.Thing(entryOfficer, "an officer")
	}
	switch {
	case v.Phase == PhasePlace:
		return ask("place", "SET-4", "Choose an empty {station} for the next thief to start on.")
	case v.Phase == PhaseMove && v.Brick == Train:
		return explain.Prompt{ID: "train", Rule: "MOVE-4", Text: explain.Say("The brick is the {}: take {} to any other station.", Train.say(), figure)}
	case v.Phase == PhaseMove:
		text := explain.Say("The brick is the {}: move {} exactly {}.", v.Brick.say(), figure, explain.Count(int(v.Brick), "space"))
		return explain.Prompt{ID: "walk", Rule: "MOVE-2", Text: text}
	case v.Phase == PhaseRide:
		return ask("ride", "TRAIN-1", "{figure} has landed on a {station}: ride on to an empty one, or stay.")
	case v.Phase == PhaseTake:
		return ask("take", "STEAL-6", "Green gives a second stack: choose the building that it comes from.")
	case v.Phase == PhaseAlarm && offers(MoveRaid):
		return ask("alarm-or-raid", "RAID-1", "The {alarm} is ringing: fly the {helicopter} to a building, drop an officer beside it, or do neither.")
	case v.Phase == PhaseAlarm:
		return ask("alarm", "STEAL-3", "The {alarm} is ringing: fly the {helicopter} to a building to protect it, or leave it.")
	case offers(MoveFree) && offers(MoveSteal) && g.rules.stealsAfterFreeing:
		return ask("free-then-steal", "JAIL-1", "{figure} is at the {jail} door: free a prisoner first and steal after, or only steal, or lie low.")
	case offers(MoveFree) && offers(MoveSteal):
		return ask("free-or-steal", "JAIL-1", "{figure} is at the {jail} door: free a prisoner, or steal, or lie low.")
	case offers(MoveFree):
		return ask("free", "JAIL-1", "{figure} is at the {jail} door: free a prisoner to a station, or lie low.")
	}
	return ask("steal", "STEAL-1", "{figure} has landed next to a building: choose one to rob, or lie low.")
}

// Describe gives a legal move's picks and warnings. No move has a cost. A
// building is picked by its first cell, which stands for all of them.
func (g *Game) Describe(v View, m Move) explain.Move {
	if !m.wellFormed() {
		return explain.Move{}
	}
	row := moveRows[m.Kind]
	described := explain.Move{Group: row.group, Rule: row.rule, Picks: g.picks(v, m), Warnings: g.warnings(v, m)}
	switch {
	case m.Kind == MovePass:
		described.Rule = g.Prompt(v, nil).Rule
	case m.Kind == MoveGo && v.Brick == Train:
		described.Rule = "MOVE-4"
	}
	return described
}

func (g *Game) picks(v View, m Move) []explain.Pick {
	space := explain.SpacePick(m.At.String())
	switch row := moveRows[m.Kind]; {
	case m.Kind == MovePass:
		return []explain.Pick{explain.Choice(row.name, g.Label(v, m))}
	case m.Kind == MoveFree:
		return []explain.Pick{explain.Choice(row.name, row.group), space}
	case row.figure:
		piece := explain.Pick{Kind: explain.PickPiece, ID: m.Figure.String(), Label: words.Capital(m.Figure.title()), Entry: m.Figure.entry()}
		return []explain.Pick{piece, space}
	case row.building:
		name := g.nameOf[g.buildingAt[m.At]]
		space.Label = words.Capital(name)
		space.Entry = buildingEntry(name)
	}
	return []explain.Pick{space}
}

// Default passes where it may, and otherwise takes the first move of least risk.
func (g *Game) Default(v View, moves []Move) (safest Move) {
	if pass := (Move{Kind: MovePass}); slices.Contains(moves, pass) {
		return pass
	}
	var least float64
	for i, m := range moves {
		var risk float64
		for _, warning := range g.warnings(v, m) {
			risk += warning.Chance
		}
		if i == 0 || risk < least {
			safest, least = m, risk
		}
	}
	return safest
}

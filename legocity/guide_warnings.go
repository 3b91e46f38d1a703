package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
)

// warnings finds a move's harm by trying it on the state that the view shows.
func (g *Game) warnings(v View, m Move) []explain.Warning {
	s, err := g.Sample(v, nil)
	if err != nil || g.refusal(&s, s.due, m) != nil {
		return nil
	}
	if m.Kind == MoveSteal {
		return g.theftWarnings(s, m)
	}
	next := s
	_ = g.apply(&next, s.due, m, heist.Seeded(0), nil) // it is legal, and only a later brick is drawn
	switch {
	case g.timeIsUp(&s) && next.phase == PhaseOver && !g.status(&next).Winners.Has(s.due):
		return []explain.Warning{explain.Warn("lost", 1, explain.Words("This ends the last turn, and the police win."))}
	case m.Kind == MoveHelicopter && next.helicopter == noBuilding:
		text := explain.Fill("The {helicopter} may not cover the last stack, and leaves the board.", Event{}.field)
		return []explain.Warning{explain.Warn("helicopter-leaves", 1, text)}
	case m.Kind == MovePlace || s.phase == PhaseTake || SideOf(s.due) == Police || g.timeIsUp(&s):
		return nil
	}
	return g.arrestWarnings(&next, s.nextBricks())
}

// arrestWarnings gives the chance that the police's next brick lets them catch a thief.
func (g *Game) arrestWarnings(s *State, next Bricks) []explain.Warning {
	var catching Bricks
	var exposed []explain.Sentence
	for thief := Thief1; thief <= Thief4; thief++ {
		var bricks Bricks
		for b := range next.All() {
			if (g.reach[s.at[Officer1]][b] | g.reach[s.at[Officer2]][b]).has(s.at[thief]) {
				bricks |= BricksOf(b)
			}
		}
		if bricks != 0 {
			catching |= bricks
			exposed = append(exposed, explain.Thing(entryThief, thief.title()))
		}
	}
	if catching == 0 {
		return nil
	}
	text := explain.Say("The next brick lets an officer reach {}.", explain.List(exposed, "or"))
	return []explain.Warning{explain.Warn("exposed", float64(catching.Len())/float64(next.Len()), text)}
}

func (g *Game) theftWarnings(s State, m Move) (warnings []explain.Warning) {
	alarms := 0
	for roll := 1; roll <= dieFaces; roll++ {
		// A roll that raises no alarm may go on to want a brick, and fail for the lack of it.
		if next, _ := g.Apply(s, s.due, m, heist.Scripted(roll), nil); next.phase == PhaseAlarm {
			alarms++
		}
	}
	chance := float64(alarms) / dieFaces
	if g.raidTargets(&s)&s.thieves() != 0 {
		warnings = append(warnings, explain.Warn("raid", chance, explain.Fill("The {alarm} goes off, and a raid can catch a thief.", Event{}.field)))
	} else {
		warnings = append(warnings, explain.Warn("alarm", chance, explain.Fill("The {alarm} goes off.", Event{}.field)))
	}
	if g.canFree(&s, s.actor) {
		warnings = append(warnings, explain.Warn("no-rescue", 1, explain.Words("After a theft, the thief can free nobody in this turn.")))
	}
	return warnings
}

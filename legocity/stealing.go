package legocity

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const drawDie = "theft die"

// stealRefusal is STEAL-1: a thief may try a building next to its street.
func (g *Game) stealRefusal(s *State, thief Figure, b building) *heist.Refusal {
	if !g.beside[s.at[thief]].has(b) {
		return refusedFar
	}
	return g.takeRefusal(s, b)
}

// takeRefusal says why a building cannot give up a stack (STEAL-4, STEAL-5, STEAL-6).
func (g *Game) takeRefusal(s *State, b building) *heist.Refusal {
	switch {
	case b == s.helicopter:
		return refusedCovered
	case g.config.MoneyOnBuildings && !s.money.has(b):
		return refusedEmpty
	}
	return nil
}

func (g *Game) canSteal(s *State, thief Figure) bool {
	for b := range g.beside[s.at[thief]].all() {
		if g.stealRefusal(s, thief, b) == nil {
			return true
		}
	}
	return false
}

// steal is STEAL-2 and STEAL-5. The tenth stack wins before its alarm is
// answered (END-3).
func (s *State) steal(e *env, b building) {
	face := faceOf(dice.D6(e.chance, drawDie))
	e.tellAt(b, Event{Kind: EventRoll, Seat: s.due, Figure: s.actor, Face: face})
	won := min(faceRows[face].stacks, Stacks-s.stolen)
	here := won
	if e.config.MoneyOnBuildings {
		here = min(won, 1) // STEAL-5: a second stack comes from another building
	}
	if here > 0 {
		s.takeStacks(e, b, here)
	}
	switch {
	case s.allStolen():
		s.finish(e)
	case faceRows[face].alarm:
		s.ask(e.Game, PhaseAlarm, NoFigure)
		e.tell(Event{Kind: EventAlarm, Seat: s.due})
	case won > here:
		s.ask(e.Game, PhaseTake, NoFigure)
	default:
		s.nextTurn(e)
	}
}

// takeSecondStack is STEAL-6.
func (s *State) takeSecondStack(e *env, b building) {
	s.takeStacks(e, b, 1)
	if s.allStolen() {
		s.finish(e)
		return
	}
	s.nextTurn(e)
}

func (s *State) takeStacks(e *env, b building, stacks uint8) {
	s.stolen += stacks
	s.money = s.money.without(b)
	e.tellAt(b, Event{Kind: EventSteal, Seat: s.due, Stacks: int(stacks), Stolen: int(s.stolen)})
	s.uncoverLastStack(e)
}

// helicopterTargets is STEAL-3: any building. To leave it where it is, the police pass.
func (g *Game) helicopterTargets(s *State) set[building] { return g.buildings.without(s.helicopter) }

func (s *State) flyHelicopter(e *env, b building) {
	s.helicopter = b
	e.tellAt(b, Event{Kind: EventHelicopter, Seat: s.due})
	s.uncoverLastStack(e)
	s.nextTurn(e)
}

// coversLastStack reports whether the only money left is under the helicopter.
func (s *State) coversLastStack() bool { return s.money != 0 && s.money == setOf(s.helicopter) }

// uncoverLastStack is STEAL-5: the helicopter may not leave the thieves without a way to win.
func (s *State) uncoverLastStack(e *env) {
	if s.coversLastStack() {
		e.tellAt(s.helicopter, Event{Kind: EventHelicopterLeaves, Seat: heist.Spectator})
		s.helicopter = noBuilding
	}
}

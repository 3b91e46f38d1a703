package quake

import "example.com/heist/heist"

const (
	moveCost   = 1
	attackCost = 1
)

// setOutRefusal is the one move of ACT-1, and the rest of it after gas (DARK-4).
func (s *State) setOutRefusal() *heist.Refusal {
	if s.activation.moved && s.activation.steps == 0 {
		return refusedMoved
	}
	return s.activeRefusal()
}

// walkPlan is what the active thief's way may cross, how far it may go, and
// what setting out costs.
type walkPlan struct {
	route
	steps, cost int
}

func (g *Game) planWalk(s *State, way *walkPlan) {
	perks := g.perksOf(s, s.activation.thief)
	stops := g.fires(s).Or(gasRooms) // FIRE-1, DARK-1
	if !perks.passesFigures() {
		stops = stops.Or(s.occupied) // ACT-1
	}
	way.from = s.at[s.activation.thief]
	way.enter = g.enterable(s)
	way.through = g.all.AndNot(stops).Or(way.from.only())
	if !perks.ignoresRubble() {
		way.rubble = g.rubble(s) // RUBBLE-1
	}
	way.steps, way.cost = perks.move(), moveCost
	if s.activation.moved {
		way.steps, way.cost = int(s.activation.steps), 0 // DARK-4
	}
}

// openExits is GATE-1: there is no way out until the portcullises have closed.
func (g *Game) openExits(s *State) area {
	if s.scale < levelGates {
		return area{}
	}
	return g.exits.AndNot(s.gates)
}

// walkRefusal judges a thief's MoveGo, MoveAttack or MoveEscape.
func (g *Game) walkRefusal(s *State, m Move) (cost int, refusal *heist.Refusal) {
	if refusal := s.setOutRefusal(); refusal != nil {
		return 0, refusal
	}
	var way walkPlan
	g.planWalk(s, &way)
	return g.wayRefusal(s, &way, m)
}

// wayRefusal is walkRefusal for a thief that may set out. By ACT-5 the cost is
// that of the way with the least rubble.
func (g *Game) wayRefusal(s *State, way *walkPlan, m Move) (cost int, refusal *heist.Refusal) {
	if refusal := g.goalRefusal(s, m); refusal != nil {
		return 0, refusal
	}
	steps, cost := way.steps, way.cost
	goals, tooFar := m.At.only(), refusedFar
	switch m.Kind {
	case MoveAttack:
		cost += attackCost
	case MoveEscape:
		goals, tooFar = g.openExits(s).And(way.through), refusedNoExit
		steps-- // stepping off the exit takes one
	}
	if cost > int(s.points) {
		return 0, refusedPoints
	}
	toll, reachable := g.toll(&way.route, goals, steps)
	switch {
	case !reachable:
		return 0, tooFar
	case cost+toll > int(s.points):
		return 0, refusedRubble
	}
	return cost + toll, nil
}

// goalRefusal judges where a thief's walk ends, whatever the way there. BASE-5
// lets it end among other thieves only outside the district.
func (g *Game) goalRefusal(s *State, m Move) *heist.Refusal {
	switch {
	case m.Kind == MoveEscape && s.scale < levelGates:
		return refusedEarly
	case m.Kind == MoveEscape:
		return nil
	case m.Kind == MoveAttack && s.activation.acted:
		return refusedActed
	case m.Kind == MoveAttack:
		return s.attackRefusal(m.At)
	case m.At.in(s.occupied) || m.At == s.at[s.activation.thief]:
		return refusedOccupied
	case m.At == SecretChamber && !m.At.in(g.enterable(s)):
		return refusedSealed
	}
	return nil
}

// walk moves the active thief. By ACT-3 an attack also uses its action.
func (e *env) walk(s *State, m Move, cost int) {
	f := s.activation.thief
	e.tell(Event{Kind: EventMove, Seat: s.turn, Figure: f, From: s.at[f], At: m.At, Amount: cost})
	if m.At.in(gasRooms) {
		e.enterGas(s, m.At, cost)
		return
	}
	s.activation.moved = true
	s.activation.steps = 0
	if m.Kind == MoveAttack {
		s.activation.acted = true
		e.startFight(s, f, m.At)
		return
	}
	s.put(f, m.At)
}

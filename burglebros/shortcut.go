package burglebros

import "example.com/heist/heist"

// This file adds no rule. It plays the commonest moves without asking the rules
// that cannot bear on them, and hands all else over. Only play with no log
// comes here, so the same move with a log is its oracle.

// hurry is apply with no log.
func (s *State) hurry(e *env, seat heist.Seat, m *Move) error {
	g := e.Game
	if s.phase != PhaseActions || !s.due(g, seat) || !m.bare() || e.chance == nil {
		return s.apply(e, seat, m)
	}
	switch c := g.cellOf[m.At]; m.Kind {
	case MoveGo:
		if !s.stride(e, c) {
			return s.apply(e, seat, m)
		}
	case MoveEnd:
		if m.At != NoRoom {
			return s.apply(e, seat, m)
		}
		s.knockOff(e)
	case MovePeek:
		if s.turn.actions == 0 || !(s.adjacent(g, s.active().at) & s.hidden).has(c) {
			return s.apply(e, seat, m)
		}
		s.begin(MovePeek)
		s.turnUp(e, c)
		return e.chance.Err()
	case MoveScout, MoveAlarm, MoveCrow:
		if to, why := s.abilityTargets(g, m.Kind); why != nil || !to.has(c) {
			return s.apply(e, seat, m)
		}
		s.turn.acted = true
		s.turn.trail.clear()
		s.useAbility(e, m, c)
	default:
		return s.apply(e, seat, m)
	}
	if s.turn.stage != StageActions || s.walk.next != LegNone || s.alarms.several() {
		s.run(e)
	}
	return e.chance.Err()
}

// freeAbilities name a room and cost no action.
const freeAbilities moveSet = 1<<MoveScout | 1<<MoveAlarm | 1<<MoveCrow

// stride plays a Move if it is legal, and reports whether it was. Most go to
// the next room, and meet nothing but its tile.
func (s *State) stride(e *env, to cell) bool {
	t, b := &s.turn, s.active()
	plain := (s.adjacent(e.Game, b.at) &^ s.dear(b)).has(to)
	if !plain {
		if walks, _ := s.reach(e.Game); !walks.has(to) {
			return false
		}
	}
	t.acted = true
	t.trail.add(b.at, t.spent)
	if !plain || t.armed || t.debt || b.holds(CardTiara) || s.guardOf(e.Game, to).at == to {
		s.walkPaid(e, to)
		return true
	}
	s.spend(1)
	blind := s.hidden.has(to)
	if blind {
		s.turnUp(e, to)
	}
	switch s.tile(to) {
	case TileKeypad, TileDeadbolt, TileWalkway:
		s.walk = walk{next: LegCross, seat: t.seat, to: to}
		s.approach(e, blind)
		return true
	case TileFoyer, TileAtrium:
		b.at, s.walk = to, walk{next: LegSight, seat: t.seat, to: to}
		s.finishWalk(e)
		return true
	case TileCamera, TileDetector, TileFingerprint, TileLaboratory, TileLaser, TileMotion, TileThermo:
		b.at, s.walk = to, walk{next: LegSight, seat: t.seat, to: to}
		if s.enter(e, t.seat, to); !s.free() {
			return true
		}
		s.walk = walk{}
	}
	b.at = to
	t.uncountLoop(to)
	return true
}

// knockOff ends the actions. Most turns then have just an event and one guard's phase.
func (s *State) knockOff(e *env) {
	t := &s.turn
	t.acted, t.stage = true, StageThermo
	if t.trail.clear(); t.debt || s.tile(s.active().at) == TileThermo {
		return
	}
	if t.stage = StageDebt; s.eventDue() {
		s.drawEvent(e)
		if t.stage != StageDebt || t.event == CardShiftChange || s.walk.next != LegNone || !s.free() {
			return
		}
	}
	t.stage = StageGuards
	f := int(e.floorOf[s.active().at&63])
	s.startPhase(e, f)
	for s.coast(e.Game, &s.guards[f]) {
		if s.guards[f].at != s.guards[f].goal {
			s.pace(e, f)
		}
		if s.aimIfThere(e, f); !s.free() {
			return
		}
	}
	s.passTurn(e)
}

// coast takes those of a guard's steps that meet nothing. It reports whether
// he has more to do: another step, or to be aimed anew.
func (s *State) coast(g *Game, gd *guard) bool {
	if gd.steps == 0 || s.rebuilt {
		return gd.steps > 0
	}
	occupied := s.occupied()
	stops := occupied | s.alarms | 1<<(s.crow&63)
	for rest := occupied & s.windows; rest != 0; rest &= rest - 1 {
		stops |= g.beside[rest.first()&63] | g.shaft[rest.first()&63]
	}
	for next := &g.next[gd.goal]; gd.steps > 0; {
		to := next[gd.at&63]
		if stops.has(to) || s.tile(to) == TileCamera {
			return true
		}
		if gd.at, gd.steps = to, gd.steps-1; to == gd.goal {
			return true
		}
	}
	return false
}

package burglebros

import "example.com/heist/heist"

// This file adds no rule. It plays the commonest moves without asking the rules
// that cannot bear on them, and hands all else over. Only play with no log
// comes here, so the same move with a log is its oracle.

// hurry is apply with no log.
func (s *State) hurry(e *env, seat heist.Seat, m *Move) error {
	g := e.Game
	if !s.acting(g, seat) || !m.bare() || e.chance == nil {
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

// stride plays a Move if it is legal, and reports whether it was. Most stay on
// the floor, cost one action, and meet nothing but the tile.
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
	watched := s.guardOf(e.Game, to).at == to
	if !plain || t.armed || t.debt || watched && b.is(Acrobat) {
		s.walkPaid(e, to)
		return true
	}
	s.spend(1)
	blind := s.hidden.has(to)
	if blind {
		s.turnUp(e, to)
	}
	s.walk = walk{next: LegSight, seat: t.seat, to: to}
	switch s.tile(to) {
	case TileKeypad, TileDeadbolt, TileWalkway:
		if s.walk.next = LegCross; s.approach(e, blind) && s.phase == PhaseActions {
			s.walkOn(e)
		}
		return true
	case TileFoyer, TileAtrium:
		watched = true
	case TileCamera, TileDetector, TileFingerprint, TileLaboratory, TileLaser, TileMotion, TileThermo:
		b.at = to
		if s.enter(e, t.seat, to); !s.free() {
			return true
		}
	}
	if b.at = to; watched || b.holds(CardTiara) {
		s.finishWalk(e)
	} else {
		s.walk = walk{}
		t.uncountLoop(to)
	}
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
	if f := int(e.floorOf[s.active().at&63]); s.coast(e, f) {
		s.passTurn(e)
	}
}

// coast plays one guard's phase, and reports whether it ran to its end. Most of
// his steps meet nothing, or only burglars.
func (s *State) coast(e *env, f int) bool {
	gd, g := &s.guards[f], e.Game
	next := s.routesOn(g, f)
	if s.startPhase(e, f); next == nil {
		return false
	}
	var watched, awkward cells
	for seat := range g.players {
		at := s.burglar(seat).at
		if watched |= at.bit(); (windows | 1<<TileCamera).has(s.tile(at)) {
			watched |= s.watchers(g, at)
			awkward |= flag(s.tile(at) == TileCamera, everywhere)
		}
	}
	for awkward |= s.crow.bit(); gd.steps > 0; {
		to := next[gd.goal][gd.at&63]
		if (awkward | s.alarms).has(to) {
			s.paceTo(e, f, to)
		} else if gd.at, gd.steps = to, gd.steps-1; watched.has(to) {
			s.see(e, s.inSight(g, to))
		} else if to != gd.goal {
			continue
		}
		if s.aimIfThere(e, f); !s.free() {
			return false
		}
	}
	return true
}

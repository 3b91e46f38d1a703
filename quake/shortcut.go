package quake

import "example.com/heist/heist"

// This file adds no rule. It lets the commonest moves skip the questions that
// cannot refuse them. The oracle is apply, which asks them all.

// hurry plays a move that is plainly legal, and hands any other to apply.
func (r *referee) hurry(s *State, seat heist.Seat, m Move) error {
	switch {
	case m.Item != 0 || seat != s.due || s.stamp != r.stamp || r.chance == nil:
		return r.apply(s, seat, m)
	case s.phase == PhaseAct && m == Move{Kind: MoveActivate, Figure: m.Figure} && s.fresh().has(m.Figure):
		r.activate(s, m.Figure)
		return r.chance.Err()
	case s.phase == PhaseAct && m == Move{Kind: MoveEnd}:
		r.endTurn(s)
	case s.phase == PhaseMilitia && m == Move{Kind: MoveActivate, Figure: m.Figure} && s.canRollFor(m.Figure) == nil:
		r.rollMilitia(s, m.Figure)
	case m != Move{Kind: MoveGo, At: m.At}:
		return r.apply(s, seat, m)
	case s.phase == PhaseAct && r.strolls(s, m.At):
		s.points -= moveCost
		r.walk(s, m, moveCost)
	case s.phase == PhasePatrol && r.clearWay(s, s.at[s.patrol], m.At, int(s.die)):
		r.march(s, m)
	default:
		return r.apply(s, seat, m)
	}
	return r.conclude(s)
}

// strolls reports whether the active thief can set out for a cell by a clear way.
func (g *Game) strolls(s *State, to Space) bool {
	a := &s.activation
	return !a.moved && s.ready() == nil && s.points >= moveCost && g.clearWay(s, s.at[a.thief], to, baseMove+g.skills[a.thief].of(EffectExtraSpaces))
}

// clearWay reports whether one of the shortest ways to a cell is short enough,
// keeps to the district, and meets no figure, rubble or fire. If not, another may yet do.
func (d *district) clearWay(s *State, from, to Space, steps int) bool {
	back, obstacles := &d.back[from%heist.MaxSet], s.occupied.Or(s.hazards)
	for ; steps > 0 && to.inDistrict() && !to.in(obstacles); steps-- {
		if to = back[to%heist.MaxSet]; to == from {
			return true
		}
	}
	return false
}

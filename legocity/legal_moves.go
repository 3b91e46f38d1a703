package legocity

import "example.com/heist/heist"

// moves lists the seat's legal moves, by kind, then by figure, and then in
// reading order.
func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || seat != s.due {
		return buf
	}
	switch s.phase {
	case PhasePlace:
		buf = g.appendStreets(buf, MovePlace, NoFigure, g.startingStations(s))
	case PhaseMove:
		first, last := figuresOf(s.side())
		for f := first; f <= last; f++ {
			buf = append(buf, g.goMoves[f][s.at[f]][s.brick]...)
		}
	case PhaseRide:
		buf = g.appendStreets(buf, MoveRide, NoFigure, g.emptyStations(s))
	case PhaseSteal:
		for b := range g.beside[s.at[s.actor]].all() {
			if g.stealRefusal(s, s.actor, b) == nil {
				buf = append(buf, Move{Kind: MoveSteal, At: g.siteOf[b]})
			}
		}
		if g.canFree(s, s.actor) {
			buf = g.appendStreets(buf, MoveFree, NoFigure, g.stations)
		}
	case PhaseTake:
		for b := range g.buildings.all() {
			if g.takeRefusal(s, b) == nil {
				buf = append(buf, Move{Kind: MoveTake, At: g.siteOf[b]})
			}
		}
	case PhaseAlarm:
		for b := range g.helicopterTargets(s).all() {
			buf = append(buf, Move{Kind: MoveHelicopter, At: g.siteOf[b]})
		}
		buf = g.appendStreets(buf, MoveRaid, Officer1, g.raidTargets(s))
		buf = g.appendStreets(buf, MoveRaid, Officer2, g.raidTargets(s))
	}
	if s.phase.optional() {
		buf = append(buf, Move{Kind: MovePass})
	}
	return buf
}

// appendStreets appends one move to each of some streets.
func (c *city) appendStreets(buf []Move, kind MoveKind, f Figure, targets set[street]) []Move {
	for to := range targets.all() {
		buf = append(buf, Move{Kind: kind, Figure: f, At: c.cellOf[to]})
	}
	return buf
}

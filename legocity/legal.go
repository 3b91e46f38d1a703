package legocity

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// Each rule of legality is a method that returns the set of a move's targets.
// The list of moves walks those sets, and the check looks a move up in them.

// vacancies is the stations on which a thief may start.
func (g *Game) vacancies(s *State) uint64 { return g.stations &^ s.thieves() }

// awaitsGo reports whether the seat is to play a brick, as in three steps of four.
func (g *Game) awaitsGo(s *State, seat heist.Seat) bool {
	return s.phase == PhaseMove && seat == s.due && s.stamp == g.stamp
}

func (g *Game) moves(s *State, seat heist.Seat, buf []Move) []Move {
	if s.stamp != g.stamp || seat != s.due {
		return buf
	}
	switch s.phase {
	case PhaseMove:
		return g.appendGoes(s, seat, buf)
	case PhasePlace:
		return appendEach(buf, MovePlace, NoFigure, g.vacancies(s), &g.cell)
	case PhaseTake:
		return appendEach(buf, MoveTake, NoFigure, g.unguarded(s), &g.site)
	case PhaseRide:
		buf = appendEach(buf, MoveRide, NoFigure, g.rides(s, s.actor), &g.cell)
	case PhaseSteal:
		buf = appendEach(buf, MoveSteal, NoFigure, g.robbable(s, s.actor), &g.site)
		buf = appendEach(buf, MoveFree, NoFigure, g.releases(s, s.actor), &g.cell)
	case PhaseAlarm:
		buf = appendEach(buf, MoveHelicopter, NoFigure, g.landingPads(s), &g.site)
		buf = appendEach(buf, MoveRaid, Officer1, g.raids(s), &g.cell)
		buf = appendEach(buf, MoveRaid, Officer2, g.raids(s), &g.cell)
	default:
		return buf
	}
	return append(buf, Move{Kind: MovePass})
}

// appendGoes appends the moves by the turn's brick. It copies a short list as
// a whole block, since a copy of just its length would mispredict on that.
func (g *Game) appendGoes(s *State, seat heist.Seat, buf []Move) []Move {
	for f, last := figuresOf(seat); f <= last; f++ {
		if list, n := g.goes[s.at[f]][s.brick&Train][f], len(buf); len(list) <= block && cap(buf) >= n+block {
			moves := [block]Move(list[:block])
			*(*[block]Move)(buf[n : n+block]) = moves
			buf = buf[:n+len(list)]
		} else {
			buf = append(buf, list...)
		}
	}
	return buf
}

func appendEach(buf []Move, kind MoveKind, f Figure, targets uint64, cells *[64]grid.Cell) []Move {
	for ; targets != 0; targets &= targets - 1 {
		buf = append(buf, Move{kind, f, cells[bits.TrailingZeros64(targets)&63]})
	}
	return buf
}

func (g *Game) refusal(s *State, seat heist.Seat, m Move) *heist.Refusal {
	if s.stamp != g.stamp || seat != s.due || s.phase == PhaseOver || s.phase == PhaseNotStarted {
		return g.status(s).Admit(seat, seats)
	}
	if !g.allows(s, m) {
		return g.explain(s, m)
	}
	return nil
}

func (g *Game) allowsGo(s *State, m Move) bool {
	return s.phase == PhaseMove && m.Figure.Side() == s.due && g.destinations(s, m.Figure)&bit(g.street[m.At]) != 0
}

func (g *Game) allows(s *State, m Move) bool {
	street, building := bit(g.street[m.At]), bit(g.building[m.At])
	switch {
	case m.Kind == MoveGo:
		return g.allowsGo(s, m)
	case m.Kind == MoveRaid:
		return s.phase == PhaseAlarm && m.Figure.Side() == Police && g.raids(s)&street != 0
	case m.Figure != NoFigure:
		return false
	}
	switch m.Kind {
	case MovePlace:
		return s.phase == PhasePlace && g.vacancies(s)&street != 0
	case MoveRide:
		return s.phase == PhaseRide && g.rides(s, s.actor)&street != 0
	case MoveSteal:
		return s.phase == PhaseSteal && g.robbable(s, s.actor)&building != 0
	case MoveFree:
		return s.phase == PhaseSteal && g.releases(s, s.actor)&street != 0
	case MoveTake:
		return s.phase == PhaseTake && g.unguarded(s)&building != 0
	case MoveHelicopter:
		return s.phase == PhaseAlarm && g.landingPads(s)&building != 0
	case MovePass:
		return m.At == 0 && (s.phase == PhaseRide || s.phase == PhaseSteal || s.phase == PhaseAlarm)
	}
	return false
}

package quake

import (
	"math"

	"example.com/heist/heist"
)

const thiefPenalty = 3

// Score is the seat's score if the game ended now: its ducats and the treasure
// of its escaped thieves, less its debts and 3 for each thief inside or dead.
func (g *Game) Score(s State, seat heist.Seat) int {
	if s.stamp != g.stamp || seat < 0 || seat >= g.players {
		return 0
	}
	return g.score(&s, seat)
}

func (g *Game) score(s *State, seat heist.Seat) int {
	score, missing := int(s.ducats[seat])-g.debt(s, seat), s.inside
	if !g.config.NoDeathPenalty {
		missing |= s.dead
	}
	for rest := s.escaped & gangOf(seat); rest != 0; rest = rest.others() {
		for l := s.loads[rest.first()]; l != 0; l -= one(l.first()) {
			score += g.config.Treasures[l.first()].Value
		}
	}
	return score - thiefPenalty*(missing&gangOf(seat)).count()
}

func (g *Game) debt(s *State, seat heist.Seat) (debt int) {
	for _, held := range &s.gear[seat] {
		if held.holder != NoFigure {
			debt += g.config.Equipment[held.piece()].Debt
		}
	}
	return debt
}

// The values of Status.Ending.
const (
	EndingEarthquake = "earthquake"     // the scale has reached its last level
	EndingEmpty      = "district empty" // no thief is left inside
)

// result is the status of a state in which nobody is due.
func (g *Game) result(s *State) heist.Status {
	if s.stamp != g.stamp {
		return heist.Status{Ending: heist.NotStarted}
	}
	status, best := heist.Status{Ending: EndingEmpty}, math.MinInt
	if s.scale >= levelEnd {
		status.Ending = EndingEarthquake
	}
	for seat := range g.players {
		// A point outweighs any number of escaped thieves, which only break ties.
		rank := g.score(s, seat)*(gangSize+1) + (s.escaped & gangOf(seat)).count()
		if rank > best {
			best, status.Winners = rank, 0
		}
		if rank == best {
			status.Winners = status.Winners.With(seat)
		}
	}
	return status
}

func (r *referee) finish(s *State) {
	s.clearTurn()
	if s.phase = PhaseOver; r.log == nil {
		return
	}
	for seat := range r.players {
		r.tell(Event{Kind: EventScore, Seat: seat, Amount: r.score(s, seat)})
	}
	status := r.result(s)
	for seat := range status.Winners.All() {
		r.tell(Event{Kind: EventGameOver, Seat: seat, Name: status.Ending, Count: status.Winners.Len()})
	}
}

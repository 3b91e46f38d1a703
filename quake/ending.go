package quake

import (
	"cmp"

	"example.com/heist/heist"
)

// The values of Status.Ending.
const (
	EndingEarthquake = "earthquake"     // the scale has reached its last level
	EndingEmpty      = "district empty" // no thief is left inside
)

const thiefPenalty = 3

// tally is the parts of a gang's score. Those that count against it are negative.
type tally struct{ ducats, treasure, inside, dead, debt int }

func (t tally) total() int { return t.ducats + t.treasure + t.inside + t.dead + t.debt }

// tally is the sum of SCORE-1.
func (g *Game) tally(s *State, seat heist.Seat) tally {
	t := tally{ducats: int(s.ducats[seat]), debt: -g.debt(s, seat)}
	for f := range (s.escaped & gangOf(seat)).all() {
		for kind := range g.treasures.each(s.loads[f]) {
			t.treasure += g.config.Treasures[kind].Value
		}
	}
	t.inside = -thiefPenalty * (s.inside & gangOf(seat)).count()
	if !g.config.NoDeathPenalty {
		t.dead = -thiefPenalty * (s.dead & gangOf(seat)).count()
	}
	return t
}

func (g *Game) score(s *State, seat heist.Seat) int { return g.tally(s, seat).total() }

func (s *State) escapees(seat heist.Seat) int { return (s.escaped & gangOf(seat)).count() }

// winners is the ranking of SCORE-1: by score, then by escaped thieves.
func (g *Game) winners(s *State) heist.Seats {
	var winners heist.Seats
	var best heist.Seat
	for seat := range g.players {
		lead := cmp.Or(g.score(s, seat)-g.score(s, best), s.escapees(seat)-s.escapees(best))
		if lead > 0 {
			best, winners = seat, 0
		}
		if lead >= 0 {
			winners = winners.With(seat)
		}
	}
	return winners
}

// result is the status of a state in which nobody is due.
func (g *Game) result(s *State) heist.Status {
	switch {
	case s.stamp != g.stamp:
		return heist.Status{Ending: heist.NotStarted}
	case s.scale >= levelEnd:
		return heist.Status{Ending: EndingEarthquake, Winners: g.winners(s)}
	}
	return heist.Status{Ending: EndingEmpty, Winners: g.winners(s)}
}

func (e *env) finish(s *State) {
	s.clearTurn()
	s.phase = PhaseOver
	for seat := range e.players {
		e.tell(Event{Kind: EventScore, Seat: seat, Amount: e.score(s, seat)})
	}
	status := e.result(s)
	for seat := range status.Winners.All() {
		e.tell(Event{Kind: EventGameOver, Seat: seat, Name: status.Ending, Count: status.Winners.Len()})
	}
}

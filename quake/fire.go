package quake

import "example.com/heist/heist"

// A fire die up to these kills a thief, or else stuns it.
const fireKills, fireStuns = 1, 3

// rollFires is FIRE-2, and follows any seismic event. By FIRE-3 all of the
// gang's thieves in burning rooms roll before any treasure is placed.
func (e *env) rollFires(s *State) {
	for f := range s.gangInside().all() {
		if !s.at[f].in(e.fires(s)) {
			continue
		}
		result := e.rollFor(s, f, EventBurn, e.fireDraws[f]) + e.fireHelp(s, f)
		switch {
		case result <= fireKills:
			e.kill(s, f)
		case result <= fireStuns:
			e.stun(s, f)
			s.spent |= f.only()
		}
	}
	e.askDrop(s)
}

func (g *Game) fireHelp(s *State, f Figure) int {
	perks := g.perksOf(s, f)
	return perks.fireBonus() + perks.hazardBonus()
}

// spilled returns the types of treasure that the gang's dead still hold.
func (s *State) spilled() uint32 { return s.carriedBy(s.dead & gangOf(s.turn)) }

// askDrop waits while a burnt thief's treasure has a room to go to, and then
// goes on with the turn.
func (e *env) askDrop(s *State) {
	if s.spilled() != 0 && s.inside != 0 && !e.emptyRooms(s).Empty() {
		s.phase = PhaseDrop
		return
	}
	for f := range (s.dead & gangOf(s.turn)).all() {
		e.loseLoad(s, f)
	}
	e.openTurn(s)
}

func (g *Game) dropRefusal(s *State, kind uint8, at Space) *heist.Refusal {
	if !g.treasures.has(kind, s.spilled()) {
		return refusedNotSpilled
	}
	return g.placeRefusal(s, at)
}

// spilledBy returns the first dead thief that holds a type of treasure.
func (g *Game) spilledBy(s *State, kind uint8) Figure {
	for f := range s.dead.all() {
		if g.treasures.has(kind, s.loads[f]) {
			return f
		}
	}
	return NoFigure
}

func (e *env) dropSpilled(s *State, kind uint8, room Space) {
	e.drop(s, e.spilledBy(s, kind), kind, room)
	e.askDrop(s)
}

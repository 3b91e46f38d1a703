package legocity

import "example.com/heist/heist"

// variantRefusal refuses the move of a variant that is not in play.
func (g *Game) variantRefusal(kind MoveKind) *heist.Refusal {
	switch {
	case kind == MoveFree && !g.config.JailBreak:
		return refusedNoJailBreak
	case kind == MoveRaid && !g.config.HelicopterRaid:
		return refusedNoRaid
	case kind == MoveRide && !g.config.RideTheTrain:
		return refusedNoRide
	}
	return nil
}

// freeRefusal is JAIL-1: a thief at the jail door may free one prisoner to any station.
func (g *Game) freeRefusal(s *State, thief Figure, to street) *heist.Refusal {
	switch {
	case !g.jailDoor.has(s.at[thief]):
		return refusedNotAtJail
	case s.freed:
		return refusedFreedOne
	case s.firstThiefAt(noStreet) == NoFigure:
		return refusedJailEmpty
	case !g.stations.has(to):
		return refusedRelease
	}
	return nil
}

// canFree tries one station, since all are alike to a freed thief.
func (g *Game) canFree(s *State, thief Figure) bool {
	return g.freeRefusal(s, thief, g.stations.first()) == nil
}

// free lets a prisoner out. It has not landed, so nothing follows for it
// (JAIL-2). The thief at the door may still steal (JAIL-1).
func (s *State) free(e *env, station street) {
	thief := s.firstThiefAt(noStreet)
	s.at[thief] = station
	e.tell(Event{Kind: EventFree, Seat: s.due, Figure: thief, At: e.cellOf[station]})
	if e.rules.stealsAfterFreeing && e.canSteal(s, s.actor) {
		s.freed = true
		return
	}
	s.nextTurn(e)
}

// raidTargets is RAID-1: the streets next to the building under the helicopter,
// whoever stands on them (RAID-2).
func (g *Game) raidTargets(s *State) set[street] {
	if !g.config.HelicopterRaid {
		return 0
	}
	return g.doors[s.helicopter]
}

func (g *Game) raidRefusal(s *State, to street) *heist.Refusal {
	if s.helicopter == noBuilding {
		return refusedGrounded
	}
	return unless(g.raidTargets(s).has(to), refusedRaidFar)
}

func (s *State) raid(e *env, officer Figure, to street) {
	e.tell(Event{Kind: EventRaid, Seat: s.due, Figure: officer, From: e.cellOf[s.at[officer]], At: e.cellOf[to]})
	s.land(e, officer, to)
}

// emptyStations is where a ride may end (TRAIN-1).
func (g *Game) emptyStations(s *State) set[street] { return g.stations &^ (s.thieves() | s.officers()) }

// canRide is TRAIN-1: a figure that has landed on a station may ride on.
func (g *Game) canRide(s *State, f Figure) bool {
	return g.config.RideTheTrain && g.stations.has(s.at[f]) && g.emptyStations(s) != 0
}

// ride is no landing, so a figure rides once a turn.
func (s *State) ride(e *env, station street) {
	f := s.actor
	e.tell(Event{Kind: EventRide, Seat: s.due, Figure: f, From: e.cellOf[s.at[f]], At: e.cellOf[station]})
	s.at[f] = station
	s.endMove(e, f)
}

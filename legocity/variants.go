package legocity

import "example.com/heist/heist"

// releases is the stations that a thief may free another to, under JailBreak.
func (g *Game) releases(s *State, thief Figure) uint64 {
	if g.jailDoor&bit(s.at[thief]) == 0 || s.thiefAt(nowhere) == NoFigure {
		return 0
	}
	return g.stations
}

func (s *State) free(e *env, station uint8) {
	thief := s.thiefAt(nowhere)
	s.at[thief] = station
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventFree, Seat: Thieves, Figure: thief, At: e.cell[station]})
	}
	s.nextTurn(e)
}

// raids is the streets that an officer may drop on, under HelicopterRaid.
func (g *Game) raids(s *State) uint64 {
	if !g.config.HelicopterRaid {
		return 0
	}
	return g.doors[s.helicopter()]
}

func (s *State) raid(e *env, officer Figure, to uint8) {
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventRaid, Seat: Police, Figure: officer, From: e.cell[s.at[officer]], At: e.cell[to]})
	}
	s.land(e, officer, to)
}

// rides is the stations that a figure may go on to, under RideTheTrain.
func (g *Game) rides(s *State, f Figure) uint64 {
	if g.stations&bit(s.at[f]) == 0 {
		return 0
	}
	return g.stations &^ (s.thieves() | s.officers())
}

func (s *State) ride(e *env, station uint8) {
	f := s.actor
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventRide, Seat: s.due, Figure: f, From: e.cell[s.at[f]], At: e.cell[station]})
	}
	s.at[f] = station
	s.settle(e, f)
}

package legocity

import "example.com/heist/heist"

// Start returns a game in which the thieves must choose their stations. It
// draws nothing. The bricks are face down (SET-1), the officers on their marks
// (SET-2), and the helicopter off the board (SET-3).
func (g *Game) Start(c heist.Chance, _ *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s := State{stamp: g.stamp, faceDown: AllBricks, helicopter: noBuilding}
	for thief := Thief1; thief <= Thief4; thief++ {
		s.at[thief] = noStreet
	}
	s.at[Officer1] = g.starts[0]
	s.at[Officer2] = g.starts[1]
	if g.config.MoneyOnBuildings {
		s.money = g.buildings
	}
	s.ask(g, PhasePlace, NoFigure)
	return s, nil
}

// startingStations is SET-2: each thief starts on a station of its own.
func (g *Game) startingStations(s *State) set[street] { return g.stations &^ s.thieves() }

// place is SET-4: the thieves choose four stations before the first brick.
func (s *State) place(e *env, station street) {
	thief := s.firstThiefAt(noStreet)
	s.at[thief] = station
	e.tell(Event{Kind: EventPlace, Seat: s.due, Figure: thief, At: e.cellOf[station]})
	if thief == Thief4 {
		s.nextTurn(e)
		return
	}
	s.ask(e.Game, PhasePlace, NoFigure)
}

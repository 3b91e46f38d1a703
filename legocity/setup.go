package legocity

import "example.com/heist/heist"

// Start returns a game with the officers on their marks, in which the thieves
// must now choose their stations. It draws nothing.
func (g *Game) Start(c heist.Chance, _ *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s := State{stamp: g.stamp, phase: PhasePlace, due: Thieves, faceDown: AllBricks}
	s.at = [...]uint8{0, nowhere, nowhere, nowhere, nowhere, g.starts[0], g.starts[1]}
	if g.config.MoneyOnBuildings {
		s.money = 1<<Stacks - 1
	}
	return s, nil
}

func (s *State) place(e *env, station uint8) {
	thief := s.thiefAt(nowhere)
	s.at[thief] = station
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventPlace, Seat: Thieves, Figure: thief, At: e.cell[station]})
	}
	if thief == Thief4 {
		s.nextTurn(e)
	}
}

package robnrun

import "slices"

// moveCar drives towards the airport. Each cube on the way goes on its scale
// (RUN-2).
func (s *State) moveCar(e *env, squares int) {
	for range min(squares, int(e.airport-s.car)) {
		s.car++
		square := int(s.car)
		e.tell(Event{Kind: EventCar, Seat: s.boss, Square: square})
		if cube := e.cubeOn(s, square); cube != NoColour {
			s.route[e.markAt(square)] = NoColour
			s.cubes[cube]++
			e.tell(Event{Kind: EventCube, Seat: s.boss, Square: square, Colour: cube})
		}
	}
}

// markAt returns a route square's index in marks, or -1.
func (g *Game) markAt(square int) int { return slices.Index(marks[:], square-g.config.PoliceLead) }

// markSquare returns the route square of an index in marks.
func (g *Game) markSquare(mark int) int { return g.config.PoliceLead + marks[mark] }

// cubeOn returns the cube on a route square, or NoColour.
func (g *Game) cubeOn(s *State, square int) Colour {
	if mark := g.markAt(square); mark >= 0 {
		return s.route[mark]
	}
	return NoColour
}

// offerSpending asks the boss while there is something to buy (RUN-3), unless
// the gang has won (RUN-4).
func (s *State) offerSpending(e *env) {
	anyCube := s.cubes != [len(s.cubes)]uint8{} || s.route != [len(s.route)]Colour{}
	switch {
	case s.car == e.airport:
		s.endGame(e, EventEscaped)
	case e.driveRefusal(s) == nil, anyCube && e.dealerRefusal(s) == nil:
		s.await(e.Game, PhaseGetaway)
	default:
		s.movePolice(e)
	}
}

// spendGold is RUN-3.
func (s *State) spendGold(e *env, m *Move) {
	switch m.Kind {
	case MoveDone:
		s.movePolice(e)
		return
	case MoveDrive:
		s.gold -= int16(e.config.DrivePrice)
		e.tell(Event{Kind: EventDrive, Seat: s.boss, Gold: e.config.DrivePrice})
		s.moveCar(e, 1)
	case MoveClearScale:
		s.payDealer(e, m.Colour, 0)
		s.cubes[m.Colour]--
	case MoveClearRoute:
		square := int(m.Number)
		s.payDealer(e, e.cubeOn(s, square), square)
		s.route[e.markAt(square)] = NoColour
	}
	s.offerSpending(e)
}

// payDealer uses up a dealer, for a cube on a route square, or on its scale if
// the square is 0.
func (s *State) payDealer(e *env, cube Colour, square int) {
	s.dealersUsed[e.freeDealer(s)] = true
	s.gold -= int16(e.config.DealerPrice)
	e.tell(Event{Kind: EventDealer, Seat: s.boss, Gold: e.config.DealerPrice, Colour: cube, Square: square})
}

// freeDealer returns the first unused dealer in the robbery's quarter, or -1.
func (g *Game) freeDealer(s *State) int {
	for dealer, quarter := range g.config.Dealers {
		if quarter == g.building(int(s.building)).Quarter && !s.dealersUsed[dealer] {
			return dealer
		}
	}
	return -1
}

// pursuit returns how far the police move after the robbery (RUN-1).
func (g *Game) pursuit(s *State) int {
	if s.succeeded {
		return *g.config.PoliceOnSuccess
	}
	return g.config.PoliceOnFailure + g.scale(s, Blue)
}

// movePolice comes after any spending (RUN-6). Then the game ends (RUN-4), or
// the next player is the boss (SET-9).
func (s *State) movePolice(e *env) {
	squares := min(e.pursuit(s), int(s.car-s.police))
	s.police += uint8(squares)
	if squares > 0 {
		e.tell(Event{Kind: EventPolice, Seat: s.boss, Count: squares, Square: int(s.police)})
	}
	switch {
	case s.police == s.car:
		s.endGame(e, EventCaught)
	case s.cityIsEmpty():
		s.endGame(e, EventNoSafes)
	default:
		s.robbery = robbery{}
		s.appointBoss(e, e.left(s.boss))
	}
}

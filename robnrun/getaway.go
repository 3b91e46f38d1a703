package robnrun

import (
	"slices"

	"example.com/heist/heist"
)

// endRobbery pays out or restocks, and gathers the tools (RUN-1, RUN-5).
func (g *Game) endRobbery(s *State, succeeded bool, c heist.Chance, log *eventLog) {
	safes := s.safeNumbers()
	count, loot := len(safes), s.faceUp.Count(Bag)**g.config.BagGold
	for _, number := range safes {
		loot += g.safe(int(number)).Gold
		s.usedSafes = s.usedSafes.With(int(number))
	}
	loot = min(loot, allGold-int(s.gold))
	if log != nil {
		log.Add(heist.Public, either(succeeded,
			Event{Kind: EventSuccess, Seat: s.boss, Count: count, Gold: loot},
			Event{Kind: EventFailure, Seat: s.boss, Count: s.wrong()}))
		for _, number := range safes {
			log.Reveal(heist.Public, g.safeEvent(EventSafe, s.boss, int(number)))
		}
	}
	s.job = job{building: s.building, succeeded: succeeded}
	if succeeded {
		s.gold += uint8(loot)
		g.drive(s, count, log)
	} else if s.safeStack > 0 {
		s.safeStack--
		s.stock(int(s.building), 1)
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventRestock, Seat: s.boss, Building: int(s.building), Name: g.config.Buildings[s.building-1].Name})
		}
	}
	g.offerSpending(s, c, log)
}

// drive moves the car, which gathers the cubes on its way (RUN-2).
func (g *Game) drive(s *State, squares int, log *eventLog) {
	for ; squares > 0 && s.car < g.airport; squares-- {
		s.car++
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventCar, Seat: s.boss, Square: int(s.car)})
		}
		if i := g.markAt(int(s.car)); i >= 0 && s.route[i] != NoColour {
			if log != nil {
				log.Add(heist.Public, Event{Kind: EventCube, Seat: s.boss, Square: int(s.car), Colour: s.route[i]})
			}
			s.cubes[s.route[i]-1]++
			s.route[i] = NoColour
		}
	}
}

// markAt returns a route square's index in marks, or -1.
func (g *Game) markAt(square int) int { return slices.Index(marks[:], square-g.config.PoliceLead) }

func (g *Game) markSquare(i int) int { return g.config.PoliceLead + marks[i] }

// offerSpending asks the boss while there is something to buy (RUN-3).
func (g *Game) offerSpending(s *State, c heist.Chance, log *eventLog) {
	anyCube := s.cubes != [colours]uint8{} || s.route != [len(marks)]Colour{}
	switch {
	case s.car == g.airport:
		s.finish(EventEscaped, log)
	case g.judgeDrive(s) == nil || anyCube && g.judgeDealer(s) == nil:
		s.await(PhaseGetaway, s.boss.Only())
	default:
		g.chase(s, c, log)
	}
}

func (g *Game) spend(s *State, m *Move, c heist.Chance, log *eventLog) {
	switch m.Kind {
	case MoveDone:
		g.chase(s, c, log)
		return
	case MoveDrive:
		s.gold -= uint8(g.config.DrivePrice)
		if log != nil {
			log.Add(heist.Public, Event{Kind: EventDrive, Seat: s.boss, Gold: g.config.DrivePrice})
		}
		g.drive(s, 1, log)
	case MoveClearScale:
		s.cubes[m.Colour-1]--
		g.payDealer(s, m.Colour, 0, log)
	default:
		cube := &s.route[g.markAt(int(m.Number))]
		g.payDealer(s, *cube, int(m.Number), log)
		*cube = NoColour
	}
	g.offerSpending(s, c, log)
}

func (g *Game) payDealer(s *State, cube Colour, square int, log *eventLog) {
	near := s.dealers & g.dealers[s.building]
	s.dealers &^= near & -near
	s.gold -= uint8(g.config.DealerPrice)
	if log != nil {
		log.Add(heist.Public, Event{Kind: EventDealer, Seat: s.boss, Gold: g.config.DealerPrice, Colour: cube, Square: square})
	}
}

// pursuit returns how far the police move after the robbery that has just ended.
func (g *Game) pursuit(s *State) int {
	if s.succeeded {
		return *g.config.PoliceOnSuccess
	}
	return g.config.PoliceOnFailure + g.scale(s, Blue)
}

// chase moves the police, and then ends the game or changes the boss (RUN-4).
func (g *Game) chase(s *State, c heist.Chance, log *eventLog) {
	squares := min(g.pursuit(s), int(s.car-s.police))
	s.police += uint8(squares)
	if log != nil && squares > 0 {
		log.Add(heist.Public, Event{Kind: EventPolice, Seat: s.boss, Count: squares, Square: int(s.police)})
	}
	s.building, s.succeeded = 0, false
	switch {
	case s.police == s.car:
		s.finish(EventCaught, log)
	case s.stocked == 0:
		s.finish(EventNoSafes, log)
	default:
		g.appoint(s, g.left(s.boss), c, log)
	}
}

func (s *State) finish(ending EventKind, log *eventLog) {
	s.building, s.succeeded = 0, false
	s.await(PhaseOver, 0)
	if log != nil {
		log.Add(heist.Public, Event{Kind: ending, Seat: s.boss})
	}
}

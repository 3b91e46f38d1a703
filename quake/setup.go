package quake

import "example.com/heist/heist"

const startingCards = 5

// setUp is BASE-1, BASE-2 and LOOT-1, as far as they leave no choice.
func (e *env) setUp(s *State) {
	s.stamp, s.phase = e.stamp, PhaseDraft
	if e.config.NoInn {
		s.phase = PhaseDeploy
	}
	bag := e.treasures.all
	for i, room := range e.roomList {
		kind := e.treasures.draw(e.chance, &bag, e.chestDraws[i], heist.Public)
		s.chests[i] = some(kind)
		e.tell(Event{Kind: EventChest, Seat: heist.Spectator, At: room, Name: e.treasures.names[kind]})
	}
	for i, post := range e.posts {
		s.put(Militiaman(i), post)
	}
	e.dealMissions(s)
	s.arcana.Stock = e.arcana.all
	for seat := range e.players {
		s.earn(seat, e.config.StartingDucats)
		for range startingCards {
			e.drawCard(s, seat)
		}
	}
	s.due = e.seatAsked(s)
}

// waiting returns a gang's thieves that have yet to be deployed.
func (s *State) waiting(seat heist.Seat) crowd {
	return gangOf(seat) &^ (s.inside | s.escaped | s.dead)
}

// deployer is BASE-4: the last of the seats with the most thieves left to deploy.
func (g *Game) deployer(s *State) heist.Seat {
	var due heist.Seat
	for seat := range g.players {
		if s.waiting(seat).count() >= s.waiting(due).count() {
			due = seat
		}
	}
	return due
}

func (g *Game) deployRefusal(s *State, f Figure, at Space) *heist.Refusal {
	if !s.waiting(s.due).has(f) {
		return refusedNotWaiting
	}
	return g.placeRefusal(s, at)
}

// deploy starts a thief on an exit. The first turn follows the last of them.
func (e *env) deploy(s *State, f Figure, at Space) {
	s.put(f, at)
	s.inside |= f.only()
	e.tellOf(s, f, EventDeploy)
	if s.inside == e.thieves {
		e.rollScale(s)
	}
}

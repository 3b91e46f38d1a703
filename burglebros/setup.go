package burglebros

import "example.com/heist/heist"

// setAsidePerSeat is the patrol cards that are set aside for each empty seat (SET-2).
const setAsidePerSeat = 3

// setBlank works out once all of the setup that takes no draw.
func (g *Game) setBlank(open ways, gap cell) {
	first := heist.Seat(g.config.FirstPlayer - 1)
	s := State{
		stamp: g.info.Stamp(), open: open, gap: gap, entrance: nowhere, crow: nowhere,
		unseen: g.listTiles(), stock: g.config.stock(), turn: turn{seat: first},
	}
	s.pose(PhaseEntrance, first, nowhere)
	s.hidden = s.rooms(g)
	for i := range s.burglars {
		s.burglars[i].at = nowhere
	}
	for f := range s.guards {
		s.guards[f] = guard{at: nowhere, goal: nowhere, top: nowhere, die: g.job.dice[f]}
	}
	for f := range g.floors {
		s.patrol |= s.patrolCards(g, f)
		for slot, tile := range slotTiles {
			if slot != slotWalkway || g.config.WalkwayPerFloor {
				s.owed[f].add(slot)
				g.ownTiles |= g.copiesOf[tile]
			}
		}
	}
	g.safes = uint8(g.copiesOf[TileSafe].len())
	g.setAside = setAsidePerSeat * (maxPlayers - g.config.Players)
	g.blank = s
}

func (g *Game) start(e *env) (State, error) {
	if e.chance == nil {
		return State{}, heist.ErrNoChance
	}
	s, logged := g.blank, e.log.Len()
	s.dealCharacters(e)
	if g.config.RandomWalls {
		s.drawWalls(e)
	}
	s.postGuard(e, 0)
	if err := e.chance.Err(); err != nil {
		e.log.Truncate(logged)
		return State{}, err
	}
	return s, nil
}

// drawableCharacters returns those that a seat with no named character can get.
func (g *Game) drawableCharacters() cast {
	free := basicSides | advancedSides
	switch g.config.Sides {
	case SidesBasic:
		free = basicSides
	case SidesAdvanced:
		free = advancedSides
	}
	if g.players == 1 {
		free &^= teamCharacters
	}
	for _, who := range g.config.Characters {
		free &^= who.bothSides()
	}
	return free
}

// dealCharacters is SET-1.
func (s *State) dealCharacters(e *env) {
	free := e.drawableCharacters()
	for i, who := range e.config.Characters {
		s.burglars[i].character = who
	}
	for seat := range e.players {
		b := s.burglar(seat)
		if b.is(AnyCharacter) {
			b.character = Character(e.pickBit(e.drawNames.character[seat], uint64(free)))
			free &^= b.character.bothSides()
		}
		b.stealth = uint8(e.config.Stealth)
		s.cast |= b.character.only()
		e.say(Event{Kind: EventCharacter, Seat: seat, Character: b.character})
		s.equipRigger(e, seat)
	}
}

// breakIn is SET-4, from the choice of the entrance.
func (s *State) breakIn(e *env, entrance cell) {
	s.entrance = entrance
	s.reveal(e, entrance)
	s.aim(e, 0)
	s.startTurn(e, s.turn.seat)
}

// comeIn puts the active burglar on the entrance (SET-5).
func (s *State) comeIn(e *env) {
	s.place(e, s.turn.seat, s.entrance)
	s.turn.entering = e.rules.entranceWaitsForAnAction
}

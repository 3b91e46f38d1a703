package burglebros

import (
	"math/bits"

	"example.com/heist/heist"
)

// teamCards are left out of a solo game (SET-3).
const teamCards Cards = 1<<CardGoldBar | 1<<CardBuddySystem | 1<<CardDeadDrop | 1<<CardFreightElevator | 1<<CardJumpTheGun

// setBlank works out once all of the setup that takes no draw.
func (g *Game) setBlank(open ways, gap cell) {
	s := State{
		stamp: g.info.Stamp(), open: open, gap: gap, entrance: nowhere, crow: nowhere,
		stock: AllTools | AllLoot | AllEvents, phase: PhaseEntrance, ask: question{room: nowhere},
	}
	s.hidden = s.rooms(g)
	s.patrol = s.hidden
	if g.players == 1 {
		s.stock &^= teamCards
	}
	for id, t := range box {
		if !t.black || g.config.Job != JobOffice {
			s.unseen |= 1 << id
		}
	}
	g.safes = uint8(bits.OnesCount64(s.unseen & copiesOf[TileSafe]))
	for f := range s.guards {
		s.guards[f] = guard{at: nowhere, goal: nowhere, top: nowhere, die: jobs[g.config.Job].dice[f]}
	}
	for f := range g.floors {
		s.owed[f] = 1<<slotSafe | 1<<slotStairs
		if g.config.WalkwayPerFloor {
			s.owed[f] |= 1 << slotWalkway
		}
	}
	for i := range s.burglars {
		s.burglars[i].at = nowhere
	}
	g.blank = s
}

// Start draws the characters, any random walls, and the first guard's room.
// The first seat then picks the entrance.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (s State, err error) {
	if c == nil {
		return s, heist.ErrNoChance
	}
	e, logged := &env{g, c, log}, log.Len()
	s = g.blank
	s.dealCharacters(e)
	if g.config.RandomWalls {
		s.drawWalls(e)
		s.rebuilt = s.open != g.blank.open
	}
	s.post(e, 0)
	if err = c.Err(); err != nil {
		log.Truncate(logged)
		s = State{}
	}
	return s, err
}

func (s *State) dealCharacters(e *env) {
	free := [...]cast{SidesBasic: basicSides, SidesAdvanced: advancedSides, SidesBoth: basicSides | advancedSides}[e.config.Sides]
	if e.players == 1 {
		free &^= Rook.bothSides()
	}
	for i, who := range e.config.Characters {
		s.burglars[i].character = who
		free &^= who.bothSides()
	}
	for seat := range e.players {
		b := s.burglar(seat)
		if b.is(AnyCharacter) {
			b.character = Character(e.pick(e.asks.character[seat], uint64(free)))
			free &^= b.character.bothSides()
		}
		b.stealth = uint8(e.config.Stealth)
		s.cast |= 1 << b.character
		e.say(Event{Kind: EventCharacter, Seat: seat, Character: b.character})
		if b.is(Rigger) {
			s.stock &^= CardDynamite.Only()
			b.gain(CardDynamite.Only())
			e.tellCard(EventDraw, seat, CardDynamite, nowhere)
		}
	}
}

// breakIn follows SET-4 from the choice of the entrance.
func (s *State) breakIn(e *env, entrance cell) {
	s.entrance = entrance
	s.reveal(e, entrance)
	s.aim(e, 0)
	s.startTurn(e, 0, 0)
}

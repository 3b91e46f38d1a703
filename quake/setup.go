package quake

import (
	"math/bits"

	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	startingCards = 5
	picks         = 2
)

var (
	refusedTaken      = heist.Refuse(heist.ErrUsedUp, "INN-1", "That piece has been drafted already.")
	refusedNotOwn     = heist.Refuse(heist.ErrBadTarget, "INN-2", "Equipment goes to a thief of your own gang.")
	refusedNotWaiting = heist.Refuse(heist.ErrBadTarget, "BASE-2", "Deploy a thief of your own that is not yet on the board.")
)

// Start fills the chests, turns up the missions and deals the hands. The
// players then draft equipment and deploy their thieves, by moves.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	r, mark := referee{g, c, log}, log.Len()
	s := State{stamp: g.stamp, phase: PhaseDraft}
	if g.config.NoInn {
		s.phase = PhaseDeploy
	}
	bag := g.treasures.all
	for i, room := range g.roomList {
		kind := g.treasures.draw(c, &bag, g.chestDraws[i], heist.Public)
		s.chests.set(uint8(i), uint8(kind+1))
		if log != nil {
			r.tell(Event{Kind: EventChest, Seat: heist.Spectator, At: room, Name: g.treasures.names[kind]})
		}
	}
	for i, post := range g.posts {
		s.put(Militiaman(i), post)
	}
	r.dealMissions(&s)
	s.due, s.arcana.Stock = g.mover(&s), g.arcana.all
	for seat := range g.players {
		s.earn(seat, g.config.StartingDucats)
		for range startingCards {
			r.drawCard(&s, seat)
		}
	}
	if err := c.Err(); err != nil {
		log.Truncate(mark)
		return State{}, err
	}
	return s, nil
}

// drafter returns who makes a pick of the snake draft, counted from 0. The last
// seat starts, as it does in deploying.
func (g *Game) drafter(pick int) heist.Seat {
	return max(g.players-1-heist.Seat(pick), heist.Seat(pick)-g.players)
}

// drafted has bit n set if piece n has been taken.
func (s *State) drafted() (taken uint32) {
	for seat := range s.gear {
		for _, held := range &s.gear[seat] {
			if held.holder != NoFigure {
				taken |= 1 << held.piece()
			}
		}
	}
	return taken
}

func (g *Game) onOffer(s *State) uint32 {
	return deck.Full[uint32](len(g.equipment.names)) &^ s.drafted()
}

func (g *Game) draftMoves(s *State, buf []Move) []Move {
	const nextThief packed = 1 << 8
	first := gangOf(s.due).first()
	for rest := g.onOffer(s); rest != 0; rest &= rest - 1 {
		p := Move{Kind: MoveEquip, Figure: first, Item: uint8(bits.TrailingZeros32(rest))}.packed()
		buf = add(add(add(add(buf, p), p+nextThief), p+2*nextThief), p+3*nextThief)
	}
	return append(buf, Move{Kind: MovePass})
}

func (s *State) canEquip(m Move) *heist.Refusal {
	switch {
	case !gangOf(s.due).has(m.Figure):
		return refusedNotOwn
	case s.drafted()>>m.Item&1 != 0:
		return refusedTaken
	}
	return nil
}

func (r *referee) equip(s *State, m Move) {
	slot := &s.gear[s.due][0]
	if slot.holder != NoFigure {
		slot = &s.gear[s.due][1]
	}
	*slot = gearOf(m.Figure, m.Item, false)
	piece := &r.config.Equipment[m.Item]
	r.tell(Event{Kind: EventEquip, Seat: s.due, Figure: m.Figure, Name: piece.Name, Amount: piece.Debt})
	r.nextPick(s)
}

func (r *referee) nextPick(s *State) {
	if s.step++; s.step == picks*uint8(r.players) {
		s.phase, s.step = PhaseDeploy, 0
	}
}

// waiting returns a gang's thieves that have yet to be deployed.
func (s *State) waiting(seat heist.Seat) crowd {
	return gangOf(seat) &^ (s.inside | s.escaped | s.dead)
}

// deployer is the last of the seats with the most thieves left to deploy. The
// better exits go to the late seats, to make up for their later turns.
func (g *Game) deployer(s *State) (due heist.Seat) {
	most := 0
	for seat := range g.players {
		if n := s.waiting(seat).count(); n >= most {
			due, most = seat, n
		}
	}
	return due
}

func (r *referee) deploy(s *State, m Move) {
	s.put(m.Figure, m.At)
	s.inside |= m.Figure.only()
	r.tellOf(s, m.Figure, EventDeploy, 0)
	if s.inside == r.thieves {
		r.rollScale(s)
	}
}

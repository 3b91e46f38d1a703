package quake

import "example.com/heist/heist"

var refusedNotSpilled = heist.Refuse(heist.ErrNotHeld, "FIRE-2", "The dead thief carried no such treasure.")

// rollFires follows the seismic event: the gang's thieves in burning rooms roll.
func (r *referee) rollFires(s *State) {
	burning := s.hazards.And(r.rooms).And(s.occupied)
	for rest := s.inside & gangOf(s.turn); rest != 0 && !burning.Empty(); rest = rest.others() {
		f := rest.first()
		if !s.at[f].in(burning) {
			continue
		}
		die := r.roll(r.fireDraws[f])
		r.tellOf(s, f, EventBurn, die)
		switch die + r.perksOf(s, f).of(EffectFireBonus) {
		case 1:
			r.kill(s, f)
		case 2, 3:
			r.stun(s, f)
			s.spent |= f.only()
		}
	}
	r.askDrop(s)
}

// spilled has a count other than 0 for each type that the gang's dead still hold.
func (s *State) spilled() (types load) {
	for rest := s.dead & gangOf(s.turn); rest != 0; rest = rest.others() {
		types |= s.loads[rest.first()]
	}
	return types
}

func (g *Game) emptyRooms(s *State) (empty area) {
	for i, room := range g.roomList {
		if s.chests.in(uint8(i)) == 0 {
			empty = empty.Or(room.only())
		}
	}
	return empty.AndNot(s.occupied)
}

// askDrop waits while a burnt thief's treasure has a room to go to, and then
// goes on with the turn.
func (r *referee) askDrop(s *State) {
	if s.spilled() != 0 {
		if s.inside != 0 && !r.emptyRooms(s).Empty() {
			s.phase = PhaseDrop
			return
		}
		for rest := s.dead; rest != 0; rest = rest.others() {
			r.loseLoad(s, rest.first())
		}
	}
	r.openTurn(s)
}

func (g *Game) dropMoves(s *State, buf []Move) []Move {
	for types := s.spilled(); types != 0; types = types.without(types.first()) {
		buf = appendAt(buf, Move{Kind: MoveDrop, Item: uint8(types.first())}.packed(), g.spots(s))
	}
	return buf
}

func (r *referee) drop(s *State, kind int, room Space) {
	rest := s.dead
	for s.loads[rest.first()].of(kind) == 0 {
		rest = rest.others()
	}
	s.loads[rest.first()] -= one(kind)
	s.chests.set(r.roomIndex[room], uint8(kind+1))
	r.tell(Event{Kind: EventDrop, Seat: s.turn, Figure: rest.first(), At: room, Name: r.treasures.names[kind]})
	r.askDrop(s)
}

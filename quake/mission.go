package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	missionCost    = 3
	faceUpMissions = 3
)

var (
	refusedFulfilled = heist.Refuse(heist.ErrUsedUp, "ACT-4", "A gang fulfils one mission a turn.")
	refusedNoMission = heist.Refuse(heist.ErrBadTarget, "ACT-4", "No face-up mission names that treasure.")
	refusedNoGoods   = heist.Refuse(heist.ErrNotHeld, "ACT-4", "None of the gang's thieves who are still inside carries that treasure.")
)

// dealMissions shuffles every mission and turns up new ones.
func (r *referee) dealMissions(s *State) {
	s.missions, s.faceUp = deck.Deck[uint32]{Stock: r.missions.all}, 0
	for range faceUpMissions {
		r.drawMission(s)
	}
}

func (r *referee) drawMission(s *State) {
	if s.missions.Stock == 0 {
		s.missions = deck.Deck[uint32]{Stock: s.missions.Discards}
		r.tell(Event{Kind: EventShuffle, Seat: heist.Spectator, Name: "mission"})
	}
	kind := r.missions.draw(r.chance, &s.missions.Stock, r.missions.what, heist.Public)
	s.faceUp = r.missions.with(s.faceUp, kind)
	r.tell(Event{Kind: EventMission, Seat: heist.Spectator, Name: r.missions.names[kind]})
}

// goods has a count other than 0 for each type that the gang could sell.
func (s *State) goods() (types load) {
	first := gangOf(s.turn).first()
	inside := load(s.inside >> (first - 1))
	// No branch: this runs at most steps, and who is inside is hard to predict.
	for i, l := range (*[gangSize]load)(s.loads[first:]) {
		types |= l & -(inside >> i & 1)
	}
	return types
}

func (g *Game) canSell(s *State, kind int) *heist.Refusal {
	switch {
	case s.fulfilled:
		return refusedFulfilled
	case g.missions.count(s.faceUp, kind) == 0:
		return refusedNoMission
	case s.goods().of(kind) == 0:
		return refusedNoGoods
	case s.points < missionCost:
		return refusedPoints
	}
	return nil
}

func (g *Game) sellMoves(s *State, buf []Move) []Move {
	for types := s.goods(); types != 0; types = types.without(types.first()) {
		if g.canSell(s, types.first()) == nil {
			buf = append(buf, Move{Kind: MoveSell, Item: uint8(types.first())})
		}
	}
	return buf
}

// price returns how many of a type the gang would sell, at least one, and for what.
func (g *Game) price(s *State, kind int) (count, ducats int) {
	for rest := s.inside & gangOf(s.turn); rest != 0; rest = rest.others() {
		count += s.loads[rest.first()].of(kind)
	}
	bonus := g.config.MissionBonus
	return count, count*g.config.Treasures[kind].Value + bonus[min(count, len(bonus))-1]
}

func (r *referee) sell(s *State, kind int) {
	count, ducats := r.price(s, kind)
	for rest := s.inside & gangOf(s.turn); rest != 0; rest = rest.others() {
		s.loads[rest.first()] = s.loads[rest.first()].without(kind)
	}
	for range count {
		s.sold = r.treasures.with(s.sold, kind)
	}
	s.earn(s.turn, ducats)
	s.fulfilled = true
	s.faceUp, s.missions.Discards = r.missions.without(s.faceUp, kind), r.missions.with(s.missions.Discards, kind)
	r.tell(Event{Kind: EventSell, Seat: s.turn, Name: r.treasures.names[kind], Count: count, Amount: ducats})
	r.drawMission(s)
}

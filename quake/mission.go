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
func (s *State) goods() load {
	first := uint8(s.turn) % maxPlayers * gangSize
	l := (*[gangSize]load)(s.loads[1+first:])
	// No branch: this runs at most steps, and who is inside is hard to predict.
	all := (uint64(l[0]) | uint64(l[1])<<16 | uint64(l[2])<<32 | uint64(l[3])<<48) & lanes[s.inside>>first&15]
	all |= all >> 32
	return load(all | all>>16)
}

// lanes has, for each set of a gang's thieves, all 16 bits of each one's load.
var lanes = func() (table [1 << gangSize]uint64) {
	for set := range table {
		for i := range gangSize {
			table[set] |= uint64(set>>i&1) * 0xffff << (16 * i)
		}
	}
	return table
}()

func (g *Game) canSell(s *State, kind int) *heist.Refusal {
	switch {
	case s.fulfilled:
		return refusedFulfilled
	case s.faceUp&g.missions.runs[kind] == 0:
		return refusedNoMission
	case s.goods().of(kind) == 0:
		return refusedNoGoods
	case s.points < missionCost:
		return refusedPoints
	}
	return nil
}

func (g *Game) sellMoves(s *State, goods load, buf []Move) []Move {
	for types := goods; types != 0; types = types.without(types.first()) {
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

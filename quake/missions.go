package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	missionCost    = 3
	faceUpMissions = 3
)

// dealMissions shuffles every mission and turns up new ones.
func (e *env) dealMissions(s *State) {
	s.missions = deck.Deck[uint32]{Stock: e.missions.all}
	s.faceUp = 0
	for range faceUpMissions {
		e.drawMission(s)
	}
}

func (e *env) drawMission(s *State) {
	if s.missions.Stock == 0 {
		s.missions = deck.Deck[uint32]{Stock: s.missions.Discards}
		e.tell(Event{Kind: EventShuffle, Seat: heist.Spectator, Name: "mission"})
	}
	kind := e.missions.draw(e.chance, &s.missions.Stock, e.missions.what, heist.Public)
	e.missions.add(kind, &s.faceUp)
	e.tell(Event{Kind: EventMission, Seat: heist.Spectator, Name: e.missions.names[kind]})
}

// goods is ACT-6: the types of treasure that the gang has for sale.
func (s *State) goods() uint32 { return s.carriedBy(s.gangInside()) }

func (g *Game) sellRefusal(s *State, kind uint8) *heist.Refusal {
	switch {
	case s.fulfilled:
		return refusedFulfilled
	case !g.missions.has(kind, s.faceUp):
		return refusedNoMission
	case !g.treasures.has(kind, s.goods()):
		return refusedNoGoods
	case s.points < missionCost:
		return refusedPoints
	}
	return nil
}

// price returns how many of a type the gang would sell, and for what. It must
// have at least one.
func (g *Game) price(s *State, kind uint8) (count, ducats int) {
	for f := range s.gangInside().all() {
		count += g.treasures.count(kind, s.loads[f])
	}
	bonus := g.config.MissionBonus[min(count, len(g.config.MissionBonus))-1]
	return count, count*g.config.Treasures[kind].Value + bonus
}

// sell is ACT-4.
func (e *env) sell(s *State, kind uint8) {
	count, ducats := e.price(s, kind)
	for f := range s.gangInside().all() {
		for e.treasures.has(kind, s.loads[f]) {
			e.treasures.transfer(kind, &s.loads[f], &s.sold)
		}
	}
	s.earn(s.turn, ducats)
	s.fulfilled = true
	e.missions.transfer(kind, &s.faceUp, &s.missions.Discards)
	e.tell(Event{Kind: EventSell, Seat: s.turn, Name: e.treasures.names[kind], Count: count, Amount: ducats})
	e.drawMission(s)
}

package quake

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const maxLoad = 3

// mayCarryMore is the limit of BASE-1, which LOOT-2 lets a thief pass for as
// long as it takes to drop a treasure.
func (g *Game) mayCarryMore(s *State, f Figure) bool {
	return deck.Len(s.loads[f]) < maxLoad || g.rules.takesFourthTreasure && !g.emptyRooms(s).Empty()
}

// chestAt returns the treasure's place in a room.
func (g *Game) chestAt(s *State, room Space) *optional { return &s.chests[g.roomIndex[room]] }

func (e *env) loot(s *State, f Figure) {
	chest := e.chestAt(s, s.at[f])
	kind := chest.kind()
	*chest = nothing
	e.treasures.add(kind, &s.loads[f])
	e.tell(Event{Kind: EventLoot, Seat: s.turn, Figure: f, At: s.at[f], Name: e.treasures.names[kind]})
	if s.overloaded(f) {
		s.phase = PhaseExcess
	}
}

// emptyRooms returns the rooms with no figure and no treasure.
func (g *Game) emptyRooms(s *State) area {
	var empty area
	for i, room := range g.roomList {
		if s.chests[i] == nothing {
			empty = empty.Or(room.only())
		}
	}
	return empty.AndNot(s.occupied)
}

// drop puts a treasure that a thief carries into a locked chest (FIRE-3).
func (e *env) drop(s *State, f Figure, kind uint8, room Space) {
	e.treasures.remove(kind, &s.loads[f])
	*e.chestAt(s, room) = some(kind)
	e.tell(Event{Kind: EventDrop, Seat: f.Seat(), Figure: f, At: room, Name: e.treasures.names[kind]})
}

func (s *State) overloaded(f Figure) bool { return deck.Len(s.loads[f]) > maxLoad }

// taker returns the thief that has just taken a treasure, from a chest or a loser.
func (s *State) taker() Figure {
	if s.inFight() {
		winner, _ := s.outcome()
		return winner
	}
	return s.activation.thief
}

func (g *Game) excessRefusal(s *State, kind uint8, at Space) *heist.Refusal {
	if !g.treasures.has(kind, s.loads[s.taker()]) {
		return refusedNotExcess
	}
	return g.placeRefusal(s, at)
}

// dropExcess is LOOT-2.
func (e *env) dropExcess(s *State, kind uint8, room Space) {
	e.drop(s, s.taker(), kind, room)
	if s.inFight() {
		e.askPush(s)
	} else {
		e.resumeActions(s)
	}
}

package robnrun

import "example.com/heist/heist"

// maxSafesAtOnce is a building's two safes, and one from the stack.
const maxSafesAtOnce = 3

// needs is what a robbery's safes need in all, and how far the crew have come.
type needs struct {
	inAll Tools
	// faceUp holds the right tools that have been played, and the bags.
	faceUp Tools
}

// missing returns the tools that are still needed (CLUE-18).
func (n needs) missing() Tools { return n.inAll - n.faceUp&noBags }

// possible reports whether every face-up tool is one that the safes need.
func (n needs) possible() bool { return n.inAll.covers(n.faceUp & noBags) }

// rob gives the boss the safes of a building (ROB-1).
func (s *State) rob(e *env, m *Move) {
	building := int(m.Number)
	safes := int(s.safesIn[building])
	if m.Kind == MoveRobExtra {
		safes++
		s.safeStack--
	}
	s.safesIn[building] = 0
	s.building = uint8(building)
	s.open = s.clues
	s.last = lastRobbery{}
	e.tell(Event{Kind: EventRob, Seat: s.boss, Building: building, Name: e.building(building).Name, Count: safes})

	unseen := e.safes(s).all.AndNot(s.usedSafes)
	for range safes {
		number := e.chance.Draw(heist.Draw{What: drawSafe, From: unseen, Seen: heist.To(s.boss.Only())})
		unseen = unseen.Without(number)
		safe := e.safes(s).faces[number]
		s.addSafe(number, safe)
		e.tellOnly(s.boss.Only(), &Event{Kind: EventPeek, Seat: s.boss, Safe: number, Tools: safe.Needs, Gold: safe.Gold})
	}
	s.layOut(e)
}

func (g *Game) building(number int) *Building { return &g.config.Buildings[number-1] }

// addSafe adds what a safe needs to what the others do (ROB-1).
func (r *robbery) addSafe(number int, safe Safe) {
	r.safes[r.safeCount] = uint8(number)
	r.safeCount++
	r.inAll += safe.Needs
}

// shelve leaves a clue out of this robbery (ROB-1).
func (s *State) shelve(e *env, clue Clue) {
	s.open &^= clue.only()
	e.tell(Event{Kind: EventShelve, Seat: s.boss, Clue: clue})
	s.layOut(e)
}

// layOut waits until the yellow scale allows the clues that are left, and then
// deals from the whole tool stack (RUN-5).
func (s *State) layOut(e *env) {
	if s.open.Len() > e.scale(s, Yellow) {
		s.await(e.Game, PhaseLayout)
		return
	}
	s.stack = e.deck.pileOf(e.deck.cards)
	for seat := range e.crewInOrder(s.boss) {
		s.drawCards(e, seat, e.scale(s, Green))
	}
	s.beginRound(e)
}

// endRobbery shows the safes, which leave the game (SET-3), gathers the tools,
// and rewards or punishes the gang (RUN-1).
func (s *State) endRobbery(e *env, succeeded bool) {
	safes, loot := int(s.safeCount), either(succeeded, e.loot(s), 0)
	if succeeded {
		e.tell(Event{Kind: EventSuccess, Seat: s.boss, Count: safes, Gold: loot})
	} else {
		e.tell(Event{Kind: EventFailure, Seat: s.boss, Count: s.wrong()})
	}
	for _, number := range s.safeNumbers() {
		safe := e.safes(s).faces[number]
		s.usedSafes = s.usedSafes.With(int(number))
		e.reveal(Event{Kind: EventSafe, Seat: s.boss, Safe: int(number), Tools: safe.Needs, Gold: safe.Gold})
	}
	s.last = lastRobbery{
		needs: s.needs, given: s.spent(), shelved: s.shelved(), building: s.building, safeCount: s.safeCount,
		wrong: uint8(s.wrong()), loot: uint8(loot), succeeded: succeeded,
	}
	s.robbery = robbery{building: s.building, succeeded: succeeded}
	if succeeded {
		s.gold += int16(loot)
		s.moveCar(e, safes)
	} else {
		s.restock(e)
	}
	s.offerSpending(e)
}

// loot returns the gold of the safes and of the bags (ROB-5).
func (g *Game) loot(s *State) int {
	gold := s.faceUp.Count(Bag) * *g.config.BagGold
	for _, number := range s.safeNumbers() {
		gold += g.safes(s).faces[number].Gold
	}
	return min(gold, g.goldLimit()-int(s.gold))
}

// moreGoldThanThereIs is above what all the safes and bags of a game can yield.
const moreGoldThanThereIs = 999

// goldLimit is RUN-6.
func (g *Game) goldLimit() int { return either(g.rules.goldHasNoLimit, moreGoldThanThereIs, allGold) }

// restock gives the building a safe from the stack, while that lasts (RUN-1).
func (s *State) restock(e *env) {
	if s.safeStack == 0 {
		return
	}
	s.safeStack--
	s.safesIn[s.building] = 1
	building := int(s.building)
	e.tell(Event{Kind: EventRestock, Seat: s.boss, Building: building, Name: e.building(building).Name})
}

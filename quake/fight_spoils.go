package quake

import "example.com/heist/heist"

const (
	spoilsDucats = 2
	flightSteps  = 3
)

// outcome returns the two sides of a fight that has been rolled.
func (s *State) outcome() (winner, loser Figure) {
	if s.fight.attackerWon {
		return s.mover(), s.fight.defender
	}
	return s.fight.defender, s.mover()
}

// winningSeat chooses for the winner. By MIL-2 a militiaman's is the seat that moved him.
func (s *State) winningSeat() heist.Seat {
	if s.fight.attackerWon {
		return s.turn
	}
	return s.fight.defender.Seat()
}

// settleFight is FIGHT-2, and MIL-1 and MIL-2 where one side is a militiaman.
func (e *env) settleFight(s *State, margin int) {
	winner, loser := s.outcome()
	e.tell(Event{Kind: EventWin, Seat: winner.Seat(), Figure: winner, Other: loser, At: s.at[winner], Amount: margin})
	if !e.config.NoHavoc && margin >= stunMargin && loser.isThief() {
		e.stun(s, loser)
	}
	switch {
	case winner.isMilitiaman():
		paid := s.pay(loser.Seat(), spoilsDucats)
		e.tell(Event{Kind: EventFine, Seat: loser.Seat(), Figure: loser, Other: winner, Amount: paid})
		e.askPush(s)
	case loser.isMilitiaman():
		e.askPush(s)
	default:
		s.phase = PhaseSpoils
	}
}

func (g *Game) takeRefusal(s *State, kind uint8) *heist.Refusal {
	switch winner, loser := s.outcome(); {
	case !g.treasures.has(kind, s.loads[loser]):
		return refusedNotCarried
	case !g.mayCarryMore(s, winner):
		return refusedFullyLaden
	}
	return nil
}

func (e *env) takeTreasure(s *State, kind uint8) {
	winner, loser := s.outcome()
	e.treasures.transfer(kind, &s.loads[loser], &s.loads[winner])
	e.tell(Event{Kind: EventTake, Seat: s.due, Figure: winner, Other: loser, Name: e.treasures.names[kind]})
	if s.overloaded(winner) {
		s.phase = PhaseExcess
		return
	}
	e.askPush(s)
}

func (g *Game) robRefusal(s *State) *heist.Refusal {
	winner, loser := s.outcome()
	if g.rules.treasureBeforeDucats && s.loads[loser] != 0 && g.mayCarryMore(s, winner) {
		return refusedTreasureFirst
	}
	return nil
}

func (e *env) takeDucats(s *State) {
	winner, loser := s.outcome()
	paid := s.pay(loser.Seat(), spoilsDucats)
	s.earn(s.due, paid)
	e.tell(Event{Kind: EventRob, Seat: s.due, Figure: winner, Other: loser, Amount: paid})
	e.askPush(s)
}

// placesToFlee is FIGHT-3: the free spaces at the end of the longest flights
// that there are, of up to three steps.
func (g *Game) placesToFlee(s *State) area {
	if !g.rules.flightCrossesFigures {
		return g.farthestFreeSpaces(s)
	}
	var ends area
	for steps := flightSteps; steps > 0 && ends.Empty(); steps-- {
		ends = g.flightEnds(s.at[s.fight.defender], steps, g.cells, g.fires(s)).AndNot(s.occupied)
	}
	return ends
}

// flightEnds returns where a flight of exactly so many steps can end. It
// repeats no space, and by FIRE-3 it does not go on from fire.
func (g *Game) flightEnds(from Space, steps int, unvisited, fires area) area {
	unvisited = unvisited.AndNot(from.only())
	next := g.within[from][1].And(unvisited)
	if steps == 1 {
		return next
	}
	var ends area
	for at := range spacesIn(next.AndNot(fires)) {
		ends = ends.Or(g.flightEnds(at, steps-1, unvisited, fires))
	}
	return ends
}

// farthestFreeSpaces is FIGHT-3 in version 1, where figures block a flight and
// its length is the fewest steps from the fight.
func (g *Game) farthestFreeSpaces(s *State) area {
	var farthest area
	unseen, ring := g.cells.AndNot(s.occupied), s.at[s.fight.defender].only()
	for range flightSteps {
		next := g.around(ring).And(unseen)
		if next.Empty() {
			break
		}
		farthest, unseen, ring = next, unseen.AndNot(next), next.AndNot(g.fires(s))
	}
	return farthest
}

// askPush waits for the loser's flight. With no way to flee, the attacker withdraws.
func (e *env) askPush(s *State) {
	if !e.placesToFlee(s).Empty() {
		s.phase = PhasePush
		return
	}
	attacker := s.mover()
	e.tell(Event{Kind: EventRetreat, Seat: s.turn, Figure: attacker, From: s.at[attacker], At: s.fight.from})
	e.separate(s, attacker, s.fight.from)
}

func (e *env) push(s *State, to Space) {
	_, loser := s.outcome()
	e.tell(Event{Kind: EventFlee, Seat: s.due, Figure: loser, From: s.at[loser], At: to})
	e.separate(s, loser, to)
}

// separate ends a fight by moving one side off the space that both are on.
func (e *env) separate(s *State, f Figure, to Space) {
	shared := s.at[f]
	s.put(f, to)
	s.occupied = s.occupied.Or(shared.only())
	e.resumeActions(s)
}

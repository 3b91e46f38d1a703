package quake

import "example.com/heist/heist/dice"

const (
	gasDice  = 2
	gasLimit = 7 // a lower sum halts the thief

	denStake   = 2 // what a good roll adds to the pot
	denLosesTo = 2 // the highest die that wipes it out
	denRolls   = 5
)

var gasRooms = areaOf(Den, Scriptorium)

// enterGas is DARK-1. A thief that gets through keeps the rest of its move, by DARK-4.
func (e *env) enterGas(s *State, room Space, paid int) {
	f := s.activation.thief
	s.activation.steps = uint8(e.stepsLeft(s, room, paid))
	s.activation.moved = true
	s.put(f, room)
	if !e.perksOf(s, f).ignoresGas() {
		e.rollGas(s)
	}
}

// rollGas offers DARK-6 after a bad roll. It asks a gang that holds any card,
// so that being asked gives nothing away.
func (e *env) rollGas(s *State) {
	roll := dice.Throw(e.chance, "gas die", gasDice)
	if roll.Sum() >= gasLimit {
		e.tellRoll(s, s.activation.thief, EventGas, roll)
		s.phase = PhaseAct
		return
	}
	e.tellRoll(s, s.activation.thief, EventHalt, roll)
	if e.runCards() != 0 && s.hands[s.turn] != 0 {
		s.phase = PhaseGas
		return
	}
	e.haltInGas(s)
}

// runCards returns the cards that roll the gas again.
func (g *Game) runCards() uint64 {
	if !g.rules.runCardRerollsGas {
		return 0
	}
	return g.cardsWithEffect[EffectExtraSpaces]
}

func (e *env) haltInGas(s *State) {
	s.phase = PhaseAct
	s.activation.steps = 0
	if e.rules.gasCostsTheAction {
		s.activation.acted = true
	}
}

// stepsLeft returns what the shortest way at the price paid leaves of a move.
func (g *Game) stepsLeft(s *State, to Space, paid int) int {
	var way walkPlan
	g.planWalk(s, &way)
	used := 1
	for !to.in(g.reach(&way.route, used, paid-way.cost)) {
		used++
	}
	return way.steps - used
}

// gamble is one roll of DARK-2.
func (e *env) gamble(s *State, f Figure) {
	s.phase = PhaseGamble
	s.pot += denStake
	if e.rollFor(s, f, EventGamble, "gambling die") <= denLosesTo {
		s.pot = 0
	}
	if s.pot == 0 || s.pot == denStake*denRolls {
		e.leaveDen(s)
	}
}

func (e *env) leaveDen(s *State) {
	f := s.activation.thief
	s.earn(s.turn, int(s.pot))
	s.put(f, Inn)
	e.tell(Event{Kind: EventLeaveDen, Seat: s.turn, Figure: f, From: Den, At: Inn, Amount: int(s.pot)})
	e.resumeActions(s)
}

// study is DARK-3.
func (e *env) study(s *State, f Figure) {
	e.tellOf(s, f, EventStudy)
	e.drawCard(s, s.turn)
}

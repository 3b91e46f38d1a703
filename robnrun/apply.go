package robnrun

import "example.com/heist/heist"

// env is all that a rule needs besides the state: the game, the source of
// draws, and the log, which may be nil.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

// apply checks a move, and makes it. After an error of the source of draws, the
// state is half changed.
func (g *Game) apply(s *State, seat heist.Seat, m *Move, c heist.Chance, log *heist.Log[Event]) error {
	if refusal := g.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	e := &env{g, c, log}
	switch s.phase {
	case PhaseTarget:
		s.rob(e, m)
	case PhaseLayout:
		s.shelve(e, m.Clue)
	case PhaseClues:
		s.giveClue(e, m)
	case PhaseShow, PhaseGive:
		s.chooseAtOnce(e, seat, m)
	case PhasePoint:
		s.pointAt(e, m.Seat)
	case PhaseOrder:
		s.orderHand(e, m.Kind == MoveOrderExchange)
	case PhaseAsk:
		s.answerQuestion(e, m)
	case PhaseTurn:
		s.turnCard(e, seat, m.Tool)
	case PhaseTalk:
		s.sayWord(e, seat, m.Word)
	case PhasePlay:
		s.takeCrewTurn(e, seat, m)
	case PhaseGetaway:
		s.spendGold(e, m)
	}
	return c.Err()
}

// tell logs a public event.
func (e *env) tell(event Event) { e.log.Add(heist.Public, event) }

// reveal logs a public event that cannot be undone: it shows a secret, or shuffles.
func (e *env) reveal(event Event) { e.log.Reveal(heist.Public, event) }

// tellOnly logs an event for some seats, and a blanked twin for the rest.
func (e *env) tellOnly(seats heist.Seats, event *Event) {
	if e.log != nil {
		e.log.Add(heist.To(seats), *event)
		e.log.Add(heist.AllBut(seats), event.blanked())
	}
}

// revealOnly is tellOnly for a secret that was already in the state.
func (e *env) revealOnly(seats heist.Seats, event *Event) {
	if e.log != nil {
		e.log.Reveal(heist.To(seats), *event)
		e.log.Add(heist.AllBut(seats), event.blanked())
	}
}

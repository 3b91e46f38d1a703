package rabbit

import "example.com/heist/heist"

// env is what the rules need besides the state. The state stays out of it, or
// it would escape to the heap along with the chance source.
type env struct {
	*Game
	chance heist.Chance
	log    *heist.Log[Event]
}

// apply checks a move and plays it. Each rule ends by calling the one that
// follows it, until one asks a question or ends the game.
func (g *Game) apply(s *State, seat heist.Seat, m Move, c heist.Chance, log *heist.Log[Event]) error {
	if refusal := g.refusal(s, seat, m); refusal != nil {
		return refusal
	}
	if c == nil {
		return heist.ErrNoChance
	}
	e, logged := &env{g, c, log}, log.Len()
	switch m.Kind {
	case MoveDigit:
		s.vote(e, int(m.Digit))
	case MoveRoll:
		s.roll(e)
	case MoveStraight:
		s.leaveRoad(e, EventStraight, g.bridge)
	case MoveAlley:
		s.leaveRoad(e, EventAlley, g.alley)
	case MoveVisit:
		s.visit(e, g.spotOf[m.At])
	case MoveGenerate:
		s.generate(e)
	case MoveRetry:
		s.retry(e)
	case MoveKey:
		s.takeKey(e)
	case MoveTake:
		s.emptyVault(e)
	case MoveBack:
		s.goBackForDebt(e)
	case MoveWait:
		s.waitForDebt(e)
	case MoveAlly:
		s.propose(e, m.Seat)
	case MoveOffer:
		s.offer(e, m.Seat, m.Amount)
	case MoveAccept, MoveRefuse:
		s.answer(e, m.Kind == MoveAccept)
	case MovePass:
		s.pass(e)
	}
	err := c.Err()
	if err != nil {
		log.Truncate(logged)
	}
	return err
}

func (s *State) answer(e *env, accept bool) {
	if s.phase == PhaseSale {
		s.answerOffer(e, accept)
	} else {
		s.answerProposal(e, accept)
	}
}

// pass declines what the phase offers, and goes on to what follows it.
func (s *State) pass(e *env) {
	e.log.Add(heist.Public, Event{Kind: EventPass, Seat: s.due, Other: heist.Spectator, Phase: s.phase})
	switch s.phase {
	case PhasePropose:
		s.useSpace(e)
	case PhaseGenerate, PhaseRetry:
		s.resume(e, s.then)
	case PhaseKey:
		s.askForOffer(e, e.buyers(s))
	case PhaseOffer:
		s.askForOffer(e, e.laterBuyers(s))
	default:
		s.endLanding(e)
	}
}

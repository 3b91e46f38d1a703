package rabbit

import "example.com/heist/heist"

// endings is indexed by a finished game's question.amount.
var endings = [...]string{EndingCaptured, EndingVault, EndingSurvived, EndingFortune, EndingTime}

const (
	endCaptured = iota
	endVault
	endSurvived
	endFortune
	endTime
)

// done is called when a landing has nothing more to give.
func (s *State) done(e *env) {
	switch next := e.left(s.turn); {
	case s.again == AgainOwed:
		s.again = AgainUsed
		s.ask(PhaseRoll)
	case e.log == nil && s.uneventful(e.Game, next):
		s.handOn(next)
	default:
		s.nextTurn(e)
	}
}

// nextTurn passes play on, past those who have lost a turn.
func (s *State) nextTurn(e *env) {
	for {
		if s.proposers&only(s.turn) != 0 && !s.newAlliance {
			s.dissolve(e)
		}
		s.thisTurn = thisTurn{}
		next := e.left(s.turn)
		if next == s.rabbit {
			if s.round == e.lastRound {
				s.finish(e, e.timeEnding(), 0)
				return
			}
			s.tickVault(e)
			s.beginRound(e)
		}
		if s.turn = next; s.waits&only(next) == 0 {
			s.ask(PhaseRoll)
			return
		}
		s.waits = s.waits.Without(next)
		e.tell(EventSkip, next, 0)
	}
}

func (s *State) beginRound(e *env) {
	s.round++
	s.parted = 0
	e.tell(EventRound, heist.Spectator, int(s.round))
}

// timeEnding is how a game ends whose last round is played out.
func (g *Game) timeEnding() uint16 {
	if g.config.Option == OptionSurvival && int(g.lastRound) == g.config.SurvivalRounds {
		return endSurvived
	}
	return endTime
}

// rich reports whether the Rabbit has won under OptionFortune.
func (g *Game) rich(s *State) bool {
	return g.config.Option == OptionFortune && int(s.cash[s.rabbit]) >= g.config.Fortune
}

func (s *State) pass(e *env) {
	if e.log != nil {
		e.log.Add(heist.Public, Event{Kind: EventPass, Seat: s.due, Other: heist.Spectator, Phase: s.phase})
	}
	switch s.phase {
	case PhasePropose:
		s.afterAlliance(e)
	case PhaseKey:
		s.bargain(e, e.buyers(s))
	case PhaseOffer:
		s.bargain(e, e.laterBuyers(s))
	default:
		s.done(e)
	}
}

// finish ends the game. The captor counts only for a capture.
func (s *State) finish(e *env, ending uint16, captor heist.Seat) {
	s.question = question{phase: PhaseOver, due: heist.Spectator, other: captor, amount: ending}
	if e.log == nil {
		return
	}
	event := Event{Kind: EventGameOver, Seat: s.rabbit, Other: heist.Spectator, Ending: endings[ending]}
	if ending == endCaptured {
		event.Seat, event.Other = captor, s.partner(captor)
	}
	e.log.Add(heist.Public, event)
}

// result is the status of a game that is over.
func (s *State) result() heist.Status {
	winners := only(s.rabbit)
	if s.amount == endCaptured {
		if winners = only(s.other); s.allied&winners != 0 {
			winners |= only(s.ally[uint8(s.other)%maxPlayers])
		}
	}
	return heist.Status{Winners: winners, Ending: endings[s.amount%uint16(len(endings))]}
}

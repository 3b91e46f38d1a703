package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const drawRabbit = "Rabbit's seat"

// setUp is SET-1 and SET-4: the figures take their places, and the bank pays out.
func (s *State) setUp(e *env, rabbit heist.Seat) {
	s.stamp = e.stamp
	s.rabbit, s.turn = rabbit, rabbit
	s.stash = deck.Full[uint32](len(e.stash.cards))
	s.code = [...]int8{Unknown, Unknown, Unknown, Unknown}
	e.tell(EventRabbit, rabbit, 0)
	for seat := range e.players {
		at, cash := e.hunterStart, *e.config.HunterCash
		if seat == rabbit {
			at, cash = e.rabbitStart, *e.config.RabbitCash
		}
		s.at[seat] = at
		s.cash[seat] = int32(cash)
		e.tellAt(at, Event{Kind: EventStart, Seat: seat, Amount: cash})
	}
	s.fillVault(e)
	s.question = question{phase: PhaseCode, due: e.nextVoter(s)}
}

// chooseRabbit is SET-2.
func (g *Game) chooseRabbit(c heist.Chance) heist.Seat {
	if g.config.RabbitSeat != nil {
		return *g.config.RabbitSeat
	}
	return heist.Seat(c.Draw(heist.Draw{What: drawRabbit, From: heist.Below(int(g.players)), Seen: heist.Public}))
}

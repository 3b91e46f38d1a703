package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const codeLength = 4

// Unknown is the value of a digit that has not been picked, or that the seat
// may not see.
const Unknown = -1

const drawRabbit = "Rabbit's seat"

// Start settles who is the Rabbit, and has the bank pay out. The hunters must
// then pick the code.
func (g *Game) Start(c heist.Chance, log *heist.Log[Event]) (State, error) {
	if c == nil {
		return State{}, heist.ErrNoChance
	}
	s := State{stamp: g.stamp, stash: deck.Full[uint32](len(g.stash.cards)), code: [...]int8{Unknown, Unknown, Unknown, Unknown}}
	if g.config.RabbitSeat != nil {
		s.rabbit = *g.config.RabbitSeat
	} else {
		s.rabbit = heist.Seat(c.Draw(heist.Draw{What: drawRabbit, From: heist.Below(int(g.players)), Seen: heist.Public}))
	}
	if err := c.Err(); err != nil {
		return State{}, err
	}
	e := &env{g, c, log}
	s.turn = s.rabbit
	e.tell(EventRabbit, s.rabbit, 0)
	for seat := range g.players {
		at, cash := g.hunterStart, *g.config.HunterCash
		if seat == s.rabbit {
			at, cash = g.rabbitStart, *g.config.RabbitCash
		}
		s.at[seat], s.cash[seat] = at, int32(cash)
		if log != nil {
			e.tellAt(at, Event{Kind: EventStart, Seat: seat, Other: heist.Spectator, Amount: cash})
		}
	}
	s.fillVault(e)
	s.question = question{phase: PhaseCode, due: g.picker(&s)}
	return s, nil
}

// picked counts the digits of the code so far.
func (s *State) picked() int {
	n := 0
	for n < codeLength && s.code[n] != Unknown {
		n++
	}
	return n
}

// picker returns the hunter who picks the next digit.
func (g *Game) picker(s *State) heist.Seat {
	return (s.rabbit + 1 + heist.Seat(s.picked())%(g.players-1)) % g.players
}

func (s *State) pickDigit(e *env, digit uint8) {
	n := s.picked()
	s.code[n] = int8(digit)
	if e.log != nil {
		event := Event{Kind: EventDigit, Seat: s.due, Other: heist.Spectator, House: n + 1, Digit: int(digit)}
		e.log.Add(heist.To(e.hunters(s)), event)
		event.Digit = Unknown
		e.log.Add(heist.AllBut(e.hunters(s)), event)
	}
	if n+1 < codeLength {
		s.due = e.picker(s)
		return
	}
	s.beginRound(e)
	s.ask(PhaseRoll)
}

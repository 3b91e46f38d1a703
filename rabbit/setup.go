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
	s.question = question{phase: PhaseCode, due: e.picker(s)}
}

// chooseRabbit is SET-2.
func (g *Game) chooseRabbit(c heist.Chance) heist.Seat {
	if g.config.RabbitSeat != nil {
		return *g.config.RabbitSeat
	}
	return heist.Seat(c.Draw(heist.Draw{What: drawRabbit, From: heist.Below(int(g.players)), Seen: heist.Public}))
}

// digitsOf returns the n values that a digit can have: from 1, or all ten from 0.
func digitsOf(n int) (values digitSet) {
	for digit := 1; digit <= n; digit++ {
		values = values.with(digit % 10)
	}
	return values
}

// picked counts the digits of the code so far.
func (s *State) picked() (n int) {
	for n < codeLength && s.code[n] != Unknown {
		n++
	}
	return n
}

// picker returns the hunter who picks the next digit.
func (g *Game) picker(s *State) heist.Seat {
	hunters := g.players - 1
	return (s.rabbit + 1 + heist.Seat(s.picked())%hunters) % g.players
}

// pickDigit is SET-3.
func (s *State) pickDigit(e *env, digit int) {
	place := s.picked()
	s.code[place] = int8(digit)
	e.tellHunters(s, Event{Kind: EventDigit, Seat: s.due, House: place + 1, Digit: digit})
	if s.picked() < codeLength {
		s.due = e.picker(s)
		return
	}
	s.beginRound(e)
	s.ask(PhaseRoll)
}

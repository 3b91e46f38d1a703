package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	drawGenerator = "generated digit"
	retryFee      = 5
)

// visitStashHouse gives the Rabbit a stash card, which leaves the game
// (STASH-1), and then a try for the digit (STASH-4).
func (s *State) visitStashHouse(e *env, then Then) {
	card, drawn := deck.Draw(e.chance, &s.stash, e.stash.what, heist.Public)
	if !drawn {
		e.tellAt(s.at[s.rabbit], Event{Kind: EventNoCard, Seat: s.rabbit})
	} else if !s.playCard(e, s.rabbit, s.show(e, s.rabbit, e.stash, card)) {
		return
	}
	if e.atOpenHouse(s) {
		s.askAtHouse(PhaseGenerate, then)
	} else {
		s.resume(e, then)
	}
}

// askAtHouse puts a question to the Rabbit, in whoever's turn, and remembers
// whether a hunter's landing is waiting.
func (s *State) askAtHouse(phase Phase, then Then) {
	s.question = question{phase: phase, due: s.rabbit}
	if then == ThenResume && s.turn != s.rabbit {
		s.then = ThenResume
	}
}

// atOpenHouse reports whether the Rabbit is at a Stash House with no red marker.
func (g *Game) atOpenHouse(s *State) bool {
	here := g.spaceOf(s, s.rabbit)
	return here.kind == kindStash && !s.matched[here.number]
}

// generate is STASH-2.
func (s *State) generate(e *env) {
	house := e.spaceOf(s, s.rabbit).number
	digit := e.chance.Draw(heist.Draw{What: drawGenerator, From: e.digits.set(), Seen: heist.Public})
	result := EventMiss
	if digit == int(s.code[house]) {
		s.matched[house] = true
		result = EventMatch
	} else {
		s.missed[house] = s.missed[house].with(digit)
	}
	e.tellAt(s.at[s.rabbit], Event{Kind: result, Seat: s.rabbit, House: house + 1, Digit: digit})
	if e.atOpenHouse(s) && s.retryLeft() {
		s.askAtHouse(PhaseRetry, s.then)
	} else {
		s.resume(e, s.then)
	}
}

// retryLeft is STASH-3: once a turn, the Rabbit can pay for another try.
func (s *State) retryLeft() bool { return !s.retried && s.cash[s.rabbit] >= retryFee }

func (s *State) retry(e *env) {
	s.retried = true
	s.charge(e, EventPay, s.rabbit, retryFee)
	s.generate(e)
}

// digitsMatched counts the houses with a red marker.
func (s *State) digitsMatched() (n int) {
	for _, matched := range s.matched {
		if matched {
			n++
		}
	}
	return n
}

func (s *State) codeMatched() bool { return s.digitsMatched() == codeLength }

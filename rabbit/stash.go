package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/deck"
)

const (
	drawGenerator = "generated digit"
	retryFee      = 5
	wholeCode     = 1<<codeLength - 1
)

// canVisit reports whether a visit card can take the Rabbit to a space.
func (g *Game) canVisit(s *State, at uint8) bool {
	return at != offBoard && (g.spaces[at].kind == kindStash || at == g.vault && s.matched == wholeCode)
}

// search is the Rabbit's landing at a Stash House.
func (s *State) search(e *env) {
	if card, ok := deck.Draw(e.chance, &s.stash, e.stash.what, heist.Public); ok {
		if s.show(e, &e.stash, card); !s.obey(e, &e.stash.cards[card]) {
			return
		}
	}
	if e.canGenerate(s) {
		s.ask(PhaseGenerate)
		return
	}
	s.done(e)
}

func (g *Game) canGenerate(s *State) bool {
	here := &g.spaces[s.at[s.turn]]
	return s.turn == s.rabbit && here.kind == kindStash && s.matched>>here.number&1 == 0
}

func (g *Game) canRetry(s *State) bool {
	return g.canGenerate(s) && !s.retried && s.cash[s.rabbit] >= retryFee
}

func (s *State) generate(e *env) {
	house, kind := e.spaces[s.at[s.rabbit]].number, EventMiss
	digit := e.chance.Draw(heist.Draw{What: drawGenerator, From: heist.SetOfBits(uint64(e.digits), 0), Seen: heist.Public})
	if digit == int(s.code[house]) {
		s.matched |= 1 << house
		kind = EventMatch
	} else {
		s.missed[house] |= 1 << uint(digit)
	}
	if e.log != nil {
		e.tellAt(s.at[s.rabbit], Event{Kind: kind, Seat: s.rabbit, Other: heist.Spectator, House: int(house) + 1, Digit: digit})
	}
	if e.canRetry(s) {
		s.ask(PhaseRetry)
		return
	}
	s.done(e)
}

func (s *State) retry(e *env) {
	s.retried = true
	s.cash[s.rabbit] -= retryFee
	e.tell(EventPay, s.rabbit, retryFee)
	s.generate(e)
}

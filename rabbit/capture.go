package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const drawCapture = "capture die"

// safe reports whether some hunter has yet to make its first move. Nobody can
// lose a turn before that, and a capture only ever follows a move.
func (g *Game) safe(s *State) bool { return s.round <= 1 && g.left(s.turn) != s.rabbit }

// meet is the arrival of the player in turn on the Rabbit's space. It reports
// whether play has gone on by itself, with a capture or the Rabbit's escape.
func (s *State) meet(e *env, then Then) bool {
	hunters := e.huntersWith(s, s.rabbit)
	switch here := e.spaces[s.at[s.rabbit]].kind; {
	case hunters == 0:
	case here.named() && e.safe(s):
		e.tell(EventSafe, s.rabbit, 0)
	case here.named():
		s.corner(e, hunters, then)
		return true
	case (here == kindPlain || here == kindKey) && then == ThenLand:
		return s.bump(e, clockwise(hunters, s.turn))
	}
	return false
}

// corner gives each hunter at a named location its roll.
func (s *State) corner(e *env, hunters heist.Seats, then Then) {
	for hunters != 0 {
		hunter := clockwise(hunters, s.turn)
		hunters = hunters.Without(hunter)
		face := dice.D6(e.chance, drawCapture)
		if e.tell(EventCaptureRoll, hunter, face); face >= e.config.CaptureRoll && s.seize(e, hunter) {
			return
		}
	}
	s.escape(e, e.config.EscapeSteps, then)
}

// bump plays a Blank Space card, and reports as meet does.
func (s *State) bump(e *env, hunter heist.Seat) bool {
	switch card := &e.decks[blankDeck].cards[s.draw(e, blankDeck)]; {
	case card.Effect == EffectSlip:
		s.escape(e, card.Amount, ThenLand)
	case card.Effect == EffectBribe:
		s.transfer(e, EventBribe, s.rabbit, hunter, min(int32(card.Amount), s.cash[s.rabbit]))
		return false
	case e.safe(s):
		e.tell(EventSafe, s.rabbit, 0)
		return false
	case !s.seize(e, hunter):
		s.escape(e, e.config.EscapeSteps, ThenLand)
	}
	return true
}

// seize captures the Rabbit, unless a token cancels it.
func (s *State) seize(e *env, hunter heist.Seat) bool {
	if s.tokens > 0 {
		s.tokens--
		e.tell(EventTokenSpent, s.rabbit, int(s.tokens))
		return false
	}
	s.finish(e, endCaptured, hunter)
	return true
}

// escape runs the Rabbit on. Interrupted is the landing that led to the meeting:
// a hunter's goes on afterwards, and the Rabbit's own is lost.
func (s *State) escape(e *env, steps int, interrupted Then) {
	then := ThenNothing
	if interrupted == ThenLand && s.turn != s.rabbit {
		then = ThenResume
	}
	e.tell(EventEscape, s.rabbit, steps)
	s.walk(e, s.rabbit, s.at[s.rabbit], steps, then)
}

// transfer is a payment from one player to another.
func (s *State) transfer(e *env, kind EventKind, from, to heist.Seat, amount int32) {
	s.cash[from] -= amount
	s.cash[to] += amount
	e.tellPair(kind, from, to, int(amount))
}

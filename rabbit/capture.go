package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const drawCapture = "capture die"

// safe is CATCH-1: some hunter has yet to make its first move. Nobody can lose
// a turn before that, and a capture only ever follows a move.
func (g *Game) safe(s *State) bool { return s.round <= 1 && g.leftOf(s.turn) != s.rabbit }

// meet is the arrival of the player in turn on the Rabbit's space. It reports
// whether the landing goes on, which it does not after a capture or a flight.
func (s *State) meet(e *env, then Then) (goesOn bool) {
	if e.huntersWith(s, s.rabbit) == 0 {
		return true
	}
	switch e.meetingOn(e.spaceOf(s, s.rabbit).kind) {
	case meetingRoll:
		return s.rollToCapture(e, then)
	case meetingCard:
		return s.drawBlankCard(e, then)
	}
	return true
}

// rollToCapture is CATCH-2: each hunter there has a try, in order from the
// player in turn (CATCH-3). If they all fail, the Rabbit flees.
func (s *State) rollToCapture(e *env, then Then) (goesOn bool) {
	if e.safe(s) {
		e.tell(EventSafe, s.rabbit, 0)
		return true
	}
	for hunters := e.huntersWith(s, s.rabbit); hunters != 0; {
		hunter := firstFrom(s.turn, hunters)
		hunters = hunters.Without(hunter)
		face := dice.D6(e.chance, drawCapture)
		e.tell(EventCaptureRoll, hunter, face)
		if face >= e.config.CaptureRoll && s.capture(e, hunter) {
			return false
		}
	}
	s.flee(e, e.config.EscapeSteps, then)
	return false
}

// maxCornered ends a chase in which the Rabbit keeps fleeing from one hunter to another.
const maxCornered = 8

// isCornered is CATCH-5: the hunters have a try whenever one shares a named
// location with the Rabbit, however that came about.
func (g *Game) isCornered(s *State) bool {
	return g.huntersWith(s, s.rabbit) != 0 && g.rules.captureWhenever &&
		g.meetingOn(g.spaceOf(s, s.rabbit).kind) == meetingRoll && !g.safe(s) && s.cornered < maxCornered
}

func (s *State) corner(e *env, interrupted Then) {
	s.cornered++
	s.rollToCapture(e, interrupted)
}

// drawBlankCard is BLANK-1, which holds only for a full landing (CARD-7).
func (s *State) drawBlankCard(e *env, then Then) (goesOn bool) {
	if then != ThenLand {
		return true
	}
	return s.playCard(e, s.turn, s.draw(e, blankDeck))
}

// firstHunterMet is BLANK-3: the hunter whom a Blank Space card is for.
func (g *Game) firstHunterMet(s *State) heist.Seat {
	return firstFrom(s.turn, g.huntersWith(s, s.rabbit))
}

// capture ends the game, unless the Rabbit has a token to spend (CATCH-4).
func (s *State) capture(e *env, hunter heist.Seat) (captured bool) {
	if s.tokens > 0 {
		s.tokens--
		e.tell(EventTokenSpent, s.rabbit, int(s.tokens))
		return false
	}
	s.finishByCapture(e, hunter)
	return true
}

// flee runs the Rabbit on. The landing that it interrupts goes on afterwards if
// it is a hunter's, and is lost if it is the Rabbit's own (CATCH-3).
func (s *State) flee(e *env, steps int, interrupted Then) {
	then := ThenNothing
	if s.turn != s.rabbit && (interrupted == ThenLand || interrupted == ThenResume) {
		then = ThenResume
	}
	e.tell(EventEscape, s.rabbit, steps)
	s.walk(e, s.rabbit, steps, then)
}

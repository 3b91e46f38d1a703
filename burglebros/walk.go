package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// walk is a burglar's Move while it is under way (MOVE-1). One by any burglar
// but the active one is on the Rook's order.
type walk struct {
	next    Leg
	seat    heist.Seat
	to      cell
	bare    bool // it cannot pay extra actions
	descent bool // it is down from a Walkway
	falls   bool // it has revealed a Walkway with a floor below
}

func (s *State) ordered() bool { return s.walk.seat != s.turn.seat }

// paying reports whether the Move under way takes extra actions where they are due.
func (s *State) paying() bool { return !s.walk.bare && !s.ordered() }

// walkPaid is the Move action.
func (s *State) walkPaid(e *env, to cell) {
	b := s.active()
	free := s.tumbles(b, to)
	if !free {
		s.spend(1)
	}
	if to == roof {
		s.escape(e)
		return
	}
	if !s.setOut(e, s.turn.seat, to, false) && free {
		s.spend(min(s.turn.actions, 1))
	}
}

// setOut starts a Move whose own action is paid. It returns false if a barrier has stopped it.
func (s *State) setOut(e *env, who heist.Seat, to cell, bare bool) bool {
	w := &s.walk
	w.next, w.seat, w.to, w.bare = LegCross, who, to, bare
	// The advanced Acrobat's climb, which comes as his actions end, is no descent.
	w.descent = s.descends(e.Game, s.burglar(who).at, to) && s.turn.stage != StageThermo
	blind := s.hidden.has(to)
	s.reveal(e, to)
	return s.approach(e, blind)
}

// approach meets any barrier of the Move's tile. It is blind if that was face down.
func (s *State) approach(e *env, blind bool) bool {
	w := &s.walk
	w.falls = blind && s.tile(w.to) == TileWalkway && !w.descent && e.floorOf[w.to] > 0
	switch {
	case w.descent:
	case s.locked(w.to):
		if !s.tryKeypad(e) {
			s.stay(e)
			return false
		}
	case !s.bolted(w.to) || s.ordered():
	case w.bare || s.turn.actions < deadboltToll:
		s.stay(e)
		return false
	case blind:
		s.pose(PhaseDeadbolt, w.seat, w.to)
	default:
		s.pay(e, w.to, deadboltToll)
	}
	return true
}

func (s *State) stay(e *env) {
	e.tell(EventBlocked, s.walk.seat, s.walk.to, 0)
	s.walk = walk{}
}

func (s *State) pay(e *env, c cell, actions uint8) {
	s.spend(actions)
	e.tell(EventPay, s.turn.seat, c, actions)
}

func (s *State) answerDeadbolt(e *env, pays bool) {
	if pays {
		s.pay(e, s.walk.to, deadboltToll)
	} else {
		s.stay(e)
	}
}

func (s *State) tryKeypad(e *env) bool {
	keypad := s.walk.to
	failures := s.failuresAt(keypad)
	roll := dice.Throw(e.chance, drawKeypad, 1+int(*failures)+s.burglar(s.walk.seat).extraDice())
	e.say(Event{Kind: EventKeypad, Seat: s.walk.seat, At: e.roomOf[keypad], Roll: roll})
	s.turn.trail.clear()
	if !roll.Has(6) {
		*failures = min(*failures+1, maxFailures)
		return false
	}
	s.opened |= keypad.only()
	return true
}

// walkOn does the rest of the Move, up to any choice.
func (s *State) walkOn(e *env) {
	if s.walk.next == LegCross {
		s.cross(e)
	}
	if s.walk.next == LegArrive && s.free() {
		s.arrive(e)
	}
	if s.walk.next == LegSight && s.free() {
		s.finishWalk(e)
	}
}

func (s *State) cross(e *env) {
	w := &s.walk
	b := s.burglar(w.seat)
	from, armed := b.at, s.turn.armed && !s.ordered()
	if s.crowds(b, w.to) && s.paying() {
		s.pay(e, w.to, min(s.turn.actions, 1))
	}
	s.shift(w.seat, w.to)
	e.tellWalk(EventMove, w.seat, from, w.to)
	w.next = LegArrive
	if armed && s.tile(from) == TileMotion {
		s.sense(e, from)
	}
}

func (s *State) arrive(e *env) {
	w := &s.walk
	if w.falls {
		e.tell(EventFall, w.seat, w.to, 0)
		s.place(e, w.seat, e.down[w.to])
		*w = walk{}
		return
	}
	s.wake(e, w.to)
	w.next = LegSight
	if !w.descent {
		s.enter(e, w.seat, w.to)
	}
}

func (s *State) finishWalk(e *env) {
	who, to := s.walk.seat, s.walk.to
	b, own := s.burglar(who), !s.ordered()
	s.walk = walk{}
	switch {
	case s.tumbles(b, to):
		s.turn.debt = true
	case own && s.turn.invisible:
	case s.exposed(e.Game, b):
		s.see(e, who.Only())
	}
	if own {
		s.turn.uncountLoop(to)
	}
}

// enter is the effect of the tile that a burglar has come into.
func (s *State) enter(e *env, who heist.Seat, c cell) {
	b, own := s.burglar(who), who == s.turn.seat
	if s.tile(c) == TileLaboratory && !s.opened.has(c) {
		s.opened |= c.only()
		s.turn.trail.clear()
		s.drawTool(e, who, nowhere)
	}
	if s.disabled.has(c) {
		return
	}
	trips := false
	switch s.tile(c) {
	case TileFingerprint, TileLaser:
		s.sense(e, c)
	case TileMotion:
		s.turn.armed = s.turn.armed || own
	case TileCamera:
		trips = !(own && s.turn.invisible) && s.cameras(s.guarded()&^c.only()) != 0
	case TileDetector:
		trips = b.hand != 0
	case TileThermo:
		trips = b.holds(CardIsotope)
	}
	if trips {
		s.raise(e, c.only())
	}
}

// shift changes a burglar's room, which ends what held only while he stayed.
func (s *State) shift(who heist.Seat, to cell) {
	b := s.burglar(who)
	b.at = to
	if who == s.turn.seat {
		s.turn.armed = false
	}
	if b.is(Acrobat) {
		s.turn.debt = false
	}
}

// place puts a burglar in a room that he does not enter (MOVE-4).
func (s *State) place(e *env, who heist.Seat, to cell) {
	from := s.burglar(who).at
	s.reveal(e, to)
	if from != to {
		s.shift(who, to)
	}
	e.tellWalk(EventPlace, who, from, to)
	s.wake(e, to)
}

package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const maxSafeDice = 6

func (b *burglar) extraDice() int {
	if b.is(Peterman) {
		return 1
	}
	return 0
}

// shutSafes returns the Safes that the active burglar can work on.
func (s *State) shutSafes(g *Game) (safes cells) {
	b := s.active()
	if s.tile(b.at) == TileSafe {
		safes = b.at.bit()
	}
	if b.is(PetermanAdvanced) {
		safes |= s.among(g.vertical(b.at), 1<<TileSafe)
	}
	return safes &^ s.opened
}

// workable returns those of the Safes that can take a die, or a roll.
func (s *State) workable(kind MoveKind, safes cells) cells {
	for safe := range safes.all() {
		if s.refuseSafe(kind, safe) != nil {
			safes &^= safe.bit()
		}
	}
	return safes
}

// refuseSafe says why a Safe within reach cannot take a die, or a roll.
func (s *State) refuseSafe(kind MoveKind, safe cell) *heist.Refusal {
	count := int(s.tiles[safe].number())
	if kind == MoveAddDie {
		return unless(count < maxSafeDice, refusedFullSafe)
	}
	if !s.stock.Has(CardKeycard) {
		if holder := s.holder(CardKeycard); holder != nil && holder.at != safe {
			return refusedKeycard
		}
	}
	return unless(count+s.active().extraDice() > 0, refusedNoDice)
}

func (s *State) crack(e *env, safe cell) {
	b := s.active()
	roll := dice.Throw(e.chance, drawSafe, int(s.tiles[safe].number())+b.extraDice())
	e.say(Event{Kind: EventCrack, Seat: s.turn.seat, At: e.roomOf[safe], Roll: roll})
	if b.holds(CardStethoscope) && !b.holds(CardBust) {
		s.pose(PhaseStethoscope, s.turn.seat, safe)
		s.ask.about = uint32(roll)
		return
	}
	s.mark(e, safe, roll)
}

func (s *State) answerStethoscope(e *env, m *Move, asked question) {
	roll := asked.roll()
	if m.Kind == MoveUse {
		s.discardTool(e, CardStethoscope, asked.room)
		die := 0
		for roll.Face(die) != int(m.From) {
			die++
		}
		roll = roll.With(die, int(m.To))
		e.say(Event{Kind: EventTurnDie, Seat: s.turn.seat, At: e.roomOf[asked.room], Roll: roll})
	}
	s.mark(e, asked.room, roll)
}

// mark scores a roll against a Safe's combination (SAFE-1, SAFE-3).
func (s *State) mark(e *env, safe cell, roll dice.Roll) {
	opens := true
	for c := range (e.line[safe] & s.rooms(e.Game) &^ s.marked).all() {
		switch digit := s.tiles[c].number(); {
		case s.tile(c) == TileSafe:
		case !s.hidden.has(c) && roll.Has(int(digit)):
			s.marked |= c.only()
			e.tell(EventMark, s.turn.seat, c, digit)
		default:
			opens = false
		}
	}
	if opens {
		s.openSafe(e, safe)
	}
}

// openSafe follows SAFE-2. Cracked from another floor, it keeps its cards (CHAR-5b).
func (s *State) openSafe(e *env, safe cell) {
	s.opened |= safe.only()
	s.safesOpen++
	e.tell(EventOpen, s.turn.seat, safe, 0)
	leaveAt := nowhere
	if s.active().at != safe {
		leaveAt = safe
	}
	s.drawTool(e, s.turn.seat, leaveAt)
	s.drawLoot(e, safe, leaveAt)
	for f := range int(e.floorOf[safe]) + 1 {
		s.hasten(e, f)
	}
}

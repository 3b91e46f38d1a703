package burglebros

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

const maxSafeDice = 6

// inCombination reports whether a room with the given tile is part of a Safe's
// combination (SAFE-1, SAFE-3). Play, the odds and views all ask it.
func inCombination(safe, room Room, tile Tile) bool {
	inLine := room.Cell().Col() == safe.Cell().Col() || room.Cell().Row() == safe.Cell().Row()
	return inLine && room.Floor() == safe.Floor() && room != safe && tile != TileSafe
}

// unmarked returns the rooms of a Safe's combination that are still to be marked.
func (s *State) unmarked(g *Game, safe cell) (rooms cells) {
	for c := range (s.rooms(g) & g.floor[g.floorOf[safe]] &^ s.marked).all() {
		rooms |= c.only().when(inCombination(g.roomOf[safe], g.roomOf[c], s.tile(c)))
	}
	return rooms
}

// safesInReach returns the shut Safes that the active burglar can work on (TILE-13).
func (s *State) safesInReach(g *Game) cells {
	b := s.active()
	safes := b.at.only().when(s.tile(b.at) == TileSafe)
	if b.is(PetermanAdvanced) {
		safes |= s.petermanSafes(g)
	}
	return safes &^ s.opened
}

// safeTargets returns the Safes that can take a die, or a roll.
func (s *State) safeTargets(g *Game, kind MoveKind) (safes cells) {
	for safe := range s.safesInReach(g).all() {
		safes |= safe.only().when(s.safeRefusal(g, kind, safe) == nil)
	}
	return safes
}

// safeRefusal says why a Safe within reach cannot take a die (ACT-4), or a roll (ACT-5).
func (s *State) safeRefusal(g *Game, kind MoveKind, safe cell) *heist.Refusal {
	switch {
	case kind == MoveAddDie:
		return unless(s.spaces[safe].count() < maxSafeDice, refusedFullSafe)
	case s.keycardIsAway(safe):
		return refusedKeycard
	}
	return unless(s.crackDice(g, safe) > 0, refusedNoDice)
}

// crackDice returns how many dice the active burglar would roll for a Safe.
func (s *State) crackDice(g *Game, safe cell) int {
	placed := int(s.spaces[safe].count())
	if placed == 0 && g.rules.petermanNeedsADie {
		return 0
	}
	return placed + s.active().petermanDice()
}

// addDie is ACT-4.
func (s *State) addDie(e *env, safe cell) {
	s.spaces[safe].setCount(s.spaces[safe].count() + 1)
	e.tell(EventAddDie, s.turn.seat, safe, s.spaces[safe].count())
}

// crack is ACT-5.
func (s *State) crack(e *env, safe cell) {
	roll := dice.Throw(e.chance, drawSafe, s.crackDice(e.Game, safe))
	e.say(Event{Kind: EventCrack, Seat: s.turn.seat, At: e.roomOf[safe], Roll: roll})
	if b := s.active(); b.holds(CardStethoscope) && !b.bustBarsTools() {
		s.pose(PhaseStethoscope, s.turn.seat, safe)
		s.ask.roll = uint32(roll)
	} else {
		s.mark(e, safe, roll)
	}
}

// mark scores a roll against a Safe's combination (SAFE-1).
func (s *State) mark(e *env, safe cell, roll dice.Roll) {
	unmarked := s.unmarked(e.Game, safe)
	for c := range (unmarked &^ s.hidden).all() {
		if digit := s.spaces[c].digit(); roll.Has(int(digit)) {
			s.marked |= c.only()
			e.tell(EventMark, s.turn.seat, c, digit)
		}
	}
	if unmarked&^s.marked == 0 {
		s.openSafe(e, safe)
	}
}

// openSafe is SAFE-2. A Safe that is cracked from another floor keeps its cards (CHAR-5b).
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
	for f := range e.floorOf[safe] + 1 {
		s.speedUp(e, f)
	}
}

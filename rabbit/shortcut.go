package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/dice"
)

// This file adds no rule. Three moves in four are a roll, and most rolls end on
// a space with nobody else there. With no log those skip the rules that cannot
// bear on them, so the same move with a log is the oracle.

// rolls reports whether the move is the roll that the game is waiting for.
func (g *Game) rolls(s *State, seat heist.Seat, m *Move) bool {
	return *m == Move{Kind: MoveRoll} && g.awaitsRoll(s, seat)
}

func (g *Game) awaitsRoll(s *State, seat heist.Seat) bool {
	return s.phase == PhaseRoll && seat == s.due && s.stamp == g.stamp
}

// dash is roll with no log.
func (s *State) dash(e *env) error {
	steps := dice.D6(e.chance, drawDie)
	from := s.at[s.turn] % maxSpaces
	to := e.ahead[from][steps&7]
	if steps >= int(e.toRoad[from]) || s.taken(to) {
		s.walk(e, s.turn, from, steps, ThenLand)
	} else if s.at[s.turn] = to; e.lively[one(s.turn != s.rabbit)]>>(to%maxSpaces)&1 == 0 || !s.useSpace(e) {
		s.done(e)
	}
	return e.chance.Err()
}

func (b *board) markLively() {
	for at, here := range b.spaces {
		switch here.kind {
		case kindLocation, kindStash, kindVault:
			b.lively[0] |= 1 << at
			fallthrough
		case kindKey:
			b.lively[1] |= 1 << at
		}
	}
}

// handOn is nextTurn where that only passes the die, and reports whether it did.
// It counts the round without a branch, which would be mispredicted once in each.
func (s *State) handOn(g *Game) bool {
	next := g.left(s.turn)
	if s.proposers&only(s.turn)|s.waits&only(next)|s.parted|heist.Seats(s.refill) != 0 || s.round == g.lastRound {
		return false
	}
	s.round += uint16(one(next == s.rabbit))
	s.turn, s.thisTurn = next, thisTurn{}
	s.ask(PhaseRoll)
	return true
}

// taken is true if a player is on the space. An empty seat may count too.
func (s *State) taken(at uint8) bool {
	return s.at[0] == at || s.at[1] == at || s.at[2] == at || s.at[3] == at || s.at[4] == at || s.at[5] == at
}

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
	return m.Kind == MoveRoll && m.bare() && g.awaitsRoll(s, seat)
}

func (g *Game) awaitsRoll(s *State, seat heist.Seat) bool {
	return s.phase == PhaseRoll && seat == s.due && s.stamp == g.stamp
}

// dash is roll with no log.
func (s *State) dash(e *env) error {
	steps := dice.D6(e.chance, drawDie)
	at := &s.at[s.turn]
	switch hop := &e.hops[*at%maxSpaces][steps&7]; {
	case hop.forks || s.standing(hop.to) != 0:
		s.walk(e, s.turn, *at, steps, ThenLand)
	case hop.lively[one(s.turn != s.rabbit)]:
		if *at = hop.to; !s.useSpace(e) {
			s.done(e)
		}
	default:
		*at = hop.to
		s.done(e)
	}
	return e.chance.Err()
}

// hop is where a roll leads.
type hop struct {
	to    uint8
	forks bool // it reaches the road, and to means nothing
	// lively is whether the space can have something for the Rabbit, and for a hunter.
	lively [2]bool
}

func (b *board) chartHops() {
	for from := range b.spaces {
		for steps := 1; steps <= 6; steps++ {
			h := hop{to: b.ahead[from][steps], forks: steps >= int(b.toRoad[from])}
			kind := b.spaces[h.to].kind
			h.lively[0] = kind == kindLocation || kind == kindStash || kind == kindVault
			h.lively[1] = h.lively[0] || kind == kindKey
			b.hops[from][steps] = h
		}
	}
}

// uneventful reports whether the end of the turn only passes the die to the next seat.
func (s *State) uneventful(g *Game, next heist.Seat) bool {
	return (s.proposers>>(s.turn&7)|s.waits>>(next&7))&1|s.parted == 0 && s.refill == 0 && s.round != g.lastRound
}

// handOn is nextTurn for such a turn. It counts the round without a branch,
// which would be mispredicted once in each.
func (s *State) handOn(next heist.Seat) {
	s.round += uint16(one(next == s.rabbit))
	s.turn, s.thisTurn = next, thisTurn{}
	s.question = question{phase: PhaseRoll, due: next}
}

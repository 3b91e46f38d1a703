package rabbit

import (
	"example.com/heist/heist"
	"example.com/heist/heist/enum"
)

// Again is how a turn stands with its one extra roll.
type Again uint8

// The stages of the extra roll.
const (
	AgainNone Again = iota // no card has given it
	AgainOwed              // it comes when this landing is done
	AgainUsed              // it has been given
)

var extraRolls = enum.New[Again]("extra roll", "none", "owed", "used")

// endTurn passes play clockwise (SET-2). A player who has lost a turn sits it
// out, and that counts as its turn (ALLY-3).
func (s *State) endTurn(e *env) {
	s.expireAlliance(e)
	s.thisTurn = thisTurn{}
	next := e.leftOf(s.turn)
	if next == s.rabbit {
		if s.round == e.lastRound {
			s.finish(e, e.timeEnding())
			return
		}
		s.countDownRefill(e)
		s.beginRound(e)
	}
	s.turn = next
	if s.waits.Has(next) {
		s.waits = s.waits.Without(next)
		e.tell(EventSkip, next, 0)
		s.endTurn(e)
		return
	}
	s.ask(PhaseRoll)
}

func (s *State) loseTurn(e *env, seat heist.Seat) {
	s.waits = s.waits.With(seat)
	e.tell(EventLoseTurn, seat, 0)
}

func (s *State) beginRound(e *env) {
	s.round++
	s.parted = 0
	e.tell(EventRound, heist.Spectator, int(s.round))
}

// leftOf returns the next seat clockwise.
func (g *Game) leftOf(seat heist.Seat) heist.Seat {
	if seat+1 == g.players {
		return 0
	}
	return seat + 1
}

// firstFrom returns the first of some seats, going clockwise from a seat on.
func firstFrom(from heist.Seat, seats heist.Seats) heist.Seat {
	if later := seats &^ heist.AllSeats(int(from)); later != 0 {
		return later.First()
	}
	return seats.First()
}

// hunters returns every seat but the Rabbit's.
func (g *Game) hunters(s *State) heist.Seats { return g.table.Without(s.rabbit) }

// huntersWith returns the hunters on a player's space, itself among them.
func (g *Game) huntersWith(s *State, player heist.Seat) heist.Seats {
	return s.at.on(s.at[player]) & g.hunters(s)
}

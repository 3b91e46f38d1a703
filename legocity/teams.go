package legocity

import "example.com/heist/heist"

// The two sides. Each is also the seat of its first player, so in a game of
// two they are the two seats.
const (
	Thieves heist.Seat = 0
	Police  heist.Seat = 1
)

const sides = 2

// SideOf returns Thieves for an even seat and Police for an odd one (TEAM-1).
// A spectator has no side, and gets heist.Spectator.
func SideOf(seat heist.Seat) heist.Seat {
	if seat < 0 {
		return heist.Spectator
	}
	return seat % sides
}

// Team returns the seats that play a side, and that win with it (TEAM-3).
func (g *Game) Team(side heist.Seat) (team heist.Seats) {
	for seat := range heist.Seat(g.config.Players) {
		if SideOf(seat) == side {
			team = team.With(seat)
		}
	}
	return team
}

// member is TEAM-2: the player who has a side's nth turn, counting from 0.
func (g *Game) member(side heist.Seat, nth int) heist.Seat {
	size := (g.config.Players + 1 - int(side)) / sides
	if size == 1 {
		return side
	}
	return side + heist.Seat(nth%size)*sides
}

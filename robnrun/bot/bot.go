// Package bot plays Rob 'n Run by reasoning from a view, through the public API
// of package robnrun alone.
package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// Smart returns a bot for any seat. As the boss it gives the clue that brings
// the crew's odds nearest to the truth, and saves clues while the crew's best
// guess is right. In the crew it plays by the odds, and leaves the round to a
// member who has played already or is likely to hold a better card.
//
// It keeps three conventions, as the boss and in reading the boss. Clue 9 points
// at a needed tool if one is shown. Clue 11 orders a hand kept if at least half
// of its types are needed. The boss's word for clue 15 is a needed tool.
func Smart(g *robnrun.Game) heist.Bot[robnrun.Move, robnrun.View] { return newSmart(g) }

func newSmart(g *robnrun.Game) smart {
	s := g.Config().Scales
	return smart{g, [...][]int{robnrun.Yellow: s.Yellow, robnrun.Green: s.Green, robnrun.Red: s.Red, robnrun.Blue: s.Blue}}
}

type smart struct {
	g      *robnrun.Game
	scales [robnrun.Blue + 1][]int
}

// Choose returns one of moves.
func (b smart) Choose(v robnrun.View, seat heist.Seat, moves []robnrun.Move, r *heist.Rand) (robnrun.Move, error) {
	switch {
	case len(moves) == 0:
		return robnrun.Move{}, heist.ErrNoMoves
	case len(moves) == 1 || seat != v.Seat || !seated(&v, seat) || !seated(&v, v.Boss):
		return moves[0], nil
	case v.Phase == robnrun.PhaseTarget:
		return best(moves, func(m robnrun.Move) float64 { return b.targetWorth(&v, m) }), nil
	case v.Phase == robnrun.PhaseLayout:
		return best(moves, func(m robnrun.Move) float64 { return float64(slices.Index(bestFirst, m.Clue)) }), nil
	case v.Phase == robnrun.PhaseGetaway:
		return best(moves, func(m robnrun.Move) float64 { return b.spendingWorth(&v, m) }), nil
	case seat == v.Boss:
		return b.lead(&v, moves), nil
	}
	return b.follow(&v, moves, r, nil), nil
}

func seated(v *robnrun.View, seat heist.Seat) bool {
	return seat >= 0 && int(seat) < len(v.Hands) && len(v.Hands) <= robnrun.MaxPlayers
}

// best returns the first of the moves that are worth most.
func best(moves []robnrun.Move, worth func(robnrun.Move) float64) robnrun.Move {
	choice, most := moves[0], worth(moves[0])
	for _, m := range moves[1:] {
		if w := worth(m); w > most {
			choice, most = m, w
		}
	}
	return choice
}

// offered returns the move if it is legal, and otherwise the last that is.
func offered(moves []robnrun.Move, m robnrun.Move) robnrun.Move {
	if slices.Contains(moves, m) {
		return m
	}
	return moves[len(moves)-1]
}

func when(ok bool, worth float64) float64 {
	if ok {
		return worth
	}
	return 0
}

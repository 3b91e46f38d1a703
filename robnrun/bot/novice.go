package bot

import (
	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// Novice returns a bot that knows what [Smart] knows, and makes a beginner's
// mistakes. In the crew it sometimes forgets the clues of earlier rounds, and
// sometimes plays a card although another member already has. As the boss it
// often picks a clue without weighing it, and keeps gold that a dealer should
// have had.
func Novice(g *robnrun.Game) heist.Bot[robnrun.Move, robnrun.View] { return novice{newSmart(g)} }

type novice struct{ smart }

// How often each mistake is made, in 100 chances.
const (
	forgetful = 12
	eager     = 3
	hasty     = 40
	stingy    = 50
)

// Choose returns one of moves.
func (b novice) Choose(v robnrun.View, seat heist.Seat, moves []robnrun.Move, r *heist.Rand) (robnrun.Move, error) {
	slips := func(chance int) bool { return r.IntN(100) < chance }
	switch {
	case len(moves) <= 1:
	case v.Phase == robnrun.PhaseGetaway && v.Police+v.Pursuit < v.Car && slips(stingy):
		return offered(moves, robnrun.Move{Kind: robnrun.MoveDone}), nil
	case v.Phase == robnrun.PhaseClues && slips(hasty):
		return moves[r.IntN(len(moves))], nil
	case v.Phase == robnrun.PhasePlay:
		if slips(forgetful) {
			v.Notes = thisRound(&v)
		}
		if slips(eager) {
			v.Hands = asIfLastToAct(&v)
		}
	}
	return b.smart.Choose(v, seat, moves, r)
}

func thisRound(v *robnrun.View) (notes []robnrun.Note) {
	for _, n := range v.Notes {
		if int(n.Round) == v.Round {
			notes = append(notes, n)
		}
	}
	return notes
}

// asIfLastToAct returns the hands as if all the others had passed.
func asIfLastToAct(v *robnrun.View) (hands []robnrun.HandView) {
	for _, h := range v.Hands {
		h.Act = robnrun.ActPassed
		hands = append(hands, h)
	}
	return hands
}

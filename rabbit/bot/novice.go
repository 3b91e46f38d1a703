package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

// Novice returns a bot with a beginner's mistakes. It picks its way at the road
// without looking, and agrees to every alliance and sale. As the Rabbit it will
// not pay for a second try, and often forgets which houses are still open. As a
// hunter it mostly takes a ride just because one is on offer.
func Novice(g *rabbit.Game) heist.Bot[rabbit.Move, rabbit.View] { return novice{Smart(g)} }

type novice struct {
	smart heist.Bot[rabbit.Move, rabbit.View]
}

// Choose returns what the smart bot would, but for the mistakes.
func (b novice) Choose(v rabbit.View, seat heist.Seat, moves []rabbit.Move, r *heist.Rand) (rabbit.Move, error) {
	accept, pass := rabbit.Move{Kind: rabbit.MoveAccept}, rabbit.Move{Kind: rabbit.MovePass}
	switch {
	case len(moves) == 0:
		return rabbit.Move{}, heist.ErrNoMoves
	case v.Phase == rabbit.PhaseFork, v.Phase == rabbit.PhaseVisit && r.IntN(3) < carelessThirds(seat == v.Rabbit):
		return moves[r.IntN(len(moves))], nil
	case slices.Contains(moves, accept):
		return accept, nil
	case v.Phase == rabbit.PhaseRetry && slices.Contains(moves, pass):
		return pass, nil
	}
	return b.smart.Choose(v, seat, moves, r)
}

// carelessThirds is how many visits or rides in three the novice picks at random.
func carelessThirds(isRabbit bool) int {
	if isRabbit {
		return 1
	}
	return 2
}

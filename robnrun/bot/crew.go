package bot

import (
	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// follow picks a crew member's move. An expert also gives what it has read from
// the boss's signals.
func (b smart) follow(v *robnrun.View, moves []robnrun.Move, r *heist.Rand, signals *table) robnrun.Move {
	own := &v.Hands[v.Seat]
	hand := own.Cards.With(own.Turned)
	played, later := roundSoFar(v)
	// A bag buys the others a free round, so it waits for one that is empty.
	if v.Phase == robnrun.PhasePlay && hand.Has(robnrun.Bag) {
		if played {
			return offered(moves, robnrun.Move{Kind: robnrun.MovePass})
		}
		return offered(moves, play(own, robnrun.Bag))
	}
	var buf [2 * enoughWorlds]robnrun.Tools
	w := b.candidates(v, buf[:0])
	if signals != nil {
		w = w.preferring(signals.allows)
	}
	w = w.thinned()
	o := w.odds(v.FaceUp)
	switch v.Phase {
	case robnrun.PhaseShow:
		// A doubtful card teaches most. The noise keeps the crew from all showing the same.
		return best(moves, func(m robnrun.Move) float64 {
			return o.of(m.Tool) * (1 - o.of(m.Tool)) * float64(100+r.IntN(30))
		})
	case robnrun.PhaseAsk:
		return best(moves, func(m robnrun.Move) float64 { return b.questionWorth(v, w, m) })
	case robnrun.PhaseTurn:
		return best(moves, func(m robnrun.Move) float64 { return o.of(m.Tool) })
	case robnrun.PhaseGive:
		// Keep the best card, and pass the next best with honest advice.
		kept := o.likeliest(hand)
		return best(moves, func(m robnrun.Move) float64 {
			honest := (m.Kind == robnrun.MoveGivePlay) == (o.of(m.Tool) > 0.5)
			return when(honest, 4) + when(m.Tool != kept || hand.Count(kept) > 1, 2) + o.of(m.Tool)
		})
	case robnrun.PhaseTalk:
		held := o.likeliest(hand)
		return best(moves, func(m robnrun.Move) float64 {
			return when(held != robnrun.NoTool && m.Word.Tool() == held, 2) + when(m.Word == robnrun.WordNone, 1)
		})
	}
	return offered(moves, act(v, &o, played, later))
}

// questionWorth is how much the answer is expected to settle the odds.
func (b smart) questionWorth(v *robnrun.View, w worlds, m robnrun.Move) float64 {
	n := robnrun.Note{Clue: robnrun.ClueQuestion, Tool: m.Tool, Group: m.Group, Number: m.Number, FaceUp: v.FaceUp}
	switch m.Kind {
	case robnrun.MoveAskNeeded:
		n.Question = robnrun.QuestionNeeded
	case robnrun.MoveAskGroup:
		n.Question = robnrun.QuestionGroup
	case robnrun.MoveAskMore:
		n.Question = robnrun.QuestionMore
	default:
		// Fewer is known or is QuestionNeeded again, and more is seldom so.
		if n.Question = robnrun.QuestionAtLeast; int(m.Number) != v.FaceUp.Count(m.Tool)+2 {
			return 0
		}
	}
	worth := 0.0
	for _, n.Yes = range [...]bool{true, false} {
		var buf [enoughWorlds]robnrun.Tools
		left := w.where(buf[:0], func(need robnrun.Tools) bool { return b.g.Fits(n, need) })
		for _, chance := range left.odds(v.FaceUp) {
			worth += float64(len(left)) * chance * chance
		}
	}
	return worth
}

// How a hand's best odds compare with the best of any tool.
const (
	hopeless = 0.25
	keeper   = 0.9
)

// act picks a crew member's move. Rounds cost nothing so long as somebody plays,
// and two cards in one round may be one too many, so the crew play one a round.
// The others use the round to look for better cards.
func act(v *robnrun.View, o *odds, played bool, later heist.Seats) robnrun.Move {
	own := &v.Hands[v.Seat]
	mine, top := o.likeliest(own.Cards.With(own.Turned)), o[o.likeliest(everyTool)]
	if !played && mine != robnrun.NoTool {
		// An idle round is a sure wrong tool. It is worth that only for a new
		// hand in place of a hopeless one, and never if it ends the robbery.
		bar := when(v.Wrong < v.Scales[robnrun.Red-1].Value, hopeless*top)
		if later != 0 && o[mine] < top {
			bar = o.prospect(v, later, o)
		}
		if o[mine] >= bar {
			return play(own, mine)
		}
	}
	if o[mine] < keeper*top {
		return robnrun.Move{Kind: robnrun.MoveExchange}
	}
	return robnrun.Move{Kind: robnrun.MovePass}
}

// roundSoFar says whether a card has been played, and who acts after the viewer.
func roundSoFar(v *robnrun.View) (played bool, later heist.Seats) {
	for i := range v.Hands {
		seat, did := heist.Seat(i), v.Hands[i].Act
		played = played || did == robnrun.ActPlayed || did == robnrun.ActPlayedTurned
		if did == robnrun.NoAct && seat != v.Boss && seat != v.Seat {
			later = later.With(seat)
		}
	}
	return played, later
}

// play prefers the turned card, which tells the others what was played.
func play(own *robnrun.HandView, t robnrun.Tool) robnrun.Move {
	if own.Turned == t {
		return robnrun.Move{Kind: robnrun.MovePlayTurned}
	}
	return robnrun.Move{Kind: robnrun.MovePlay, Tool: t}
}

package bot

import (
	"math"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// Expert returns a bot that also reads the boss's timing, and as the boss
// chooses it. Everyone can work out the gang's best guess: the likeliest card
// that is not yet sure. A boss who ends a round's clues with a card in hand means
// that the guess is right, and one who gives a clue means that it is wrong.
//
// It keeps the conventions of [Smart], and one more. Clue 2 names the likeliest
// of the tools that are not needed, and clue 1 the least likely of those that are.
// With a boss who does not shelve and open as it would itself, it plays as Smart.
func Expert(g *robnrun.Game) heist.Bot[robnrun.Move, robnrun.View] { return expert{newSmart(g)} }

type expert struct{ smart }

// Choose returns one of moves.
func (b expert) Choose(v robnrun.View, seat heist.Seat, moves []robnrun.Move, r *heist.Rand) (robnrun.Move, error) {
	switch {
	case len(moves) <= 1 || seat != v.Seat || !seated(&v, seat) || !seated(&v, v.Boss):
	case v.Phase == robnrun.PhaseLayout:
		return best(moves, func(m robnrun.Move) float64 { return float64(slices.Index(expertKeeps, m.Clue)) }), nil
	case v.Phase == robnrun.PhaseClues && seat == v.Boss:
		if m, ok := b.signal(&v, moves); ok {
			return m, nil
		}
	case seat != v.Boss:
		return b.follow(&v, moves, r, b.readTable(&v)), nil
	}
	return b.smart.Choose(v, seat, moves, r)
}

// expertKeeps ranks the clues for shelving. It differs from Smart's ranking on
// purpose, as openers does: they are how one expert knows another.
var expertKeeps = []robnrun.Clue{1, 15, 2, 3, 12, 8, 9, 10, 5, 4, 7, 11, 6, 16, 13, 14}

// openers returns the clues that an expert gives at the start in any case, in
// order. They say nothing of the best guess.
func openers(v *robnrun.View) (clues []robnrun.Clue) {
	laidOut, _ := layout(v)
	for _, clue := range []robnrun.Clue{robnrun.ClueAmount, robnrun.ClueTypes, robnrun.ClueMissing} {
		if laidOut.Has(clue) {
			clues = append(clues, clue)
		}
	}
	if clues == nil && laidOut.Has(robnrun.ClueUnneeded) {
		return []robnrun.Clue{robnrun.ClueUnneeded}
	}
	return clues
}

func layout(v *robnrun.View) (laidOut, shelved robnrun.Clues) {
	for _, card := range v.Clues {
		if card.FaceUp || card.Spent {
			laidOut |= robnrun.CluesOf(card.Clue)
		} else {
			shelved |= robnrun.CluesOf(card.Clue)
		}
	}
	return laidOut, shelved
}

// bossActsAsExpert reports whether the boss has shelved and opened as an expert
// does, so far.
func bossActsAsExpert(v *robnrun.View) bool {
	laidOut, shelved := layout(v)
	if first := slices.IndexFunc(expertKeeps, shelved.Has); first >= 0 && slices.ContainsFunc(expertKeeps[first:], laidOut.Has) {
		return false
	}
	for i, clue := range openers(v) {
		if i == len(v.Notes) {
			return v.Round == 1 && v.Phase == robnrun.PhaseClues
		}
		if v.Notes[i].Clue != clue || v.Notes[i].Round != 1 {
			return false
		}
	}
	return true
}

// signal is the boss's move in the clues phase. It fails if the crew cannot be
// following, as when another player gave the earlier clues.
func (b expert) signal(v *robnrun.View, moves []robnrun.Move) (m robnrun.Move, ok bool) {
	t, need := b.readTable(v), totalNeed(v)
	if t == nil || !t.allows(need) {
		return m, false
	}
	var opener robnrun.Clue
	if list := openers(v); len(v.Notes) < len(list) {
		opener = list[len(v.Notes)]
	} else if guess := t.bestGuess(); guess.tool == robnrun.NoTool || guess.holdsFor(need) {
		return offered(moves, robnrun.Move{Kind: robnrun.MoveDone}), true
	} else {
		t.settle(guess, false)
	}
	likelihood := t.worlds.odds(v.FaceUp)
	f := b.brief(v, t.worlds.thinned())
	return best(moves, func(m robnrun.Move) float64 {
		names := func(need robnrun.Tools) bool {
			return conventionalTool(m.Clue, &likelihood, need.Minus(v.FaceUp)) == m.Tool
		}
		switch {
		case m.Kind == robnrun.MoveDone, opener != 0 && m.Clue != opener, namesATool(m.Clue) && !names(need):
			return math.Inf(-1)
		case namesATool(m.Clue):
			return f.gain(names)
		}
		return f.clueWorth(m, true)
	}), true
}

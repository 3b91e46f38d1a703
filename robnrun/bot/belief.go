package bot

import (
	"math"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// enoughWorlds is how many sets of safes the bot weighs. An even spread of so
// many gives odds within a few points, and two safes alone make 2,415.
const enoughWorlds = 160

// worlds holds what each set of safes that could be the one needs in all.
type worlds []robnrun.Tools

// believe returns the worlds that the bot weighs.
func (b smart) believe(v *robnrun.View, buf worlds) worlds { return b.candidates(v, buf).thinned() }

// candidates returns the worlds that fit a view and, if any of them do, the
// conventions too.
func (b smart) candidates(v *robnrun.View, buf worlds) worlds {
	all := worlds(b.g.Candidates(*v, buf))
	for i := range v.Notes {
		if n := &v.Notes[i]; hasConvention(n.Clue) {
			all = all.preferring(func(need robnrun.Tools) bool { return conventional(n, v.Boss, need) })
		}
	}
	return all
}

func hasConvention(clue robnrun.Clue) bool {
	return clue == robnrun.ClueShowPoint || clue == robnrun.ClueInspect || clue == robnrun.ClueWords
}

// thinned overwrites the worlds with an even spread of enoughWorlds of them.
func (w worlds) thinned() worlds {
	if len(w) <= enoughWorlds {
		return w
	}
	for i := range enoughWorlds {
		w[i] = w[i*len(w)/enoughWorlds]
	}
	return w[:enoughWorlds]
}

// preferring overwrites the worlds with those that pass a test, if any do.
func (w worlds) preferring(test func(need robnrun.Tools) bool) worlds {
	if kept := w.where(w[:0], test); len(kept) > 0 {
		return kept
	}
	return w
}

func (w worlds) where(buf worlds, keep func(need robnrun.Tools) bool) worlds {
	for _, need := range w {
		if keep(need) {
			buf = append(buf, need)
		}
	}
	return buf
}

// conventional reports whether a boss who keeps the conventions would have given
// clue 9, 11 or 15 like this, for safes that need these tools.
func conventional(n *robnrun.Note, boss heist.Seat, need robnrun.Tools) bool {
	missing := need.Minus(n.FaceUp)
	switch n.Clue {
	case robnrun.ClueShowPoint:
		anyNeeded := false
		for seat, t := range n.Shown {
			if missing.Has(t) && heist.Seat(seat) == n.Seat {
				return true
			}
			anyNeeded = anyNeeded || missing.Has(t)
		}
		return !anyNeeded
	case robnrun.ClueInspect:
		return n.Yes != worthKeeping(n.Cards, missing)
	}
	t := n.Words[boss].Tool()
	return t == robnrun.NoTool || missing.Has(t)
}

func worthKeeping(hand, missing robnrun.Tools) bool {
	types := hand.Kinds().Minus(robnrun.ToolsOf(robnrun.Bag))
	return 2*types.Minus(missing).Len() <= types.Len()
}

// odds is the chance that each tool is still needed, indexed by the tool.
type odds [robnrun.Bag + 1]float64

func (w worlds) odds(faceUp robnrun.Tools) (o odds) {
	var sets [len(o)]int
	// A heap counts to 15, so it adds up that many worlds at a time.
	for start := 0; start < len(w); start += 15 {
		var batch robnrun.Tools
		for _, need := range w[start:min(start+15, len(w))] {
			batch += need.Minus(faceUp).Kinds()
		}
		for t := robnrun.Dynamite; t <= robnrun.Acid; t++ {
			sets[t] += batch.Count(t)
		}
	}
	for t, n := range sets {
		o[t] = float64(n) / float64(max(len(w), 1))
	}
	return o
}

func (o *odds) of(t robnrun.Tool) float64 {
	if int(t) >= len(o) {
		return 0
	}
	return o[t]
}

// likeliest returns the tool among the cards with the best odds, or NoTool if
// none has any.
func (o *odds) likeliest(cards robnrun.Tools) (choice robnrun.Tool) {
	for t := robnrun.Dynamite; t <= robnrun.Acid; t++ {
		if o[t] > o[choice] && cards.Has(t) {
			choice = t
		}
	}
	return choice
}

var everyTool = robnrun.ToolsOf(robnrun.Dynamite, robnrun.Ram, robnrun.Jackhammer, robnrun.Flashlight, robnrun.IDCard, robnrun.Stethoscope, robnrun.Acid)

// notThatTool is about the chance that an unseen card is not a given tool.
const notThatTool = 0.86

// prospect returns the chance that the likeliest tool in some seats' hands is a
// right one, where truth says how likely each is to be right.
func (o *odds) prospect(v *robnrun.View, seats heist.Seats, truth *odds) float64 {
	var known robnrun.Tools
	unknown := 0
	for seat := range seats.All() {
		h := &v.Hands[seat]
		seen := h.Known.With(h.Gift).With(h.Turned)
		known, unknown = (known.Kinds() + seen.Kinds()), unknown+h.Count-seen.Len()
	}
	absent := math.Pow(notThatTool, float64(unknown))
	chance, nothingBetter := 0.0, 1.0
	for rest := everyTool; ; {
		t := o.likeliest(rest)
		switch {
		case t == robnrun.NoTool:
			return chance
		case known.Has(t):
			return chance + nothingBetter*truth[t]
		}
		chance += nothingBetter * (1 - absent) * truth[t]
		nothingBetter *= absent
		rest = rest.Minus(robnrun.ToolsOf(t))
	}
}

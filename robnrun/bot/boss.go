package bot

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
)

// bestFirst ranks the clues by how much they tend to help, for shelving.
var bestFirst = []robnrun.Clue{1, 15, 12, 9, 8, 2, 3, 10, 5, 4, 7, 11, 6, 16, 13, 14}

// briefing is the boss's picture of what the crew believe.
type briefing struct {
	g      *robnrun.Game
	v      *robnrun.View
	need   robnrun.Tools
	worlds worlds
	// believed is the crew's odds, and truth is 1 or 0 for each tool.
	believed, truth odds
}

func (b smart) lead(v *robnrun.View, moves []robnrun.Move) robnrun.Move {
	if v.Phase == robnrun.PhaseOrder {
		if worthKeeping(v.Pending.Cards, v.Missing) {
			return offered(moves, robnrun.Move{Kind: robnrun.MoveOrderKeep})
		}
		return offered(moves, robnrun.Move{Kind: robnrun.MoveOrderExchange})
	}
	if m, ok := obvious(v, moves); ok {
		return m
	}
	public := *v
	public.Seat = heist.Spectator
	var buf [2 * enoughWorlds]robnrun.Tools
	f := b.brief(v, b.believe(&public, buf[:0]))
	switch v.Phase {
	case robnrun.PhasePoint:
		return best(moves, f.pointWorth)
	case robnrun.PhaseTalk:
		return best(moves, f.wordWorth)
	}
	crew := heist.AllSeats(len(v.Hands)).Without(v.Boss)
	urgent := f.believed.prospect(v, crew, &f.truth) < safeEnough
	return best(moves, func(m robnrun.Move) float64 { return f.clueWorth(m, urgent) })
}

func (b smart) brief(v *robnrun.View, believed worlds) briefing {
	f := briefing{g: b.g, v: v, need: totalNeed(v), worlds: believed}
	// Thinning, or a boss who broke a convention earlier, can lose the true world.
	if !slices.Contains(f.worlds, f.need) {
		f.worlds = append(f.worlds, f.need)
	}
	f.believed, f.truth = f.worlds.odds(v.FaceUp), worlds{f.need}.odds(v.FaceUp)
	return f
}

func totalNeed(v *robnrun.View) (need robnrun.Tools) {
	for _, safe := range v.Safes {
		need += safe.Needs
	}
	return need
}

const (
	// safeEnough is a chance of a right card at which clues are saved for later.
	safeEnough = 0.96
	// trifle is a gain that is not worth a card.
	trifle = 0.001
)

// obvious finds a move that needs no weighing. Clues 5 and 3 have one wording,
// and tell as much now as they would later. Clues 6 and 7 tell nothing of an
// empty table.
func obvious(v *robnrun.View, moves []robnrun.Move) (m robnrun.Move, ok bool) {
	useful := v.Phase != robnrun.PhaseClues
	for _, m := range slices.Backward(moves) {
		switch m.Clue {
		case robnrun.ClueMissing, robnrun.ClueTypes:
			return m, true
		case robnrun.ClueAlarm:
			useful = useful || v.Alarm != 0
		case robnrun.ClueMore:
			useful = useful || v.FaceUp != 0
		default:
			useful = useful || m.Kind == robnrun.MoveClue
		}
	}
	return offered(moves, robnrun.Move{Kind: robnrun.MoveDone}), !useful
}

// clueWorth puts clue 4 first, since it too gains nothing by waiting. The rest
// are worth giving only if the crew are likely to go wrong without them.
func (f *briefing) clueWorth(m robnrun.Move, urgent bool) float64 {
	switch {
	case m.Kind != robnrun.MoveClue:
		return trifle
	case m.Clue == robnrun.ClueAmount:
		if len(f.worlds) == 1 {
			return 0
		}
		return 100 + f.telling(m)
	case !urgent:
		return 0
	}
	switch doubt := f.doubt(&f.believed); m.Clue {
	case robnrun.ClueShowCount, robnrun.ClueShowPoint, robnrun.ClueQuestion:
		// What these tell is up to the crew. On average it is about this much.
		return doubt / 2
	case robnrun.ClueWords:
		most := 0.0
		for t := range f.v.Missing.Kinds().All() {
			most = max(most, f.naming(t))
		}
		return most
	case robnrun.ClueInspect:
		return doubt/4 + 2*trifle
	case robnrun.ClueTurn, robnrun.ClueListen, robnrun.CluePassOn:
		// These tell nothing of the safes, but help the crew to see who should play.
		return trifle * (3 - float64(slices.Index(bestFirst, m.Clue))/float64(len(bestFirst)))
	}
	return f.telling(m)
}

// telling returns how much a clue whose words the boss knows would lessen doubt.
func (f *briefing) telling(m robnrun.Move) float64 {
	n := robnrun.Note{Clue: m.Clue, Tool: m.Tool, Group: m.Group, Number: m.Number, Cards: f.v.Alarm, FaceUp: f.v.FaceUp}
	for m.Clue == robnrun.ClueMore && int(n.Number) < f.need.Len() && !f.g.Fits(n, f.need) {
		n.Number++ // the engine would work the number out
	}
	return f.gain(func(need robnrun.Tools) bool { return f.g.Fits(n, need) })
}

func (f *briefing) naming(t robnrun.Tool) float64 {
	return f.telling(robnrun.Move{Clue: robnrun.ClueNeeded, Tool: t})
}

func (f *briefing) wordWorth(m robnrun.Move) float64 {
	if !f.v.Missing.Has(m.Word.Tool()) {
		return 0
	}
	return 1 + f.naming(m.Word.Tool())
}

func (f *briefing) pointWorth(m robnrun.Move) float64 {
	if !seated(f.v, m.Seat) {
		return 0
	}
	t := f.v.Pending.Shown[m.Seat]
	if f.v.Missing.Has(t) {
		return 100 + f.naming(t)
	}
	// With nothing needed on show, the least likely card misleads least.
	return -f.believed.of(t)
}

func (f *briefing) gain(fits func(need robnrun.Tools) bool) float64 {
	var buf [enoughWorlds + 1]robnrun.Tools
	after := f.worlds.where(buf[:0], fits).odds(f.v.FaceUp)
	return f.doubt(&f.believed) - f.doubt(&after)
}

// doubt is the squared distance of some odds from the truth.
func (f *briefing) doubt(o *odds) (sum float64) {
	for t, chance := range o {
		sum += (chance - f.truth[t]) * (chance - f.truth[t])
	}
	return sum
}

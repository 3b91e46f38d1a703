package rabbittest

import (
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
)

// MovesAreExact holds that a figure goes exactly as far as the die, a card, a
// flight, a debt or the vault says, along the board's arrows, and that no
// figure moves for any other reason (MOVE-1 to MOVE-4).
func MovesAreExact(g *rabbit.Game) Law {
	town := newTown(g)
	return law(g, "an exact move is exact", func(st *step) error {
		w := walker{town: town, steps: st.before.Question.Steps, free: st.move.Kind == rabbit.MoveVisit}
		for _, player := range st.before.Players {
			w.at = append(w.at, player.At.String())
		}
		for _, entry := range st.events {
			if err := w.follow(entry.Event); err != nil {
				return fmt.Errorf("%q: %w", entry.Event, err)
			}
		}
		for seat, player := range st.after.Players {
			if player.At.String() != w.at[seat] || player.At.String() == town.road && w.crossing {
				return fmt.Errorf("%v is on %v, and its moves lead to %s", heist.Seat(seat), player.At, w.at[seat])
			}
		}
		if w.steps != st.after.Question.Steps && st.after.Phase != rabbit.PhaseOver {
			return fmt.Errorf("%d steps are still to go, and the game has %d", w.steps, st.after.Question.Steps)
		}
		return nil
	})
}

// town is the public board, by the IDs of its spaces.
type town struct {
	road     string
	next     map[string][]string
	previous map[string]string
	cells    map[string]string // by their names
}

func newTown(g *rabbit.Game) *town {
	t := &town{next: map[string][]string{}, previous: map[string]string{}, cells: map[string]string{}}
	for _, space := range g.Board().Spaces {
		t.next[space.ID] = space.Next
		if space.Kind == "road" {
			t.road = space.ID
		}
		t.cells[space.Name] = space.ID
	}
	// The loop is traced first, since the way back follows it.
	for _, first := range t.next[t.road] {
		for from, at := t.road, first; t.previous[at] == ""; from, at = at, t.next[at][0] {
			t.previous[at] = from
		}
	}
	return t
}

// walker follows the events of a step, one space at a time.
type walker struct {
	*town
	at       []string // by seat
	steps    int      // those that are owed, below 0 for going back
	way      int      // the one chosen at the road: 0 straight on, 1 the alley
	chosen   bool
	goal     string // the space that a card has named
	free     bool   // the player chooses the space
	crossing bool   // a move has ended on the road
}

func (w *walker) follow(e rabbit.Event) error {
	switch e.Kind {
	case rabbit.EventRoll, rabbit.EventEscape:
		w.steps = e.Amount
	case rabbit.EventVault:
		w.steps = 3
	case rabbit.EventCard:
		if e.Card.Effect == rabbit.EffectMove {
			w.steps = e.Card.Amount
		}
		if e.Card.Effect == rabbit.EffectGoTo {
			w.goal = w.cells[e.Destination]
		}
	case rabbit.EventStraight, rabbit.EventBridge:
		w.way, w.chosen = 0, true
	case rabbit.EventAlley:
		w.way, w.chosen = 1, true
	}
	switch e.Kind {
	case rabbit.EventBridge:
		if !w.crossing {
			return fmt.Errorf("no move has ended on %s", w.road)
		}
		w.steps = 1
	case rabbit.EventBack:
		w.steps = -1
	case rabbit.EventMove, rabbit.EventFork:
	default:
		return nil
	}
	want := w.walk(w.at[e.Seat], e.At.String())
	if want != e.At.String() || (e.Kind == rabbit.EventFork) != (w.steps > 0) {
		return fmt.Errorf("the move leads to %s, with %d steps left", want, w.steps)
	}
	w.at[e.Seat] = want
	w.crossing = e.Kind == rabbit.EventMove && want == w.road
	return nil
}

// walk spends what is owed, and returns where that leads.
func (w *walker) walk(at, claimed string) string {
	if w.free {
		at = claimed
	} else if w.goal != "" {
		at = w.goal
	}
	w.free, w.goal = false, ""
	for ; w.steps < 0; w.steps++ {
		at = w.previous[at]
	}
	for ; w.steps > 0 && (at != w.road || w.chosen); w.steps-- {
		at = w.next[at][min(w.way, len(w.next[at])-1)]
		w.chosen = false
	}
	return at
}

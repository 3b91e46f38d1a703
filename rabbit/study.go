package rabbit

import (
	"math/bits"

	"example.com/heist/heist"
)

// Role returns "rabbit" or "hunter", and nothing for a seat that is not at the table.
func (g *Game) Role(s State, seat heist.Seat) string {
	switch {
	case g.status(&s).Ending == heist.NotStarted:
	case seat == s.rabbit:
		return "rabbit"
	case g.hunters(&s).Has(seat):
		return "hunter"
	}
	return ""
}

// Measures returns the figures that a simulation takes from each game.
func (g *Game) Measures() []heist.Measure[State, Event] {
	count := func(kind EventKind) func(State, []heist.Entry[Event]) int {
		return func(_ State, events []heist.Entry[Event]) (n int) {
			for i := range events {
				if events[i].Event.Kind == kind {
					n++
				}
			}
			return n
		}
	}
	return []heist.Measure[State, Event]{
		{Name: "rounds", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.round) }},
		{Name: "digits matched", Of: func(s State, _ []heist.Entry[Event]) int { return bits.OnesCount8(s.matched) }},
		{Name: "rabbit's cash", Of: func(s State, _ []heist.Entry[Event]) int { return int(s.cash[s.rabbit]) }},
		{Name: "escapes", Of: count(EventEscape)},
		{Name: "vaults emptied", Of: count(EventVault)},
		{Name: "alliances", Of: count(EventAlliance)},
		{Name: "keys sold", Of: count(EventSale)},
		{Name: "debts", Of: count(EventDebt)},
	}
}

// Board lists the spaces in reading order. The kinds are "blank", "key", "qr",
// "road", "park", "vault", "stash" and "location". Next is one way, and on the
// road it holds the bridge and then the alley.
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"Town"}}
	for i, sp := range g.spaces {
		next := []string{g.spaces[g.ahead[i][1]].cell.String()}
		if sp.kind == kindRoad {
			next = append(next, g.spaces[g.alley].cell.String())
		}
		board.Spaces = append(board.Spaces, heist.Space{
			ID: sp.cell.String(), Kind: kindNames[sp.kind], Name: sp.name, X: sp.cell.Col(), Y: sp.cell.Row(), Next: next,
		})
	}
	return board
}

// Visit gives the space that an event makes a player stop on. Passing the road
// does not count.
func (g *Game) Visit(e Event) (space int, ok bool) {
	switch e.Kind {
	case EventStart, EventMove, EventBridge, EventBack:
		if at := g.index[e.At]; at != offBoard {
			return int(at), true
		}
	}
	return 0, false
}

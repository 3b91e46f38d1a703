package catalog

import (
	"example.com/heist/heist"
	"example.com/heist/sim"
)

// simPart is the simulator's share of an Entry.
type simPart struct {
	Sim sim.Runner
}

func simOf[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	newGame func(C) (G, error), _ C, newBot func(G, string) (heist.Bot[M, V], error),
) simPart {
	return simPart{sim.New[C, G, S, M, V, E](newGame).AddBot("smart", func(g G) heist.Bot[M, V] {
		smart, _ := newBot(g, "smart") // every entry has one
		return smart
	})}
}

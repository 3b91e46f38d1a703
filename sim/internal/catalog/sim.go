package catalog

import "example.com/heist/heist"

// simPart is the simulator's share of an Entry.
type simPart struct{}

func simOf[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	_ func(C) (G, error), _ C, _ func(G, string) (heist.Bot[M, V], error),
) simPart {
	return simPart{}
}

package rabbit

import (
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
)

// spot is the index of a space. Spaces are numbered in reading order.
type spot uint8

// offBoard is the spot of a cell that is no space.
const offBoard spot = 255

// space is one space of the map.
type space struct {
	key, name string
	kind      spaceKind
	number    int // from 0: a Stash House's digit, or a location's place in the config
	cell      grid.Cell

	next, previous spot
	toRoad         int // the steps from here to the road
	// ahead gives the space after n steps straight on.
	ahead [maxSteps + 1]spot
}

// board is a map, read into tables.
type board struct {
	spaces []space
	spotOf [256]spot // by cell

	road, vault              spot
	bridge, alley            spot // the first space of each way from the road
	rabbitStart, hunterStart spot
	houses                   [codeLength]spot
	// destinations holds the named locations: the houses, the Vault, and then the rest.
	destinations []spot
}

func (b *board) spaceOf(s *State, seat heist.Seat) *space { return &b.spaces[s.at[seat]] }

// find returns the first space with a word, or offBoard.
func (b *board) find(key string) spot {
	for at := range b.spaces {
		if b.spaces[at].key == key {
			return spot(at)
		}
	}
	return offBoard
}

// forward returns where some steps from a space lead. They halt at the road.
func (b *board) forward(from spot, steps int) leg {
	taken := min(steps, b.spaces[from].toRoad)
	return leg{to: b.spaces[from].ahead[taken], steps: taken, left: steps - taken}
}

// fromRoad is forward from the road, by the way whose first space is given.
func (b *board) fromRoad(first spot, steps int) leg {
	l := b.forward(first, steps-1)
	l.steps++
	return l
}

// backward is MOVE-4: where the alley rejoins, the way back is the loop.
func (b *board) backward(at spot, steps int) leg {
	for range steps {
		at = b.spaces[at].previous
	}
	return leg{to: at, steps: -steps}
}

// isDestination reports whether a card can send a player to the space with this word.
func (b *board) isDestination(key string) bool { return slices.Contains(b.destinations, b.find(key)) }

// Board lists the spaces in reading order. The kinds are "blank", "key", "qr",
// "road", "park", "vault", "stash" and "location". Next is one way, and on the
// road it holds the bridge and then the alley.
func (g *Game) Board() heist.Board {
	board := heist.Board{Layers: []string{"Town"}}
	for _, sp := range g.spaces {
		next := []string{g.spaces[sp.next].cell.String()}
		if sp.kind == kindRoad {
			next = append(next, g.spaces[g.alley].cell.String())
		}
		board.Spaces = append(board.Spaces, heist.Space{
			ID: sp.cell.String(), Kind: spaceKinds[sp.kind].name, Name: sp.name, X: sp.cell.Col(), Y: sp.cell.Row(), Next: next,
		})
	}
	return board
}

// Visit gives the space that an event makes a player stop on. Passing the road
// does not count.
func (g *Game) Visit(e Event) (space int, ok bool) {
	stops := e.Kind == EventStart || e.Kind == EventMove || e.Kind == EventBridge || e.Kind == EventBack
	if !stops || g.spotOf[e.At] == offBoard {
		return 0, false
	}
	return int(g.spotOf[e.At]), true
}

package bot

import (
	"fmt"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot/internal/chart"
	"example.com/heist/legocity/bot/internal/search"
)

// Expert returns the strongest bot, for either side. It searches the rest of
// its turn and the two that follow, over every roll and brick, and judges what
// comes of them by weights that were learnt in play against itself.
func Expert(g *legocity.Game) heist.Bot[legocity.Move, legocity.View] {
	return expert{g, chart.New(g)}
}

type expert struct {
	game  *legocity.Game
	chart *chart.Chart
}

// Choose returns the move with the best chance of a win. It uses no randomness.
func (b expert) Choose(v legocity.View, seat heist.Seat, moves []legocity.Move, _ *heist.Rand) (legocity.Move, error) {
	switch len(moves) {
	case 0:
		return legocity.Move{}, heist.ErrNoMoves
	case 1:
		return moves[0], nil
	}
	s, err := b.game.Sample(v, nil)
	if err != nil {
		return legocity.Move{}, fmt.Errorf("the view: %w", err)
	}
	// A house rule may offer a move that the search cannot play.
	known := slices.DeleteFunc(slices.Clone(moves), func(m legocity.Move) bool { return b.game.Check(s, seat, m) != nil })
	if len(known) == 0 {
		return moves[0], nil
	}
	turns := search.MaxTurns
	if v.Phase == legocity.PhasePlace {
		turns = 0 // the four placings are already a wide search
	}
	return search.New(b.game, b.chart, search.Learnt()).Best(s, known, turns), nil
}

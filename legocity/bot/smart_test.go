package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
)

// thievesRate plays games in which the given seats are smart and any other random.
func thievesRate(t *testing.T, c legocity.Config, smart heist.Seats, games int) float64 {
	t.Helper()
	g, err := legocity.New(c)
	require.NoError(t, err)
	b, r, wins := bot.Smart(g), heist.Seeded(1), 0
	var moves []legocity.Move
	for range games {
		s, err := g.Start(r, nil)
		for err == nil && !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			moves = g.Moves(s, seat, moves[:0])
			m := moves[r.IntN(len(moves))]
			if smart.Has(seat) {
				m, _ = b.Choose(g.View(s, seat), seat, moves, r)
			}
			s, err = g.Apply(s, seat, m, r, nil)
		}
		require.NoError(t, err)
		if g.Status(s).Winners.Has(legocity.Thieves) {
			wins++
		}
	}
	return float64(wins) / float64(games)
}

func variants(n int) legocity.Config {
	return legocity.Config{JailBreak: n&1 != 0, HelicopterRaid: n&2 != 0, RideTheTrain: n&4 != 0, MoneyOnBuildings: n&8 != 0}
}

func TestSmartBeatsRandomOnEitherSide(t *testing.T) {
	for n := range 16 {
		assert.Greater(t, thievesRate(t, variants(n), legocity.Thieves.Only(), 40), 0.8, "variants %04b", n)
		assert.Less(t, thievesRate(t, variants(n), legocity.Police.Only(), 40), 0.2, "variants %04b", n)
	}
}

func TestEachSideWinsAFifthInEveryMixOfVariants(t *testing.T) {
	mixes := 8
	if testing.Short() {
		mixes = 1
	}
	for n := range mixes {
		assert.InDelta(t, 0.5, thievesRate(t, variants(n), heist.AllSeats(2), 2000), 0.3, "variants %03b", n)
	}
}

func TestNoMovesIsAnError(t *testing.T) {
	g, _ := legocity.New(legocity.Config{})
	_, err := bot.Smart(g).Choose(legocity.View{}, 0, nil, heist.Seeded(1))
	assert.ErrorIs(t, err, heist.ErrNoMoves)
}

func ExampleSmart() {
	g, _ := legocity.New(legocity.Config{})
	jailed := legocity.Thief{Jailed: true}
	s, _ := g.FromPosition(legocity.Position{
		Format: 1, Phase: legocity.PhaseMove, Turn: 2, Brick: 3,
		Thieves:  [4]legocity.Thief{{At: grid.At(1, 2)}, jailed, jailed, jailed},
		Officers: [2]grid.Cell{grid.At(4, 2), grid.At(7, 5)},
	})
	v := g.View(s, legocity.Police)
	move, _ := bot.Smart(g).Choose(v, legocity.Police, g.Moves(s, legocity.Police, nil), heist.Seeded(1))
	fmt.Println(g.Label(v, move))
	// Output: Move officer 1 to B3 and catch a thief
}

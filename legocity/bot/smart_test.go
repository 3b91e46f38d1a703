package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
	"example.com/heist/legocity/legocitytest"
)

type newBot = func(*legocity.Game) heist.Bot[legocity.Move, legocity.View]

// thievesRate plays games between two bots. A nil one moves at random.
func thievesRate(t *testing.T, c legocity.Config, thieves, police newBot, games int) float64 {
	t.Helper()
	g, err := legocity.New(c)
	require.NoError(t, err)
	var bots [2]heist.Bot[legocity.Move, legocity.View]
	for side, create := range []newBot{thieves, police} {
		if create != nil {
			bots[side] = create(g)
		}
	}
	r, wins := heist.Seeded(1), 0
	var moves []legocity.Move
	for range games {
		s, err := g.Start(r, nil)
		for err == nil && !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			moves = g.Moves(s, seat, moves[:0])
			m := moves[r.IntN(len(moves))]
			if b := bots[seat]; b != nil {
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
		assert.Greater(t, thievesRate(t, variants(n), bot.Smart, nil, 40), 0.8, "variants %04b", n)
		assert.Less(t, thievesRate(t, variants(n), nil, bot.Smart, 40), 0.2, "variants %04b", n)
	}
}

func TestEachSideWinsAFifthInEveryMixOfVariants(t *testing.T) {
	mixes := 8
	if testing.Short() {
		mixes = 1
	}
	for n := range mixes {
		assert.InDelta(t, 0.5, thievesRate(t, variants(n), bot.Smart, bot.Smart, 1000), 0.3, "variants %03b", n)
	}
}

func TestNoviceIsBetweenRandomAndSmart(t *testing.T) {
	plain := legocity.Config{}
	asThieves, asPolice := thievesRate(t, plain, bot.Novice, bot.Smart, 1000), 1-thievesRate(t, plain, bot.Smart, bot.Novice, 1000)
	assert.InDelta(t, 0.25, (asThieves+asPolice)/2, 0.06)
	assert.Greater(t, thievesRate(t, plain, bot.Novice, nil, 100), 0.9)
}

func TestNoMovesIsAnError(t *testing.T) {
	g, _ := legocity.New(legocity.Config{})
	for _, create := range []newBot{bot.Novice, bot.Smart, bot.Expert} {
		_, err := create(g).Choose(legocity.View{}, 0, nil, heist.Seeded(1))
		assert.ErrorIs(t, err, heist.ErrNoMoves)
	}
}

func ExampleSmart() {
	g, _ := legocity.New(legocity.Config{})
	s, _ := legocitytest.Scene{Turn: 2, Brick: 3, Thieves: []string{"B3"}}.State(g)
	v := g.View(s, legocity.Police)
	move, _ := bot.Smart(g).Choose(v, legocity.Police, g.Moves(s, legocity.Police, nil), heist.Seeded(1))
	fmt.Println(g.Label(v, move))
	// Output: Move officer 1 to B3 and catch a thief
}

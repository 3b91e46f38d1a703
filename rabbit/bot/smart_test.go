package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/grid"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
)

const theRabbit, theHunters, everyone heist.Seats = 0b0001, 0b1110, 0b1111

// play returns the Rabbit's rate of wins and the mean rounds, over games of
// four in which the given seats are smart and the others random.
func play(t *testing.T, o rabbit.Option, smart heist.Seats, games int) (rate, rounds float64) {
	t.Helper()
	g, err := rabbit.New(rabbit.Config{Option: o, RabbitSeat: new(heist.Seat)})
	require.NoError(t, err)
	b, r := bot.Smart(g), heist.Seeded(1)
	var moves []rabbit.Move
	for range games {
		s, err := g.Start(r, nil)
		for err == nil && !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			moves = g.Moves(s, seat, moves[:0])
			m := moves[r.IntN(len(moves))]
			if smart.Has(seat) && len(moves) > 1 {
				m, _ = b.Choose(g.View(s, seat), seat, moves, r)
			}
			s, err = g.Apply(s, seat, m, r, nil)
		}
		require.NoError(t, err)
		if rounds += float64(g.View(s, 0).Round); g.Status(s).Winners == theRabbit {
			rate++
		}
	}
	return rate / float64(games), rounds / float64(games)
}

func TestEND_2_TheRabbitWinsThirtyToSixtyPercentInTenToSixtyRounds(t *testing.T) {
	games := 3000
	if testing.Short() {
		games = 600
	}
	for o := range rabbit.Option(3) {
		rate, rounds := play(t, o, everyone, games)
		assert.InDelta(t, 0.45, rate, 0.15, "%v", o)
		assert.InDelta(t, 35, rounds, 25, "%v", o)
	}
}

func TestSmartDoesBetterThanRandomInEitherRole(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of games to see past the dice")
	}
	for o := range rabbit.Option(3) {
		both, _ := play(t, o, everyone, 2500)
		smartRabbit, _ := play(t, o, theRabbit, 2500)
		smartHunters, _ := play(t, o, theHunters, 2500)
		assert.Greater(t, smartRabbit, both, "%v", o)
		assert.Less(t, smartHunters, both, "%v", o)
	}
}

func TestNoMovesIsAnError(t *testing.T) {
	g, _ := rabbit.New(rabbit.Config{})
	_, err := bot.Smart(g).Choose(rabbit.View{}, 0, nil, heist.Seeded(1))
	assert.ErrorIs(t, err, heist.ErrNoMoves)
}

func ExampleSmart() {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	// The Rabbit passes the road with 2 to go, and a hunter waits at the diner.
	s, _ := g.FromPosition(rabbit.Position{
		Format: 1, Phase: rabbit.PhaseFork, Question: rabbit.Question{Steps: 2}, Round: 3, Vault: 100,
		Players: []rabbit.Player{{At: grid.At(6, 0)}, {At: grid.At(8, 0)}},
		Code:    [4]rabbit.Digit{{Value: 1}, {Value: 2}, {Value: 2}, {Value: 1}},
	})
	v := g.View(s, 0)
	move, _ := bot.Smart(g).Choose(v, 0, g.Moves(s, 0, nil), heist.Seeded(1))
	fmt.Println(g.Label(v, move))
	// Output: Turn into the alley, to Corner Pocket Pool Hall (G3)
}

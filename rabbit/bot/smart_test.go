package bot_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
	"example.com/heist/rabbit/rabbittest"
)

type player = heist.Bot[rabbit.Move, rabbit.View]

func newGame(t *testing.T, c rabbit.Config) *rabbit.Game {
	t.Helper()
	c.RabbitSeat = new(heist.Seat)
	g, err := rabbit.New(c)
	require.NoError(t, err)
	return g
}

// playOut ends a game in which P1 is the Rabbit. A nil bot plays at random.
func playOut(t *testing.T, g *rabbit.Game, s rabbit.State, fugitive, hunters player, r *heist.Rand) rabbit.View {
	var moves []rabbit.Move
	var err error
	stepper, viewer := g.Stepper(), g.NewViewer()
	for due := stepper.Status(&s).Due; due != 0 && err == nil; due = stepper.Status(&s).Due {
		seat, b := due.First(), hunters
		if seat == 0 {
			b = fugitive
		}
		moves = stepper.Moves(&s, seat, moves[:0])
		m := moves[r.IntN(len(moves))]
		if b != nil && len(moves) > 1 {
			m, _ = b.Choose(viewer.View(&s, seat), seat, moves, r) // a bad move fails below
		}
		err = stepper.Apply(&s, seat, m, r)
	}
	require.NoError(t, err)
	return g.View(s, 0)
}

// play returns the Rabbit's rate of wins and the mean rounds.
func play(t *testing.T, g *rabbit.Game, fugitive, hunters player, games int) (rate, rounds float64) {
	t.Helper()
	r := heist.Seeded(1)
	for range games {
		s, err := g.Start(r, nil)
		require.NoError(t, err)
		end := playOut(t, g, s, fugitive, hunters, r)
		rounds += float64(end.Round)
		if end.Status.Winners.Has(0) {
			rate++
		}
	}
	return rate / float64(games), rounds / float64(games)
}

func TestEND_2_TheRabbitWinsThirtyToSixtyPercentInTenToSixtyRounds(t *testing.T) {
	for o := range rabbit.Option(3) {
		g := newGame(t, rabbit.Config{Option: o})
		rate, rounds := play(t, g, bot.Smart(g), bot.Smart(g), 1000)
		assert.InDelta(t, 0.45, rate, 0.15, "%v", o)
		assert.InDelta(t, 35, rounds, 25, "%v", o)
	}
}

func TestEND_2_TheHuntersChoicesAndCashMatter(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of games to see past the dice")
	}
	g, poor := newGame(t, rabbit.Config{}), newGame(t, rabbit.Config{HunterCash: new(0)})
	smart, _ := play(t, g, bot.Smart(g), bot.Smart(g), 6000)
	random, _ := play(t, g, bot.Smart(g), nil, 6000)
	penniless, _ := play(t, poor, bot.Smart(poor), bot.Smart(poor), 6000)
	assert.Greater(t, random-smart, 0.10)
	assert.Greater(t, penniless-smart, 0.05)
}

// P2 makes the offer, and P3 answers it.
func TestSomeOffersAreWorthRefusing(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of games to see past the dice")
	}
	g := newGame(t, rabbit.Config{})
	for name, scene := range map[string]rabbittest.Scene{
		"an alliance that costs $25": {
			Phase: rabbit.PhaseAlliance, Question: rabbit.Question{Asked: 2},
			Players: []rabbittest.Player{{At: "I6"}, {At: "B1", Cash: new(0)}, {At: "B1", Cash: new(50)}},
		},
		"$5 for a key near the Vault": {
			Phase: rabbit.PhaseSale, Question: rabbit.Question{Asked: 2, Buyer: 1, Amount: 5},
			Players: []rabbittest.Player{1: {At: "I6"}, 2: {At: "I6", Cash: new(30), Key: true}},
		},
	} {
		scene.Turn.Seat = 1
		asked, err := scene.State(g)
		require.NoError(t, err)
		const games = 8000
		wins, r, smart := map[rabbit.MoveKind]int{}, heist.Seeded(1), bot.Smart(g)
		for _, answer := range g.Moves(asked, 2, nil) {
			s, err := g.Apply(asked, 2, answer, r, nil)
			require.NoError(t, err)
			for range games {
				if playOut(t, g, s, smart, smart, r).Status.Winners.Has(2) {
					wins[answer.Kind]++
				}
			}
		}
		assert.Greater(t, wins[rabbit.MoveRefuse], wins[rabbit.MoveAccept], name)
		for _, b := range []player{smart, bot.Expert(g)} {
			m, err := b.Choose(g.View(asked, 2), 2, g.Moves(asked, 2, nil), r)
			require.NoError(t, err)
			assert.Equal(t, rabbit.MoveRefuse, m.Kind, name)
		}
	}
}

func ExampleSmart() {
	g, _ := rabbit.New(rabbit.Config{Players: 2})
	// The Rabbit passes the road with 2 to go, and a hunter waits at the diner.
	s, _ := rabbittest.Scene{
		Phase: rabbit.PhaseFork, Question: rabbit.Question{Steps: 2}, Players: []rabbittest.Player{{At: "road"}, {At: "diner"}},
	}.State(g)
	v := g.View(s, 0)
	move, _ := bot.Smart(g).Choose(v, 0, g.Moves(s, 0, nil), heist.Seeded(1))
	fmt.Println(g.Label(v, move))
	// Output: Turn into the alley, to Corner Pocket Pool Hall (G3)
}

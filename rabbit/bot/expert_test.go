package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/rabbit"
	"example.com/heist/rabbit/bot"
	"example.com/heist/rabbit/rabbittest"
)

func allBots(g *rabbit.Game) []player { return []player{bot.Novice(g), bot.Smart(g), bot.Expert(g)} }

func TestTheLevelsAreInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes thousands of games to see past the dice")
	}
	g := newGame(t, rabbit.Config{})
	smart := bot.Smart(g)
	var asRabbit, againstHunters []float64
	for _, b := range []player{nil, bot.Novice(g), smart} {
		rate, _ := play(t, g, b, smart, 1000)
		asRabbit = append(asRabbit, rate)
	}
	for _, b := range allBots(g) {
		rate, _ := play(t, g, smart, b, 1200)
		againstHunters = append(againstHunters, rate)
	}
	assert.IsIncreasing(t, asRabbit)
	assert.IsDecreasing(t, againstHunters)
}

func TestTheExpertCountsTheCards(t *testing.T) {
	// Both ways lead to a location whose deck has been through. A visit is on top
	// at one of them, and with the whole code that is a win.
	g := newGame(t, rabbit.Config{Players: 2})
	visitFirst, visitLast := []int{0, 1, 2, 3, 4, 5}, []int{4, 3, 5, 0, 1, 2}
	for want, seen := range map[rabbit.MoveKind]map[string][]int{
		rabbit.MoveStraight: {"diner-rabbit": visitFirst, "pool-rabbit": visitLast},
		rabbit.MoveAlley:    {"diner-rabbit": visitLast, "pool-rabbit": visitFirst},
	} {
		s, err := rabbittest.Scene{
			Phase: rabbit.PhaseFork, Question: rabbit.Question{Steps: 2}, Players: []rabbittest.Player{{At: "road"}}, Matched: []int{1, 2, 3, 4}, Seen: seen,
		}.State(g)
		require.NoError(t, err)
		m, err := bot.Expert(g).Choose(g.View(s, 0), 0, g.Moves(s, 0, nil), heist.Seeded(1))
		require.NoError(t, err)
		assert.Equal(t, want, m.Kind)
	}
}

func TestEveryBotPlaysAnyConfigFromPartOfTheMovesAndRepeats(t *testing.T) {
	for seed := range 12 {
		g, err := rabbit.New(rabbittest.Configs().Example(seed))
		require.NoError(t, err)
		bots, r := allBots(g), heist.Seeded(uint64(seed))
		s, _ := g.Start(r, nil)
		for !g.Status(s).Over() {
			seat := g.Status(s).Due.First()
			moves := g.Moves(s, seat, nil)
			if drop := r.IntN(2 * len(moves)); drop < len(moves) && len(moves) > 1 {
				moves = slices.Delete(moves, drop, drop+1)
			}
			var m rabbit.Move
			for _, b := range bots {
				twin := *r
				m, err = b.Choose(g.View(s, seat), seat, moves, r)
				require.NoError(t, err)
				require.Contains(t, moves, m)
				again, _ := b.Choose(g.View(s, seat), seat, moves, &twin)
				require.Equal(t, m, again)
			}
			s, err = g.Apply(s, seat, m, r, nil)
			require.NoError(t, err)
		}
	}
}

func TestNoMovesIsAnError(t *testing.T) {
	for _, b := range allBots(newGame(t, rabbit.Config{})) {
		_, err := b.Choose(rabbit.View{}, 0, nil, heist.Seeded(1))
		assert.ErrorIs(t, err, heist.ErrNoMoves)
	}
}

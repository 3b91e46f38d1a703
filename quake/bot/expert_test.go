package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/quake"
	"example.com/heist/quake/bot"
	"example.com/heist/quake/quaketest"
)

type player = heist.Bot[quake.Move, quake.View]

func allBots(g *quake.Game) []player { return []player{bot.Novice(g), bot.Smart(g), bot.Expert(g)} }

// table is a bot for one seat, and another for the rest.
type table struct {
	seat      heist.Seat
	one, rest player
}

func (t table) Choose(v quake.View, seat heist.Seat, moves []quake.Move, r *heist.Rand) (quake.Move, error) {
	if seat == t.seat {
		return t.one.Choose(v, seat, moves, r)
	}
	return t.rest.Choose(v, seat, moves, r)
}

// meanLead is by how much a bot outscores three smart ones.
func meanLead(t *testing.T, g *quake.Game, b player, games int) float64 {
	lead, smart := 0.0, bot.Smart(g)
	for game := range games {
		seat := heist.Seat(game % 4)
		s, err := play(g, table{seat, b, smart}, heist.AllSeats(4), uint64(game))
		require.NoError(t, err)
		for other := range heist.Seat(4) {
			lead += float64(g.Score(s, seat)-g.Score(s, other)) / 3
		}
	}
	return lead / float64(games)
}

func TestTheExpertIsAboveSmartAndTheNoviceBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes many games to tell")
	}
	g, _ := setUp(t)
	assert.Less(t, meanLead(t, g, bot.Novice(g), 100), -2.0)
	assert.Greater(t, meanLead(t, g, bot.Expert(g), 24), 1.0)
}

func TestEveryBotPlaysAnyConfigAndRepeats(t *testing.T) {
	for seed := range 6 {
		g, err := quake.New(quaketest.Configs().Example(seed))
		require.NoError(t, err)
		for _, b := range allBots(g) {
			seated := table{0, b, bot.Smart(g)}
			first, err := heisttest.Play(g, seated, 1, 5000)
			require.NoError(t, err)
			assert.True(t, first.Status().Over())
			again, err := heisttest.Play(g, seated, 1, first.Turn()/3)
			require.NoError(t, err)
			then, err := first.At(again.Turn())
			require.NoError(t, err)
			assert.Equal(t, then.State(), again.State())
		}
	}
}

func TestEveryBotKeepsToTheMovesThatItIsGiven(t *testing.T) {
	g, smart := setUp(t)
	m, err := heisttest.Play(g, smart, 1, 5000)
	require.NoError(t, err)
	bots := allBots(g)
	for turn, step := range heisttest.Steps(m) {
		moves := g.Moves(step.Before, step.Seat, nil)
		moves = moves[:min(len(moves), 1+turn%3)]
		choice, err := bots[turn/3%3].Choose(g.View(step.Before, step.Seat), step.Seat, moves, heist.Seeded(1))
		require.NoError(t, err)
		require.Contains(t, moves, choice)
	}
}

func TestSmartUsesTheSecretChamberAndEveryPiece(t *testing.T) {
	g, smart := setUp(t)
	const games = 200
	rolls, drafted := 0, map[string]bool{}
	for seed := range games {
		m, err := heisttest.Play(g, smart, uint64(seed), 5000)
		require.NoError(t, err)
		for _, e := range m.Events(heist.Spectator, 0) {
			switch e.Kind {
			case quake.EventSearch:
				rolls++
			case quake.EventEquip:
				drafted[e.Name] = true
			}
		}
	}
	assert.GreaterOrEqual(t, rolls, games/2)
	assert.Len(t, drafted, 9)
}

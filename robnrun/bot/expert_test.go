package bot_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/robnrun"
	"example.com/heist/robnrun/bot"
	"example.com/heist/robnrun/robnruntest"
)

func TestTheThreeBotsDifferInStrength(t *testing.T) {
	if testing.Short() {
		t.Skip("win rates take many games")
	}
	hard := robnrun.Config{Scenario: 4}
	assert.Greater(t, winRate(t, hard, bot.Expert, 40), winRate(t, hard, bot.Smart, 100)+0.3)
	assert.InDelta(t, winRate(t, robnrun.Config{}, bot.Smart, 200)/2, winRate(t, robnrun.Config{}, bot.Novice, 200), 0.15)
}

// expertMove returns the expert's move in a robbery for two. Of the four safes
// that are left, three need ram and two need acid.
func expertMove(t *testing.T, safe string, shelved []robnrun.Clue, then ...string) string {
	t.Helper()
	safes := robnrun.DefaultConfig().Safes[:16]
	safes[0].Needs, safes[1].Needs = of(ram, acid, dynamite), of(ram, jackhammer, flashlight)
	safes[2].Needs, safes[3].Needs = of(ram, idCard, stethoscope), of(acid, acid, acid)
	g, err := robnrun.New(robnrun.Config{
		Players: 2, Scenario: 7, Clues: []robnrun.Clue{1, 10, 4, 5, 7, 11}, Safes: safes, Scales: robnrun.Scales{Yellow: []int{2, 2, 2, 2}},
	})
	require.NoError(t, err)
	s, err := robnruntest.Scene{
		Buildings: make([]int, 8), SafeStack: new(0), UsedSafes: []int{5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16},
		Safes: []string{safe}, Shelved: shelved, Crew: []robnruntest.Member{{Cards: "acid dynamite"}}, Then: then,
	}.State(g)
	require.NoError(t, err)
	seat := g.Status(s).Due.First()
	m, err := bot.Expert(g).Choose(g.View(s, seat), seat, g.Moves(s, seat, nil), heist.Seeded(1))
	require.NoError(t, err)
	return m.String()
}

var asAnExpert = []robnrun.Clue{4, 5, 7, 11}

func TestTheExpertBossGivesAClueOnlyIfTheBestGuessIsWrong(t *testing.T) {
	assert.Equal(t, "done", expertMove(t, "ram acid dynamite", asAnExpert))
	assert.Contains(t, expertMove(t, "acid acid acid", asAnExpert), "clue")
}

func TestTheExpertCrewReadTheBossesTiming(t *testing.T) {
	// Acid is in two safes of four, but in one of the three that need ram, as dynamite is.
	assert.Equal(t, "play dynamite", expertMove(t, "ram acid dynamite", asAnExpert, "done"))
	assert.Equal(t, "play acid", expertMove(t, "ram acid dynamite", []robnrun.Clue{1, 4, 5, 11}, "done"), "that boss is no expert, so silence says nothing")
}

func TestEveryBotChoosesAmongTheMovesThatItIsGiven(t *testing.T) {
	g, err := robnrun.New(robnrun.Config{Players: 3, RandomClues: true, BuySquares: true})
	require.NoError(t, err)
	r := heist.Seeded(1)
	for _, player := range []heist.Bot[robnrun.Move, robnrun.View]{bot.Smart(g), bot.Expert(g), bot.Novice(g)} {
		for range 5 {
			s, _ := g.Start(r, nil)
			for !g.Status(s).Over() {
				seat := g.Status(s).Due.First()
				moves := g.Moves(s, seat, nil)
				if forbidden := r.IntN(len(moves)); len(moves) > 1 {
					moves = slices.Delete(moves, forbidden, forbidden+1)
				}
				m, err := player.Choose(g.View(s, seat), seat, moves, r)
				require.NoError(t, err)
				require.Contains(t, moves, m)
				s, _ = g.Apply(s, seat, m, r, nil)
			}
		}
	}
}

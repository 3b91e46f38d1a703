package bot_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
	"example.com/heist/legocity/legocitytest"
)

func expertsMove(t *testing.T, c legocity.Config, sc legocitytest.Scene) string {
	t.Helper()
	g, err := legocity.New(c)
	require.NoError(t, err)
	s, err := sc.State(g)
	require.NoError(t, err)
	seat := g.Status(s).Due.First()
	m, err := bot.Expert(g).Choose(g.View(s, seat), seat, g.Moves(s, seat, nil), heist.Seeded(1))
	require.NoError(t, err)
	return g.FormatMove(m)
}

func TestExpertFindsThePlainlyBestMove(t *testing.T) {
	alone := func(at string) []string { return []string{at, "jail", "jail", "jail"} }
	assert.Equal(t, "go o1 B3", expertsMove(t, legocity.Config{Players: 4}, legocitytest.Scene{Turn: 4, Brick: 3, Thieves: alone("B3")}),
		"the last arrest, for the second of the police")
	assert.Equal(t, "steal jeweller", expertsMove(t, legocity.Config{}, legocitytest.Scene{Phase: legocity.PhaseSteal, Thieves: alone("C2"), Stolen: 9}))
	twoIsNext := legocitytest.Scene{Thieves: alone("B3"), FaceUp: legocity.BricksOf(3, 4, 5, 6, legocity.Train)}
	assert.NotEqual(t, "go t1 C3", expertsMove(t, legocity.Config{}, twoIsNext), "the 2 is certain, and catches on C3")
	assert.Contains(t, expertsMove(t, legocity.Config{JailBreak: true}, legocitytest.Scene{Phase: legocity.PhaseSteal, Thieves: alone("H6")}), "free",
		"it frees before it steals")
}

func TestEveryBotPlaysAnyConfigWithPartOfTheMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := legocity.New(legocitytest.Configs().Draw(t, "config"))
		require.NoError(t, err)
		match, err := heisttest.Play(g, bot.Smart(g), rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 30).Draw(t, "steps"))
		require.NoError(t, err)
		seat := match.Status().Due.First()
		if match.Status().Over() {
			return
		}
		legal := match.Moves(seat)
		moves := legal[rapid.IntRange(0, len(legal)-1).Draw(t, "forbidden"):]
		for _, b := range []heist.Bot[legocity.Move, legocity.View]{bot.Novice(g), bot.Smart(g), bot.Expert(g)} {
			m, err := b.Choose(match.View(seat), seat, moves, heist.Seeded(1))
			require.NoError(t, err)
			require.Contains(t, moves, m)
			again, _ := b.Choose(match.View(seat), seat, moves, heist.Seeded(1))
			require.Equal(t, m, again)
		}
	})
}

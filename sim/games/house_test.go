package games_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/burglebros"
	burglebrosbot "example.com/heist/burglebros/bot"
	"example.com/heist/heist"
	"example.com/heist/heist/explain"
	"example.com/heist/heist/heisttest"
	"example.com/heist/heist/house"
	"example.com/heist/legocity"
	legocitybot "example.com/heist/legocity/bot"
	"example.com/heist/quake"
	quakebot "example.com/heist/quake/bot"
	"example.com/heist/rabbit"
	rabbitbot "example.com/heist/rabbit/bot"
	"example.com/heist/robnrun"
	robnrunbot "example.com/heist/robnrun/bot"
)

func TestEachGameAndItsBotTakeHouseRules(t *testing.T) {
	checkVariant(t, burglebros.New, burglebrosbot.Smart, func(v burglebros.View) bool { return v.Turn.Seat == 1 })
	checkVariant(t, legocity.New, legocitybot.Smart, func(v legocity.View) bool { return v.Turn > 6 })
	checkVariant(t, quake.New, quakebot.Smart, func(v quake.View) bool { return v.Scale > 20 })
	checkVariant(t, rabbit.New, rabbitbot.Smart, func(v rabbit.View) bool { return v.Round > 4 })
	checkVariant(t, robnrun.New, robnrunbot.Smart, func(v robnrun.View) bool { return v.Robbery > 1 })
}

// checkVariant forbids one in five of the moves that name something, and ends the game early.
func checkVariant[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](
	t *testing.T, newGame func(C) (G, error), smart func(G) heist.Bot[M, V], late func(V) bool,
) {
	var config C
	base, err := newGame(config)
	require.NoError(t, err)
	g := house.Variant[G, S, M, V, E](base, "variant", "Variant").
		Forbid("Not that one.", func(_ V, m M) bool {
			text := fmt.Append(nil, m)
			return bytes.ContainsRune(text, ' ') && crc32.ChecksumIEEE(text)%5 == 0
		}).
		End("Time is up.", "time is up", func(v V) (heist.Seats, bool) { return 0, late(v) })

	t.Run(base.Info().Name, func(t *testing.T) {
		heisttest.Check(t, g, heisttest.Options[S, M, V, E]{Games: 2, Stride: 40, Bots: []heist.Bot[M, V]{smart(base)}})
		m, err := heisttest.Play(g, smart(base), 2, 10_000)
		require.NoError(t, err)
		require.Equal(t, "time is up", m.Status().Ending)
		assert.Contains(t, explain.Text(m.View(0)), "time is up")
		assert.Contains(t, g.Summary(m.View(0)), "time is up")

		_, mapped := heist.As[heist.Mapped[E]](g)
		assert.True(t, mapped)
		assert.Len(t, g.Guide().Rules, len(explain.Of[S, M, V, E](base).Guide().Rules)+2)
	})
}

// Package property_test states laws of a game, and has rapid look for a match
// that breaks one. If it finds one, it shrinks it and prints its record.
package property_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
)

func TestStolenMoneyStaysInTheGame(t *testing.T) {
	game, err := legocity.New(legocity.Config{JailBreak: true})
	require.NoError(t, err)
	// With a bot among the players, matches get further than random ones do.
	matches := heisttest.Matches(game, 150, bot.Smart(game))
	rapid.Check(t, func(t *rapid.T) {
		view := matches.Draw(t, "match").View(heist.Spectator)
		require.Equal(t, legocity.Stacks, view.Stolen+view.Left)
	})
}

func TestThePoliceNeverFreeAThief(t *testing.T) {
	game, err := legocity.New(legocity.Config{JailBreak: true})
	require.NoError(t, err)
	matches := heisttest.Matches(game, 150, bot.Smart(game))
	rapid.Check(t, func(t *rapid.T) {
		before := matches.Draw(t, "match")
		action := heisttest.Moves(game, before.State()).Draw(t, "action")
		after, err := before.Play(before.Turn(), action.Seat, action.Move, heisttest.Chances().Draw(t, "dice"))
		require.NoError(t, err)
		if action.Seat == legocity.Police {
			require.LessOrEqual(t, free(after), free(before))
		}
	})
}

func free(m legocity.Match) (count int) {
	for _, thief := range m.View(heist.Spectator).Thieves {
		if thief.OnBoard() {
			count++
		}
	}
	return count
}

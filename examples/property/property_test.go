// Package property_test is the code of the page on testing,
// heist/heisttest/README.md: from a first property to a house rule.
package property_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/heist/house"
	"example.com/heist/legocity"
	"example.com/heist/legocity/bot"
	"example.com/heist/legocity/legocitytest"
)

var game, _ = legocity.New(legocity.Config{JailBreak: true})

func TestStolenMoneyStaysInTheGame(t *testing.T) {
	matches := heisttest.Matches(game, 150, bot.Smart(game))
	rapid.Check(t, func(t *rapid.T) {
		view := matches.Draw(t, "match").View(heist.Spectator)
		require.Equal(t, legocity.Stacks, view.Stolen+view.Left)
	})
}

func TestTheTenthStackWins(t *testing.T) {
	nearTheEnd := func(s legocity.State) bool {
		view := game.View(s, heist.Spectator)
		return view.Stolen >= 8 && view.Phase == legocity.PhaseSteal
	}
	steps := heisttest.Transitions(heisttest.Until(game, nearTheEnd, bot.Smart(game)))
	cover := heisttest.Cover(t, game, "event game-over")
	rapid.Check(t, func(t *rapid.T) {
		step := steps.Draw(t, "step")
		cover.Step(step)
		if view := game.View(step.After, heist.Spectator); view.Stolen == legocity.Stacks {
			require.Equal(t, legocity.Thieves.Only(), view.Status.Winners)
		}
	})
}

func TestGreenTakesTwoStacks(t *testing.T) {
	s, err := legocitytest.Scene{Phase: legocity.PhaseSteal, Thieves: []string{"C1"}, Stolen: 3}.State(game)
	require.NoError(t, err)
	move, err := game.ParseMove("steal bank")
	require.NoError(t, err)

	s, err = game.Apply(s, legocity.Thieves, move, heist.ScriptedByName(game, "green", "train"), nil)
	require.NoError(t, err)
	require.Equal(t, 5, game.View(s, heist.Spectator).Stolen)
}

var nothingIsGivenBack = legocitytest.Law{
	Name: "nothing is given back",
	Check: func(t legocitytest.Transition) error {
		before, after := game.View(t.Before, heist.Spectator), game.View(t.After, heist.Spectator)
		if after.Stolen < before.Stolen {
			return fmt.Errorf("%d stacks became %d", before.Stolen, after.Stolen)
		}
		return nil
	},
}

func TestEveryConfigKeepsTheLaws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := legocity.New(legocitytest.Configs().Draw(t, "config"))
		require.NoError(t, err)
		step := heisttest.Transitions(heisttest.Matches(g, 100)).Draw(t, "step")
		require.NoError(t, heisttest.Judge(step, legocitytest.Laws(g)...))
	})
}

func TestAHouseRule(t *testing.T) {
	variant := house.Variant(game, "quick-city", "Quick City Alarm").
		Forbid("A thief who can steal must.", func(v legocity.View, m legocity.Move) bool {
			return v.Phase == legocity.PhaseSteal && m.Kind == legocity.MovePass
		}).
		End("Six stacks are enough.", "six stolen", func(v legocity.View) (heist.Seats, bool) {
			return legocity.Thieves.Only(), v.Stolen >= 6
		})

	match, err := heisttest.Play(variant, bot.Smart(variant.Base()), 1, 1000)
	require.NoError(t, err)
	require.Less(t, match.View(heist.Spectator).Stolen, 8)
	heisttest.CheckLaws(t, match, nothingIsGivenBack, legocitytest.MovesAreExact(game))
}

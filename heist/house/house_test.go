package house_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/heisttest"
	"example.com/heist/heist/house"
	"example.com/heist/heist/wire"
)

type variant = house.Game[*pig.Game, pig.State, pig.Move, pig.State, pig.Event]

func newBoldPig(config pig.Config) (*variant, error) {
	g, err := pig.New(config)
	if err != nil {
		return nil, err
	}
	return house.Variant(g, "bold-pig", "Bold Pig").
		Forbid("You may not hold less than 5.", func(v pig.State, m pig.Move) bool { return m == pig.Hold && v.Pot < 5 }).
		After("A 6 counts twice.", func(step house.Step[pig.State, pig.Move, pig.Event]) (pig.State, error) {
			if rolled := step.Events[0].Event; rolled.Face == 6 {
				step.After.Pot += 6
				step.Log.Add(heist.Public, rolled)
			}
			return step.After, nil
		}).
		End("A pot of 24 wins at once.", "big pot", func(v pig.State) (heist.Seats, bool) { return v.Turn.Only(), v.Pot >= 24 }), nil
}

func TestAVariantPlaysItsOwnRules(t *testing.T) {
	g, err := newBoldPig(pig.Config{})
	require.NoError(t, err)
	m, err := heist.NewMatch(g, heist.Scripted())
	require.NoError(t, err)
	assert.Equal(t, []pig.Move{pig.Roll}, m.Moves(0))
	assert.EqualError(t, m.Check(0, pig.Hold), "You may not hold less than 5. (HOUSE-1)")

	m, err = m.Play(0, 0, pig.Roll, heist.Scripted(6))
	require.NoError(t, err)
	assert.Equal(t, 12, m.State().Pot)
	assert.Len(t, m.Events(0, 1), 2)

	m, err = m.Play(1, 0, pig.Roll, heist.Scripted(6))
	require.NoError(t, err)
	assert.Equal(t, heist.Status{Winners: 1, Ending: "big pot"}, m.Status())
	assert.ErrorIs(t, m.Check(0, pig.Roll), heist.ErrGameOver)
	assert.Equal(t, "The game is over (big pot), won by P1.", g.Result(m.View(0)).Text.String())

	_, err = heist.Open(pig.New, m.Record())
	assert.ErrorContains(t, err, `the record is of the game "bold-pig", not pig`)
	game, err := wire.Define(newBoldPig).Game()
	require.NoError(t, err)
	loaded, err := game.Load(m.Record())
	require.NoError(t, err)
	assert.Equal(t, "pig", game.Info().Base)
	rule, _ := loaded.Rules().Guide().Rule("HOUSE-2")
	assert.Equal(t, "HOUSE-2 [house] A 6 counts twice.", rule.String())
}

func TestAVariantKeepsTheContract(t *testing.T) {
	g, err := newBoldPig(pig.Config{Goal: 30})
	require.NoError(t, err)
	heisttest.Check(t, g, heisttest.Options[pig.State, pig.Move, pig.State, pig.Event]{Games: 6})
}

func TestASeatIsNeverLeftWithoutAMove(t *testing.T) {
	base, err := pig.New(pig.Config{})
	require.NoError(t, err)
	plain := house.Variant(base, "still", "Still")
	g := plain.Forbid("Do nothing.", func(pig.State, pig.Move) bool { return true })
	assert.Len(t, g.Moves(pig.State{}, 0, nil), 2)
	assert.NoError(t, g.Check(pig.State{}, 0, pig.Hold))
	assert.Empty(t, plain.Guide().Rules, "adding a rule leaves the old variant as it was")
}

package gems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/gems"
	"example.com/heist/heist"
	"example.com/heist/heist/basic"
	"example.com/heist/heist/heisttest"
)

type state = basic.State[gems.Table]

func TestGemsKeepsTheContract(t *testing.T) {
	g, err := gems.New(gems.Config{})
	require.NoError(t, err)
	heisttest.Check(t, g, heisttest.Options[state, gems.Move, gems.Table, string]{
		Games: 6,
		Disguise: func(s state, seat heist.Seat, r *heist.Rand) state {
			table := s.Position()
			for other := range heist.AllSeats(2).Without(seat).All() {
				table.Hand[other][0] = 1 + r.IntN(3)
			}
			twin, err := g.FromPosition(table)
			require.NoError(t, err)
			return twin
		},
	})
}

func TestACardMovesAThiefAndIsReplacedInSecret(t *testing.T) {
	g, err := gems.New(gems.Config{})
	require.NoError(t, err)
	m, err := heist.NewMatch(g, heist.Scripted(3, 1, 2, 2))
	require.NoError(t, err)

	_, err = g.ParseMove("eest 3")
	assert.ErrorContains(t, err, `the nearest is "east 3"`)
	assert.ErrorIs(t, m.Check(0, gems.Move{Card: 2, Way: "east"}), heist.ErrNotHeld)

	move, err := g.ParseMove(" East  3")
	require.NoError(t, err)
	m, err = m.Play(0, 0, move, heist.Scripted(2))
	require.NoError(t, err)
	assert.Equal(t, []string{"P1 plays a 3, and goes to D1.", "P1 takes a gem.", "P1 draws a 2."}, m.Events(0, 1))
	assert.Equal(t, "P1 draws a card.", m.Events(1, 1)[2])

	back, err := heist.Open(gems.New, m.Record())
	require.NoError(t, err)
	assert.Equal(t, m.State(), back.State())
}

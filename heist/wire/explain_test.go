package wire_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func TestAGameThatExplainsNothingIsStillPlayedByPicks(t *testing.T) {
	rules, err := pigGame(t).New([]byte(`{"goal":2}`))
	require.NoError(t, err)
	m, err := rules.Start(heist.Scripted())
	require.NoError(t, err)

	prompt, due := m.Prompt(0)
	assert.True(t, due)
	assert.Equal(t, "Choose a move.", prompt.Text.String())
	_, due = m.Prompt(1)
	assert.False(t, due)
	_, err = m.DefaultMove(1)
	assert.ErrorIs(t, err, heist.ErrNotYourTurn)

	first, err := m.DefaultMove(0)
	require.NoError(t, err)
	m, err = m.Play(0, 0, first.Text, heist.Scripted(6))
	require.NoError(t, err)
	moves, err := m.ExplainedMoves(0)
	require.NoError(t, err)
	m, err = m.Play(1, 0, moves[1].Explained.Picks[0].ID, heist.Scripted())
	require.NoError(t, err)

	events, err := m.ExplainedEvents(1, 2)
	require.NoError(t, err)
	assert.Equal(t, "P1 holds.", events[0].Explained.Text.String())
	result, over := m.Result(1)
	assert.True(t, over)
	assert.Equal(t, "The game is over (goal reached), won by Al.", result.Text.Named([]string{"Al"}))
}

func TestTheZeroMatchExplainsNothing(t *testing.T) {
	var m wire.Match
	_, due := m.Prompt(0)
	_, over := m.Result(0)
	_, err := m.DefaultMove(0)
	assert.False(t, due || over)
	assert.ErrorIs(t, err, heist.ErrNotStarted)
	_, err = m.ExplainedMove(0, "roll")
	assert.ErrorIs(t, err, heist.ErrNotStarted)
	assert.Empty(t, m.Items(0))
	assert.Empty(t, m.Summary(0))
}

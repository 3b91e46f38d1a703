package heist_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

func TestASnapshotResumesAtItsTurn(t *testing.T) {
	played := playPig(t, 2, 1, 3, 1, 2, 3, 0)
	snapshot, err := played.Snapshot()
	require.NoError(t, err)
	assert.Len(t, snapshot.Steps, 1, "only the last move is replayed")

	m, err := open(snapshot.String())
	require.NoError(t, err)
	assert.Equal(t, []int{7, 6}, []int{m.Turn(), m.FirstTurn()})
	assert.Equal(t, played.State(), m.State())
	assert.Equal(t, played.Events(0, 7), m.Events(0, 0))
	assert.Equal(t, snapshot, m.Record())

	_, err = m.Play(6, 1, pig.Roll, heist.Scripted(2))
	assert.ErrorIs(t, err, heist.ErrStale)
	next, err := m.Play(7, 1, pig.Roll, heist.Scripted(2))
	require.NoError(t, err)
	whole, err := played.Play(7, 1, pig.Roll, heist.Scripted(2))
	require.NoError(t, err)
	assert.Equal(t, whole.Step(), next.Step(), "its steps can be appended to the whole record")

	undone, err := m.Undo()
	require.NoError(t, err)
	_, err = undone.Undo()
	assert.ErrorIs(t, err, heist.ErrCannotUndo)
	_, err = m.At(5)
	assert.EqualError(t, err, "there is no turn 5: the match has turns 6 to 7")
}

func TestASnapshotOfANewMatchIsItsRecord(t *testing.T) {
	for _, m := range []pigMatch{playPig(t), playPig(t, 3)} {
		snapshot, err := m.Snapshot()
		require.NoError(t, err)
		assert.Equal(t, m.Record(), snapshot)
	}
	_, err := pigMatch{}.Snapshot()
	assert.ErrorIs(t, err, heist.ErrNotStarted)
}

// slowpoke is a game in which seat 1 is always due, however often seat 0 moves.
type slowpoke struct{ bids }

func (slowpoke) Info() heist.Info        { return heist.Info{Name: "slowpoke", Rules: 1, Seats: 2} }
func (slowpoke) Status(int) heist.Status { return heist.Status{Due: heist.AllSeats(2)} }

func TestASnapshotTakesAMoveThatWasChosenWhileOthersMoved(t *testing.T) {
	m, err := heist.NewMatch(slowpoke{}, heist.Scripted())
	for _, seat := range []heist.Seat{0, 1, 0, 0, 0} {
		require.NoError(t, err)
		m, err = m.Play(m.Turn(), seat, 0, heist.Scripted())
	}
	snapshot, err := m.Snapshot()
	require.NoError(t, err)
	m, err = heist.Replay(slowpoke{}, snapshot)
	require.NoError(t, err)
	_, err = m.Play(2, 1, 0, heist.Scripted())
	assert.NoError(t, err)
	_, err = m.Play(1, 1, 0, heist.Scripted())
	assert.ErrorIs(t, err, heist.ErrStale)
}

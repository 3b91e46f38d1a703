package heist_test

import (
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
)

type pigMatch = heist.Match[pig.State, pig.Move, pig.State, pig.Event]

// playPig plays to 10: a face rolls it, and 0 holds.
func playPig(t testing.TB, faces ...int) pigMatch {
	t.Helper()
	g, err := pig.New(pig.Config{Goal: 10})
	require.NoError(t, err)
	m, err := heist.NewMatch(g, heist.Scripted())
	require.NoError(t, err)
	for _, face := range faces {
		move := pig.Roll
		if face == 0 {
			move = pig.Hold
		}
		m, err = m.Play(m.Turn(), m.Status().Due.First(), move, heist.Scripted(face))
		require.NoError(t, err)
	}
	return m
}

func TestPlayLeavesTheOldMatchAlone(t *testing.T) {
	m := playPig(t, 4)
	one, err := m.Play(1, 0, pig.Roll, heist.Scripted(2))
	require.NoError(t, err)
	other, err := m.Play(1, 0, pig.Roll, heist.Scripted(5))
	require.NoError(t, err)
	assert.Equal(t, []int{4, 6, 9}, []int{m.State().Pot, one.State().Pot, other.View(0).Pot})
	assert.Equal(t, []pig.Event{{Face: 4}, {Face: 2}}, one.Events(1, 0))
	assert.Equal(t, []pig.Event{{Face: 5}}, other.Events(1, other.Turn()))
}

func TestAFailedMoveChangesNothing(t *testing.T) {
	m := playPig(t, 4)
	for _, tc := range []struct {
		turn int
		seat heist.Seat
		c    heist.Chance
		want error
	}{
		{0, 0, heist.Seeded(1), heist.ErrStale},
		{2, 0, heist.Seeded(1), heist.ErrStale},
		{-1, 0, heist.Seeded(1), heist.ErrStale},
		{1, 1, heist.Seeded(1), heist.ErrNotYourTurn},
		{1, 0, nil, heist.ErrNoChance},
	} {
		after, err := m.Play(tc.turn, tc.seat, pig.Roll, tc.c)
		assert.ErrorIs(t, err, tc.want)
		assert.True(t, after == m)
	}
}

// bids is a game in which both seats bid at once, twice over.
type bids struct {
	heist.Game[int, int, int, string]
}

func (bids) Start(heist.Chance, *heist.Log[string]) (int, error) { return 0, nil }
func (bids) Status(s int) heist.Status                           { return heist.Status{Due: heist.Seats(3 &^ s)} }

func (bids) Apply(s int, seat heist.Seat, _ int, _ heist.Chance, log *heist.Log[string]) (int, error) {
	if log.Add(heist.To(seat.Only()), "bid"); s != 0 {
		log.Reveal(heist.Public, "bids shown")
		return 0, nil
	}
	return int(seat.Only()), nil
}

func TestSeatsThatChooseAtOnceAreNotStale(t *testing.T) {
	c := heist.Seeded(1)
	m, err := heist.NewMatch(bids{}, c)
	require.NoError(t, err)
	m, err = m.Play(0, 0, 5, c)
	require.NoError(t, err)
	assert.Empty(t, m.Events(1, 0))
	assert.Len(t, m.Entries(0), 1)
	_, err = m.Undo()
	require.NoError(t, err, "a hidden bid can be taken back")

	m, err = m.Play(0, 1, 7, c)
	require.NoError(t, err)
	for seat := range heist.AllSeats(2).All() {
		_, err = m.Play(0, seat, 7, c)
		assert.ErrorIs(t, err, heist.ErrStale, "a bid sent twice must not count for the next round")
	}
	_, err = m.Undo()
	assert.ErrorIs(t, err, heist.ErrCannotUndo)
}

func TestUndoStopsAtADraw(t *testing.T) {
	m, err := playPig(t, 4, 0, 0).Undo()
	require.NoError(t, err)
	m, err = m.Undo()
	require.NoError(t, err)
	assert.Equal(t, pig.State{Pot: 4}, m.State())
	_, err = m.Undo()
	assert.ErrorIs(t, err, heist.ErrCannotUndo)
	_, err = playPig(t).Undo()
	assert.ErrorIs(t, err, heist.ErrCannotUndo)
}

func TestAt(t *testing.T) {
	m, err := playPig(t, 4, 2, 0).At(1)
	require.NoError(t, err)
	assert.Equal(t, 4, m.State().Pot)
	_, err = m.At(2)
	assert.EqualError(t, err, "there is no turn 2: the match has turns 0 to 1")
}

func TestTheZeroMatchRefusesAll(t *testing.T) {
	var m pigMatch
	_, err := m.Play(0, 0, pig.Roll, heist.Seeded(1))
	assert.ErrorIs(t, err, heist.ErrNotStarted)
	assert.ErrorIs(t, m.Check(0, pig.Roll), heist.ErrNotStarted)
	assert.Equal(t, heist.NotStarted, m.Status().Ending)
	assert.Empty(t, m.Moves(0))
	assert.Empty(t, m.Events(0, 0))
	assert.Zero(t, m.View(0))
	assert.Zero(t, m.Record())
	assert.Zero(t, m.Step())
}

func TestBranchesOfOneMatchShareNoList(t *testing.T) {
	root := playPig(t, 2)
	var group sync.WaitGroup
	for face := 2; face <= 6; face++ {
		group.Go(func() {
			var branches []pigMatch
			for range 100 {
				moves := root.Moves(0)
				_ = append(moves, "scribble")
				m, err := root.Play(1, 0, moves[0], heist.Scripted(face))
				assert.NoError(t, err)
				branches = append(branches, m)
			}
			for _, m := range branches {
				assert.Equal(t, []pig.Event{{Face: 2}, {Face: face}}, m.Events(0, 0))
				assert.Equal(t, []int{face}, m.Draws())
			}
		})
	}
	group.Wait()
}

package host_test

import (
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
)

var takeBacks = host.Settings{TakeBack: true}

func TestAMoveSentTwiceIsPlayedOnce(t *testing.T) {
	r := open(t, host.Options{Chance: sixes})
	id := r.start(host.Settings{})
	move := r.update(id, 0).Move("roll")
	require.NoError(t, errOf(r.Play(t.Context(), id, 0, move)))
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 0, move)), heist.ErrStale)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 1, host.Move{Text: "roll", Turn: 1})), heist.ErrNotYourTurn)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 9, host.Move{Text: "roll", Turn: 1})), heist.ErrNoSuchSeat)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), "other", 0, move)), host.ErrNotFound)
	assert.Equal(t, 1, r.get(id).Revision())
}

func TestOnlyYourOwnLastMoveThatShowedNothingIsTakenBack(t *testing.T) {
	shared := store.NewMemory()
	r := open(t, host.Options{Chance: sixes, Store: shared})
	id := r.start(takeBacks)
	refused := func(seat heist.Seat, reason string) {
		t.Helper()
		assert.False(t, r.update(id, seat).CanTakeBack)
		assert.ErrorContains(t, errOf(r.TakeBack(t.Context(), id, seat, "")), reason)
	}
	refused(0, "no move")
	r.play(id, 0, "roll")
	refused(0, "revealed")
	held := r.play(id, 0, "hold")
	refused(1, "not made by you")
	refused(heist.Spectator, "no seat")
	assert.True(t, r.update(id, 0).CanTakeBack)
	answer := r.update(id, 1).Move("hold")

	back, err := r.TakeBack(t.Context(), id, 0, held.Cursor())
	require.NoError(t, err)
	assert.Equal(t, []int{1, 3, 2}, []int{back.Game.Turn(), back.Revision(), back.Since(held.Cursor())})
	assert.ErrorIs(t, errOf(r.TakeBack(t.Context(), id, 0, held.Cursor())), heist.ErrStale)

	r.play(id, 0, "hold")
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 1, answer)), heist.ErrStale, "it answers the move that was taken back")
	r.play(id, 1, "hold")
	refused(0, "not made by you")
	assert.Equal(t, r.update(id, 1), open(t, host.Options{Store: shared}).update(id, 1), "it is all in the store")
}

func TestAResignedSeatIsPlayedByTheUsualBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, host.Options{BotPause: time.Second})
		id := r.start(host.Settings{})
		require.NoError(t, errOf(r.Resign(t.Context(), id, 0)))
		assert.Empty(t, r.update(id, 0).Moves)
		assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 0, host.Move{Text: "hold"})), host.ErrBotPlays)
		assert.ErrorIs(t, errOf(r.Rejoin(t.Context(), id, 0)), host.ErrBotPlays)
		time.Sleep(time.Hour)
		assert.NotEmpty(t, r.update(id, 1).Moves)
		assert.Equal(t, []host.SeatState{{Absence: host.Resigned}, {}}, r.get(id).Seats())
	})
}

func TestAnAbandonedMatchIsOverForEverybody(t *testing.T) {
	r := open(t, host.Options{})
	id := r.start(takeBacks)
	r.play(id, 0, "hold")
	require.NoError(t, errOf(r.Abandon(t.Context(), id, 0)))
	u := r.update(id, 1)
	assert.Equal(t, heist.Status{Ending: "abandoned"}, u.Status)
	assert.Empty(t, u.Moves)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 1, u.Move("hold"))), heist.ErrGameOver)
	assert.ErrorIs(t, errOf(r.TakeBack(t.Context(), id, 0, "")), heist.ErrGameOver)
	assert.ErrorIs(t, errOf(r.Resign(t.Context(), id, 1)), heist.ErrGameOver)
	live, err := r.List(t.Context(), store.Filter{Live: true})
	require.NoError(t, err)
	assert.Empty(t, live)
}

func TestAMatchThatNeverEndsStopsAtTheLimit(t *testing.T) {
	r := open(t, host.Options{})
	id := r.start(host.Settings{})
	var err error
	for turn := 0; turn <= host.MaxTurns && err == nil; turn++ {
		_, err = r.Play(t.Context(), id, heist.Seat(turn%2), host.Move{Text: "hold", Turn: turn})
	}
	require.ErrorIs(t, err, host.ErrTooLong)
	assert.Equal(t, host.MaxTurns, r.get(id).Game.Turn())
	assert.NoError(t, errOf(r.Abandon(t.Context(), id, 0)))
}

func TestASubscriberGetsEachEventOnceAndThenTheEnd(t *testing.T) {
	r := open(t, host.Options{})
	m, err := r.Create(t.Context(), host.Setup{Game: "pig", Config: json.RawMessage(`{"goal":30}`), OtherSeats: "random"})
	require.NoError(t, err)
	var heard []string
	for u, err := range r.Subscribe(t.Context(), m.ID, heist.Spectator) {
		require.NoError(t, err)
		for _, event := range u.Events {
			heard = append(heard, event.Text)
		}
	}
	end := r.update(m.ID, heist.Spectator)
	require.NotNil(t, end.Result)
	require.Len(t, heard, len(end.Events))
	for i, event := range end.Events {
		assert.Equal(t, event.Text, heard[i])
	}
}

func TestASubscriptionEndsWithItsMatchOrItsHost(t *testing.T) {
	r := open(t, host.Options{})
	last := func(id string, end func()) (err error) {
		for _, err = range r.Subscribe(t.Context(), id, 0) {
			end()
		}
		return err
	}
	deleted, kept := r.start(host.Settings{}), r.start(host.Settings{})
	assert.ErrorIs(t, last(deleted, func() { _ = r.Delete(t.Context(), deleted) }), host.ErrNotFound)
	assert.ErrorIs(t, last(kept, r.Close), host.ErrClosed)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), kept, 0, host.Move{Text: "hold"})), host.ErrClosed)
}

func FuzzCursor(f *testing.F) {
	h := host.New(pigWith(nil), host.Options{})
	f.Cleanup(h.Close)
	first, err := h.Create(f.Context(), host.Setup{Game: "pig"})
	require.NoError(f, err)
	second, err := h.Play(f.Context(), first.ID, 0, host.Move{Text: "hold"})
	require.NoError(f, err)
	known := map[host.Cursor]int{first.Cursor(): 1, second.Cursor(): 2}
	for _, seed := range []host.Cursor{first.Cursor(), second.Cursor(), "", "-1-0", "1", "+0-0", "99999999999999999999-z"} {
		f.Add(string(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		require.Equal(t, known[host.Cursor(text)], second.Since(host.Cursor(text)))
	})
}

package host_test

// This file tests hosts that share a store, and stores that fail.

import (
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
)

func TestOfRacingMovesOnTwoHostsOneIsPlayed(t *testing.T) {
	options := host.Options{Store: store.NewMemory()}
	rooms := []room{open(t, options), open(t, options)}
	id := rooms[0].start(host.Settings{})
	for turn := range 50 {
		var played atomic.Int32
		var racing sync.WaitGroup
		for i := range 6 {
			racing.Go(func() {
				if _, err := rooms[i%2].Play(t.Context(), id, heist.Seat(turn%2), host.Move{Text: "hold", Turn: turn}); !errors.Is(err, heist.ErrStale) {
					assert.NoError(t, err)
					played.Add(1)
				}
			})
		}
		racing.Wait()
		require.EqualValues(t, 1, played.Load())
	}
	assert.Equal(t, rooms[0].update(id, 0), rooms[1].update(id, 0))
}

func TestAnotherHostsChangesArriveByThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := host.Options{Store: store.NewMemory()}
		here, there := open(t, options), open(t, options)
		id := there.start(takeBacks)
		var turns []int
		var ended error
		var watching sync.WaitGroup
		watching.Go(func() {
			for u, err := range here.Subscribe(t.Context(), id, 1) {
				turns, ended = append(turns, u.Turn), err
			}
		})
		for _, change := range []func(){
			func() { there.play(id, 0, "hold") },
			func() { require.NoError(t, errOf(there.TakeBack(t.Context(), id, 0, ""))) },
			func() { there.play(id, 0, "roll") },
			func() { require.NoError(t, there.Delete(t.Context(), id)) },
		} {
			time.Sleep(aPoll)
			change()
		}
		watching.Wait()
		assert.Equal(t, []int{0, 1, 0, 1, 0}, turns)
		assert.ErrorIs(t, ended, host.ErrNotFound)
	})
}

// holder is a bot that always holds, and counts its thoughts.
type holder struct{ thoughts *atomic.Int32 }

func (h holder) Choose(pig.State, heist.Seat, []pig.Move, *heist.Rand) (pig.Move, error) {
	h.thoughts.Add(1)
	return pig.Hold, nil
}

func TestABotMovesOnceAndOutlivesItsHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var thoughts atomic.Int32
		games, options := pigWith(map[string]pigBot{"holder": holder{&thoughts}}), host.Options{Store: store.NewMemory(), BotPause: time.Second}
		first, second := openWith(t, games, options), openWith(t, games, options)
		id := first.start(host.Settings{}, host.Player{Bot: "holder"}, host.Player{Bot: "holder"})
		time.Sleep(20*time.Second + moment)
		assert.Equal(t, 20, first.get(id).Game.Turn())
		assert.LessOrEqual(t, thoughts.Load(), int32(21), "after one race, the second host leaves the thinking to the first")

		first.Close()
		time.Sleep(20 * time.Second)
		assert.InDelta(t, 39, second.get(id).Game.Turn(), 1)
	})
}

func TestWhileTheStoreIsAwayNothingChangesAndThenPlayResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var told notices
		saved := newFlaky()
		r := open(t, host.Options{Store: saved, Log: told.logger(), BotPause: time.Second, MaxMatches: 3})
		people, bots := r.start(host.Settings{Clock: time.Minute}), r.start(host.Settings{}, host.Player{Bot: "random"}, host.Player{})
		saved.down.Store(true)
		assert.ErrorIs(t, errOf(r.Play(t.Context(), people, 0, host.Move{Text: "roll"})), host.ErrNotSaved)
		assert.ErrorIs(t, errOf(r.Create(t.Context(), host.Setup{Game: "pig"})), host.ErrNotSaved)
		assert.ErrorIs(t, errOf(r.Get(t.Context(), "not-in-memory")), host.ErrUnavailable)
		time.Sleep(10 * time.Minute)
		assert.Zero(t, r.get(people).Revision()+r.get(bots).Revision())

		saved.down.Store(false)
		time.Sleep(10 * time.Second)
		assert.Positive(t, r.get(bots).Game.Turn())
		assert.Equal(t, 1, r.play(people, 0, "hold").Game.Turn(), "the clock has waited")
		r.start(host.Settings{})
		assert.Regexp(t, `^the store fails.*\n.*the move for P1 waits.*\nthe store is back\n$`, told.String())
	})
}

func TestAWriteWhoseAnswerIsLostIsNotDoubled(t *testing.T) {
	saved := newFlaky()
	r := open(t, host.Options{Store: saved, Chance: sixes})
	id := r.start(host.Settings{})
	saved.mute.Store(true)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 0, host.Move{Text: "roll"})), host.ErrNotSaved)
	assert.ErrorIs(t, errOf(r.Create(t.Context(), host.Setup{Game: "pig"})), host.ErrNotSaved)
	saved.mute.Store(false)
	assert.ErrorIs(t, errOf(r.Play(t.Context(), id, 0, host.Move{Text: "roll"})), heist.ErrStale)
	list, _ := r.List(t.Context(), store.Filter{})
	require.Len(t, list, 1, "the match that nobody has the keys to is gone")
	assert.Equal(t, 1, list[0].Revision)
}

func TestAStorePutBackFromACopyWinsOverMemory(t *testing.T) {
	saved := store.NewMemory()
	r := open(t, host.Options{Store: saved, Chance: sixes})
	id := r.start(host.Settings{})
	r.play(id, 0, "roll")
	backup, err := saved.Load(t.Context(), id, 0)
	require.NoError(t, err)
	ahead := r.play(id, 0, "roll")
	require.NoError(t, errors.Join(saved.Delete(t.Context(), id), saved.Create(t.Context(), backup)))
	m := r.get(id)
	assert.Equal(t, 1, m.Game.Turn())
	assert.Zero(t, m.Since(ahead.Cursor()))
}

package host_test

import (
	"context"
	"runtime"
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

const moment = time.Millisecond

func TestWhenAClockRunsOutTheDefaultMoveIsMade(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, host.Options{Chance: sixes})
		id := r.start(host.Settings{Clock: time.Minute, TakeBack: true})
		time.Sleep(50 * time.Second)
		want, err := r.play(id, 0, "hold").Game.DefaultMove(1)
		require.NoError(t, err)

		time.Sleep(time.Minute - moment)
		assert.Equal(t, []host.SeatState{{}, {MillisLeft: new(int64(1))}}, r.update(id, heist.Spectator).Seats)
		time.Sleep(2 * moment)
		m := r.get(id)
		assert.Equal(t, 2, m.Game.Turn())
		assert.Equal(t, want.Text, m.Game.Step().Move)
		assert.False(t, r.update(id, 1).CanTakeBack)
	})
}

func TestABotCanTakeOverUntilThePersonRejoins(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, host.Options{BotPause: time.Minute})
		id := r.start(host.Settings{Clock: time.Minute, ClockBot: true})
		time.Sleep(time.Minute + moment)
		assert.Equal(t, host.Away, r.get(id).Seats()[0].Absence)

		m, err := r.Rejoin(t.Context(), id, 0)
		require.NoError(t, err)
		assert.Equal(t, host.SeatState{MillisLeft: new(int64(60_000))}, m.Seats()[0])
		time.Sleep(time.Minute + time.Minute - moment)
		assert.Zero(t, r.get(id).Game.Turn(), "the first bot's move was called off")
		time.Sleep(2 * moment)
		assert.Equal(t, 1, r.get(id).Game.Turn())
	})
}

func TestATakeBackWinsNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := open(t, host.Options{})
		id := r.start(host.Settings{Clock: time.Minute, TakeBack: true})
		first, _ := r.get(id).Deadline(0)
		time.Sleep(40 * time.Second)
		r.play(id, 0, "hold")
		m, err := r.TakeBack(t.Context(), id, 0, "")
		require.NoError(t, err)
		again, _ := m.Deadline(0)
		assert.Equal(t, first, again)
	})
}

func TestAClockRunsOnWhileAnotherSeatChoosesAtTheSameTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := host.Options{Store: store.NewMemory()}
		r := openWith(t, rushGames(), options)
		m, err := r.Create(t.Context(), host.Setup{Game: "rush", Settings: host.Settings{Clock: time.Minute}})
		require.NoError(t, err)
		chosen := r.update(m.ID, 1).Move("a")
		time.Sleep(10 * time.Second)
		r.play(m.ID, 0, "a")
		want := []host.SeatState{{MillisLeft: new(int64(60_000))}, {MillisLeft: new(int64(50_000))}}
		assert.Equal(t, want, openWith(t, rushGames(), options).get(m.ID).Seats())
		assert.NoError(t, errOf(r.Play(t.Context(), m.ID, 1, chosen)), "the other's move does not make it stale")
	})
}

func TestWithNoBotsAResignedSeatPlaysAtRandom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := openWith(t, rushGames(), host.Options{})
		m, err := r.Create(t.Context(), host.Setup{Game: "rush"})
		require.NoError(t, err)
		require.NoError(t, errOf(r.Resign(t.Context(), m.ID, 1)))
		synctest.Wait()
		assert.JSONEq(t, `{"Left":[3,0]}`, string(r.update(m.ID, 0).View))
	})
}

func TestAPersonGetsAMomentAfterARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		options := host.Options{Store: store.NewMemory()}
		r := open(t, options)
		id := r.start(host.Settings{Clock: time.Minute})
		r.Close()
		time.Sleep(time.Hour)
		open(t, options)
		time.Sleep(29 * time.Second)
		stored, _ := options.Store.Load(t.Context(), id, 0)
		assert.Empty(t, stored.Entries)
		time.Sleep(2 * time.Second)
		stored, _ = options.Store.Load(t.Context(), id, 0)
		assert.Len(t, stored.Entries, 1, "the clock runs with nobody watching")
	})
}

func TestOnlyAMoveWithNoChoiceIsPlayedForYou(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := openWith(t, rushGames(), host.Options{})
		for forced, want := range map[bool][]int{false: {1, 2}, true: {1, 3}} {
			m, err := r.Create(t.Context(), host.Setup{Game: "rush", Settings: host.Settings{PlayForced: forced, TakeBack: true}})
			require.NoError(t, err)
			for _, turn := range want {
				r.play(m.ID, 0, "a")
				synctest.Wait()
				assert.Equal(t, turn, r.get(m.ID).Game.Turn())
			}
			assert.Equal(t, !forced, r.update(m.ID, 0).CanTakeBack)
		}
	})
}

// search is a bot that thinks for as long as it is let.
type search struct{ pigBot }

func (search) ChooseContext(ctx context.Context, _ pig.State, _ heist.Seat, _ []pig.Move, _ *heist.Rand) (pig.Move, error) {
	<-ctx.Done()
	return pig.Hold, ctx.Err()
}

func TestQuickWorkNeverWaitsBehindSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := openWith(t, pigWith(map[string]pigBot{"search": search{}}), host.Options{})
		var searching string
		for range 5 * runtime.GOMAXPROCS(0) {
			searching = r.start(host.Settings{}, host.Player{Bot: "search"}, host.Player{Bot: "search"})
		}
		synctest.Wait()
		began := time.Now()
		id := r.start(host.Settings{}, host.Player{Bot: "random"}, host.Player{})
		synctest.Wait()
		require.NoError(t, errOf(r.Hint(t.Context(), r.get(id), 1)))
		assert.Zero(t, time.Since(began))

		time.Sleep(time.Minute)
		assert.Positive(t, r.get(searching).Game.Turn(), "the searches take turns")
	})
}

// broken is a search that panics.
type broken struct{ pigBot }

func (broken) ChooseContext(context.Context, pig.State, heist.Seat, []pig.Move, *heist.Rand) (pig.Move, error) {
	panic("a bug")
}

func TestABotThatFailsPlaysAtRandom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var told notices
		r := openWith(t, pigWith(map[string]pigBot{"broken": broken{}}), host.Options{Log: told.logger()})
		id := r.start(host.Settings{}, host.Player{Bot: "broken"}, host.Player{})
		synctest.Wait()
		assert.NotEmpty(t, r.update(id, 1).Moves)
		assert.Contains(t, told.String(), `the bot "broken" in P1 plays at random at turn 0: the bot broken: panic: a bug`)
	})
}

func TestAHintGivesUpWhenNoCoreComesFree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := openWith(t, pigWith(map[string]pigBot{"random": search{}}), host.Options{})
		for range 5 * runtime.GOMAXPROCS(0) {
			r.start(host.Settings{}, host.Player{Bot: "random"}, host.Player{Bot: "random"})
		}
		synctest.Wait()
		assert.ErrorIs(t, errOf(r.Hint(t.Context(), r.get(r.start(host.Settings{})), 0)), host.ErrBusy)
	})
}

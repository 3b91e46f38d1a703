package sim

import (
	"cmp"
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/sim/internal/toy"
)

// hanging returns a simulator whose bot hangs on its second move if it should.
func hanging(t *testing.T, should func(toy.State) bool) *toySim {
	ctx := t.Context()
	return withBot(func(v toy.State, moves []toy.Move) (toy.Move, error) {
		if v.Moves == 1 && should(v) {
			<-ctx.Done()
		}
		return moves[0], nil
	})
}

// The watchdog's tests run in a bubble, whose clock moves only when every
// goroutine waits. So a busy machine cannot make a sound game look stuck.

func TestAMoveThatHangsIsAFailureAndTheRunGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := hanging(t, func(v toy.State) bool { return v.Roll == 0 })
		var want string
		for _, workers := range []int{1, 3} {
			r, err := s.Run(t.Context(), toy.Config{}, Plan{Games: 400, Seed: 1}, Options{Workers: workers, Stall: time.Second})
			require.NoError(t, err)
			require.NotZero(t, r.Failed)
			assert.True(t, r.Complete)
			assert.Equal(t, 400-r.Failed, r.Settings[0].Games)
			assert.NotZero(t, r.Settings[0].Scores[0].Min, "no game with a roll of 0 is counted")

			f := r.Failures[0]
			assert.Equal(t, []any{Stalled, 1, "nothing happened for 1s"}, []any{f.Kind, f.Moves, f.Reason})
			m, err := heist.Open(toy.New, *f.Record)
			require.NoError(t, err)
			assert.Equal(t, []int{1, 0}, []int{m.Turn(), m.State().Roll})
			want = cmp.Or(want, allBytes(t, r))
			assert.Equal(t, want, allBytes(t, r))
		}
	})
}

func TestARunWhoseGamesAllHangIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, workers := range []int{1, 20} {
			r, err := hanging(t, func(toy.State) bool { return true }).Run(t.Context(), toy.Config{}, Plan{}, Options{Workers: workers})
			assert.ErrorContains(t, err, "the run was given up")
			assert.False(t, r.Complete)
			assert.Equal(t, r.Played, r.Failed)
			assert.Equal(t, 1, r.Failures[0].Game)
		}
	})
}

func TestAWorkerThatComesBackLateChangesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := withBot(func(v toy.State, moves []toy.Move) (toy.Move, error) {
			if time.Sleep(time.Second); v.Roll == 0 {
				time.Sleep(2 * DefaultStall)
			}
			return moves[0], nil
		})
		r, err := s.Run(t.Context(), toy.Config{}, Plan{Games: 400, Seed: 1}, Options{Workers: 2})
		require.NoError(t, err)
		assert.NotZero(t, r.Failed)
		assert.Equal(t, 400, r.Failed+r.Settings[0].Games)
		time.Sleep(2 * DefaultStall)
	})
}

func TestAStopDoesNotWaitForAStuckBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		began := time.Now()
		r, err := hanging(t, func(toy.State) bool { return true }).Run(ctx, toy.Config{}, Plan{}, Options{})
		assert.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, time.Second+stopWait, time.Since(began))
		assert.Zero(t, r.Played+r.Failed)
		assert.Contains(t, r.String(), "Unfinished: stopped after 0 games")
	})
}

func TestASearchThatIsCutShortIsNotCounted(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	r, err := New(pig.New).Run(ctx, pig.Config{}, Plan{Bots: []string{"mcts:1000000"}}, Options{})
	assert.ErrorIs(t, err, context.DeadlineExceeded)
	assert.Zero(t, r.Played)
}

func TestProgressRunsFromNoneToAll(t *testing.T) {
	var told [][2]int
	run(t, toy.Config{}, Plan{Games: 100}, Options{Shard: Shard{2, 4}, Progress: func(done, total int) { told = append(told, [2]int{done, total}) }})
	assert.Equal(t, [][2]int{{0, 25}, {25, 25}}, [][2]int{told[0], told[len(told)-1]})
}

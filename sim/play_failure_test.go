package sim

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/toy"
)

func TestAGameThatGoesWrongIsToldAndNeverCounted(t *testing.T) {
	for fault, want := range map[string]struct {
		kind   FailureKind
		moves  int
		reason string
	}{
		"panic": {Panicked, 2, `^playing "[12]" for P1 \(random\): a bad omen, at toy.go:\d+$`},
		"error": {Errored, 2, `^playing "[12]" for P1 \(random\): a bad omen$`},
		"stuck": {Stalled, 2, `^P1 is due, and has no legal move$`},
		"loop":  {Stalled, 50, `^the game has not ended, and the limit is 50 moves$`},
	} {
		config, plan := toy.Config{Fault: toy.Fault{Kind: fault}}, Plan{Games: 200, Seed: 3, MaxMoves: 50}
		r := run(t, config, plan, Options{})
		s := r.Settings[0]
		require.Greater(t, r.Failed, keptFailures)
		require.Len(t, r.Failures, keptFailures)
		assert.Equal(t, []int{200 - r.Failed, 200 - r.Failed, 200}, []int{s.Games, s.BySeat[0].Of, r.Played})
		assert.Less(t, s.Length.Max, int64(toy.Track))
		assert.InDelta(t, 1, s.Visits[toy.Track-1].PerGame, 0)

		for _, f := range r.Failures {
			assert.Equal(t, []any{want.kind, want.moves, uint64(3)}, []any{f.Kind, f.Moves, f.Seed})
			assert.Regexp(t, want.reason, f.Reason)
			assert.Contains(t, r.String(), f.String())
			m, err := heist.Open(toy.New, *f.Record)
			require.NoError(t, err)
			assert.Equal(t, []int{want.moves, 0}, []int{m.Turn(), m.State().Omen})
			assert.Equal(t, []Failure{f}, run(t, config, plan, Options{Shard: Shard{f.Game, plan.Games}}).Failures, "played alone")
		}
	}
}

func TestABrokenBotOrMeasureIsAFailure(t *testing.T) {
	for want, s := range map[string]*toySim{
		"panic after 0 moves: choosing for P1 (smart): runtime error: index out of range [9] with length 2, at play_failure_test.go": withBot(
			func(_ toy.State, moves []toy.Move) (toy.Move, error) { return moves[9], nil }),
		`error after 0 moves: choosing for P1 (smart): no\nidea`: withBot(
			func(toy.State, []toy.Move) (toy.Move, error) { return 0, errors.New("no\nidea") }),
		`error after 0 moves: playing "5" for P1 (smart): There is no such step.`: withBot(
			func(toy.State, []toy.Move) (toy.Move, error) { return 5, nil }),
		"measuring the finished game: lost count": newToy().AddMeasure("x",
			func(toy.State, []heist.Entry[toy.Event]) int { panic("lost count") }),
	} {
		r, err := s.Run(t.Context(), toy.Config{}, Plan{Games: 3}, Options{})
		require.NoError(t, err)
		assert.Equal(t, 3, r.Failed)
		assert.Contains(t, r.Failures[0].String(), want)
		assert.Empty(t, r.Rates(), "nothing is claimed from no games")
		assert.Contains(t, allBytes(t, r), "Failed, and not counted above: 3 games")
	}
}

func TestALongLoopIsCutInTheResultAndWholeInTheRecords(t *testing.T) {
	dir := t.TempDir()
	r := run(t, toy.Config{Steps: []int{0}}, Plan{Games: 1, MaxMoves: 1200}, Options{Records: dir})
	assert.Len(t, r.Failures[0].Record.Steps, keptLoop)
	data, err := os.ReadFile(filepath.Join(dir, r.Failures[0].File))
	require.NoError(t, err)
	record, err := heist.ParseRecord(data)
	require.NoError(t, err)
	assert.Len(t, record.Steps, 1200)
}

package sim

import (
	"cmp"
	"context"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/files"
	"example.com/heist/sim/internal/toy"
)

// runPart runs busyPlan, and stops it after about a third of its games.
func runPart(t *testing.T, opts Options) *Result {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var games atomic.Int64
	s := New(func(c toy.Config) (counted, error) {
		g, err := toy.New(c)
		return counted{g, func() {
			if games.Add(1) > 600 {
				cancel()
				time.Sleep(10 * time.Millisecond)
			}
		}}, err
	}).AddBot("fastest", func(g counted) toyBot { return toy.Fastest(g.Game) })
	opts.Workers = 1
	r, err := s.Run(ctx, busyConfig, busyPlan, opts)
	require.ErrorIs(t, err, context.Canceled)
	require.False(t, r.Complete)
	require.NotZero(t, r.Played)
	return r
}

// counted calls a function at the start of each game.
type counted struct {
	*toy.Game
	started func()
}

func (g counted) Start(c heist.Chance, log *heist.Log[toy.Event]) (toy.State, error) {
	g.started()
	return g.Game.Start(c, log)
}

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestAResumedRunHasTheSameBytes(t *testing.T) {
	var wantRows strings.Builder
	want := run(t, busyConfig, busyPlan, Options{CSV: &wantRows})
	for name, damage := range map[string]func(rows string) string{
		"rows as they were left": func(rows string) string { return rows },
		"rows past the counts":   func(string) string { return wantRows.String()[:wantRows.Len()-9] },
		"rows torn and behind":   func(rows string) string { return rows[:len(rows)/2] },
		"a torn heading":         func(rows string) string { return rows[:9] },
		"no rows":                func(string) string { return "" },
	} {
		path := filepath.Join(t.TempDir(), "run.json")
		part := runPart(t, Options{Checkpoint: path, CSV: io.Discard})
		saved, err := Load(path)
		require.NoError(t, err)
		require.Equal(t, allBytes(t, part), allBytes(t, saved))
		require.NoError(t, os.WriteFile(path+rowsSuffix, []byte(damage(read(t, path+rowsSuffix))), 0o666))

		for range 2 { // the second time there is nothing left to play
			var rows strings.Builder
			got := run(t, busyConfig, busyPlan, Options{Checkpoint: path, CSV: &rows})
			require.Equal(t, allBytes(t, want), allBytes(t, got), name)
			require.Equal(t, wantRows.String(), rows.String(), name)
			require.Equal(t, wantRows.String(), read(t, path+rowsSuffix), name)
			require.Contains(t, allBytes(t, want), read(t, path))
		}
	}
}

func TestAResumedRunPlaysNoGameTwice(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.json")
	part, first := runPart(t, Options{Checkpoint: path}), -1
	run(t, busyConfig, busyPlan, Options{Checkpoint: path, Progress: func(done, _ int) {
		if first < 0 {
			first = done
		}
	}})
	assert.Equal(t, part.Played, first)
}

func TestRecordsAskedForLateAreAllMade(t *testing.T) {
	dir := t.TempDir()
	opts := Options{Checkpoint: filepath.Join(dir, "run.json")}
	want := run(t, toy.Config{}, Plan{Games: 12}, opts)
	opts.Records = filepath.Join(dir, "records")
	assert.Equal(t, allBytes(t, want), allBytes(t, run(t, toy.Config{}, Plan{Games: 12}, opts)))
	run(t, toy.Config{}, Plan{Games: 12, Seed: 2}, Options{Records: opts.Records})
	entries, err := os.ReadDir(opts.Records)
	require.NoError(t, err)
	assert.Len(t, entries, 24, "another run's records lie beside them")
}

func TestAnotherRunsFileIsNeverOverwrittenUnasked(t *testing.T) {
	dir := t.TempDir()
	path, notes := filepath.Join(dir, "run.json"), filepath.Join(dir, "notes.txt")
	mine := run(t, toy.Config{}, Plan{Games: 10, Seed: 1}, Options{Checkpoint: path, CSV: io.Discard})
	require.NoError(t, os.WriteFile(notes, []byte("mine"), 0o666))
	before := read(t, path) + read(t, path+rowsSuffix) + read(t, notes)

	for want, c := range map[string]struct {
		config toy.Config
		plan   Plan
		opts   Options
	}{
		"another run, with seed 1, not 2":       {plan: Plan{Games: 10, Seed: 2}},
		"another run, with games 10, not 11":    {plan: Plan{Games: 11, Seed: 1}},
		`with config {}, not {"chance":5}`:      {config: toy.Config{Chance: 5}, plan: mine.Plan},
		"holds shard 1/1 of this run, not 1/2":  {plan: mine.Plan, opts: Options{Shard: Shard{1, 2}}},
		"notes.txt is in the way (it is not a ": {plan: mine.Plan, opts: Options{Checkpoint: notes}},
	} {
		c.opts.Checkpoint, c.opts.CSV = cmp.Or(c.opts.Checkpoint, path), io.Discard
		_, err := newToy().Run(t.Context(), c.config, c.plan, c.opts)
		assert.ErrorIs(t, err, ErrOtherRun)
		assert.ErrorContains(t, err, want)
	}
	assert.ErrorIs(t, mine.Save(notes, false), ErrOtherRun)
	assert.Equal(t, before, read(t, path)+read(t, path+rowsSuffix)+read(t, notes))

	require.NoError(t, os.Remove(path))
	_, err := newToy().Run(t.Context(), toy.Config{}, Plan{Games: 10}, Options{Checkpoint: path, CSV: io.Discard})
	assert.ErrorContains(t, err, "run.json.rows holds the rows of another run")

	require.NoError(t, mine.Save(path, false))
	var rows strings.Builder
	other := run(t, toy.Config{}, Plan{Games: 3}, Options{Checkpoint: path, CSV: &rows, Overwrite: true})
	assert.Contains(t, allBytes(t, other), read(t, path))
	assert.Equal(t, rows.String(), read(t, path+rowsSuffix))
}

func TestSaveNeverLosesGames(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.json")
	full := run(t, busyConfig, busyPlan, Options{Checkpoint: path})
	require.NoError(t, runPart(t, Options{}).Save(path, false))
	assert.Contains(t, allBytes(t, full), read(t, path))
}

// failsLater takes one write.
type failsLater struct{ writes int }

func (w *failsLater) Write(data []byte) (int, error) {
	if w.writes++; w.writes > 1 {
		return 0, io.ErrClosedPipe
	}
	return len(data), nil
}

func TestAnOutputThatFailsStopsTheRunAndKeepsTheCounts(t *testing.T) {
	r, err := newToy().Run(t.Context(), toy.Config{}, Plan{Games: MaxGames}, Options{CSV: &failsLater{}})
	assert.Equal(t, io.ErrClosedPipe, err)
	assert.NotZero(t, r.Played)

	_, err = newToy().Run(t.Context(), toy.Config{}, Plan{Games: MaxGames}, Options{Checkpoint: filepath.Join(t.TempDir(), "no", "folder")})
	assert.ErrorIs(t, err, fs.ErrNotExist)
}

func TestARefusedRenameDoesNotEndTheRun(t *testing.T) {
	// The second save is refused at every try, and the third at its first two.
	var tries atomic.Int64
	files.Rename = func(from, to string) error {
		if try := tries.Add(1); try > 1 && try <= 14 {
			return fs.ErrPermission
		}
		return os.Rename(from, to)
	}
	t.Cleanup(func() { files.Rename = os.Rename })
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	path, looks := filepath.Join(t.TempDir(), "run.json"), 0
	r, err := newToy().Run(ctx, toy.Config{Fault: toy.Fault{Kind: "slow"}}, Plan{Games: MaxGames}, Options{Checkpoint: path, Progress: func(int, int) {
		if tries.Load() > 1 {
			looks++
		}
		if looks == 3 {
			cancel()
		}
	}})
	assert.Equal(t, context.Canceled, err)
	assert.Contains(t, allBytes(t, r), read(t, path))
}

package sim

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/toy"
)

func TestIntervalsCoverKnownOdds19TimesIn20(t *testing.T) {
	runs, slack := 1000, 0.025
	if testing.Short() {
		runs, slack = 150, 0.05
	}
	covered := map[string]int{}
	note := func(name string, e Estimate, truth float64) {
		if e.Low <= truth && truth <= e.High {
			covered[name]++
		}
	}
	for seed := range uint64(runs) {
		plan := Plan{Games: 100, Seed: seed, Vary: []Axis{Vary("chance", 30, 50)}}
		r := run(t, toy.Config{Players: 4, Steps: []int{7}}, plan, Options{Workers: 1})
		note("a seat", r.Settings[0].BySeat[0].Estimate, 0.3)
		note("a role with three seats", r.Settings[0].ByRole[0].Estimate, 0.7)
		note("a mean", r.Settings[0].Scores[0].Mean, 49.5)
		note("a change", r.Settings[1].BySeat[0].Change.Estimate, 0.2)
	}
	require.Len(t, covered, 4)
	for name, n := range covered {
		assert.InDelta(t, 0.95, float64(n)/float64(runs), slack, name)
	}
	t.Log(covered, "of", runs)
}

// The oracle is the records: each is replayed, and counted in the plainest way.
func TestCountsAgreeWithTheRecords(t *testing.T) {
	dir, bots := t.TempDir(), []string{"fastest", "random", "random"}
	r := run(t, toy.Config{Players: 3}, Plan{Games: 90, Bots: bots, Rotate: true}, Options{Records: dir})
	names, err := filepath.Glob(filepath.Join(dir, "*"))
	require.NoError(t, err)
	require.Len(t, names, 90)

	var heroWins, fastestWins int
	var lengths []int64
	visits := make([]float64, toy.Track)
	for i, name := range names {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		record, err := heist.ParseRecord(data)
		require.NoError(t, err)
		m, err := heist.Open(toy.New, record)
		require.NoError(t, err)
		require.True(t, m.Status().Over())

		fastest := heist.Seat(i % 3)
		for _, step := range record.Steps {
			require.True(t, step.Seat != fastest || step.Move == "2", "game %d", i+1)
		}
		heroWins += int(m.Status().Winners & 1)
		fastestWins += int(m.Status().Winners >> fastest & 1)
		lengths = append(lengths, int64(m.Turn()))
		for _, space := range m.Events(heist.Spectator, 0) {
			visits[space] += 1.0 / 90
		}
	}

	s := r.Settings[0]
	counts := func(rates []Rate) (text []string) {
		for _, rate := range rates {
			text = append(text, fmt.Sprint(rate.Name, " ", rate.Count, "/", rate.Of))
		}
		return text
	}
	of90 := func(name string, n int) string { return fmt.Sprint(name, " ", n, "/90") }
	assert.Equal(t, []string{of90("P1", heroWins), of90("P2", 90-heroWins), of90("P3", 90-heroWins)}, counts(s.BySeat))
	assert.Equal(t, []string{of90("guard", 90-heroWins), of90("hero", heroWins)}, counts(s.ByRole))
	assert.Equal(t, []string{of90("caught", 90-heroWins), of90("hero escaped", heroWins)}, counts(s.Endings))
	assert.Equal(t, of90("fastest", fastestWins), counts(s.ByBot)[0])
	slices.Sort(lengths)
	assert.Equal(t, []int64{lengths[0], lengths[8], lengths[44], lengths[80], lengths[89]}, []int64{s.Length.Min, s.Length.P10, s.Length.Median, s.Length.P90, s.Length.Max})
	assert.Equal(t, s.Length.Mean, s.Measures[0].Mean)
	assert.Equal(t, int64(-2), s.Scores[2].Median)
	for i, v := range s.Visits {
		assert.InDelta(t, visits[i], v.PerGame, 1e-6, v.Space)
	}
}

func TestACooperativeGameHasOneWinRate(t *testing.T) {
	r := run(t, toy.Config{Players: 1, Chance: 100}, Plan{Games: 10}, Options{})
	s := r.Settings[0]
	assert.Equal(t, []any{"team", 10, 10}, []any{s.Win.Name, s.Win.Count, s.Win.Of})
	assert.Empty(t, s.BySeat)
	assert.Empty(t, s.ByBot)
	assert.Regexp(t, `team +100.0% +72.2% to 100.0% +10 of 10`, r.String())
}

// wordy gives each game an ending of its own.
type wordy struct{ *toy.Game }

func (g wordy) Status(s toy.State) heist.Status {
	status := g.Game.Status(s)
	status.Ending = fmt.Sprint(s)
	return status
}

func TestEndlessEndingsStopTheRunBeforeTheyFillMemory(t *testing.T) {
	s := New(func(c toy.Config) (wordy, error) { g, err := toy.New(c); return wordy{g}, err })
	_, err := s.Run(t.Context(), toy.Config{}, Plan{Games: 100_000}, Options{})
	assert.ErrorContains(t, err, "more than 1000 different roles or endings")
}

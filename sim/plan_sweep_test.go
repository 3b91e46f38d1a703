package sim

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/heist/sim/internal/toy"
)

func TestAGridHasEveryCombinationAndReachesIntoTheConfig(t *testing.T) {
	plan := Plan{Games: 10, Vary: []Axis{Vary("Hero", "cat", "fox"), Vary("steps[0]", 7, 1), Vary("fault.kind", "none")}}
	r := run(t, toy.Config{Steps: []int{3}}, plan, Options{})
	var got []string
	for _, s := range r.Settings {
		got = append(got, fmt.Sprint(s.Name, ": ", s.ByRole[0].Name, " ", s.Length.Max))
	}
	assert.Equal(t, []string{
		"Hero=cat steps[0]=7 fault.kind=none: cat 1", "Hero=cat steps[0]=1 fault.kind=none: cat 7",
		"Hero=fox steps[0]=7 fault.kind=none: fox 1", "Hero=fox steps[0]=1 fault.kind=none: fox 7",
	}, got)
}

func TestASettingIsTheSameAsItsOwnRun(t *testing.T) {
	sweep := run(t, toy.Config{}, Plan{Games: 200, Vary: []Axis{Vary("chance", 30, 35)}}, Options{}).Settings[1]
	alone := run(t, toy.Config{Chance: 35}, Plan{Games: 200}, Options{}).Settings[0]
	assert.Equal(t, alone.BySeat[0].Estimate, sweep.BySeat[0].Estimate)
	assert.Equal(t, alone.Length.Histogram, sweep.Length.Histogram)
	assert.Equal(t, alone.Visits, sweep.Visits)
}

func TestPairedSeedsCancelTheLuckThatSettingsShare(t *testing.T) {
	r := run(t, toy.Config{}, Plan{Games: 1000, Seed: 1, Vary: []Axis{Vary("chance", 30, 33)}}, Options{})
	before, after := r.Settings[0].BySeat[0], r.Settings[1].BySeat[0]
	assert.Nil(t, before.Change)
	assert.Greater(t, before.High, after.Low, "apart, the two cannot be told from each other")
	assert.True(t, after.Change.Clear())
	assert.InDelta(t, after.Value-before.Value, after.Change.Value, 1e-9)
	assert.InDelta(t, -after.Change.Value, r.Settings[1].Endings[0].Change.Value, 1e-9, "caught")
	assert.Equal(t, &Change{Pairs: 1000}, r.Settings[1].Length.Change, "the moves are the same in both")
	assert.Contains(t, r.String(), "  *\n")
}

func TestOnlyWhatBothSettingsHaveIsCompared(t *testing.T) {
	r := run(t, toy.Config{}, Plan{Games: 50, Vary: []Axis{Vary("players", 2, 3), Vary("hero", "cat", "fox")}}, Options{})
	last := r.Settings[3]
	assert.NotNil(t, last.BySeat[1].Change)
	assert.Nil(t, last.BySeat[2].Change)
	assert.Nil(t, last.Scores[2].Change)
	assert.Equal(t, "fox", last.ByRole[0].Name)
	assert.Nil(t, last.ByRole[0].Change)

	gone := last.Endings[2]
	assert.Equal(t, []any{"cat escaped", 0, 50}, []any{gone.Name, gone.Count, gone.Of})
	assert.InDelta(t, -r.Settings[0].BySeat[0].Value, gone.Change.Value, 1e-9)

	third := r.Rates()[2]
	assert.Equal(t, "Wins by seat: P3", third.Group+": "+third.Name)
	assert.Equal(t, []*Rate{nil, nil, &r.Settings[2].BySeat[2], &last.BySeat[2]}, third.Points)
}

func TestPrecisionPicksEnoughGames(t *testing.T) {
	r := run(t, toy.Config{Chance: 50}, Plan{Precision: 0.02}, Options{})
	assert.Equal(t, 2398, r.Played)
	assert.LessOrEqual(t, r.Settings[0].BySeat[0].High-r.Settings[0].BySeat[0].Low, 0.04)
	assert.Equal(t, r.Run, run(t, toy.Config{Chance: 50}, Plan{Games: 2398}, Options{}).Run)
	assert.Equal(t, 383, run(t, toy.Config{}, Plan{Precision: 0.1, Vary: []Axis{Vary("chance", 1, 2)}}, Options{}).Played)
}

package review_test

import (
	"context"
	"fmt"
	"math"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/toy"
	"example.com/heist/sim/review"
)

// bets plays the toy with the given moves and draws. Its bot always bets 5.
func bets(t require.TestingT, draws []int, moves ...string) wire.Match {
	d := games.Define(toy.NewBets)
	d.AddBot("smart", 1, toy.AlwaysBet(5))
	game, err := d.Wire()
	require.NoError(t, err)
	rules, err := game.New(nil)
	require.NoError(t, err)
	dice := heist.Scripted(draws...)
	match, err := rules.Start(dice)
	require.NoError(t, err)
	for _, move := range moves {
		match, err = match.Play(match.Turn(), match.Status().Due.First(), move, dice)
		require.NoError(t, err)
	}
	return match
}

func holds(e review.Estimate, truth float64) bool { return e.Low <= truth && truth <= e.High }

// In the toy each seat bets 1, 5 or 9, and hits that often in 10. P1 wins if it
// hits and P2 misses. So P1 begins at 25%, a bet of 1 leaves it 5% where one of
// 9 gives 45%, and a hit then takes it to 50%. P2's bet of 9 leaves it 10%.
func TestAReviewTellsLuckFromChoicesAndItsIntervalsCover(t *testing.T) {
	match := bets(t, []int{0, 9}, "1", "9")
	const reviews = 200
	covered := map[string]int{}
	for seed := range uint64(reviews) {
		r, err := review.Of(t.Context(), match, 0, review.Options{Games: 100, Seed: seed, Workers: 1})
		require.NoError(t, err)
		require.InDelta(t, 1, r.Start.Value+r.Choices.Value+r.Others.Value+r.Luck.Value, 1e-5)
		require.Len(t, r.Mistakes, 1)
		mistake := r.Mistakes[0]
		require.Equal(t, []any{1, "1", "9", true}, []any{mistake.Turn, mistake.Played.Text, mistake.Better.Text, mistake.Clear})
		for name, ok := range map[string]bool{
			"start": holds(r.Start, 0.25), "after the hit": holds(r.Moves[0].Chance, 0.5), "cost": holds(mistake.Cost, 0.4),
			"choices": holds(r.Choices, -0.2), "others": holds(r.Others, -0.4), "luck": holds(r.Luck, 0.45+0.9),
		} {
			if ok {
				covered[name]++
			}
		}
	}
	assert.Len(t, covered, 6)
	for name, n := range covered {
		assert.InDelta(t, 0.95, float64(n)/reviews, 0.045, name)
	}
}

func TestTheBotsOwnMovesAreAllLuck(t *testing.T) {
	r, err := review.Of(t.Context(), bets(t, []int{9, 0}, "5", "5"), 0, review.Options{})
	require.NoError(t, err)
	assert.Equal(t, review.Estimate{}, r.Choices)
	assert.Equal(t, -r.Start.Value, r.Luck.Value)
	assert.Contains(t, r.String(), "and did not win.")
}

func TestValuesRankTheMoves(t *testing.T) {
	match := bets(t, nil)
	values, err := review.Values(t.Context(), match, 0, review.Options{Games: 2000})
	require.NoError(t, err)
	for i, want := range []float64{9, 5, 1} {
		assert.Equal(t, fmt.Sprint(want), values[i].Text)
		assert.InDelta(t, want/20, values[i].Chance.Value, 0.04)
	}
	_, err = review.Values(t.Context(), match, 1, review.Options{})
	assert.ErrorAs(t, err, new(*heist.Refusal))
}

func startOf(t *testing.T, name string, moves int) wire.Match {
	game, err := games.Wire().Find(name)
	require.NoError(t, err)
	rules, err := game.New(nil)
	require.NoError(t, err)
	dice := heist.Seeded(1)
	match, err := rules.Start(dice)
	for i := 0; err == nil && i < moves; i++ {
		seat := match.Status().Due.First()
		move, _ := match.Suggest(t.Context(), "random", seat, uint64(i))
		match, err = match.Play(match.Turn(), seat, move.Text, dice)
	}
	require.NoError(t, err)
	return match
}

func TestEveryGameIsReviewedTheSameByAnyNumberOfWorkers(t *testing.T) {
	for _, game := range games.Wire() {
		match := startOf(t, game.Info().Name, 3)
		one, err := review.Of(t.Context(), match, 0, review.Options{Games: 1, Workers: 1})
		require.NoError(t, err)
		three, err := review.Of(t.Context(), match, 0, review.Options{Games: 1, Workers: 3})
		require.NoError(t, err)
		assert.Equal(t, one, three)
		assert.Len(t, one.Moves, 3)
		assert.False(t, math.IsNaN(one.Luck.Low))
	}
}

func TestADeadlineEndsAReviewButLeavesValues(t *testing.T) {
	match := startOf(t, "legocity", 0)
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	values, err := review.Values(ctx, match, match.Status().Due.First(), review.Options{Games: 100_000, Workers: 1})
	require.NoError(t, err)
	assert.Less(t, values[0].Games, 100_000)
	_, err = review.Of(ctx, match, 0, review.Options{})
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestBadInputIsRefused(t *testing.T) {
	match := bets(t, nil)
	for want, opts := range map[string]review.Options{"unknown bot": {Bot: "x"}, "games: -1": {Games: -1}, "workers: 5000": {Workers: 5000}} {
		_, err := review.Of(t.Context(), match, 0, opts)
		assert.ErrorContains(t, err, want)
	}
	_, err := review.Of(t.Context(), match, 2, review.Options{})
	assert.ErrorContains(t, err, "P3 is not in this game")
	_, err = review.Of(t.Context(), wire.Match{}, 0, review.Options{})
	assert.ErrorContains(t, err, "not started")
}

func TestItLinksOnlyTheStandardLibrary(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".").Output()
	require.NoError(t, err)
	require.NotEmpty(t, out)
	for path := range strings.FieldsSeq(string(out)) {
		assert.True(t, strings.HasPrefix(path, "example.com/heist/"), path)
	}
}

package sim

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/explain"
	"example.com/heist/legocity"
	"example.com/heist/sim/internal/eventline"
	"example.com/heist/sim/internal/toy"
)

// coverage counts how often intervals hold the truth.
type coverage map[string][2]int

func (c coverage) see(name string, e Estimate, truth float64) {
	counts := c[name]
	if e.Low <= truth && truth <= e.High {
		counts[0]++
	}
	counts[1]++
	c[name] = counts
}

func (c coverage) check(t *testing.T) {
	require.NotEmpty(t, c)
	for name, counts := range c {
		t.Logf("%s: %d of %d", name, counts[0], counts[1])
		assert.InDelta(t, 0.955, float64(counts[0])/float64(counts[1]), 0.035, name)
	}
}

func runDeal(t *testing.T, plan Plan, opts Options) *Result {
	plan.Cards = true
	r, err := New(toy.NewDeal).Run(t.Context(), struct{}{}, plan, opts)
	require.NoError(t, err)
	require.Empty(t, r.Failures)
	return r
}

func TestCardsTellWhatWasDealtFromWhatWasChosen(t *testing.T) {
	r := runDeal(t, Plan{Games: 3000}, Options{})
	cards := r.Settings[0].Cards
	side := cards.Sides[0]
	var names []string
	for _, c := range side.Cards {
		names = append(names, string(c.Source)+" "+c.Name)
	}
	require.Equal(t, []string{"dealt Dud", "dealt Key", "dealt Map", "chosen Flag", "happened draw", "happened wave"}, names)
	assert.Equal(t, 1.0, side.Cards[4].PerGame, "the blanked twin is not a second draw")
	assert.Nil(t, side.Cards[4].Difference)
	assert.Equal(t, 1.0, side.Cards[3].Difference.Value)
	assert.Equal(t, []string{"Joker"}, cards.NeverCameUp)
	assert.Equal(t, int64(1), side.LostAfter.Median)

	text := r.String()
	assert.Contains(t, text, `Being dealt "Key" raises the wins of the team`)
	assert.Contains(t, text, `Being dealt "Dud" lowers the wins of the team`)
	assert.NotRegexp(t, `dealt "(Map|Flag)`, text)
}

func TestACardIsComparedOnlyWithThoseOfItsOwnDeck(t *testing.T) {
	// The side wins whenever it draws from the good deck, whatever the card.
	counts := newCardCounts()
	for game := range 400 {
		deck := []string{"good", "bad"}[game%2]
		card := cardKey{"draw", deck + []string{"-a", "-b"}[game/2%2], true}
		counts.side(teamSide).add(sideOutcome{won: deck == "good", times: map[cardKey]int{card: 1}, firsts: map[string][]cardKey{deck: {card}}})
	}
	for _, card := range counts.summary(new(cardsInfo), 0).Sides[0].Cards {
		assert.Zero(t, card.AsFirst.Value)
		assert.NotZero(t, card.Difference.Value)
	}
}

func TestAnEventMayDealSeveralCardsAtOnce(t *testing.T) {
	hand := explain.Sentence{{Text: "draws "}, {Entry: "key"}, {Entry: "map"}, {Entry: "key"}}
	side := new(setup[int, int, int, int]).sideOutcome(teamSide, 1, []toldEvent{{Event: explain.Event{Kind: "draw", Text: hand, Dealt: true}}}, 0)
	key, chart := cardKey{"draw", "key", true}, cardKey{"draw", "map", true}
	assert.Equal(t, map[cardKey]int{{Event: "draw"}: 1, key: 2, chart: 1}, side.times)
	assert.Equal(t, map[string][]cardKey{"draw\t\t": {key, chart}}, side.firsts)
}

func TestTheIntervalsOfCardsCover(t *testing.T) {
	covered := coverage{}
	for seed := range uint64(400) {
		key := runDeal(t, Plan{Games: 90, Seed: seed}, Options{Workers: 1}).Settings[0].Cards.Sides[0].Cards[1]
		covered.see("seen", key.Seen.Estimate, 1.0/3)
		covered.see("with", key.With.Estimate, 0.7)
		covered.see("without", key.Without.Estimate, 0.4)
		covered.see("difference", *key.Difference, 0.3)
		covered.see("as first", *key.AsFirst, 0.3)
	}
	covered.check(t)
}

func TestAGameOfTwoSidesHasItsEventsAndLossesByRole(t *testing.T) {
	r, err := New(legocity.New).Run(t.Context(), legocity.Config{}, Plan{Games: 20, Cards: true}, Options{})
	require.NoError(t, err)
	cards := r.Settings[0].Cards
	require.Len(t, cards.Sides, 2)
	for i, side := range cards.Sides {
		assert.Equal(t, r.Settings[0].ByRole[i], side.Win)
		assert.NotEmpty(t, side.Cards)
		assert.Equal(t, 20-side.Win.Count, side.LostAt[0].Of)
	}
	assert.NotEmpty(t, cards.NeverHappened, "there is no jail break by default")
}

func TestEventsAreTheSameHoweverTheRunIsSplit(t *testing.T) {
	var whole, parts, resumed strings.Builder
	plan, path := Plan{Games: 50, Seed: 3}, filepath.Join(t.TempDir(), "run.json")
	r := runDeal(t, plan, Options{Events: &whole, Workers: 4, Checkpoint: path})
	runDeal(t, plan, Options{Events: &resumed, Checkpoint: path})
	for i := range 3 {
		runDeal(t, plan, Options{Events: &parts, Shard: Shard{i + 1, 3}})
	}
	assert.Equal(t, whole.String(), parts.String())
	assert.Equal(t, whole.String(), resumed.String())

	turns := map[string][]int{}
	for text := range strings.Lines(whole.String()) {
		var line eventline.Line
		require.NoError(t, json.Unmarshal([]byte(text), &line))
		require.Equal(t, r.Run, line.Run)
		turns[line.Kind] = append(turns[line.Kind], line.Turn)
	}
	assert.Equal(t, make([]int, 50), turns["draw"])
	assert.Len(t, turns["wave"], r.Settings[0].Win.Count)
	assert.NotContains(t, turns["wave"], 0)
}

// newerPlans has a plan for each kind of counts that only some runs have.
var newerPlans = []Plan{
	{Games: 30, Cards: true},
	{Games: 30, Tournament: []string{"random", "fastest", "mcts:2"}},
	{Games: 30, Levels: []string{"random", "fastest"}, Vary: []Axis{Vary("chance", 20, 60), Vary("players", 2, 3)}},
}

func TestEveryKindOfRunShardsAndMerges(t *testing.T) {
	for _, plan := range newerPlans {
		want := run(t, busyConfig, plan, Options{})
		var shards []*Result
		for _, i := range []int{3, 1, 2} {
			job, err := newToy().Prepare(want.Config, want.Plan)
			require.NoError(t, err)
			part, err := job.Run(t.Context(), Options{Shard: Shard{i, 3}})
			require.NoError(t, err)
			file, _ := part.Encode()
			part, err = Decode(file)
			require.NoError(t, err)
			shards = append(shards, part)
		}
		got, err := Merge(shards...)
		require.NoError(t, err)
		assert.Equal(t, allBytes(t, want), allBytes(t, got))
	}
}

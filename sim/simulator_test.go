package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/toy"
)

type (
	toySim = Simulator[toy.Config, *toy.Game, toy.State, toy.Move, toy.State, toy.Event]
	toyBot = heist.Bot[toy.Move, toy.State]
)

func newToy() *toySim { return New(toy.New).AddBot("Fastest", toy.Fastest) }

// botFunc makes a bot of a function.
type botFunc func(v toy.State, moves []toy.Move) (toy.Move, error)

func (f botFunc) Choose(v toy.State, _ heist.Seat, moves []toy.Move, _ *heist.Rand) (toy.Move, error) {
	return f(v, moves)
}

func withBot(f botFunc) *toySim { return newToy().AddBot("smart", func(*toy.Game) toyBot { return f }) }

func run(t require.TestingT, config toy.Config, plan Plan, opts Options) *Result {
	r, err := newToy().Run(context.Background(), config, plan, opts)
	require.NoError(t, err)
	return r
}

// allBytes is every form of a result.
func allBytes(t require.TestingT, r *Result) string {
	text, err := json.Marshal(r)
	require.NoError(t, err)
	shard, err := r.Encode()
	require.NoError(t, err)
	return r.String() + string(text) + string(shard)
}

// busy is a run with a little of everything in it, failures too.
var (
	busyConfig = toy.Config{Hero: "Zoë <&>", Fault: toy.Fault{Kind: "error"}}
	busyPlan   = Plan{Games: 300, Seed: 7, Vary: []Axis{Vary("players", 2, 1, 3), Vary(BotsKey, "random", "fastest")}}
)

func TestWorkersChangeNoByte(t *testing.T) {
	var want string
	for _, workers := range []int{1, 2, 7, 400} {
		var rows strings.Builder
		got := allBytes(t, run(t, busyConfig, busyPlan, Options{Workers: workers, CSV: &rows})) + rows.String()
		want = cmp.Or(want, got)
		require.Equal(t, want, got, "%d workers", workers)
	}
	assert.NotEqual(t, run(t, toy.Config{}, Plan{Seed: 1}, Options{}).Settings, run(t, toy.Config{}, Plan{Seed: 2}, Options{}).Settings)
}

func TestAResultCarriesEnoughToRunItAgain(t *testing.T) {
	first := run(t, busyConfig, busyPlan, Options{})
	text, err := json.Marshal(first)
	require.NoError(t, err)
	var read Result
	require.NoError(t, json.Unmarshal(text, &read))

	job, err := newToy().Prepare(read.Config, read.Plan)
	require.NoError(t, err)
	assert.Equal(t, first.Run, job.ID())
	assert.Equal(t, []any{first.Game, first.Config, first.Plan}, []any{job.Game(), job.Config(), job.Plan()})
	again, err := job.Run(t.Context(), Options{})
	require.NoError(t, err)
	assert.Equal(t, allBytes(t, first), allBytes(t, again))
}

func TestTheDefaultBotIsSmartIfThereIsOne(t *testing.T) {
	assert.Equal(t, []string{"random"}, run(t, toy.Config{}, Plan{Games: 1}, Options{}).Plan.Bots)
	r, err := newToy().AddBot("smart", toy.Fastest).Run(t.Context(), toy.Config{}, Plan{Games: 20}, Options{})
	require.NoError(t, err)
	assert.Equal(t, []string{"smart", "smart"}, r.Settings[0].Bots)
	assert.Equal(t, int64(4), r.Settings[0].Length.Max, "seven spaces at two a move")
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	many := make([]int, 17)
	for i := range many {
		many[i] = i + 1
	}
	for want, c := range map[string]struct {
		config string
		plan   Plan
		opts   Options
	}{
		`unknown field "luck"`:                       {config: `{"luck":1}`},
		"players: 9 is out of range: use 1 to 4":     {config: `{"players":9}`},
		"games: -1 is out of range":                  {plan: Plan{Games: -1}},
		"games: 1000000001 is out of range":          {plan: Plan{Games: MaxGames + 1}},
		"not both":                                   {plan: Plan{Games: 5, Precision: 0.1}},
		"precision: NaN is out of range":             {plan: Plan{Precision: math.NaN()}},
		"precision: 5 is out of range":               {plan: Plan{Precision: 5}},
		"1e-09 would take":                           {plan: Plan{Precision: 1e-9}},
		"max moves: -4 is out of range":              {plan: Plan{MaxMoves: -4}},
		"mcts-random:N; this simulator also has fas": {plan: Plan{Bots: []string{"clever"}}},
		"the budget is a number of iterations":       {plan: Plan{Bots: []string{"mcts:99999999999"}}},
		"3 bots are named, and the game has 2 seats": {plan: Plan{Bots: []string{"random", "random", "random"}}},
		"players=7: players: 7 is out of range":      {plan: Plan{Vary: []Axis{Vary("players", 2, 7)}}},
		"use one of players, chance, hero":           {plan: Plan{Vary: []Axis{Vary("luck", 1)}}},
		"there is no item 5":                         {plan: Plan{Vary: []Axis{Vary("steps[5]", 1)}}},
		"the option has no parts":                    {plan: Plan{Vary: []Axis{Vary("hero.name", 1)}}},
		"it has no values":                           {plan: Plan{Vary: []Axis{{Key: "chance"}}}},
		"value 1 is not JSON":                        {plan: Plan{Vary: []Axis{Vary("chance", math.Inf(1))}}},
		"the value 2 is given twice":                 {plan: Plan{Vary: []Axis{Vary("chance", 2, 2)}}},
		`"Fault" is varied already`:                  {plan: Plan{Vary: []Axis{Vary("Fault", toy.Fault{}), Vary("fault.kind", "")}}},
		"289 settings or more, and the limit is 256": {plan: Plan{Vary: []Axis{Vary("chance", many...), Vary("players", many...)}}},
		"varies 9 options":                           {plan: Plan{Vary: make([]Axis, 9)}},
		"the limit is 1000000000 in all":             {plan: Plan{Games: MaxGames, Vary: []Axis{Vary("chance", 1, 2)}}},
		"workers: -1 is out of range":                {opts: Options{Workers: -1}},
		"there is no shard 0/2":                      {opts: Options{Shard: Shard{0, 2}}},
		"stall: 1ns is too short":                    {opts: Options{Stall: 1}},
	} {
		job, err := newToy().Prepare(json.RawMessage(c.config), c.plan)
		if err == nil {
			_, err = job.Run(t.Context(), c.opts)
		}
		assert.ErrorContains(t, err, want)
		assert.Equal(t, job != nil, c.opts.Check() != nil, want)
	}
}

func TestZeroValuesAndBrokenPartsGiveErrors(t *testing.T) {
	one := func(toy.State, []heist.Entry[toy.Event]) int { return 1 }
	for want, s := range map[string]*toySim{
		"make it with sim.New":                   {},
		`two measures are named "steps taken"`:   newToy().AddMeasure("steps taken", one),
		"has no function":                        newToy().AddMeasure("none", nil),
		"does not print":                         newToy().AddMeasure("\x1b", one),
		"panicked: no bot, at simulator_test.go": newToy().AddBot("smart", func(*toy.Game) toyBot { panic("no bot") }),
	} {
		_, err := s.Run(t.Context(), toy.Config{}, Plan{}, Options{})
		assert.ErrorContains(t, err, want)
	}
	_, err := new(Job).Run(t.Context(), Options{})
	assert.ErrorContains(t, err, "get one from Prepare")
	_, err = Merge(new(Result))
	assert.ErrorContains(t, err, "no counts")
	assert.ErrorContains(t, new(Result).Save("never", false), "no counts")
	assert.Equal(t, "no result\n", new(Result).String())
}

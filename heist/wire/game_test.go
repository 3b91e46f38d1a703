package wire_test

import (
	"reflect"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func TestDefinition(t *testing.T) {
	def := wire.Define(pig.New)
	plain, err := def.Game()
	require.NoError(t, err)
	assert.JSONEq(t, `{"goal":100}`, string(plain.Defaults()))
	assert.Equal(t, reflect.TypeFor[pig.Event](), plain.Types().Event)

	def.Defaults, def.Bots = pig.Config{Goal: 7}, []string{"a"}
	shown, err := def.Game()
	require.NoError(t, err)
	def.Bots[0], shown.Bots()[0], shown.Defaults()[0] = "b", "c", '['
	assert.JSONEq(t, `{"goal":7}`, string(shown.Defaults()))
	assert.Equal(t, []string{"a"}, shown.Bots())
}

func TestBadDefinitions(t *testing.T) {
	_, err := wire.Definition[pig.Config, *pig.Game, pig.State, pig.Move, pig.State, pig.Event]{}.Game()
	require.ErrorContains(t, err, "wire.Define")
	_, err = new(wire.Game).New(nil)
	require.ErrorContains(t, err, "wire.Define")
	_, err = wire.Define(func(pig.Config) (*pig.Game, error) { return pig.New(pig.Config{Goal: -1}) }).Game()
	require.ErrorContains(t, err, "the zero config")

	def := wire.Define(pig.New)
	pot := wire.Analyze("pot", "the pot", func(_ *pig.Game, v pig.State) (int, error) { return v.Pot, nil })
	def.Insights = append(def.Insights, pot, pot)
	_, err = def.Game()
	require.ErrorContains(t, err, `two insights are called "pot"`)
	clear(def.Insights)
	_, err = def.Game()
	require.ErrorContains(t, err, "wire.Analyze")
}

func TestConfigs(t *testing.T) {
	game := duelGame(t)
	for _, empty := range []string{"", " \n", "{}", "null"} {
		rules, err := game.New([]byte(empty))
		require.NoError(t, err)
		assert.Equal(t, game.Info(), rules.Info())
	}
	_, err := game.New([]byte(`{"coin":1}`))
	require.ErrorContains(t, err, `"coin"`)
	_, err = game.New([]byte(`{"coins":9}`))
	var bad *heist.ConfigError
	require.ErrorAs(t, err, &bad)
	assert.Equal(t, "coins", bad.Field)
}

func TestLoad(t *testing.T) {
	games := wire.Games{pigGame(t), duelGame(t)}
	rules, err := games[1].New([]byte(`{"coins":4}`))
	require.NoError(t, err)
	m, err := rules.Start(heist.Seeded(1))
	require.NoError(t, err)
	record := play(t, play(t, m, 0, "bid 4"), 1, "bid 0").Record()

	loaded, err := games.Load(record)
	require.NoError(t, err)
	assert.Equal(t, record, loaded.Record())
	assert.Equal(t, record.Steps[1], loaded.Step())
	assert.Same(t, games[1], loaded.Rules().Game())

	_, err = games[0].Load(record)
	require.ErrorContains(t, err, `the record is of the game "duel", not pig`)
	_, err = games[:1].Load(record)
	require.EqualError(t, err, `unknown game "duel": use one of pig`)

	newer := record
	newer.Rules, newer.Config = 2, []byte(`{"added_later":true}`)
	_, err = games.Load(newer)
	require.ErrorContains(t, err, "rules version 2")

	record.Steps[1].Move = "bid 1"
	part, err := games.Load(record)
	var parted *heist.ReplayError
	require.ErrorAs(t, err, &parted)
	assert.Equal(t, []int{2, 1}, []int{parted.Step, part.Turn()})

	record.Sum = "0"
	part, err = games.Load(record)
	require.ErrorAs(t, err, &parted)
	assert.Nil(t, part.Rules())
}

func TestRulesAreSharedOnlyWhileInUse(t *testing.T) {
	made := 0
	game, err := wire.Define(func(c pig.Config) (*pig.Game, error) {
		made++
		return pig.New(c)
	}).Game()
	require.NoError(t, err)
	configure := func(config string) *wire.Rules {
		rules, err := game.New([]byte(config))
		require.NoError(t, err)
		return rules
	}
	made = 0
	first := configure(`{"goal":7}`)
	assert.Same(t, first, configure(`{"goal":7}`))
	assert.JSONEq(t, `{"goal":8}`, configure(`{"goal":8}`).Info().Config)
	assert.Equal(t, 2, made)

	runtime.GC()
	assert.Same(t, first, configure(`{"goal":7}`))
	configure(`{"goal":8}`)
	assert.Equal(t, 3, made, "rules that nobody held were dropped")
}

package games_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/games"
)

// Package wire has an encoder of its own.
func TestEachGamesJSONIsWhatPackageJSONWrites(t *testing.T) {
	for _, game := range games.Wire() {
		rules, err := game.New(nil)
		require.NoError(t, err)
		r, types := heist.Seeded(1), game.Types()
		m, err := rules.Start(r)
		for err == nil && !m.Status().Over() && m.Turn() < 150 {
			seat := m.Status().Due.First()
			view, _ := m.View(seat)
			assertRewrittenAlike(t, types.View, view)
			events, _ := m.Events(seat, m.Turn())
			for _, event := range events {
				assertRewrittenAlike(t, types.Event, event.JSON)
			}
			moves, _ := m.Moves(seat)
			move := moves[r.IntN(len(moves))]
			assertRewrittenAlike(t, types.Move, move.JSON)
			m, err = m.Play(m.Turn(), seat, string(move.JSON), r)
		}
		require.NoError(t, err)
	}
}

func assertRewrittenAlike(t *testing.T, of reflect.Type, data []byte) {
	t.Helper()
	value := reflect.New(of)
	require.NoError(t, json.Unmarshal(data, value.Interface()))
	want, err := json.Marshal(value.Elem().Interface())
	require.NoError(t, err)
	require.Equal(t, string(want), string(data))
}

func TestTheEngineGivesTheGuideOrOneTopic(t *testing.T) {
	engine := wire.NewEngine(games.Wire()...)
	ask := func(request string) string { return string(engine.Call(t.Context(), []byte(request))) }
	assert.Contains(t, ask(`{"call":"guide","game":"legocity"}`), `"text":"Goal: `)
	assert.Contains(t, ask(`{"call":"guide","game":"legocity","topic":"steal 4"}`), `"text":"STEAL-4 [printed`)
	assert.Contains(t, ask(`{"call":"guide","game":"legocity","topic":"helicoptr"}`), `"code":"unknown-topic","reason":"unknown topic \"helicoptr\": the nearest is \"Helicopter\""`)
	assert.Contains(t, ask(`{"call":"guide"}`), `"code":"bad-request"`)

	ask(`{"call":"new","game":"legocity","config":{"rules":1}}`)
	assert.NotEqual(t, ask(`{"call":"guide","game":"legocity","topic":"JAIL-1"}`), ask(`{"call":"guide","match":1,"topic":"JAIL-1"}`))
}

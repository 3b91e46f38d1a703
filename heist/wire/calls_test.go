package wire_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/gems"
	"example.com/heist/heist/wire"
)

// afterAnUndo returns an engine in which a bid of 1 was taken back for a bid of 2.
func afterAnUndo(t *testing.T) *wire.Engine {
	engine := newEngine(t)
	ask(t, engine, `{"call":"new","game":"duel","seed":1}`)
	assert.Contains(t, string(ask(t, engine, `{"call":"play","match":1,"seat":0,"move":"bid 1"}`).Result), `"turn":1,"revision":1`)
	assert.Contains(t, string(ask(t, engine, `{"call":"undo","match":1,"revision":1}`).Result), `"turn":0,"revision":2`)
	assert.Contains(t, string(ask(t, engine, `{"call":"play","match":1,"seat":0,"move":"bid 2","revision":2}`).Result), `"turn":1,"revision":3`)
	return engine
}

func TestAPollByRevisionFollowsAnUndo(t *testing.T) {
	engine := afterAnUndo(t)
	assert.JSONEq(t, `{"turn":1,"revision":3,"since":1,"events":[{"turn":1,"text":"P1 bids 2.","json":{"seat":0,"did":"bids 2"}}]}`,
		string(ask(t, engine, `{"call":"events","match":1,"seat":0,"revision":1}`).Result))
	assert.JSONEq(t, `{"turn":1,"revision":3,"since":2,"events":[]}`, string(ask(t, engine, `{"call":"events","match":1,"revision":3}`).Result))
	assert.Equal(t, "bad-request", ask(t, engine, `{"call":"events","match":1,"revision":4}`).Error.Code)
}

func TestAMoveChosenOnAnUndoneBoardIsStale(t *testing.T) {
	engine := afterAnUndo(t)
	assert.Equal(t, "stale", ask(t, engine, `{"call":"play","match":1,"seat":1,"move":"bid 0","turn":1,"revision":1}`).Error.Code)
	assert.Equal(t, "stale", ask(t, engine, `{"call":"undo","match":1,"revision":1}`).Error.Code)
	assert.Equal(t, "stale", ask(t, engine, `{"call":"play","match":1,"seat":0,"move":"bid 2","revision":2}`).Error.Code, "sent twice")
	assert.Empty(t, ask(t, engine, `{"call":"play","match":1,"seat":1,"move":"bid 0","revision":2}`).Error, "chosen while the other seat chose")
}

func TestAStepGivesWhatTheNextMoveNeeds(t *testing.T) {
	engine := newEngine(t)
	ask(t, engine, `{"call":"new","game":"pig"}`)
	assert.JSONEq(t, `{"match":1,"turn":0,"revision":0,"due":[0],"winners":[],"over":false,"events":[],"seat":0,
		"view":{"json":{"first":0,"second":0,"pot":0,"turn":0}},"moves":[{"json":"roll"},{"json":"hold"}]}`,
		string(ask(t, engine, `{"call":"step","match":1,"omit":"text"}`).Result))
	assert.JSONEq(t, `{"match":1,"turn":1,"revision":1,"due":[1],"winners":[],"over":false,
		"events":[{"turn":1,"text":"P1 rolls a 1."}],"seat":1,"view":{"text":"{\"first\":0,\"second\":0,\"pot\":0,\"turn\":1}"},
		"moves":[{"text":"roll","label":"roll"},{"text":"hold","label":"hold"}]}`,
		string(ask(t, engine, `{"call":"step","match":1,"seat":0,"move":"roll","draws":[1],"omit":"json"}`).Result))

	explained := string(ask(t, engine, `{"call":"step","match":1,"explain":true}`).Result)
	for _, part := range []string{`"prompt":{"id":"move"`, `"default":"roll"`, `"picks":[{"kind":"choice","id":"hold"`, `"summary":`} {
		assert.Contains(t, explained, part)
	}
	for _, keys := range []string{`"move":"roll"`, `"draws":[1]`, `"omit":"all"`} {
		assert.Equal(t, "bad-request", ask(t, engine, `{"call":"step","match":1,%s}`, keys).Error.Code, keys)
	}
}

func TestASampleKeepsWhatTheSeatKnowsAndNoMore(t *testing.T) {
	game, err := wire.Define(gems.New).Game()
	require.NoError(t, err)
	engine := wire.NewEngine(game)
	ask(t, engine, `{"call":"new","game":"gems","draws":[1,2,3,3]}`)
	ask(t, engine, `{"call":"new","game":"gems","draws":[1,2,1,1]}`)
	sampled := func(match, seed int) (saved struct{ Position gems.Table }) {
		var status struct{ Match int }
		require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"sample","match":%d,"seat":0,"seed":%d}`, match, seed).Result, &status))
		require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"position","match":%d}`, status.Match).Result, &saved))
		return saved
	}
	hands := map[[2]int]bool{}
	for seed := range 20 {
		sample := sampled(1, seed)
		assert.Equal(t, [2]int{1, 2}, sample.Position.Hand[0])
		assert.Equal(t, sample, sampled(2, seed), "the true hand makes no difference")
		hands[sample.Position.Hand[1]] = true
	}
	assert.Greater(t, len(hands), 4)
	assert.Equal(t, "Table", game.Types().Position.Name())
}

func TestOutcomesComeWithTheirOdds(t *testing.T) {
	engine := newEngine(t)
	ask(t, engine, `{"call":"new","game":"pig"}`)
	var result struct{ Outcomes []wire.Outcome }
	require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"outcomes","match":1,"seat":0,"move":"roll"}`).Result, &result))
	require.Len(t, result.Outcomes, 6)
	bust := result.Outcomes[0]
	assert.Equal(t, []any{"1/6", []int{1}, "P2", "P1 rolls a 1."}, []any{bust.Odds, bust.Draws, bust.Due.String(), bust.Events[0].Text})
	assert.InDelta(t, 1.0/6, bust.Chance, 1e-12)

	assert.Equal(t, "limit", ask(t, engine, `{"call":"outcomes","match":1,"seat":0,"move":"roll","limit":5}`).Error.Code)
	assert.Equal(t, "not-your-turn", ask(t, engine, `{"call":"outcomes","match":1,"seat":1,"move":"roll"}`).Error.Code)
}

func TestABatchAnswersEachRequestAlone(t *testing.T) {
	engine := newEngine(t)
	var result struct{ Responses []answer }
	require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"batch","requests":[ {"call":"new","game":"pig"} , "a,]\"", {"call":"batch","requests":[]},
		{"call":"play","match":1,"seat":0,"move":"hold"}]}`).Result, &result))
	var codes []string
	for _, response := range result.Responses {
		codes = append(codes, response.Error.Code)
	}
	assert.Equal(t, []string{"", "bad-request", "bad-request", ""}, codes)

	tooMany := strings.Repeat(`{"call":"close","match":1},`, 1000) + "{}"
	assert.Equal(t, "limit", ask(t, engine, `{"call":"batch","requests":[%s]}`, tooMany).Error.Code)
	assert.Empty(t, ask(t, engine, `{"call":"status","match":1}`).Error, "a refused batch does nothing")
}

func TestEveryCallIsDescribedAndInTheManual(t *testing.T) {
	manual, err := os.ReadFile("README.md")
	require.NoError(t, err)
	for _, call := range wire.Calls() {
		var keys []string
		for _, key := range call.Needs {
			keys = append(keys, "`"+key.Name+"` ")
		}
		for _, key := range call.Takes {
			keys = append(keys, "`["+key.Name+"]` ")
		}
		assert.Contains(t, string(manual), "| `"+call.Name+"` | "+strings.Join(keys, "")+"|")
	}
}

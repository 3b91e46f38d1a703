package engine_test

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/engine"
)

// reply has the keys of every response that these tests read.
type reply struct {
	Result struct {
		Match, Turn int
		Due         []int
		Over        bool
		Ending      string
		Move        struct{ Text string }
		Record      json.RawMessage
	}
	Error *struct {
		Code, Reason string
		Draw         struct{ Outcomes []struct{ Value int } }
	}
}

// connect runs the command, and returns a function that makes one call and
// waits for its answer, as a client must be able to.
func connect(t *testing.T) func(format string, args ...any) reply {
	t.Helper()
	in, requests := io.Pipe()
	responses, out := io.Pipe()
	cmd, done := engine.Command(catalog.Standard()), make(chan error, 1)
	cmd.SetArgs([]string{})
	cmd.SetIn(in)
	cmd.SetOut(out)
	go func() { done <- cmd.Execute() }()
	t.Cleanup(func() {
		assert.NoError(t, requests.Close())
		assert.NoError(t, <-done)
	})
	decoder := json.NewDecoder(responses)
	return func(format string, args ...any) (r reply) {
		fmt.Fprintf(requests, format+"\n", args...)
		require.NoError(t, decoder.Decode(&r))
		return r
	}
}

func TestEveryGamePlaysToItsEndAndLoads(t *testing.T) {
	for _, game := range catalog.Standard().Names() {
		t.Run(game, func(t *testing.T) {
			call := connect(t)
			status := call(`{"call":"new","game":%q,"seed":1}`, game)
			for ; !status.Result.Over; require.Less(t, status.Result.Turn, 10_000) {
				require.Nil(t, status.Error)
				if testing.Short() && status.Result.Turn == 40 {
					break
				}
				seat := status.Result.Due[0]
				suggested := call(`{"call":"suggest","match":1,"seat":%d}`, seat)
				require.Nil(t, suggested.Error)
				status = call(`{"call":"play","match":1,"seat":%d,"move":%q}`, seat, suggested.Result.Move.Text)
			}
			loaded := call(`{"call":"load","record":%s}`, call(`{"call":"save","match":1}`).Result.Record)
			require.Nil(t, loaded.Error)
			loaded.Result.Match = 1
			assert.Equal(t, status, loaded)
		})
	}
}

func TestEveryGameCanBeGivenItsDraws(t *testing.T) {
	for _, game := range catalog.Standard().Names() {
		t.Run(game, func(t *testing.T) {
			call, given := connect(t), 0
			withDraws := func(keys string) reply {
				for draws := []string{}; ; given++ {
					r := call(`{%s,"draws":[%s]}`, keys, strings.Join(draws, ","))
					if r.Error == nil {
						return r
					}
					require.Equal(t, "need-draw", r.Error.Code, r.Error.Reason)
					outcomes := r.Error.Draw.Outcomes
					draws = append(draws, fmt.Sprint(outcomes[given%len(outcomes)].Value))
				}
			}
			status := withDraws(fmt.Sprintf(`"call":"new","game":%q`, game))
			for !status.Result.Over && status.Result.Turn < 60 {
				seat := status.Result.Due[0]
				move := call(`{"call":"suggest","match":1,"seat":%d,"seed":%d}`, seat, status.Result.Turn).Result.Move.Text
				status = withDraws(fmt.Sprintf(`"call":"play","match":1,"seat":%d,"move":%q`, seat, move))
			}
			assert.Positive(t, given)
		})
	}
}

func TestASearchOutOfTimeGivesItsBestMove(t *testing.T) {
	call := connect(t)
	seat := call(`{"call":"new","game":%q,"seed":1}`, catalog.Standard().Names()[0]).Result.Due[0]
	suggested := call(`{"call":"suggest","match":1,"seat":%d,"bot":"mcts:1000000","timeout_ms":5}`, seat)
	require.Nil(t, suggested.Error)
	assert.Nil(t, call(`{"call":"check","match":1,"seat":%d,"move":%q}`, seat, suggested.Result.Move.Text).Error)
}

func ExampleCommand() {
	cmd := engine.Command(catalog.Standard())
	cmd.SetArgs([]string{})
	cmd.SetIn(strings.NewReader(`{"id":1,"call":"status","match":1}`))
	_ = cmd.Execute()
	// Output:
	// {"id":1,"error":{"code":"unknown-match","reason":"there is no open match 1: use a number from new, load or copy"}}
}

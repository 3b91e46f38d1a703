package wire_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

func newEngine(tb testing.TB) *wire.Engine { return wire.NewEngine(duelGame(tb), pigGame(tb)) }

// transcript returns the requests and responses of a file, whose lines start
// with "> " and "< ".
func transcript(tb testing.TB, path string) (requests, responses []string) {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	for line := range strings.Lines(string(data)) {
		if request, ok := strings.CutPrefix(line, "> "); ok {
			requests = append(requests, strings.TrimSpace(request))
		} else if response, ok := strings.CutPrefix(line, "< "); ok {
			responses = append(responses, strings.TrimSpace(response))
		}
	}
	require.NotEmpty(tb, requests)
	require.Len(tb, responses, len(requests))
	return requests, responses
}

// Clients rely on these answers. A later version may add keys to them, or
// reword a reason, and nothing else.
func TestProtocol1(t *testing.T) {
	for _, path := range []string{"testdata/protocol-1.txt", "README.md"} {
		engine := newEngine(t)
		requests, responses := transcript(t, path)
		for i, request := range requests {
			got := engine.Call(t.Context(), []byte(request))
			if path == "README.md" {
				assert.Equal(t, responses[i], string(got), request)
				continue
			}
			var promised, given any
			require.NoError(t, json.Unmarshal([]byte(responses[i]), &promised))
			require.NoError(t, json.Unmarshal(got, &given))
			assert.Equal(t, promised, asPromised(given, promised), request)
		}
	}
}

// asPromised returns given without the keys that promised lacks, and with
// promised's words for any reason.
func asPromised(given, promised any) any {
	switch given := given.(type) {
	case map[string]any:
		object, _ := promised.(map[string]any)
		for key, value := range given {
			switch old, kept := object[key]; {
			case !kept:
				delete(given, key)
			case key == "reason" && value != "":
				given[key] = old
			default:
				given[key] = asPromised(value, old)
			}
		}
	case []any:
		list, _ := promised.([]any)
		for i := range min(len(given), len(list)) {
			given[i] = asPromised(given[i], list[i])
		}
	}
	return given
}

type answer struct {
	Result json.RawMessage
	Error  struct{ Code, Reason string }
}

func ask(t *testing.T, engine *wire.Engine, format string, args ...any) (a answer) {
	t.Helper()
	assert.NoError(t, json.Unmarshal(engine.Call(t.Context(), fmt.Appendf(nil, format, args...)), &a))
	return a
}

func TestASeededMatchGoesOnTheSameAfterALoadOrACopy(t *testing.T) {
	engine := newEngine(t)
	roll := func(match, times int) {
		for range times {
			var status struct{ Due []int }
			require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"status","match":%d}`, match).Result, &status))
			require.Empty(t, ask(t, engine, `{"call":"play","match":%d,"seat":%d,"move":"roll"}`, match, status.Due[0]).Error)
		}
	}
	save := func(match int) json.RawMessage {
		var saved struct{ Record json.RawMessage }
		require.NoError(t, json.Unmarshal(ask(t, engine, `{"call":"save","match":%d}`, match).Result, &saved))
		return saved.Record
	}
	ask(t, engine, `{"call":"new","game":"pig","seed":0}`)
	roll(1, 10)
	ask(t, engine, `{"call":"load","record":%s,"seed":0}`, save(1))
	ask(t, engine, `{"call":"copy","match":1}`)
	ask(t, engine, `{"call":"copy","match":1,"seed":1}`)
	ask(t, engine, `{"call":"load","record":%s}`, save(1))
	ask(t, engine, `{"call":"copy","match":5}`)
	for match := 1; match <= 6; match++ {
		roll(match, 30)
	}
	assert.Equal(t, save(1), save(2))
	assert.Equal(t, save(1), save(3))
	assert.NotEqual(t, save(1), save(4))
	assert.NotEqual(t, save(5), save(6), "a copy must not foretell secret dice")
}

func TestTheMatchLimit(t *testing.T) {
	engine := newEngine(t)
	var clients sync.WaitGroup
	for range 4 {
		clients.Go(func() {
			for range 2500 {
				engine.Call(t.Context(), []byte(`{"call":"new","game":"pig"}`))
			}
		})
	}
	clients.Wait()
	assert.Equal(t, "limit", ask(t, engine, `{"call":"copy","match":10000}`).Error.Code)
	ask(t, engine, `{"call":"close","match":7}`)
	assert.Contains(t, string(ask(t, engine, `{"call":"copy","match":1}`).Result), `"match":10001`)
}

func TestServeOutlivesBadLines(t *testing.T) {
	lines := []string{
		"\ufeff" + `{"id":1,"call":"new","game":"pig"}` + "\r",
		"", "  ", "{", "\xff",
		strings.Repeat(" ", heist.MaxRecordBytes+2<<20) + `{"call":"close","match":1}`,
		`{"id":2,"call":"status","match":1}`, // with no line break after it
	}
	var out bytes.Buffer
	require.NoError(t, newEngine(t).Serve(t.Context(), strings.NewReader(strings.Join(lines, "\n")), &out))
	var codes []string
	for line := range bytes.Lines(out.Bytes()) {
		var a answer
		require.NoError(t, json.Unmarshal(line, &a))
		codes = append(codes, a.Error.Code)
	}
	assert.Equal(t, []string{"", "bad-request", "bad-request", "limit", ""}, codes)
}

func TestServeEnds(t *testing.T) {
	engine := newEngine(t)
	require.ErrorIs(t, engine.Serve(t.Context(), iotest.ErrReader(os.ErrClosed), io.Discard), os.ErrClosed)

	idle, closed := io.Pipe()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	require.ErrorIs(t, engine.Serve(ctx, idle, io.Discard), context.Canceled)

	require.NoError(t, idle.Close())
	require.ErrorIs(t, engine.Serve(t.Context(), strings.NewReader(`{"call":"hello"}`), closed), io.ErrClosedPipe)
}

// FuzzRequest sends lines to an engine with a match of each game open. Each
// gets one line of JSON with a result or an error, and an error changes nothing.
func FuzzRequest(f *testing.F) {
	requests, _ := transcript(f, "testdata/protocol-1.txt")
	for i := range requests {
		f.Add([]byte(strings.Join(requests[i:min(i+2, len(requests))], "\n")))
	}
	games := []*wire.Game{duelGame(f), pigGame(f)}
	f.Fuzz(func(t *testing.T, data []byte) {
		engine := wire.NewEngine(games...)
		ask(t, engine, `{"call":"new","game":"duel","seed":1}`)
		ask(t, engine, `{"call":"new","game":"pig","seed":1}`)
		saved := func() []answer {
			return []answer{ask(t, engine, `{"call":"save","match":1}`), ask(t, engine, `{"call":"save","match":2}`)}
		}
		// Two of the bots think for as long as they are let.
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		for line := range bytes.Lines(data) {
			before, response := saved(), engine.Call(ctx, line)
			var a answer
			require.NoError(t, json.Unmarshal(response, &a))
			require.NotContains(t, string(response), "\n")
			require.NotEqual(t, a.Result == nil, a.Error.Code == "")
			if a.Result == nil {
				require.NotEmpty(t, a.Error.Reason)
				require.Equal(t, before, saved())
			}
		}
	})
}

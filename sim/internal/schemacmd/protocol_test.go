package schemacmd

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/schema"
)

// protocol validates a value against one of a protocol schema's definitions.
type protocol struct {
	root  *jsonschema.Resolved
	calls map[string]bool // those whose result has been checked
}

func protocolOf(t *testing.T, document *jsonschema.Schema) protocol {
	root := &jsonschema.Schema{Defs: document.Defs, Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
	for name := range document.Defs {
		root.Properties[name] = &jsonschema.Schema{Ref: "#/$defs/" + name}
	}
	resolved, err := root.Resolve(nil)
	require.NoError(t, err)
	return protocol{resolved, map[string]bool{}}
}

func (p protocol) check(t *testing.T, name string, data []byte) error {
	return validate(t, p.root, fmt.Appendf(nil, `{%q:%s}`, name, data))
}

type answer struct {
	Match  int
	Seat   int
	Over   bool
	Due    []int
	Move   struct{ JSON json.RawMessage }
	Record json.RawMessage
	// Position and Entries feed later requests.
	Position json.RawMessage
	Entries  []struct{ ID string }
	Rules    json.RawMessage
	code     string
}

// ask holds a request and its response to the schema.
func (p protocol) ask(t *testing.T, engine *wire.Engine, format string, args ...any) (a answer) {
	t.Helper()
	line := fmt.Appendf(nil, format, args...)
	require.NoError(t, p.check(t, "request", line), "%.300s", line)
	var request struct{ Call string }
	var response struct{ Result, Error json.RawMessage }
	require.NoError(t, json.Unmarshal(line, &request))
	require.NoError(t, json.Unmarshal(engine.Call(t.Context(), line), &response))
	if response.Error != nil {
		assert.NoError(t, p.check(t, "error", response.Error), "%s", response.Error)
		var failure struct{ Code string }
		require.NoError(t, json.Unmarshal(response.Error, &failure))
		return answer{code: failure.Code}
	}
	if err := p.check(t, request.Call+".result", response.Result); err != nil {
		assert.Fail(t, "a result does not fit", "%.200s: %.1500v", line, err)
	}
	p.calls[request.Call] = true
	require.NoError(t, json.Unmarshal(response.Result, &a))
	return a
}

func (p protocol) tryEveryCall(t *testing.T, engine *wire.Engine, game *wire.Game) {
	name := game.Info().Name
	ask := func(format string, args ...any) answer { t.Helper(); return p.ask(t, engine, format, args...) }
	ask(`{"call":"new","game":%q,"draws":[],"config":null}`, name)
	status := ask(`{"call":"new","game":%q,"config":%s,"seed":"7","id":"a","protocol":1}`, name, game.Defaults())
	match := status.Match
	for turn := 0; !status.Over; turn++ {
		seat := status.Due[0]
		at := fmt.Sprintf(`"match":%d,"seat":%d`, match, seat)
		if turn > 2 { // the rest is played unchecked, to reach the end
			var suggested, played struct{ Result answer }
			require.NoError(t, json.Unmarshal(engine.Call(t.Context(), fmt.Appendf(nil, `{"call":"suggest",%s}`, at)), &suggested))
			require.NoError(t, json.Unmarshal(engine.Call(t.Context(), fmt.Appendf(nil, `{"call":"play",%s,"move":%s}`, at, suggested.Result.Move.JSON)), &played))
			status = played.Result
			continue
		}
		move := ask(`{"call":"suggest",%s,"bot":"random","seed":1,"timeout_ms":60000}`, at).Move.JSON
		ask(`{"call":"moves",%s,"explain":true}`, at)
		ask(`{"call":"check",%s,"move":%s}`, at, move)
		ask(`{"call":"outcomes",%s,"move":%s,"limit":12}`, at, move)
		ask(`{"call":"step",%s,"omit":"json"}`, at)
		copied := ask(`{"call":"copy","match":%d}`, match).Match
		ask(`{"call":"play","match":%d,"seat":%d,"move":%s,"draws":[]}`, copied, seat, move)
		ask(`{"call":"undo","match":%d}`, copied)
		ask(`{"call":"close","match":%d}`, copied)
		ask(`{"call":"sample",%s}`, at)
		for _, insight := range game.Insights() {
			ask(`{"call":"insight",%s,"name":%q}`, at, insight.Name)
		}
		ask(`{"call":"load","record":%s}`, ask(`{"call":"save","match":%d}`, match).Record)
		begun := ask(`{"call":"new","game":%q,"position":%s}`, name, ask(`{"call":"position","match":%d}`, match).Position)
		ask(`{"call":"save","match":%d}`, begun.Match)
		status = ask(`{"call":"step",%s,"move":%s,"explain":true}`, at, move)
	}
	ask(`{"call":"view","match":%d,"explain":true}`, match)
	ask(`{"call":"moves","match":%d,"seat":0}`, match)
	ask(`{"call":"step","match":%d,"omit":"text"}`, match)
	ask(`{"call":"events","match":%d,"since":100000}`, match)
	ask(`{"call":"events","match":%d,"since":0,"explain":true}`, ask(`{"call":"copy","match":%d,"turn":3}`, match).Match)
	ask(`{"call":"info","match":%d}`, match)
	ask(`{"call":"status","match":%d}`, match)
	ask(`{"call":"batch","requests":[{"call":"status","match":%d,"id":1},{"call":"status","match":0}]}`, match)
	ask(`{"call":"batch","requests":[]}`)
	guide := ask(`{"call":"guide","game":%q}`, name)
	var rules []struct{ ID string }
	require.NoError(t, json.Unmarshal(guide.Rules, &rules))
	for _, topics := range [][]struct{ ID string }{rules, guide.Entries} {
		if len(topics) > 0 {
			ask(`{"call":"guide","match":%d,"topic":%q}`, match, topics[0].ID)
		}
	}
	assert.NotEmpty(t, ask(`{"call":"play","match":%d,"seat":0,"move":"no such move"}`, match).code)
}

func TestEveryCallFitsTheProtocolsSchema(t *testing.T) {
	p, five := protocolOf(t, printed(t, "--protocol").Schema()), catalog.Standard().Wire()
	engine := wire.NewEngine(five...)
	p.ask(t, engine, `{"call":"hello"}`)
	for _, game := range five {
		t.Run(game.Info().Name, func(t *testing.T) { p.tryEveryCall(t, engine, game) })
	}
	for _, call := range wire.Calls() {
		assert.True(t, p.calls[call.Name], "no result of %s was checked", call.Name)
	}
	for _, request := range []string{
		`{}`, `{"call":"dance"}`, `{"call":"view"}`, `{"call":"view","match":1,"move":"roll"}`, `{"call":"new","game":"chess"}`,
		`{"call":"new","game":"rabbit","seed":-1}`, `{"call":"step","match":1,"omit":"all"}`, `{"call":"batch","requests":[1]}`,
	} {
		assert.Error(t, p.check(t, "request", []byte(request)), request)
		assert.NoError(t, p.check(t, "response", engine.Call(t.Context(), []byte(request))), request)
	}
	assert.Error(t, p.check(t, "response", []byte(`{"id":1}`)))
}

func TestAGameOfOnesOwnFitsToo(t *testing.T) {
	game, err := games.Define(pig.New).Wire()
	require.NoError(t, err)
	document, err := schema.Protocol(wire.Games{game})
	require.NoError(t, err)
	protocolOf(t, document).tryEveryCall(t, wire.NewEngine(game), game)
}

func TestTheManualsErrorCodesAreInTheSchema(t *testing.T) {
	manual, err := os.ReadFile("../../../heist/wire/README.md")
	require.NoError(t, err)
	_, errors, _ := strings.Cut(string(manual), "\n## Errors\n")
	errors, _, _ = strings.Cut(errors, "\n## ")
	codes := map[string]bool{}
	for line := range strings.Lines(errors) {
		if row, ok := strings.CutPrefix(line, "| `"); ok {
			row, _, _ = strings.Cut(row, "` |")
			for code := range strings.SplitSeq(row, "`, `") {
				codes[code] = true
			}
		}
	}
	require.NotEmpty(t, codes)
	assert.Subset(t, printed(t, "--protocol").Schema().Defs["error"].Properties["code"].Examples, slices.Collect(maps.Keys(codes)))
}

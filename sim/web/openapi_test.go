package web

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// described is a client that holds each request and answer to the server's own document.
type described struct {
	client
	document apiDocument
	schemas  *jsonschema.Resolved // has a property for each body, named by bodyName
	answered map[string]bool      // the operations that have succeeded
}

func bodyName(o apiOperation, status string) string { return o.ID + " " + status }

func describe(c client) described {
	d := described{client: c, answered: map[string]bool{}}
	text := c.do("GET", "/api/v1/openapi.json", "").body
	require.NoError(c, json.Unmarshal([]byte(strings.ReplaceAll(text, "#/components/schemas/", "#/$defs/")), &d.document))
	root := &jsonschema.Schema{Defs: d.document.Components.Schemas, Properties: map[string]*jsonschema.Schema{}}
	for _, methods := range d.document.Paths {
		for _, o := range methods {
			if o.Request != nil {
				root.Properties[bodyName(o, "request")] = o.Request.Content["application/json"].Schema
			}
			for status, response := range o.Responses {
				for _, media := range response.Content {
					root.Properties[bodyName(o, status)] = media.Schema
					if media.EventData != nil {
						root.Properties[bodyName(o, status)] = media.EventData
					}
				}
			}
		}
	}
	var err error
	d.schemas, err = root.Resolve(nil)
	require.NoError(c, err)
	return d
}

func (d described) fits(name, body string) {
	d.Helper()
	require.Contains(d, d.schemas.Schema().Properties, name)
	var value any
	require.NoError(d, json.Unmarshal([]byte(body), &value), name)
	if err := d.schemas.Validate(map[string]any{name: value}); err != nil {
		assert.Fail(d, "it does not fit its schema", "%s: %.1500v", name, err)
	}
}

// ask takes a route as the document has it, any query, and what fills its blanks.
func (d described) ask(route, body string, blanks ...string) reply {
	d.Helper()
	method, target, _ := strings.Cut(route, " ")
	path, query, _ := strings.Cut(target, "?")
	o, ok := d.document.Paths[path][strings.ToLower(method)]
	require.True(d, ok, route)
	keys, err := url.ParseQuery(query)
	require.NoError(d, err)
	for key := range keys {
		assert.True(d, slices.ContainsFunc(o.Parameters, func(p apiParameter) bool { return p.Name == key }), "%s: %s", route, key)
	}
	for i, blank := range blanks {
		target = strings.Replace(target, "{"+o.Parameters[i].Name+"}", blank, 1)
	}
	require.Equal(d, o.Request != nil, body != "", route)
	if body != "" {
		d.fits(bodyName(o, "request"), body)
	}
	r := d.readFirst(method, "/api/v1"+target, body)
	status := strconv.Itoa(r.status)
	if r.status >= 400 {
		status = "default"
	} else {
		d.answered[o.ID] = true
	}
	require.Contains(d, o.Responses, status, route)
	if r.status == http.StatusNoContent {
		assert.Empty(d, o.Responses[status].Content)
		return r
	}
	assert.Contains(d, o.Responses[status].Content, r.header.Get("Content-Type"), route)
	d.fits(bodyName(o, status), r.body)
	return r
}

// readFirst reads a body, or the data of a stream's first event.
func (d described) readFirst(method, path, body string) reply {
	response := d.send(method, path, body)
	defer func() { _ = response.Body.Close() }()
	if response.Header.Get("Content-Type") != "text/event-stream" {
		data, err := io.ReadAll(response.Body)
		require.NoError(d, err)
		return reply{response.StatusCode, response.Header, string(data)}
	}
	for lines := bufio.NewReader(response.Body); ; {
		line, err := lines.ReadString('\n')
		require.NoError(d, err)
		if data, ok := strings.CutPrefix(line, "data: "); ok {
			return reply{response.StatusCode, response.Header, data}
		}
	}
}

func (d described) tryGame(game string) {
	d.ask("POST /games/{game}/check", `{"config":{}}`, game)
	d.ask("GET /games/{game}/schema", "", game)
	d.ask("POST /games/{game}/config", `{"file":"{}"}`, game)
	d.ask("POST /games/{game}/guide", `{}`, game)
	match := decode[hosting](d, d.ask("POST /matches", fmt.Sprintf(`{"game":%q,"settings":{"clock":3600,"take_back":true}}`, game)))
	key := match.Players[match.Status.Due.First()].Key
	d.ask("GET /matches/{key}?after=x&wait=0", "", match.HostKey)
	d.ask("GET /matches/{key}/live?beat=1", "", match.HostKey)
	d.ask("GET /tables/{key}?explain=1&since=0", "", key)
	d.ask("GET /tables/{key}/live", "", match.SpectatorKey)
	d.ask("GET /tables/{key}/guide", "", key)
	d.ask("GET /tables/{key}/text?turn=0", "", key)
	for _, insight := range decode[about](d, d.ask("GET /tables/{key}/about", "", key)).Insights {
		d.ask("GET /tables/{key}/insights/{name}", "", key, insight.Name)
	}
	hint := decode[moveReply](d, d.ask("GET /tables/{key}/hint", "", key))
	d.ask("POST /tables/{key}/check", fmt.Sprintf(`{"move":%q}`, hint.Move.Text), key)
	move := fmt.Sprintf(`{"turn":0,"move":%s}`, hint.Move.JSON)
	played := decode[update](d, d.ask("POST /tables/{key}/moves?explain=1", move, key))
	d.refused(d.ask("POST /tables/{key}/moves", move, key), http.StatusConflict, "stale")
	d.ask("POST /tables/{key}/take-back", fmt.Sprintf(`{"cursor":%q}`, played.Cursor), key)
	d.ask("POST /tables/{key}/abandon", "", key)
	d.ask("GET /tables/{key}/record", "", key)
	d.ask("POST /tables/{key}/rematch", "", key)
	d.ask("POST /matches/{key}/rematch", "", match.HostKey)
	d.ask("DELETE /matches/{key}", "", match.HostKey)
}

// tryTheEnd has the quickest game played out and reviewed.
func (d described) tryTheEnd() {
	key := decode[hosting](d, d.ask("POST /matches", `{"game":"legocity","players":[{"name":"A"},{"bot":"smart"}]}`)).Players[0].Key
	for d.ask("GET /tables/{key}/values", "", key).status == http.StatusServiceUnavailable { // a busy machine may finish no game in time
		time.Sleep(50 * time.Millisecond)
	}
	d.ask("POST /tables/{key}/resign", "", key)
	d.until(key, over)
	d.ask("GET /tables/{key}?explain=1", "", key)
	for d.ask("GET /tables/{key}/review?seat=1", "", key).status == http.StatusAccepted {
		time.Sleep(50 * time.Millisecond)
	}
}

// tryRejoining uses a table whose bots wait, so that the game does not end meanwhile.
func (d described) tryRejoining() {
	d.client, _ = open(d.TB, site{BotPause: time.Hour})
	key := d.create(`{"game":"legocity","settings":{"clock":1,"clock_bot":true}}`).Players[0].Key
	d.until(key, func(u update) bool { return u.Seats[0].Absence != "" })
	d.ask("GET /tables/{key}", "", key)
	d.ask("POST /tables/{key}/rejoin", "", key)
}

func TestEveryRouteAnswersAsOpenAPISays(t *testing.T) {
	c, _ := open(t, site{})
	d := describe(c)
	d.ask("GET /openapi.json", "")
	for _, game := range decode[gamesReply](t, d.ask("GET /games", "")).Games {
		d.tryGame(game.Name)
	}
	d.tryTheEnd()
	d.tryRejoining()
	d.refused(d.ask("GET /tables/{key}", "", "none"), http.StatusNotFound, "no-such-link")
	for _, o := range operations() {
		assert.True(t, d.answered[o.id], "%s has not been tried", o.route)
	}
	for name := range d.document.Components.Schemas {
		assert.Regexp(t, `^[a-zA-Z0-9._-]+$`, name, "OpenAPI allows no other names")
	}
}

func TestEveryRouteIsDescribed(t *testing.T) {
	s, stop := site{Games: pigWith(nil)}.start(t)
	defer stop()
	var served, listed []string
	for path, handlers := range s.handlers() {
		if path, ok := strings.CutPrefix(path, "/api/v1"); ok {
			for method := range handlers {
				served = append(served, method+" "+path)
			}
		}
	}
	for _, o := range operations() {
		listed = append(listed, o.route)
		for _, p := range o.parameters() {
			assert.NotEmpty(t, p.Description, "%s needs a row in parameterRows", p.Name)
		}
	}
	assert.ElementsMatch(t, served, listed, "each route needs a row in operations.go, and a request in openapi_test.go")
}

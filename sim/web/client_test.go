package web

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/examples/pig"
	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/bot"
	"example.com/heist/sim/games"
)

// longWait bounds each wait for a condition. It is reached only by a failure.
const longWait = 3 * time.Minute

type pigBot = heist.Bot[pig.Move, pig.State]

// pigWith offers Pig, with the random bot and any others.
func pigWith(bots map[string]pigBot) wire.Games {
	def := wire.Define(pig.New)
	def.Bots = []string{"random"}
	def.NewBot = func(g *pig.Game, name string) (pigBot, error) {
		if b, ok := bots[name]; ok {
			return b, nil
		}
		return bot.Named(g, nil, name)
	}
	game, _ := def.Game() // Pig accepts its zero config
	return wire.Games{game}
}

// client talks to one server on loopback.
type client struct {
	testing.TB
	url string
}

// syncBuffer is a log that a test may read while the server writes.
type syncBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

// site describes a table for a test: its host, and its own options.
type site struct {
	Games      wire.Games // the default is the five
	Data       string
	MaxMatches int
	BotTime    time.Duration
	BotPause   time.Duration
	Chance     func() heist.Chance
	Log        io.Writer
	Options
}

// start returns the site's handler, and a function that closes its host and its store.
func (o site) start(t testing.TB) (*Server, func()) {
	o.Options.Log = log.New(cmp.Or(o.Log, io.Discard), "", 0)
	options := host.Options{MaxMatches: o.MaxMatches, BotTime: o.BotTime, BotPause: o.BotPause, Chance: o.Chance, Log: o.Options.Log}
	closeStore := func() error { return nil }
	if o.Data != "" {
		folder, err := store.OpenFolder(o.Data, o.Options.Log)
		require.NoError(t, err)
		options.Store, closeStore = folder, folder.Close
	}
	if o.Games == nil {
		o.Games = theFive()
	}
	h := host.New(o.Games, options)
	s, err := New(h, o.Options)
	require.NoError(t, err)
	return s, func() {
		h.Close()
		require.NoError(t, closeStore())
	}
}

var theFive = sync.OnceValue(games.Wire)

// open starts a server, and returns a function that stops it early.
func open(t testing.TB, o site, wrap ...func(http.Handler) http.Handler) (client, func()) {
	s, closeSite := o.start(t)
	var handler http.Handler = s
	for _, w := range wrap {
		handler = w(handler)
	}
	server := httptest.NewServer(handler)
	stop := sync.OnceFunc(func() {
		closeSite()
		server.Close()
	})
	t.Cleanup(stop)
	return client{t, server.URL}, stop
}

func openPig(t testing.TB) client {
	c, _ := open(t, site{Games: pigWith(nil)})
	return c
}

type reply struct {
	status int
	header http.Header
	body   string
}

// do sends a request. Headers come in pairs of a name and a value.
func (c client) do(method, path, body string, headers ...string) reply {
	response := c.send(method, path, body, headers...)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	require.NoError(c, err)
	return reply{response.StatusCode, response.Header, string(data)}
}

func (c client) send(method, path, body string, headers ...string) *http.Response {
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	require.NoError(c, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := (&http.Client{Timeout: longWait}).Do(request)
	require.NoError(c, err)
	return response
}

// decode reads a good reply strictly, so that no field escapes a test's eye.
func decode[T any](t testing.TB, r reply) (value T) {
	t.Helper()
	require.Less(t, r.status, 300, r.body)
	decoder := json.NewDecoder(strings.NewReader(r.body))
	decoder.DisallowUnknownFields()
	require.NoError(t, decoder.Decode(&value))
	return value
}

func (c client) refused(r reply, status int, code string) problem {
	c.Helper()
	var body struct{ Error problem }
	require.NoError(c, json.Unmarshal([]byte(r.body), &body), r.body)
	require.Equal(c, fmt.Sprint(status, code), fmt.Sprint(r.status, body.Error.Code), r.body)
	require.NotEmpty(c, body.Error.Message)
	return body.Error
}

func (c client) create(body string) hosting {
	return decode[hosting](c, c.do("POST", "/api/v1/matches", body))
}

func (c client) get(key, rest string) reply { return c.do("GET", "/api/v1/tables/"+key+rest, "") }

func (c client) update(key string) update { return decode[update](c, c.get(key, "")) }

func (c client) move(key string, turn int, text string) reply {
	return c.do("POST", "/api/v1/tables/"+key+"/moves", fmt.Sprintf(`{"turn":%d,"move":%q}`, turn, text))
}

// post sends a seat's request to a route such as "/resign".
func (c client) post(key, route, body string) reply {
	return c.do("POST", "/api/v1/tables/"+key+route, body)
}

// stream opens a live stream. Its function returns the next update, or false at the end.
func (c client) stream(key, query string, headers ...string) func() (update, bool) {
	response := c.send("GET", "/api/v1/tables/"+key+"/live"+query, "", headers...)
	c.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(c, http.StatusOK, response.StatusCode)
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, heist.MaxRecordBytes)
	return func() (update, bool) {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return decode[update](c, reply{body: data}), true
			}
		}
		require.NoError(c, lines.Err())
		return update{}, false
	}
}

// until follows a table to the first update that is wanted.
func (c client) until(key string, wanted func(update) bool) update {
	for next := c.stream(key, ""); ; {
		u, ok := next()
		require.True(c, ok, "the stream ended")
		if wanted(u) {
			return u
		}
	}
}

func over(u update) bool { return u.Status.Over() }

const twoPeople = `{"game":"pig"}`

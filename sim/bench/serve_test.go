package bench_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
	"example.com/heist/sim/games"
	"example.com/heist/sim/web"
)

const liveMatches = 2000

// BenchmarkServe times a move's round trip over loopback HTTP, from sending it
// to having read the answer, with 2,000 matches spread over all the games. Every
// seat of every match has a live stream open, in this same process.
//
// Read median-ms and p99-ms. The ns/op figure also holds the request that
// fetches the legal moves, and the new match that replaces a finished one.
func BenchmarkServe(b *testing.B) {
	b.Run("memory", func(b *testing.B) { roundTrips(b, store.NewMemory()) })
	b.Run("data", func(b *testing.B) {
		folder, err := store.OpenFolder(b.TempDir(), nil)
		require.NoError(b, err)
		defer func() { require.NoError(b, folder.Close()) }()
		roundTrips(b, folder)
	})
}

func roundTrips(b *testing.B, matchStore store.Store) {
	h := host.New(games.Wire(), host.Options{Store: matchStore, MaxMatches: liveMatches})
	table, err := web.New(h, web.Options{})
	require.NoError(b, err)
	site := tableSite{b, httptest.NewServer(table)}
	defer site.server.Close()
	defer h.Close()

	start := func(i int) *liveMatch { return site.start(h.Games()[i%len(h.Games())].Info().Name) }
	matches := make([]*liveMatch, liveMatches)
	if testing.Short() {
		matches = matches[:20]
	}
	for i := range matches {
		matches[i] = start(i)
	}
	r := heist.Seeded(1)
	var times []time.Duration
	for i := 0; b.Loop(); i = (i + 1) % len(matches) {
		m := matches[i]
		table := "tables/" + m.Players[m.Status.Due.First()].Key
		site.call(http.MethodGet, fmt.Sprintf("%s?since=%d", table, m.Turn+1), nil, m)
		move := fmt.Appendf(nil, `{"turn":%d,"move":%q}`, m.Turn, m.Moves[r.IntN(len(m.Moves))].Text)
		times = append(times, site.call(http.MethodPost, table+"/moves", move, m))
		if m.Status.Over() {
			site.call(http.MethodDelete, "matches/"+m.HostKey, nil, nil)
			matches[i] = start(i)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
}

// liveMatch holds the parts of the server's answers that the benchmark needs.
type liveMatch struct {
	HostKey string `json:"host_key"`
	Players []struct{ Key string }
	Turn    int
	Status  heist.Status
	Moves   []struct{ Text string }
}

type tableSite struct {
	b      *testing.B
	server *httptest.Server
}

func (s tableSite) start(game string) *liveMatch {
	m := new(liveMatch)
	s.call(http.MethodPost, "matches", fmt.Appendf(nil, `{"game":%q}`, game), m)
	for _, p := range m.Players {
		stream, err := s.server.Client().Get(s.server.URL + "/api/v1/tables/" + p.Key + "/live") //nolint:bodyclose // its reader closes it
		require.NoError(s.b, err)
		require.Equal(s.b, http.StatusOK, stream.StatusCode)
		go func() {
			_, _ = io.Copy(io.Discard, stream.Body) // until the match or the server ends
			_ = stream.Body.Close()
		}()
	}
	return m
}

// call returns the time until the answer's last byte.
func (s tableSite) call(method, path string, body []byte, into *liveMatch) time.Duration {
	request, err := http.NewRequest(method, s.server.URL+"/api/v1/"+path, bytes.NewReader(body))
	require.NoError(s.b, err)
	began := time.Now()
	response, err := s.server.Client().Do(request)
	require.NoError(s.b, err)
	answer, err := io.ReadAll(response.Body)
	took := time.Since(began)
	require.NoError(s.b, err)
	require.NoError(s.b, response.Body.Close())
	require.Less(s.b, response.StatusCode, http.StatusBadRequest, "%s", answer)
	if into != nil {
		require.NoError(s.b, json.Unmarshal(answer, into))
	}
	return took
}

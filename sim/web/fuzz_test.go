package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host"
	"example.com/heist/heist/host/store"
)

// FuzzRequest sends one request to a new match of each game. Whatever it
// holds, the answer is JSON, is no server error, and a refusal changes nothing.
func FuzzRequest(f *testing.F) {
	routes := [][2]string{
		{"POST", "/api/v1/matches"}, {"POST", "/api/v1/games/GAME/check"}, {"POST", "/api/v1/tables/KEY/moves"}, {"GET", "/api/v1/tables/KEY"},
		{"POST", "/api/v1/tables/KEY/take-back"}, {"POST", "/api/v1/tables/KEY/resign"}, {"POST", "/api/v1/games/GAME/guide"},
		{"POST", "/api/v1/games/GAME/config"},
	}
	for game := range uint8(5) {
		f.Add(game, uint8(0), "", `{"game":"rabbit","config":{"players":2},"players":[{"name":"Ada"},{"bot":"mcts:5"}]}`)
		f.Add(game, uint8(1), "", `{"config":{"players":3}}`)
		f.Add(game, uint8(2), "since=0", `{"turn":0,"move":"place A4"}`)
		f.Add(game, uint8(2), "", `{"turn":0,"move":{"kind":"place","at":"A4"}}`)
		f.Add(game, uint8(3), "turn=0&since=1", "")
		f.Add(game, uint8(3), "after=0-a&explain=1&wait=1", "")
		f.Add(game, uint8(4), "", `{"cursor":"7-x"}`)
		f.Add(game, uint8(5), "after=-1", "")
		f.Add(game, uint8(7), "", `{"file":"players: 3\nrules: 0"}`)
		f.Add(game, uint8(6), "", `{"config":{"players":9}}`)
	}
	f.Fuzz(func(t *testing.T, game, route uint8, query, body string) {
		s, closeSite := site{BotPause: time.Hour}.start(t)
		defer closeSite()
		name := fiveGames[int(game)%len(fiveGames)]
		m, err := s.host.Create(t.Context(), host.Setup{Game: name, Settings: host.Settings{TakeBack: true}})
		require.NoError(t, err)

		chosen := routes[int(route)%len(routes)]
		path := strings.NewReplacer("GAME", name, "KEY", m.Players[m.Status().Due.First()].Key).Replace(chosen[1])
		r, w := httptest.NewRequest(chosen[0], "http://localhost"+path, strings.NewReader(body)), httptest.NewRecorder()
		r.URL.RawQuery = query
		s.ServeHTTP(w, r)

		require.Less(t, w.Code, http.StatusInternalServerError, w.Body)
		require.True(t, json.Valid(w.Body.Bytes()), w.Body)
		if w.Code >= http.StatusBadRequest {
			stored, err := s.host.List(t.Context(), store.Filter{})
			require.NoError(t, err)
			require.Len(t, stored, 1)
			require.Zero(t, stored[0].Revision)
		}
	})
}

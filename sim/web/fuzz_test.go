package web

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// FuzzRequest sends one request to a new match of each game. Whatever it
// holds, the answer is JSON, is no server error, and a refusal changes nothing.
func FuzzRequest(f *testing.F) {
	routes := [][2]string{
		{"POST", "/api/v1/matches"}, {"POST", "/api/v1/games/GAME/check"}, {"POST", "/api/v1/tables/KEY/moves"}, {"GET", "/api/v1/tables/KEY"},
	}
	for game := range uint8(5) {
		f.Add(game, uint8(0), "", `{"game":"rabbit","config":{"players":2},"players":[{"name":"Ada"},{"bot":"mcts:5"}]}`)
		f.Add(game, uint8(1), "", `{"config":{"players":3}}`)
		f.Add(game, uint8(2), "since=0", `{"turn":0,"move":"place A4"}`)
		f.Add(game, uint8(2), "", `{"turn":0,"move":{"kind":"place","at":"A4"}}`)
		f.Add(game, uint8(3), "turn=0&since=1", "")
	}
	f.Fuzz(func(t *testing.T, game, route uint8, query, body string) {
		s, err := New(Options{BotPause: time.Hour})
		require.NoError(t, err)
		defer func() { require.NoError(t, s.Close()) }()
		rules, err := s.games[int(game)%len(s.games)].New(nil)
		require.NoError(t, err)
		table, err := s.start(rules, seatPlayers(rules, nil))
		require.NoError(t, err)

		chosen := routes[int(route)%len(routes)]
		path := strings.NewReplacer("GAME", rules.Info().Name, "KEY", table.players[table.match.Status().Due.First()].Key).Replace(chosen[1])
		r, w := httptest.NewRequest(chosen[0], "http://localhost"+path, strings.NewReader(body)), httptest.NewRecorder()
		r.URL.RawQuery = query
		s.ServeHTTP(w, r)

		require.Less(t, w.Code, http.StatusInternalServerError, w.Body)
		require.True(t, json.Valid(w.Body.Bytes()), w.Body)
		if w.Code >= http.StatusBadRequest {
			require.Zero(t, table.match.Turn())
			require.Equal(t, 1, s.matches)
		}
	})
}

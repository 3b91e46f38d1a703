package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host"
	"example.com/heist/sim/games"
)

func TestARestartKeepsLinksAndWakesTheBots(t *testing.T) {
	options := site{Games: pigWith(nil), Data: t.TempDir(), BotPause: time.Hour}
	c, stop := open(t, options)
	people, gone := c.create(twoPeople), c.create(twoPeople)
	bots := c.create(`{"game":"pig","config":{"goal":10},"players":[{"bot":"random"},{"bot":"random"}]}`)
	decode[update](t, c.move(people.Players[0].Key, 0, "hold"))
	c.do("DELETE", "/api/v1/matches/"+gone.HostKey, "")
	stop()

	options.BotPause, options.MaxMatches = 0, 1
	c, _ = open(t, options)
	c.refused(c.move(people.Players[0].Key, 0, "hold"), 409, "stale")
	assert.Equal(t, 2, decode[update](t, c.move(people.Players[1].Key, 1, "roll")).Turn)
	c.until(bots.SpectatorKey, over)
	c.refused(c.get(gone.SpectatorKey, ""), 404, "no-such-link")
	c.refused(c.do("POST", "/api/v1/matches", twoPeople), 429, "too-many-matches")
}

func TestAMoveThatCannotBeSavedIsNotPlayed(t *testing.T) {
	var log syncBuffer
	dir := t.TempDir()
	c, _ := open(t, site{Games: pigWith(nil), Data: dir, Log: &log, MaxMatches: 2})
	m := c.create(twoPeople)
	matches := filepath.Join(dir, "matches")
	require.NoError(t, os.Rename(matches, matches+".away"))
	c.refused(c.move(m.Players[0].Key, 0, "roll"), 500, "not-saved")
	c.refused(c.do("POST", "/api/v1/matches", twoPeople), 500, "not-saved")
	assert.Zero(t, c.update(m.SpectatorKey).Turn)
	assert.Contains(t, log.String(), m.ID)

	require.NoError(t, os.Rename(matches+".away", matches))
	decode[update](t, c.move(m.Players[0].Key, 0, "roll"))
	c.create(twoPeople)
}

func TestTheTableWorksUnderAnyPath(t *testing.T) {
	strip := func(prefix string) func(http.Handler) http.Handler {
		return func(next http.Handler) http.Handler { return http.StripPrefix(prefix, next) }
	}
	base, _ := open(t, site{Games: pigWith(nil), Options: Options{BasePath: "my/games"}})
	stripped, _ := open(t, site{Games: pigWith(nil)}, strip("/my/games"))
	slashToo, _ := open(t, site{Games: pigWith(nil)}, strip("/my/games/"))
	for _, c := range []client{base, stripped, slashToo} {
		assert.Equal(t, http.StatusNotFound, c.do("GET", "/api/v1/games", "").status)
		c.url += "/my/games"
		created := c.do("POST", "/api/v1/matches", twoPeople)
		m := decode[hosting](t, created)
		assert.Equal(t, "/my/games/api/v1/matches/"+m.HostKey, created.header.Get("Location"))
		decode[update](t, c.move(m.Players[0].Key, 0, "hold"))
		assert.Contains(t, c.do("GET", "/", "").body, `src="./static/main.js"`)
		assert.Contains(t, c.do("GET", "/table/"+m.SpectatorKey, "").body, `src="../static/main.js"`)
		assert.Equal(t, http.StatusOK, c.do("GET", "/static/main.js", "").status)
		c.refused(c.do("GET", "/api/v1/games", "", "Sec-Fetch-Site", "cross-site"), 403, "bad-origin")
	}
	for _, c := range []client{base, stripped} {
		lobby := c.send("GET", "/my/games", "")
		require.NoError(t, lobby.Body.Close())
		assert.Equal(t, "/my/games/", lobby.Request.URL.Path, "the page's links need the slash")
	}
}

func TestTheAppSaysWhoMayCreate(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), Options: Options{MayCreate: func(r *http.Request) error {
		if r.Header.Get("Cookie") == "" {
			return errors.New("please sign in")
		}
		return nil
	}}})
	assert.Equal(t, "please sign in", c.refused(c.do("POST", "/api/v1/matches", twoPeople), 403, "not-allowed").Message)
	m := decode[hosting](t, c.do("POST", "/api/v1/matches", twoPeople, "Cookie", "user=ada"))
	decode[update](t, c.move(m.Players[0].Key, 0, "hold")) // a guest needs only the link
	decode[update](t, c.post(m.Players[0].Key, "/abandon", ""))
	c.refused(c.post(m.Players[0].Key, "/rematch", ""), 403, "not-allowed")
	decode[hosting](t, c.do("POST", "/api/v1/matches/"+m.HostKey+"/rematch", "", "Cookie", "user=ada"))
	assert.NotEmpty(t, decode[update](t, c.post(m.Players[0].Key, "/rematch", "")).Rematch)
}

func TestBadOptionsAreRefused(t *testing.T) {
	for field, options := range map[string][]Options{
		"BasePath":       {{BasePath: "/a b"}, {BasePath: "/{x}/"}, {BasePath: "/a/../b"}, {BasePath: "https://example.com/games"}},
		"Hosts":          {{Hosts: []string{"http://a.example"}}},
		"FrameAncestors": {{FrameAncestors: []string{"example.com"}}, {FrameAncestors: []string{"https://a.example; script-src *"}}},
	} {
		for _, o := range options {
			_, err := New(nil, o)
			assert.ErrorContains(t, err, field, o)
		}
	}
}

func Example() {
	matches := host.New(games.Wire(), host.Options{})
	defer matches.Close()
	table, _ := New(matches, Options{BasePath: "/games/"})

	w := httptest.NewRecorder()
	table.ServeHTTP(w, httptest.NewRequest(http.MethodPost, "http://localhost/games/api/v1/matches", strings.NewReader(`{"game": "legocity", "players": [{}]}`)))
	fmt.Print(w.Code, " ", w.Body)
	// Output: 400 {"error":{"code":"bad-players","field":"players","message":"players: the list has 1, and this config has 2 seats"}}
}

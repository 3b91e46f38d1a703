package web

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
)

func TestEachPersonGetsAKeyThatOpensOneSeat(t *testing.T) {
	c := openPig(t)
	m := c.create(`{"game":"pig","config":{"goal":7},"players":[{"name":" <b>Zoë</b> "},{"bot":"random"}]}`)
	assert.Empty(t, m.Players[1].Key, "a bot's seat has no link")
	assert.Equal(t, m, decode[hosting](t, c.do("GET", "/api/v1/matches/"+m.HostKey, "")))
	for key, seat := range map[string]heist.Seat{m.Players[0].Key: 0, m.SpectatorKey: heist.Spectator} {
		a := decode[about](t, c.get(key, "/about"))
		assert.Equal(t, seat, a.Seat)
		assert.Equal(t, []host.Player{{Name: "<b>Zoë</b>"}, {Name: "Bot 2", Bot: "random"}}, a.Players)
		assert.JSONEq(t, `{"goal":7}`, string(a.Config))
		c.refused(c.do("GET", "/api/v1/matches/"+key, ""), 404, "no-such-link")
		c.refused(c.do("DELETE", "/api/v1/matches/"+key, ""), 404, "no-such-link")
	}
	for _, key := range []string{m.HostKey, m.ID, m.Players[0].Key[1:], strings.Repeat("a", 26)} {
		c.refused(c.get(key, ""), 404, "no-such-link")
	}
}

func TestABadMatchIsRefusedWithItsCause(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), MaxMatches: 1})
	for _, test := range [][3]string{
		{``, "bad-request", "empty"},
		{`{"game":"pig","seats":2}`, "bad-request", "seats"},
		{`{"game":"chess"}`, "unknown-game", "pig"},
		{`{"game":"pig","config":{"goal":5000}}`, "bad-config", "1 to 1000"},
		{`{"game":"pig","config":{"gaol":5}}`, "bad-config", "gaol"},
		{`{"game":"pig","settings":{"clock":-1}}`, "bad-settings", "1 to 31536000 seconds"},
		{`{"game":"pig","settings":{"clock":1e300}}`, "bad-settings", "1 to 31536000 seconds"},
		{`{"game":"pig","settings":{"clock_bot":true}}`, "bad-settings", "no clock"},
		{`{"game":"pig","players":[]}`, "bad-players", "has 2 seats"},
		{`{"game":"pig","players":[{},{"bot":"oracle"}]}`, "bad-players", "random"},
		{`{"game":"pig","players":[{"name":"a\u001b[2J"},{}]}`, "bad-players", "does not print"},
		{`{"game":"pig","players":[{"name":"` + strings.Repeat("x", 61) + `"},{}]}`, "bad-players", "longer than 60"},
	} {
		assert.Contains(t, c.refused(c.do("POST", "/api/v1/matches", test[0]), 400, test[1]).Message, test[2])
	}
	c.create(twoPeople) // none of them took the one place
}

func TestALargeBodyIsRefused(t *testing.T) {
	c := openPig(t)
	full := twoPeople + strings.Repeat(" ", maxBody-len(twoPeople))
	c.create(full)
	c.refused(c.do("POST", "/api/v1/matches", full+" "), 413, "too-large")

	// A reader of no known length is sent in chunks, with no Content-Length.
	response, err := http.Post(c.url+"/api/v1/matches", "application/json", io.MultiReader(strings.NewReader(full+" ")))
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Equal(t, http.StatusRequestEntityTooLarge, response.StatusCode)
}

func TestAFullServerTakesAMatchOnceOneIsDeleted(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), MaxMatches: 2})
	first, second := c.create(twoPeople), c.create(twoPeople)
	assert.Contains(t, c.refused(c.do("POST", "/api/v1/matches", twoPeople), 429, "too-many-matches").Message, "limit is 2")

	next := c.stream(first.SpectatorKey, "")
	next()
	assert.Equal(t, http.StatusNoContent, c.do("DELETE", "/api/v1/matches/"+first.HostKey, "").status)
	_, more := next()
	assert.False(t, more, "its streams end")
	c.refused(c.move(first.Players[0].Key, 0, "hold"), 404, "no-such-link")
	c.update(second.SpectatorKey)
	c.create(twoPeople)
}

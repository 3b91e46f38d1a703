package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyKnownHostsAreAnswered(t *testing.T) {
	local := openPig(t)
	shared, _ := open(t, site{Games: pigWith(nil), Options: Options{Hosts: []string{"Den.Example:8080"}, AnyAddress: true}})
	for host, want := range map[string][2]bool{
		"localhost:8080":         {true, true},
		"LOCALHOST.":             {true, true},
		"127.0.0.1:1":            {true, true},
		"[::1]:8080":             {true, true},
		"192.0.2.7:8080":         {false, true},
		"den.example":            {false, true},
		"other.example":          {false, false},
		"localhost.example:8080": {false, false},
		"127.0.0.1.example":      {false, false},
	} {
		for i, c := range []client{local, shared} {
			for _, path := range []string{"/", "/api/v1/games"} {
				if r := c.do("GET", path, "", "Host", host); want[i] {
					assert.Equal(t, http.StatusOK, r.status, host)
				} else {
					assert.Contains(t, c.refused(r, 403, "bad-host").Message, "--allow-host")
				}
			}
		}
	}
}

func TestAnotherSitesPageIsRefused(t *testing.T) {
	c := openPig(t)
	m := c.create(twoPeople)
	table := "/api/v1/tables/" + m.Players[0].Key
	for _, header := range [][]string{
		{"Origin", "http://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", c.url + ".example"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		c.refused(c.do("POST", table+"/moves", `{"turn":0,"move":"hold"}`, header...), 403, "bad-origin")
		c.refused(c.do("POST", "/api/v1/matches", twoPeople, header...), 403, "bad-origin")
		c.refused(c.do("DELETE", "/api/v1/matches/"+m.HostKey, "", header...), 403, "bad-origin")
		c.refused(c.do("GET", table+"/live", "", header...), 403, "bad-origin")
	}
	assert.Equal(t, 1, decode[update](t, c.do("POST", table+"/moves", `{"turn":0,"move":"hold"}`, "Origin", c.url)).Turn)
	assert.Equal(t, http.StatusOK, c.do("GET", "/table/"+m.Players[0].Key, "", "Sec-Fetch-Site", "cross-site").status, "a link in a mail opens")
}

func TestEveryAnswerCarriesThePolicy(t *testing.T) {
	c := openPig(t)
	for _, path := range []string{"/", "/static/main.js", "/api/v1/games", "/nothing"} {
		header := c.do("GET", path, "").header
		assert.True(t, strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none';"), path)
		assert.NotContains(t, header.Get("Content-Security-Policy"), "unsafe")
		assert.Equal(t, "nosniff", header.Get("X-Content-Type-Options"))
		assert.Equal(t, "no-store", header.Get("Cache-Control"))
	}
}

func TestAProxyMayDropThePortFromHost(t *testing.T) {
	c, _ := open(t, site{Games: pigWith(nil), Options: Options{Hosts: []string{"den.example"}}})
	ask := func(origin, site string) int {
		return c.do("GET", "/static/main.js", "", "Host", "den.example", "Origin", origin, "Sec-Fetch-Site", site).status
	}
	assert.Equal(t, http.StatusOK, ask("https://den.example:8443", "same-origin"))
	assert.Equal(t, http.StatusOK, ask("http://den.example:8080", ""), "over plain HTTP a browser does not say")
	assert.Equal(t, http.StatusForbidden, ask("https://den.example:9000", "same-site"))
	assert.Equal(t, http.StatusForbidden, ask("http://other.example:8080", ""))
}

func TestOnlyTheNamedSitesMayFrameThePage(t *testing.T) {
	policy := func(c client) string { return c.do("GET", "/", "").header.Get("Content-Security-Policy") }
	assert.Contains(t, policy(openPig(t)), "frame-ancestors 'none';")
	c, _ := open(t, site{Games: pigWith(nil), Options: Options{FrameAncestors: []string{"self", "https://club.example/"}}})
	assert.Contains(t, policy(c), "frame-ancestors 'self' https://club.example;")
}

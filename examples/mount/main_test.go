package main

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host"
	"example.com/heist/sim/games"
)

func TestOnlyAMemberStartsAMatch(t *testing.T) {
	matches := host.New(games.Wire(), host.Options{})
	defer matches.Close()
	site, err := newSite(matches, "sesame")
	require.NoError(t, err)
	server := httptest.NewServer(site)
	defer server.Close()
	client := server.Client()
	client.Jar, _ = cookiejar.New(nil)
	ask := func(method, path, body string) string {
		request, err := http.NewRequest(method, server.URL+path, strings.NewReader(body))
		require.NoError(t, err)
		response, err := client.Do(request)
		require.NoError(t, err)
		defer func() { _ = response.Body.Close() }()
		answer, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		return string(answer)
	}
	create := func() string { return ask("POST", "/games/api/v1/matches", `{"game":"rabbit"}`) }

	assert.Contains(t, ask("GET", "/games/", ""), "static/main.js")
	ask("GET", "/sign-in/guess", "")
	assert.Contains(t, create(), "only members")
	assert.Contains(t, ask("GET", "/sign-in/sesame", ""), "<iframe")
	assert.Contains(t, create(), "host_key")
}

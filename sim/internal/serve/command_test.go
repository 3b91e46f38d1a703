package serve

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryAcknowledgedMoveSurvivesAKill(t *testing.T) {
	flags := []string{"--data", t.TempDir(), "--bot-pause", "0s"}
	p := spawn(t, flags...)
	people := p.create(`{"game":"legocity"}`)
	for range 3 {
		// These bots are writing as fast as they can when the kill comes.
		bots := p.create(fourBots)
		for range 3 {
			require.Equal(t, http.StatusOK, p.playOne(people).status)
		}
		acknowledged, shown := p.call("GET", "tables/"+people.Players[0].Key, ""), p.table(bots.SpectatorKey, "")
		p.kill()

		p = spawn(t, flags...)
		require.Equal(t, acknowledged, p.call("GET", "tables/"+people.Players[0].Key, ""))
		require.Equal(t, shown.Events, p.table(bots.SpectatorKey, fmt.Sprintf("?turn=%d", shown.Turn)).Events)
		require.Equal(t, http.StatusNoContent, p.call("DELETE", "matches/"+bots.HostKey, "").status)
	}
}

func TestAnInterruptEndsTheStreamsAndTheCommand(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	p := spawn(t, "--base-path", "/games/")
	assert.True(t, strings.HasSuffix(p.url, "/games/"), p.url)
	next := p.stream(p.create(`{"game":"legocity"}`).SpectatorKey)
	next()
	require.NoError(t, p.cmd.Process.Signal(os.Interrupt))
	_, more := next()
	assert.False(t, more)
	assert.NoError(t, p.cmd.Wait())
}

func TestBadFlagsNameWhatIsValid(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	taken := listener.Addr().String()
	for flags, want := range map[string]string{
		"--listen localhost":                         "HOST:PORT",
		"--listen 70000":                             "0 to 65535",
		"--listen " + taken:                          "pick another address",
		"--max-matches 0":                            "1 or more",
		"--base-path /a/../b":                        "--base-path \"/a/../b\" is not a plain path",
		"--allow-frame example.com":                  "--allow-frame \"example.com\" is not a site",
		"--keep-finished 6m":                         "such as 90d",
		"--keep-idle 0d":                             "such as 90d",
		"--listen 0 --store ./matches":               "for a folder, use --data",
		"--listen 0 --data postgres://a/b":           "give a database's URL to --store",
		"--listen 0 --data a --store postgres://a/b": "give one of them",
		"--bot-time 0s":                              "1ms to 1m",
		"--bot-pause -1s":                            "0s to 1m",
		"--allow-host http://a.example":              "not a host name",
		"--listen 0 --data command.go/in":            "the data folder command.go/in",
	} {
		cmd := Command(nil)
		cmd.SetArgs(strings.Fields(flags))
		cmd.SetOut(io.Discard)
		cmd.SetErr(io.Discard)
		assert.ErrorContains(t, cmd.Execute(), want, flags)
	}
}

func TestAPortAloneMeansLoopback(t *testing.T) {
	for _, listen := range []string{"9000", ":9000", "127.0.0.1:9000"} {
		host, port, err := address(listen)
		require.NoError(t, err)
		assert.Equal(t, "127.0.0.1 9000", host+" "+port)
	}
	assert.Equal(t, "127.0.0.1:8080", Command(nil).Flag("listen").DefValue)
}

// SQLite in Go takes longer to compile than all the rest of the command.
func TestTheCommandLinksNoSQLiteAndTheHostNoDriver(t *testing.T) {
	for pkg, unwanted := range map[string]string{"sim/cmd/heist": "sqlite", "sim/web": "sqlite|pgx", "heist/host": "sqlite|pgx|net/http"} {
		linked, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "example.com/heist/"+pkg).Output()
		require.NoError(t, err)
		assert.NotRegexp(t, unwanted, string(linked))
	}
}

package web

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/internal/catalog"
)

// asCommand, in the environment, turns the test binary into "heist serve", so
// that a test has a real process to kill.
const asCommand = "HEIST_TEST_AS_SERVE"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) == "" {
		os.Exit(m.Run())
	}
	if Command(catalog.Standard()).Execute() != nil {
		os.Exit(1)
	}
}

func spawn(t *testing.T, args ...string) (client, *exec.Cmd) {
	cmd := exec.CommandContext(t.Context(), os.Args[0], append(args, "--listen", "0")...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+`).FindString(line)
	require.NotEmpty(t, url, "it listens on loopback: %s", line)
	return client{t, url}, cmd
}

func TestEveryAcknowledgedMoveSurvivesAKill(t *testing.T) {
	dir := t.TempDir()
	c, cmd := spawn(t, "--data", dir, "--bot-pause", "0s")
	people := c.create(`{"game":"legocity"}`)
	for range 3 {
		// These bots are writing as fast as they can when the kill comes.
		bots := c.create(`{"game":"quake","players":[{"bot":"random"},{"bot":"random"},{"bot":"random"},{"bot":"random"}]}`)
		for range 3 {
			key := people.Players[c.update(people.SpectatorKey).Status.Due.First()].Key
			u := c.update(key)
			decode[update](t, c.move(key, u.Turn, u.Moves[0].Text))
		}
		acknowledged, shown := c.update(people.Players[0].Key), c.update(bots.SpectatorKey)
		require.NoError(t, cmd.Process.Kill())
		require.Error(t, cmd.Wait())

		c, cmd = spawn(t, "--data", dir, "--bot-pause", "0s")
		require.Equal(t, acknowledged, c.update(people.Players[0].Key))
		require.Equal(t, shown, decode[update](t, c.get(bots.SpectatorKey, fmt.Sprintf("?turn=%d", shown.Turn))))
		require.Equal(t, http.StatusNoContent, c.do("DELETE", "/api/v1/matches/"+bots.HostKey, "").status)
	}
}

func TestAnInterruptEndsTheStreamsAndTheCommand(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	c, cmd := spawn(t)
	next := c.stream(c.create(`{"game":"legocity"}`).SpectatorKey, "")
	next()
	require.NoError(t, cmd.Process.Signal(os.Interrupt))
	_, more := next()
	assert.False(t, more)
	assert.NoError(t, cmd.Wait())
}

func TestBadFlagsNameWhatIsValid(t *testing.T) {
	taken := strings.TrimPrefix(openPig(t).url, "http://")
	for flags, want := range map[string]string{
		"--listen localhost":              "HOST:PORT",
		"--listen 70000":                  "0 to 65535",
		"--listen " + taken:               "pick another address",
		"--max-matches 0":                 "1 or more",
		"--bot-time 0s":                   "1ms to 1m",
		"--bot-pause -1s":                 "0s to 1m",
		"--allow-host http://a.example":   "not a host name",
		"--listen 0 --data command.go/in": "the data folder command.go/in",
	} {
		cmd := Command(catalog.Standard())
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
	assert.Equal(t, "127.0.0.1:8080", Command(catalog.Standard()).Flag("listen").DefValue)
}

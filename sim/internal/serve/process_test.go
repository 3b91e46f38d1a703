package serve

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/host"
	"example.com/heist/sim/games"
)

// asCommand, in the environment, turns the test binary into "heist serve", so
// that a test has a real process to kill.
const asCommand = "HEIST_TEST_AS_SERVE"

// longWait bounds each wait for a condition. It is reached only by a failure.
const longWait = 3 * time.Minute

const fourBots = `{"game":"quake","players":[{"bot":"random"},{"bot":"random"},{"bot":"random"},{"bot":"random"}]}`

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) == "" {
		os.Exit(m.Run())
	}
	if Command(games.Wire()).Execute() != nil {
		os.Exit(1)
	}
}

// process is a server on loopback.
type process struct {
	*testing.T
	cmd *exec.Cmd
	url string
}

func spawn(t *testing.T, args ...string) process {
	cmd := exec.CommandContext(t.Context(), os.Args[0], append(args, "--listen", "0")...)
	cmd.Env = append(os.Environ(), asCommand+"=1")
	cmd.Stderr = t.Output()
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	url := regexp.MustCompile(`http://127\.0\.0\.1:\S+`).FindString(line)
	require.NotEmpty(t, url, "it listens on loopback: %s", line)
	return process{t, cmd, url}
}

// kill is kill -9.
func (p process) kill() {
	require.NoError(p, p.cmd.Process.Kill())
	require.Error(p, p.cmd.Wait())
}

// reply has the status 0 if no whole answer came.
type reply struct {
	status int
	body   string
}

func (p process) send(method, route, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(p.Context(), method, p.url+"api/v1/"+route, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	return (&http.Client{Timeout: longWait}).Do(request)
}

func (p process) call(method, route, body string) reply {
	response, err := p.send(method, route, body)
	if err != nil {
		return reply{body: err.Error()}
	}
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{body: err.Error()}
	}
	return reply{response.StatusCode, string(data)}
}

func decode[T any](t *testing.T, r reply) (value T) {
	t.Helper()
	require.Equal(t, 2, r.status/100, r.body)
	require.NoError(t, json.Unmarshal([]byte(r.body), &value))
	return value
}

type match struct {
	ID           string
	HostKey      string `json:"host_key"`
	SpectatorKey string `json:"spectator_key"`
	Players      []struct{ Key string }
}

func (p process) create(body string) match {
	return decode[match](p.T, p.call("POST", "matches", body))
}

func (p process) table(key, query string) host.Update {
	return decode[host.Update](p.T, p.call("GET", "tables/"+key+query, ""))
}

func (p process) move(key string, turn int, text string) reply {
	return p.call("POST", "tables/"+key+"/moves", fmt.Sprintf(`{"turn":%d,"move":%q}`, turn, text))
}

// playOne makes the first legal move of the first seat that is due.
func (p process) playOne(m match) reply {
	key := m.Players[p.table(m.SpectatorKey, "").Status.Due.First()].Key
	u := p.table(key, "")
	return p.move(key, u.Turn, u.Moves[0].Text)
}

// stream opens a live stream. Its function returns the next update, or false at the end.
func (p process) stream(key string) func() (host.Update, bool) {
	response, err := p.send("GET", "tables/"+key+"/live", "")
	require.NoError(p, err)
	p.Cleanup(func() { _ = response.Body.Close() })
	require.Equal(p, http.StatusOK, response.StatusCode)
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, heist.MaxRecordBytes)
	return func() (host.Update, bool) {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return decode[host.Update](p.T, reply{http.StatusOK, data}), true
			}
		}
		require.NoError(p, lines.Err())
		return host.Update{}, false
	}
}

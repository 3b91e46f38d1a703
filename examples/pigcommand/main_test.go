package main

import (
	"bufio"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"pigcommand": main}) }

func TestTheCommands(t *testing.T) { testscript.Run(t, testscript.Params{Dir: "testdata"}) }

func TestTheWebTableOffersPig(t *testing.T) {
	serve := exec.CommandContext(t.Context(), "pigcommand", "serve", "--listen", "0")
	out, err := serve.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, serve.Start())
	t.Cleanup(func() { _ = serve.Wait() }) // the end of the test has killed it
	line, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)

	response, err := http.Get(regexp.MustCompile(`http://\S+/`).FindString(line) + "api/v1/games")
	require.NoError(t, err)
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	assert.Contains(t, string(body), `"Pig"`)
	assert.NotContains(t, string(body), "burglebros")
}

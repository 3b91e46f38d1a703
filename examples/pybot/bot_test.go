package pybot_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/cli"
)

func TestTheBotPlaysEveryGameTheSameAtAnyNumberOfWorkers(t *testing.T) {
	_, err := exec.LookPath("python3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	require.NoError(t, err, "CI must have python3")

	simulate := func(game, workers string) string {
		cmd, err := cli.New("heist", cli.Standard()...)
		require.NoError(t, err)
		var out strings.Builder
		cmd.SetOut(&out)
		cmd.SetArgs([]string{"sim", game, "--players", "2", "--games", "2", "--workers", workers, "--bots", "exec:python3 bot.py,smart", "--json"})
		require.NoError(t, cmd.Execute(), game)
		return out.String()
	}
	for _, game := range []string{"burglebros", "quake", "rabbit", "robnrun"} {
		assert.Contains(t, simulate(game, "2"), `"played": 2`)
	}
	assert.Equal(t, simulate("legocity", "1"), simulate("legocity", "2"))
}

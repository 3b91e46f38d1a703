package client_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestClientPlaysEveryGame(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("python3 is not installed")
	}
	require.NoError(t, err, "CI must have python3")

	heist := filepath.Join(t.TempDir(), "heist.exe") // Windows needs the ending, and the rest do not mind
	out, err := exec.Command("go", "build", "-buildvcs=false", "-o", heist, "example.com/heist/sim/cmd/heist").CombinedOutput()
	require.NoError(t, err, "%s", out)
	t.Setenv("HEIST", heist)
	t.Setenv("PYTHONDONTWRITEBYTECODE", "1")

	out, err = exec.Command(python, "-m", "unittest").CombinedOutput()
	require.NoError(t, err, "%s", out)
	assert.Contains(t, string(out), "Ran 4 tests")

	for _, game := range []string{"burglebros", "legocity", "quake", "rabbit", "robnrun"} {
		out, err := exec.Command(python, "client.py", game, "1").CombinedOutput()
		require.NoError(t, err, "%s", out)
		assert.Regexp(t, `^Refused as unknown-move: `, string(out))
		assert.Regexp(t, `\nOver after \d+ moves \(.+\), won by .+\.\s+$`, string(out))
	}

	out, err = exec.Command(python, "client.py", "chess").CombinedOutput()
	require.Error(t, err)
	assert.Contains(t, string(out), `client.py: unknown game "chess"`)
}

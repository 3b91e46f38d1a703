package simcmd

import (
	"bufio"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
)

func TestCtrlCWithNoOutFileLosesNothing(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a process cannot be sent Ctrl-C")
	}
	t.Chdir(t.TempDir())
	cmd := exec.CommandContext(t.Context(), "heist", "sim", "toy", "--games", "1000000", "--set", "fault.kind=slow", "--csv")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	rows := 0
	for lines := bufio.NewScanner(stdout); lines.Scan(); rows++ {
		if rows == 1 { // the first after the heading
			require.NoError(t, cmd.Process.Signal(os.Interrupt))
		}
	}
	require.Error(t, cmd.Wait())

	advice := regexp.MustCompile(`add --out (toy-\w+\.json) to go on`).FindStringSubmatch(stderr.String())
	require.NotNil(t, advice, stderr.String())
	saved, err := sim.Load(advice[1])
	require.NoError(t, err)
	assert.Equal(t, rows-1, saved.Played)
}

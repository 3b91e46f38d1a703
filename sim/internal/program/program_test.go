package program

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACommandIsCutAtSpacesOutsideQuotes(t *testing.T) {
	command, err := split(` python3  "my bot.py" --name='a "b"' '' C:\bots $HOME`)
	require.NoError(t, err)
	assert.Equal(t, []string{"python3", "my bot.py", `--name=a "b"`, "", `C:\bots`, "$HOME"}, command)
}

func FuzzSplit(f *testing.F) {
	f.Add(`a "b c" 'd`)
	f.Fuzz(func(t *testing.T, line string) {
		command, err := split(line)
		require.Equal(t, err == nil, len(command) > 0)
		if err == nil && !strings.ContainsAny(line, `'"`) {
			require.NotContains(t, strings.Join(command, ""), " ")
		}
	})
}

package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist/host/store"
)

// talk runs the chat on a folder. Its say sends a line, and its hear returns
// the rest of the next line that has a prefix.
func talk(t *testing.T, dir string, script func(say func(string), hear func(prefix string) string)) {
	folder, err := store.OpenFolder(dir, nil)
	require.NoError(t, err)
	in, typed, err := os.Pipe()
	require.NoError(t, err)
	shown, out := io.Pipe()
	done := make(chan struct{})
	go func() {
		defer close(done)
		chat(t.Context(), folder, in, out)
	}()
	lines := bufio.NewScanner(shown)
	script(func(line string) { fmt.Fprintln(typed, line) }, func(prefix string) string {
		for lines.Scan() && !strings.HasPrefix(lines.Text(), prefix) {
		}
		return strings.TrimPrefix(lines.Text(), prefix)
	})
	require.NoError(t, typed.Close())
	require.NoError(t, shown.Close())
	<-done
	require.NoError(t, folder.Close())
}

func TestEachGameIsPlayedAndSaved(t *testing.T) {
	for _, game := range []string{"burglebros", "legocity", "quake", "rabbit", "robnrun"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			talk(t, dir, func(say func(string), hear func(string) string) {
				say("new chess")
				assert.Contains(t, hear("No: "), game)
				say("new " + game)
				assert.NotEmpty(t, hear("  > "))
				say("dance")
				assert.NotEmpty(t, hear("No: "))
			})
			talk(t, dir, func(say func(string), hear func(string) string) {
				say(hear("  > "))
			})
			saved, err := store.ReadFolder(dir, nil)
			require.NoError(t, err)
			list, err := saved.List(t.Context(), store.Filter{})
			require.NoError(t, err)
			require.Len(t, list, 1)
			assert.Positive(t, list[0].Revision)
		})
	}
}

//go:build install

package release_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In the shell that runs the manual's commands, heist is the command just
// built. Runs are cut to a few games and iterations, a server only has its
// flags checked, and other uses of go are left to CI. They run in an empty
// folder, from which a config in the checkout is still found.
const prelude = `set -e
heist() {
	local args=() last=
	for arg; do
		[[ $last == --games && $arg -gt 6 ]] && arg=6
		[[ $last == --precision ]] && arg=0.5
		[[ $last == --config && -f $CHECKOUT/$arg ]] && arg=$CHECKOUT/$arg
		[[ $arg == *mcts* ]] && arg=$(sed -E 's/:[0-9]+/:2/g' <<<"$arg")
		args+=("$arg") last=$arg
	done
	[[ $1 == serve ]] && args+=(--help)
	"$HEIST" "${args[@]}"
}
go() { if [[ "$1 $2" == "run ./sim/cmd/heist" ]]; then heist "${@:3}"; fi; }
`

func TestTheManualsCommandsRun(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs bash")
	}
	binary := filepath.Join(t.TempDir(), "heist")
	run(t, root, "go", "build", "-o", binary, "./sim/cmd/heist")
	t.Setenv("HEIST", binary)
	checkout, err := filepath.Abs(root)
	require.NoError(t, err)
	t.Setenv("CHECKOUT", checkout)
	ours, ran := regexp.MustCompile(`(?m)(^|\| )(heist|go run \./sim/cmd/heist) `), 0
	eachPage(t, func(t *testing.T, page string) {
		dir := t.TempDir()
		for _, block := range blocks(t, page, "sh") {
			if ours.MatchString(block) {
				assert.NotEmpty(t, run(t, dir, "bash", "-c", prelude+block))
				ran++
			}
		}
		// A game's page shows config files for that game.
		for _, block := range blocks(t, page, "yaml") {
			if game := filepath.Base(filepath.Dir(page)); slices.Contains(games, game) {
				write(t, filepath.Join(dir, "shown.yaml"), block)
				run(t, dir, binary, "config", game, "--config", "shown.yaml")
			}
		}
	})
	assert.Greater(t, ran, 10)
}

// A block of Go that is a whole program must print its "// Output:" comment.
func TestTheManualsProgramsRun(t *testing.T) {
	ran := 0
	eachPage(t, func(t *testing.T, page string) {
		for i, block := range blocks(t, page, "go") {
			if !strings.HasPrefix(block, "package main\n") {
				continue
			}
			file := filepath.Join(t.TempDir(), fmt.Sprintf("block%d.go", i))
			write(t, file, block)
			printed := run(t, root, "go", "run", file)
			assert.NotEmpty(t, printed)
			if _, comment, ok := strings.Cut(block, "// Output:\n"); ok {
				want := regexp.MustCompile(`(?m)^\s*// |^}$`).ReplaceAllString(comment, "")
				assert.Equal(t, strings.TrimSpace(want), printed)
			}
			ran++
		}
	})
	assert.GreaterOrEqual(t, ran, 2)
}

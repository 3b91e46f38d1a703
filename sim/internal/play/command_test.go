package play

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
)

func execute(typed string, args ...string) (string, error) {
	var out strings.Builder
	cmd := Command(catalog.Standard())
	cmd.SetArgs(append([]string{}, args...))
	cmd.SetIn(strings.NewReader(typed))
	cmd.SetOut(&out)
	cmd.SetErr(io.Discard)
	cmd.SilenceUsage = true
	err := cmd.Execute()
	return out.String(), err
}

func loaded(t *testing.T, path string) (heist.Record, wire.Match) {
	t.Helper()
	record, match, err := catalog.Standard().LoadRecord(path)
	require.NoError(t, err)
	return record, match
}

func TestATileIsNamedOnce(t *testing.T) {
	out, err := execute("B2\nenter 1A1\n?\nCamera 2\n", "burglebros", "--table", "--set", "characters=[hawk,rook]")
	require.NoError(t, err)
	assert.Contains(t, out, "1A1 is revealed: Camera 2.")
	assert.NotContains(t, out, "cannot come up")
	assert.Regexp(t, `the next question too: (?s:.*)camera-2`, out)
}

func TestLoading(t *testing.T) {
	t.Chdir(t.TempDir())
	_, err := execute("", "legocity", "--seats", "smart", "--seed", "2", "--save", "whole.json")
	require.NoError(t, err)
	whole, _ := loaded(t, "whole.json")
	part := whole
	part.Steps = part.Steps[:3]
	require.NoError(t, os.WriteFile("part.json", []byte(part.String()), 0o600))

	out, err := execute("", "--load", "part.json", "--save", "part.json", "--seats", "smart", "--seed", "2")
	require.NoError(t, err)
	assert.Contains(t, out, "goes on from move 3")
	assert.Equal(t, whole.String(), contents(t, "part.json"), "a seeded game goes on as if it had never stopped")

	_, err = execute("", "rabbit", "--load", "part.json")
	require.EqualError(t, err, "part.json is a game of legocity, not rabbit")

	whole.Steps[5].Sum = "0"
	require.NoError(t, os.WriteFile("hurt.json", []byte(whole.String()), 0o600))
	out, err = execute("n\n", "--load", "hurt.json")
	require.EqualError(t, err, "hurt.json replays only as far as move 5")
	assert.Contains(t, out, "differs at step 6")
	_, err = execute("y\n", "--load", "hurt.json", "--save", "hurt.json")
	require.ErrorContains(t, err, "the file exists")
	out, err = execute("y\n", "--load", "hurt.json", "--seats", "smart")
	require.NoError(t, err)
	assert.Contains(t, out, "goes on from move 5")
	assert.Equal(t, whole.String(), contents(t, "hurt.json"))
}

func TestTheManualsCommandsRun(t *testing.T) {
	manual, ran := contents(t, "../../cli/play.md"), 0
	t.Chdir(t.TempDir())
	for line := range strings.Lines(manual) {
		if args, ok := strings.CutPrefix(line, "heist play "); ok {
			args, _, _ = strings.Cut(args, "#")
			out, err := execute("auto all\n", append(strings.Fields(args), "--seed", "1")...)
			require.NoError(t, err, line)
			assert.Regexp(t, `\nP1 \(.+\)> `, out, line)
			ran++
		}
	}
	assert.Equal(t, 5, ran)
}

func TestBadFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("notes", []byte("keep"), 0o600))
	game := catalog.Standard().Names()[0]
	for args, want := range map[string]string{
		"":                           "takes one game",
		"chess":                      `unknown game "chess"`,
		game + " --set colour=red":   `unknown option "colour"`,
		game + " --seats human,sage": "--seats, for P2",
		game + " --seats " + strings.Repeat("human,", 15) + "human": "names 16 players",
		game + " --save notes":     "the file exists",
		game + " --save no/game":   "cannot write in the folder no",
		"--load notes":             "notes: the record is damaged",
		"--load notes --players 3": "keeps its own options",
	} {
		_, err := execute("", strings.Fields(args)...)
		assert.ErrorContains(t, err, want)
	}
	assert.Equal(t, "keep", contents(t, "notes"))
}

func ExampleCommand() {
	cmd := Command(catalog.Standard())
	cmd.SetArgs([]string{"legocity", "--seats", "human,smart,smart"})
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	fmt.Println(cmd.Execute())
	// Output: --seats names 3 players, and this game has 2: name no more than that
}

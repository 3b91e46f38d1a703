package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim/cli"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"heist": main}) }

func TestScripts(t *testing.T) {
	scripts, err := filepath.Glob("testdata/*.txtar") // with Dir, flags.txt would run as a script too
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{Files: scripts, Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// edit FROM TO OLD NEW copies a file, with the first OLD replaced by NEW.
		"edit": func(ts *testscript.TestScript, _ bool, args []string) {
			text := strings.Replace(ts.ReadFile(args[0]), args[2], args[3], 1)
			ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(text), 0o600))
		},
		// only DIR TO moves the one file in a folder.
		"only": func(ts *testscript.TestScript, _ bool, args []string) {
			paths, _ := filepath.Glob(filepath.Join(ts.MkAbs(args[0]), "*"))
			if len(paths) != 1 {
				ts.Fatalf("want one file, not %v", paths)
			}
			ts.Check(os.Rename(paths[0], ts.MkAbs(args[1])))
		},
	}})
}

// A line of flags.txt is never removed or changed: some script relies on it.
func TestTheFlagsOnlyGrow(t *testing.T) {
	var now []string
	var walk func(cmd *cobra.Command)
	walk = func(cmd *cobra.Command) {
		now = append(now, cmd.CommandPath())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			now = append(now, strings.TrimSuffix(cmd.CommandPath()+" --"+f.Name+" "+f.Value.Type()+" -"+f.Shorthand, " -"))
		})
		for _, sub := range cmd.Commands() {
			walk(sub)
		}
	}
	root, err := cli.New("heist", cli.Standard()...)
	require.NoError(t, err)
	walk(root)
	promised, err := os.ReadFile("testdata/flags.txt")
	require.NoError(t, err)
	assert.ElementsMatch(t, strings.Split(strings.TrimSpace(string(promised)), "\n"), now, "add each new flag to testdata/flags.txt")
}

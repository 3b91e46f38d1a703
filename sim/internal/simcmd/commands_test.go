package simcmd

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/heist/sim"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/toy"
)

// The scripts run a command that has the toy as one more game, since no real
// game should panic or stall on request.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"heist": func() {
		root := &cobra.Command{Use: "heist", SilenceUsage: true, SilenceErrors: true}
		root.AddCommand(Commands(withToy())...)
		if err := root.Execute(); err != nil {
			fmt.Fprintln(os.Stderr, "heist:", err)
			os.Exit(1)
		}
	}})
}

func withToy() catalog.Catalog {
	d := games.Define(toy.New)
	d.Defaults = toy.Defaults()
	d.AddBot("smart", 1, toy.Fastest)
	entry, err := catalog.Enter(d)
	if err != nil {
		panic(err)
	}
	return append(catalog.Standard(), entry)
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0") // or each command takes a second under -race
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"played": played},
	})
}

// played FILE waits until a checkpoint has some games.
func played(ts *testscript.TestScript, _ bool, args []string) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		r, err := sim.Load(ts.MkAbs(args[0]))
		if !errors.Is(err, fs.ErrNotExist) {
			ts.Check(err) // whenever it is read, it must be whole
		}
		if err == nil && r.Played > 0 {
			return
		}
	}
	ts.Fatalf("%s never had a game", args[0])
}

func TestEveryGameOfTheCatalogRuns(t *testing.T) {
	for _, name := range catalog.Standard().Names() {
		var want string
		for _, workers := range []string{"1", "3"} {
			var out strings.Builder
			page := filepath.Join(t.TempDir(), "report.html")
			root := &cobra.Command{}
			root.AddCommand(Commands(catalog.Standard())...)
			root.SetOut(&out)
			root.SetArgs([]string{"sim", name, "--games", "6", "--json", "--workers", workers, "--report", page})
			require.NoError(t, root.Execute(), name)
			assert.Contains(t, out.String(), `"played": 6`)
			assert.FileExists(t, page)
			want = cmp.Or(want, out.String())
			assert.Equal(t, want, out.String(), name)
		}
	}
}

func ExampleCommands() {
	for _, cmd := range Commands(nil) {
		fmt.Println(cmd.Use)
	}
	// Output:
	// sim GAME
	// sweep GAME --vary key=a,b,c
	// tournament GAME
	// tune GAME --target name=50% --vary key=a,b,c
	// merge FILE...
}

// Heist simulates, plays and serves five heist and chase board games.
// Run "heist help" for its commands; sim/README.md is the manual.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/heist/sim/internal/about"
	"example.com/heist/sim/internal/engine"
	"example.com/heist/sim/internal/play"
	"example.com/heist/sim/internal/replay"
	"example.com/heist/sim/internal/schema"
	"example.com/heist/sim/internal/simcmd"
	"example.com/heist/sim/internal/terminal"
	"example.com/heist/sim/web"
)

func main() {
	err := root().Execute()
	if err == nil {
		return
	}
	fmt.Fprintln(os.Stderr, "heist:", terminal.Safe(err.Error()))
	var coded interface{ ExitCode() int }
	if errors.As(err, &coded) {
		os.Exit(coded.ExitCode())
	}
	os.Exit(1)
}

func root() *cobra.Command {
	cmd := &cobra.Command{
		Use:           "heist",
		Short:         "Simulate, play and serve five heist and chase board games",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	cmd.AddCommand(about.Games(), about.Config(), replay.Command())
	cmd.AddCommand(simcmd.Commands()...)
	cmd.AddCommand(play.Command(), web.Command(), engine.Command(), schema.Command())
	return cmd
}

// version is the module's version, which the go command takes from the tag or
// the commit that it built.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

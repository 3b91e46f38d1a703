// Package cli is the heist command as a library. It gives any list of games
// sim, sweep, play, serve, engine and the rest:
//
//	func main() { cli.Main("pig", cli.Offer(games.Define(pig.New))) }
//
// The README beside this package is the manual.
package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"example.com/heist/heist"
	"example.com/heist/sim/games"
	"example.com/heist/sim/internal/about"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/engine"
	"example.com/heist/sim/internal/play"
	"example.com/heist/sim/internal/replay"
	"example.com/heist/sim/internal/reviewcmd"
	"example.com/heist/sim/internal/schemacmd"
	"example.com/heist/sim/internal/serve"
	"example.com/heist/sim/internal/settings"
	"example.com/heist/sim/internal/simcmd"
	"example.com/heist/sim/internal/terminal"
)

// Game is a game that a command can offer. Get one from [Offer] or [Standard].
type Game struct {
	entry *catalog.Entry
	err   error
}

// Offer returns a game for [New] or [Main], which report anything that is wrong
// with it.
func Offer[C any, G heist.Game[S, M, V, E], S, M comparable, V, E any](d games.Definition[C, G, S, M, V, E]) Game {
	entry, err := catalog.Enter(d)
	return Game{entry, err}
}

// Standard returns the five games of package games.
func Standard() []Game {
	var list []Game
	for _, entry := range catalog.Standard() {
		list = append(list, Game{entry: entry})
	}
	return list
}

// Main runs the command on the process's arguments. If it fails, Main prints
// the error and ends the process with status 1, or 130 after Ctrl-C.
func Main(name string, offered ...Game) {
	cmd, err := New(name, offered...)
	if err == nil {
		err = cmd.Execute()
	}
	if err == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "%s: %s\n", name, terminal.Safe(renamed(err.Error(), name)))
	var coded interface{ ExitCode() int }
	if errors.As(err, &coded) {
		os.Exit(coded.ExitCode())
	}
	os.Exit(1)
}

// New returns the command, for a program that adds commands of its own. Name is
// what users type to run it. A game takes the place of an earlier one with its
// name, so one of the five can be offered again with more bots. The command
// leaves it to the caller to print the error of Execute.
func New(name string, offered ...Game) (*cobra.Command, error) {
	list, err := catalogOf(offered)
	if err != nil {
		return nil, err
	}
	cmd := &cobra.Command{Use: name, Short: summary(list), Version: version(), SilenceUsage: true, SilenceErrors: true}
	cmd.AddCommand(about.Games(list), about.Config(list), about.Rules(list), replay.Command(list))
	cmd.AddCommand(simcmd.Commands(list)...)
	cmd.AddCommand(reviewcmd.Command(list))
	cmd.AddCommand(play.Command(list))
	cmd.AddCommand(serve.Command(list.Wire()), serve.Matches(list.Wire()))
	cmd.AddCommand(engine.Command(list), schemacmd.Command(list))
	fitHelp(cmd, list)
	settings.UseDecimal(cmd)
	return cmd, nil
}

func catalogOf(offered []Game) (catalog.Catalog, error) {
	if len(offered) == 0 {
		return nil, errors.New("the command has no game: give it cli.Standard() or a cli.Offer")
	}
	var list catalog.Catalog
	places := map[string]int{}
	for i, game := range offered {
		switch {
		case game.err != nil:
			return nil, fmt.Errorf("game %d of the command: %w", i+1, game.err)
		case game.entry == nil:
			return nil, fmt.Errorf("game %d of the command is empty: get it from cli.Offer", i+1)
		}
		if place, taken := places[game.entry.Name]; taken {
			list[place] = game.entry
			continue
		}
		places[game.entry.Name] = len(list)
		list = append(list, game.entry)
	}
	return list, nil
}

// version is the main module's version, which the go command takes from the tag
// or the commit that it built.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

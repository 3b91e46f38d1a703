// Package simcmd has the commands that play many games, and the flags that the
// cluster's command shares with them.
package simcmd

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
)

// Commands returns sim, sweep, tournament, tune and merge.
func Commands(games catalog.Catalog) []*cobra.Command {
	simulate := runCommand(games, Plain)
	simulate.Use = "sim GAME"
	simulate.Short = "Play many games with bots, and say who wins and why"
	simulate.Long = `Play many games with bots. Print win rates with 95% intervals, why games ended,
how long they took, and the game's own measures.

The same seed gives the same bytes at any number of workers. Ctrl-C prints and
saves what is done. With --out, the same command goes on from where it stopped.`
	simulate.Example = `  heist sim burglebros --games 1000 --seed 1
  heist sim rabbit --players 2 --bots smart,mcts:200 --rotate
  heist sim quake --precision 0.01 --out quake.json --report quake.html
  heist sim burglebros --cards --report cards.html
  heist sim legocity --games 200 --levels`

	sweep := runCommand(games, Sweep)
	sweep.Use = "sweep GAME --vary key=a,b,c"
	sweep.Short = "Compare settings of a game on the same seeds"
	sweep.Long = `Play a game under each value of an option, or over a grid of several. Every
setting gets the same seeds, and is compared with the first, with a 95% interval
on each change. It takes all the flags of "heist sim".`
	sweep.Example = `  heist sweep burglebros --vary players=1..4 --report players.html
  heist sweep burglebros --vary stealth=3,4 --precision 0.02
  heist sweep legocity --vary bots=smart+random,random+smart`

	tournament := runCommand(games, Tournament)
	tournament.Use = "tournament GAME"
	tournament.Short = "Play bots against each other, and rate them"
	tournament.Long = `Play each two bots against each other on the same seeds, with the seats rotated.
Print a cross-table, and ratings with 95% intervals. --games is the number of
seeds. It resumes, shards and merges as "heist sim" does.`
	tournament.Example = `  heist tournament legocity --games 200
  heist tournament rabbit --bots 'smart,mcts:50,exec:python3 mybot.py'`

	return []*cobra.Command{simulate, sweep, tournament, tuneCommand(games), mergeCommand()}
}

func mergeCommand() *cobra.Command {
	var out Output
	cmd := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the shards of a run into its result",
		Long: `Join the files that "--shard i/n --out FILE" wrote, in any order, into the bytes
that one run would have printed. Given the file of a whole run, print it again.
A shard that is missing, repeated, unfinished or of another run is refused.`,
		Example: "  heist merge part-*.json --json",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("name the shard files to merge: those that --out wrote")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, paths []string) error {
			result, err := sim.MergeFiles(paths...)
			if err == nil {
				err = out.Check(result.Run)
			}
			if err == nil && out.csv {
				err = sim.MergeCSV(cmd.OutOrStdout(), paths...)
			}
			if err != nil {
				return err
			}
			return out.Write(cmd, result)
		},
	}
	out.Register(cmd)
	out.registerCSV(cmd)
	return cmd
}

package simcmd

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
)

// PlanFlags holds the flags that decide a run's results.
type PlanFlags struct {
	config settings.Flags
	plan   sim.Plan
	vary   []string
}

// Register adds the flags to a command. --vary is among them if sweep is true.
func (f *PlanFlags) Register(cmd *cobra.Command, games catalog.Catalog, sweep bool) {
	flags := cmd.Flags()
	flags.SortFlags = false
	if sweep {
		flags.StringArrayVar(&f.vary, "vary", nil, "try each value of an option, as `key=a,b,c` or key=1..5; repeat it for a grid")
	}
	flags.IntVar(&f.plan.Games, "games", sim.DefaultGames, "how many games to play")
	flags.Float64Var(&f.plan.Precision, "precision", 0, "in place of --games, play enough that each rate is within this `half-width`, such as 0.01")
	flags.Uint64Var(&f.plan.Seed, "seed", 1, "the `number` that decides every die, card and choice")
	flags.StringSliceVar(&f.plan.Bots, "bots", nil, "the bots' `names`, one for all seats or one for each: smart (the default), random, mcts:N, mcts-random:N")
	flags.BoolVar(&f.plan.Rotate, "rotate", false, "move every bot on by one seat with each game")
	f.config.Register(cmd)
	flags.IntVar(&f.plan.MaxMoves, "max-moves", sim.DefaultMaxMoves, "report a game as stalled once it has taken this many moves")
	_ = cmd.RegisterFlagCompletionFunc("bots", cobra.FixedCompletions(games.Bots(), cobra.ShellCompDirectiveNoFileComp)) // the flag is there
}

// Prepare returns the job that the flags ask for.
func (f *PlanFlags) Prepare(cmd *cobra.Command, game *catalog.Entry) (*sim.Job, error) {
	plan, spec := f.plan, game.Settings
	if err := RefuseZero(cmd, "games", "precision", "max-moves"); err != nil {
		return nil, err
	}
	if !cmd.Flags().Changed("games") {
		plan.Games = 0
	}
	config, err := f.config.Resolve(spec)
	if err != nil {
		return nil, err
	}
	for _, text := range f.vary {
		axis, err := parseAxis(spec, config, text)
		if err == nil && axis.Key == sim.BotsKey && len(plan.Bots) > 0 {
			err = errors.New("--bots names the bots already")
		}
		if err != nil {
			return nil, fmt.Errorf("--vary %.60q: %w", text, err)
		}
		plan.Vary = append(plan.Vary, axis)
	}
	return game.Sim.Prepare(config, plan)
}

// RefuseZero returns an error if one of the flags was given as 0. The library
// takes 0 for the default, which is not what someone who types it means.
func RefuseZero(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed && strings.Trim(flag.Value.String(), "-s") == "0" {
			return fmt.Errorf("--%s is 0: use a value above 0, or leave it out", name)
		}
	}
	return nil
}

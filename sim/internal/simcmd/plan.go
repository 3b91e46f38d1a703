package simcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/sim"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
)

// Kind is a kind of command that plays games. Each has its own set of flags.
type Kind int

// The kinds.
const (
	Plain Kind = iota
	Sweep
	Tournament
	Tuning
	// Remote is any of the first three, played by other machines.
	Remote
)

// usualLevels is what --levels means without a list.
const usualLevels = "novice,smart,expert"

// PlanFlags holds the flags that decide a run's results.
type PlanFlags struct {
	config     settings.Flags
	plan       sim.Plan
	vary       []string
	tournament bool
}

// Register adds the flags to a command.
func (f *PlanFlags) Register(cmd *cobra.Command, games catalog.Catalog, kind Kind) {
	f.tournament, f.plan.AllowPrograms = kind == Tournament, kind != Remote
	flags := cmd.Flags()
	flags.SortFlags = false
	if kind != Plain && kind != Tournament {
		flags.StringArrayVar(&f.vary, "vary", nil, "try each value of an option, as `key=a,b,c`, key=1..5, key=@file or config=a.yaml,b.yaml; repeat it for a grid")
	}
	flags.IntVar(&f.plan.Games, "games", sim.DefaultGames, "how many games to play")
	flags.Float64Var(&f.plan.Precision, "precision", 0, "in place of --games, play enough that each rate is within this `half-width`, such as 0.01")
	flags.Uint64Var(&f.plan.Seed, "seed", 1, "the `number` that decides every die, card and choice")
	f.registerBots(cmd, games, kind)
	if kind != Tournament && kind != Tuning {
		flags.BoolVar(&f.plan.Cards, "cards", false, "give the win rate with and without each card and kind of event, and where games were lost")
	}
	f.config.Register(cmd)
	flags.IntVar(&f.plan.MaxMoves, "max-moves", sim.DefaultMaxMoves, "report a game as stalled once it has taken this many moves")
}

func (f *PlanFlags) registerBots(cmd *cobra.Command, games catalog.Catalog, kind Kind) {
	flags, known := cmd.Flags(), strings.Join(games.Bots(), ", ")
	if kind != Remote {
		known += ", or exec:COMMAND for a program"
	}
	if kind == Tournament {
		flags.StringSliceVar(&f.plan.Bots, "bots", nil, "the `names` of 2 to 16 bots: "+known+" (default: the game's own, and random)")
	} else {
		flags.StringSliceVar(&f.plan.Bots, "bots", nil, "the bots' `names`, one for all seats or one for each: "+known+" (default: the first)")
		flags.BoolVar(&f.plan.Rotate, "rotate", false, "move every bot on by one seat with each game")
	}
	if kind != Tournament && kind != Tuning {
		flags.StringSliceVar(&f.plan.Levels, "levels", nil, "repeat it all with each of these `bots`, and say which findings hold at every level")
		flags.Lookup("levels").NoOptDefVal = usualLevels
	}
	if kind == Remote {
		flags.BoolVar(&f.tournament, "tournament", false, "play each two of --bots against each other, as \"heist tournament\" does")
	}
	_ = cmd.RegisterFlagCompletionFunc("bots", cobra.FixedCompletions(games.Bots(), cobra.ShellCompDirectiveNoFileComp)) // the flag is there
}

// Prepare returns the job that the flags ask for.
func (f *PlanFlags) Prepare(cmd *cobra.Command, game *catalog.Entry) (*sim.Job, error) {
	config, plan, err := f.resolve(cmd, game)
	if err != nil {
		return nil, err
	}
	return game.Sim.Prepare(config, plan)
}

func (f *PlanFlags) resolve(cmd *cobra.Command, game *catalog.Entry) (json.RawMessage, sim.Plan, error) {
	plan := f.plan
	if err := RefuseZero(cmd, "games", "precision", "max-moves"); err != nil {
		return nil, plan, err
	}
	if !cmd.Flags().Changed("games") {
		plan.Games = 0
	}
	if err := f.checkLevels(game); err != nil {
		return nil, plan, err
	}
	config, err := f.config.Resolve(game.Settings)
	if err != nil {
		return nil, plan, err
	}
	for _, text := range f.vary {
		axis, err := axisReader{game.Settings, &f.config, config}.read(text)
		if err == nil && axis.Key == sim.BotsKey && (len(plan.Bots)+len(plan.Levels) > 0 || f.tournament) {
			err = errors.New("--bots names the bots already, or --levels does")
		}
		if err != nil {
			return nil, plan, fmt.Errorf("--vary %.60q: %w", text, err)
		}
		plan.Vary = append(plan.Vary, axis)
	}
	if f.tournament {
		plan.Tournament, plan.Bots = plan.Bots, nil
	}
	if f.tournament && len(plan.Tournament) == 0 {
		plan.Tournament = usualEntrants(game)
	}
	return config, plan, nil
}

// usualEntrants returns the game's own bots and random. A game that has none of
// its own gets a short search in their place.
func usualEntrants(game *catalog.Entry) []string {
	names := slices.DeleteFunc(game.Wire.Bots(), func(name string) bool { return strings.HasPrefix(name, "mcts") })
	if len(names) < 2 {
		names = append(names, "mcts:20")
	}
	return names
}

// checkLevels refuses the usual levels in a game that lacks one of them.
func (f *PlanFlags) checkLevels(game *catalog.Entry) error {
	if len(f.plan.Levels) > 0 && len(f.plan.Bots) > 0 {
		return errors.New("--levels names the bots: leave out --bots, or write --levels=a,b,c")
	}
	for _, level := range f.plan.Levels {
		if strings.Join(f.plan.Levels, ",") == usualLevels && !slices.Contains(game.Wire.Bots(), level) {
			return fmt.Errorf("%s has no bot named %s: name the levels, as in --levels=random,mcts:20", game.Name, level)
		}
	}
	return nil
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

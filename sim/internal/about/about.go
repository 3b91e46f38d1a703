// Package about has the commands that describe the games: games, config and rules.
package about

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/sim/bot"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
)

// Games returns the command that lists games, options and bots.
func Games(games catalog.Catalog) *cobra.Command {
	return &cobra.Command{
		Use:               "games [GAME]",
		Short:             "List the games, their options and the bots",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			entries := games
			if len(args) == 1 {
				entry, err := games.Find(args[0])
				if err != nil {
					return err
				}
				entries = []*catalog.Entry{entry}
			}
			var out strings.Builder
			for _, entry := range entries {
				describe(&out, entry)
			}
			describeBots(&out, entries.Bots())
			_, err := io.WriteString(cmd.OutOrStdout(), out.String())
			return err
		},
	}
}

// botNotes describes the bots that go by the same name in every game that has them.
var botNotes = []struct{ name, shown, note string }{
	{"smart", "smart", "the game's own reasoning bot, and the default"},
	{"novice", "novice", "makes a beginner's mistakes"},
	{"expert", "expert", "stronger than smart, and slower"},
	{"random", "random", "picks any legal move"},
	{"mcts", "mcts:N", "search, playing N games out with the default bot for each move"},
	{"mcts-random", "mcts-random:N", "search, playing N games out at random, which is much faster"},
}

func describeBots(out io.Writer, offered []string) {
	fmt.Fprintln(out, "Bots:")
	for _, b := range botNotes {
		if slices.Contains(offered, b.name) {
			fmt.Fprintf(out, "  %-14s %s\n", b.shown, b.note)
		}
	}
	fmt.Fprintln(out, "  exec:COMMAND   a program of your own, in the simulator's commands")
	fmt.Fprintf(out, "N is %d if it is left out, and at most %d.\n", bot.DefaultIterations, bot.MaxIterations)
}

func describe(out io.Writer, entry *catalog.Entry) {
	spec := entry.Settings
	info, kind := spec.Info(), "competitive"
	if info.Cooperative {
		kind = "co-operative"
	}
	fmt.Fprintf(out, "%s: %s, %s, rules version %d\n", info.Name, info.Title, kind, info.Rules)
	for _, option := range spec.Options() {
		fmt.Fprintf(out, "  %s = %s\n", option.Key, brief(option.Default, info.Name))
		for _, line := range settings.Wrap(option.Doc, 72) {
			fmt.Fprintf(out, "      %s\n", line)
		}
	}
	fmt.Fprintf(out, "  Bots: %s\n\n", strings.Join(entry.Wire.Bots(), ", "))
}

// brief shows a default that fits on the line.
func brief(value json.RawMessage, game string) string {
	switch text := string(value); {
	case len(text) > 50:
		return "(see: heist config " + game + ")"
	case text == "null" || text == `""`:
		return "(not set)"
	default:
		return strings.ReplaceAll(text, `"`, "")
	}
}

// Config returns the command that prints a config file.
func Config(games catalog.Catalog) *cobra.Command {
	var flags settings.Flags
	cmd := &cobra.Command{
		Use:               "config GAME",
		Short:             "Print a game's options as a commented file that --config takes back",
		Example:           "  heist config burglebros > job.yaml\n  heist config burglebros --config job.yaml --players 3",
		Args:              games.OneGame,
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			config, err := flags.Resolve(entry.Settings)
			if err != nil {
				return err
			}
			text, err := entry.Settings.Template(config)
			if err == nil {
				_, err = io.WriteString(cmd.OutOrStdout(), text)
			}
			return err
		},
	}
	flags.Register(cmd)
	return cmd
}

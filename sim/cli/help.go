package cli

// The commands' help is written for "heist" and its five games. This file fits
// it to a command with another name or other games.

import (
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/heist/sim/internal/catalog"
)

var (
	// ownCommand matches "heist" where a reader is told to type it.
	ownCommand = regexp.MustCompile(`(?m)(^ +|"|\| )heist ([a-z]+)`)
	// exampleGame matches the games that the examples name.
	exampleGame = regexp.MustCompile(`\b(burglebros|legocity|quake|rabbit|robnrun)\b`)
	// gameOption matches the parts of an example that suit one game alone.
	gameOption = regexp.MustCompile(`--(set|players|seats|vary|try) `)
)

func summary(list catalog.Catalog) string {
	var titles []string
	for _, entry := range list {
		titles = append(titles, entry.Wire.Info().Title)
	}
	return "Simulate, play and serve board games: " + strings.Join(titles, "; ")
}

func fitHelp(cmd *cobra.Command, list catalog.Catalog) {
	name := cmd.Root().Name()
	cmd.Long = renamed(cmd.Long, name)
	cmd.Example = renamed(examplesFor(cmd.Example, list.Names()), name)
	cmd.Flags().VisitAll(func(f *pflag.Flag) { f.Usage = renamed(f.Usage, name) })
	for _, sub := range cmd.Commands() {
		fitHelp(sub, list)
	}
}

func renamed(text, name string) string {
	return ownCommand.ReplaceAllString(text, "${1}"+strings.ReplaceAll(name, "$", "$$")+" ${2}")
}

// examplesFor puts the first game on offer in place of one that is not, and
// drops the examples that would then make no sense.
func examplesFor(examples string, offered []string) string {
	var kept []string
	for line := range strings.SplitSeq(examples, "\n") {
		switch game := exampleGame.FindString(line); {
		case game == "" || slices.Contains(offered, game):
			kept = append(kept, line)
		case !gameOption.MatchString(line):
			kept = append(kept, strings.ReplaceAll(line, game, offered[0]))
		}
	}
	return strings.Join(kept, "\n")
}

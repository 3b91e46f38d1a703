// Package schemacmd has the command that describes a game's JSON as JSON Schema.
package schemacmd

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/schema"
)

// Command returns the schema command.
func Command(games catalog.Catalog) *cobra.Command {
	return &cobra.Command{
		Use:   "schema GAME [PART]",
		Short: "Print the JSON Schema of a game's config, moves, views and events",
		Long: "Schema prints JSON Schema (draft 2020-12) for the JSON that \"heist engine\" reads and writes.\n" +
			"A PART is config, move, view, event or the name of one of the game's insights. Without one, the\n" +
			"schema is of an object with a property for each part.\n\n" +
			"It describes this version exactly, and a later version may add keys and names. It gives shapes,\n" +
			"not rules: the game may still refuse a config or a move that fits.",
		Example: "  heist schema burglebros\n  heist schema rabbit view",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 2 {
				args = args[:1]
			}
			return games.OneGame(cmd, args)
		},
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
			if len(args) == 1 {
				if entry, err := games.Find(args[0]); err == nil {
					return names(schema.PartsOf(entry.Wire)), cobra.ShellCompDirectiveNoFileComp
				}
			}
			return games.CompleteGame(cmd, args, typed)
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			return write(cmd, entry.Wire, args[1:])
		},
	}
}

func write(cmd *cobra.Command, game *wire.Game, only []string) error {
	parts := schema.PartsOf(game)
	if len(only) > 0 {
		i := slices.Index(names(parts), strings.ToLower(only[0]))
		if i < 0 {
			return words.Unknown("part", only[0], names(parts))
		}
		parts = parts[i : i+1]
	}
	document, err := schema.Document(game, parts)
	if err != nil {
		return err
	}
	out := json.NewEncoder(cmd.OutOrStdout())
	out.SetIndent("", "  ")
	return out.Encode(document)
}

func names(parts []schema.Part) []string {
	var list []string
	for _, p := range parts {
		list = append(list, p.Name)
	}
	return list
}

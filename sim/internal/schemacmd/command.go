// Package schemacmd has the command that describes the JSON of the games, the protocol and the routes.
package schemacmd

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist/wire"
	"example.com/heist/heist/words"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/schema"
	"example.com/heist/sim/web"
)

// Command returns the schema command.
func Command(games catalog.Catalog) *cobra.Command {
	var protocol, openAPI bool
	command := &cobra.Command{
		Use:   "schema {GAME [PART] | --protocol | --openapi}",
		Short: "Print the JSON Schema of a game or of the protocol, or the routes as OpenAPI",
		Long: "Schema prints JSON Schema (draft 2020-12) for the JSON that \"heist engine\" reads and writes.\n" +
			"A PART is config, move, view, event, position or the name of one of the game's insights. Without\n" +
			"one, the schema is of an object with a property for each part. Moves and events are unions by kind.\n\n" +
			"It describes this version exactly, and a later version may add keys and names. It gives shapes,\n" +
			"not rules: the game may still refuse a config or a move that fits.",
		Example: "  heist schema burglebros\n  heist schema rabbit view\n  heist schema --protocol\n  heist schema --openapi",
		Args: func(cmd *cobra.Command, args []string) error {
			if protocol || openAPI {
				if len(args) > 0 || protocol && openAPI {
					return errors.New("give only one of a game, --protocol and --openapi: each flag covers every game")
				}
				return nil
			}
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
			switch {
			case protocol:
				document, err := schema.Protocol(games.Wire())
				if err != nil {
					return err
				}
				return write(cmd, document)
			case openAPI:
				document, err := web.OpenAPI(games.Wire())
				if err != nil {
					return err
				}
				return write(cmd, document)
			}
			entry, err := games.Find(args[0])
			if err != nil {
				return err
			}
			return writeGame(cmd, entry.Wire, args[1:])
		},
	}
	command.Flags().BoolVar(&protocol, "protocol", false, `describe every request, result and error of "heist engine"`)
	command.Flags().BoolVar(&openAPI, "openapi", false, `describe the routes of "heist serve", in OpenAPI 3.1`)
	return command
}

func writeGame(cmd *cobra.Command, game *wire.Game, only []string) error {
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
	return write(cmd, document)
}

func write[T any](cmd *cobra.Command, document T) error {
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

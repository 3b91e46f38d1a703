// Package engine has the command that speaks package wire's protocol on
// standard input and output.
package engine

import (
	"github.com/spf13/cobra"

	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
)

// Command returns the engine command.
func Command(games catalog.Catalog) *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Play the games for a program in any language, as lines of JSON",
		Long: "Engine reads one JSON request from each line of its input, and writes one response on a line of\n" +
			"its output, until the input ends. The calls are hello, new, load, copy, close, info, status, view,\n" +
			"moves, check, play, events, undo, save, suggest and insight. heist/wire/README.md is the manual,\n" +
			"and \"heist schema GAME\" describes a game's JSON.",
		Example:           `  printf '%s\n' '{"call":"new","game":"burglebros"}' '{"call":"moves","match":1,"seat":0}' | heist engine`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return wire.NewEngine(games.Wire()...).Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

// Package engine has the command that speaks package wire's protocol on
// standard input and output.
package engine

import (
	"fmt"
	"strings"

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
			"its output, until the input ends. heist/wire/README.md is the manual, and \"heist schema\"\n" +
			"describes the JSON. The calls are:\n" + listCalls(),
		Example:           `  printf '%s\n' '{"call":"new","game":"burglebros"}' '{"call":"moves","match":1,"seat":0}' | heist engine`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return wire.NewEngine(games.Wire()...).Serve(cmd.Context(), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}

func listCalls() string {
	var list strings.Builder
	for _, call := range wire.Calls() {
		fmt.Fprintf(&list, "\n  %-9s %s", call.Name, call.About)
	}
	return list.String()
}

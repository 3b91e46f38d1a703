package catalog

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// OneGame checks the arguments of a command that takes just a game's name.
func (c Catalog) OneGame(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%q takes one game: use one of %s", cmd.CommandPath(), strings.Join(c.Names(), ", "))
	}
	_, err := c.Find(args[0])
	return err
}

// CompleteGame offers a shell the games' names as the first argument.
func (c Catalog) CompleteGame(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return c.Names(), cobra.ShellCompDirectiveNoFileComp
}

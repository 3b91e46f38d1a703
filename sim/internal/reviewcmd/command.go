// Package reviewcmd has the command that reviews a record for one seat.
package reviewcmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/heist/heist"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/simcmd"
	"example.com/heist/sim/review"
)

type flags struct {
	opts review.Options
	seat string
	json bool
}

// Command returns the review command.
func Command(games catalog.Catalog) *cobra.Command {
	var f flags
	cmd := &cobra.Command{
		Use:   "review RECORD",
		Short: "Say how a game went for one seat: its chances, its luck and its mistakes",
		Long: `Review plays many games out from each move of a record, with only what the seat
knew then. It prints the seat's chance of winning after each move, what luck and
choices were each worth, and the costliest choices, each with a better move.`,
		Example: "  heist review tonight.json --seat P2\n  heist review tonight.json --games 1000 --json",
		Args:    cobra.ExactArgs(1),
		RunE:    func(cmd *cobra.Command, args []string) error { return f.run(cmd, games, args[0]) },
	}
	set := cmd.Flags()
	set.StringVar(&f.seat, "seat", "P1", "the `player` to review the game for")
	set.StringVar(&f.opts.Bot, "bot", "", "the `name` of the bot that plays the games out (default: smart, if the game has it)")
	set.IntVar(&f.opts.Games, "games", 0, "how many games to play out for each chance (default: 32 to 400, by the game's length)")
	set.Uint64Var(&f.opts.Seed, "seed", 1, "the `number` that decides every imagined die and card")
	set.IntVar(&f.opts.Workers, "workers", 0, "how many games to play at once (default: one for each core)")
	set.BoolVar(&f.json, "json", false, "print JSON in place of the text")
	return cmd
}

func (f *flags) run(cmd *cobra.Command, games catalog.Catalog, path string) error {
	if err := simcmd.RefuseZero(cmd, "games", "workers"); err != nil {
		return err
	}
	seat, err := heist.ParseSeat(f.seat)
	if err != nil {
		return fmt.Errorf("--seat: %w", err)
	}
	_, match, err := games.LoadRecord(path)
	if err != nil {
		return err
	}
	bar := simcmd.NewProgress(cmd.ErrOrStderr(), "moves")
	bar.Show(0, match.Turn()+1)
	f.opts.Progress = func(done, total int) { bar.Show(done*match.Turn()/total, match.Turn()+1) }
	result, err := review.Of(cmd.Context(), match, seat, f.opts)
	bar.Clear()
	if err != nil {
		return err
	}
	if f.json {
		return simcmd.WriteJSON(cmd.OutOrStdout(), result)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), result.String())
	return err
}

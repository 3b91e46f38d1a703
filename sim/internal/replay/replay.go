// Package replay has the command that checks a record and tells it in words.
package replay

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/eventline"
	"example.com/heist/sim/internal/terminal"
)

// Command returns the replay command.
func Command(games catalog.Catalog) *cobra.Command {
	var seatText string
	var quiet, events bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: "Check a record, and tell the game in words",
		Long: "Replay plays a record through under today's rules, and tells the game as a spectator saw it.\n" +
			"If the record is damaged, or a rule has since been corrected, it tells the game as far as the\n" +
			"two agree, names the first step that differs, and fails.",
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			record, match, parted := games.LoadRecord(args[0])
			if match.Rules() == nil {
				return parted
			}
			seat, err := seatIn(match, seatText)
			if err != nil {
				return err
			}
			if events {
				return errors.Join(parted, writeEvents(cmd.OutOrStdout(), match, seat))
			}
			var out strings.Builder
			if !quiet {
				if err := tell(&out, record, match, seat); err != nil {
					return err
				}
			}
			if parted == nil {
				fmt.Fprintf(&out, "The record is sound: %d moves. %s\n", match.Turn(), match.Status())
			}
			_, err = io.WriteString(cmd.OutOrStdout(), terminal.Safe(out.String()))
			return errors.Join(parted, err)
		},
	}
	cmd.Flags().StringVar(&seatText, "seat", "", "tell the game as this `player` saw it, such as P2")
	cmd.Flags().BoolVarP(&quiet, "quiet", "q", false, "only check the record")
	cmd.Flags().BoolVar(&events, "events", false, "print the events as lines of JSON, in place of the words")
	return cmd
}

func seatIn(match wire.Match, text string) (heist.Seat, error) {
	if text == "" {
		return heist.Spectator, nil
	}
	seats := heist.AllSeats(match.Rules().Info().Seats)
	if seat, err := heist.ParseSeat(text); err == nil && seats.Has(seat) {
		return seat, nil
	}
	return 0, fmt.Errorf("--seat %.40q is not in this game: use one of %v", text, seats)
}

func tell(out io.Writer, record heist.Record, match wire.Match, seat heist.Seat) error {
	events, err := match.Events(seat, 0)
	if err != nil {
		return err
	}
	info := match.Rules().Info()
	fmt.Fprintf(out, "%s, %d seats, rules version %d\n\n", info.Title, info.Seats, record.Rules)
	turn := 0
	for _, event := range events {
		margin := ""
		if event.Turn != turn {
			turn, margin = event.Turn, fmt.Sprint(event.Turn)
		}
		fmt.Fprintf(out, "%5s  %s\n", margin, event.Text)
	}
	fmt.Fprintf(out, "\n%s\n\n", strings.TrimRight(match.ViewText(seat), "\n"))
	return nil
}

func writeEvents(out io.Writer, match wire.Match, seat heist.Seat) error {
	events, err := match.ExplainedEvents(seat, 0)
	for i := 0; err == nil && i < len(events); i++ {
		err = eventline.Of(events[i].Turn, *events[i].Explained, events[i].JSON).Write(out)
	}
	return err
}

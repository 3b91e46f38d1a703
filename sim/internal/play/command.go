// Package play has the command that plays any game in a terminal. It knows no
// rule: all that it shows and accepts comes through package wire.
package play

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
	"example.com/heist/sim/internal/catalog"
	"example.com/heist/sim/internal/settings"
)

// human is the name, in --seats, of a seat that no bot plays.
const human = "human"

type options struct {
	games             catalog.Catalog
	config            settings.Flags
	seats, load, save string
	seed              uint64
	table             bool
	tableGiven        bool // as --table or --table=false
}

// Command returns the play command.
func Command(games catalog.Catalog) *cobra.Command {
	o := options{games: games}
	cmd := &cobra.Command{
		Use:   "play GAME",
		Short: "Play a game in the terminal, or referee one on a real table",
		Long: "Play shows a text board and the legal moves. Type a move or its number, or \"help\".\n" +
			"You are P1 and bots play the other seats, unless --seats says otherwise.\n" +
			"With --table it asks for each die and card, and every seat is a person's.",
		Example: "  heist play rabbit\n" +
			"  heist play robnrun --players 4 --seats human,human,smart\n" +
			"  heist play burglebros --table --save tonight.json\n" +
			"  heist play --load tonight.json",
		Args: func(cmd *cobra.Command, args []string) error {
			if o.load != "" && len(args) == 0 {
				return nil
			}
			return games.OneGame(cmd, args)
		},
		ValidArgsFunction: games.CompleteGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			s := &session{console: newConsole(cmd.InOrStdin(), cmd.OutOrStdout()), ctx: cmd.Context(), table: o.table}
			if cmd.Flags().Changed("seed") {
				s.seed = &o.seed
			}
			o.tableGiven = cmd.Flags().Changed("table")
			err := o.prepare(s, args)
			if err == nil {
				err = s.run()
			}
			if errors.Is(err, errQuit) {
				return nil
			}
			return err
		},
	}
	o.config.Register(cmd)
	flags := cmd.Flags()
	flags.StringVar(&o.seats, "seats", "", "who plays each seat, as a `list` of human or a bot ("+strings.Join(games.Bots(), ", ")+
		"); the last fills the rest (default human,smart)")
	flags.BoolVar(&o.table, "table", false, "ask for each die and card instead of drawing it")
	flags.Uint64Var(&o.seed, "seed", 0, "a `number` that makes the dice and the bots repeat (default: secret dice)")
	flags.StringVar(&o.load, "load", "", "go on with the game in this `file`, and keep saving it if play saved it")
	flags.StringVar(&o.save, "save", "", "save the game to this `file` after every move")
	return cmd
}

// prepare gives the session its rules and players, and its match if one is loaded.
func (o *options) prepare(s *session, args []string) (err error) {
	if o.load != "" {
		return o.resume(s, args)
	}
	if s.rules, err = o.rules(args[0]); err != nil {
		return err
	}
	if s.players, err = o.players(s.rules); err != nil {
		return err
	}
	return o.startSaving(s, "")
}

// startSaving obeys --save, which may replace no file but the one given.
func (o *options) startSaving(s *session, replaceable string) error {
	if o.save == "" {
		return nil
	}
	if exists(o.save) && !sameFile(o.save, replaceable) {
		return fmt.Errorf("--save %s: the file exists: choose another name, or add --load to go on with it", o.save)
	}
	if err := checkWritable(o.save); err != nil {
		return fmt.Errorf("--save %s: %w", o.save, err)
	}
	s.file, s.autosave = o.save, true
	return nil
}

func (o *options) rules(game string) (*wire.Rules, error) {
	entry, err := o.games.Find(game)
	if err != nil {
		return nil, err
	}
	config, err := o.config.Resolve(entry.Settings)
	if err != nil {
		return nil, err
	}
	return entry.Wire.New(config)
}

// players returns who plays each seat: human, or a bot's name.
func (o *options) players(rules *wire.Rules) ([]string, error) {
	names := strings.Split(o.seats, ",")
	switch {
	case o.seats == "" && o.table:
		names = []string{human}
	case o.seats == "":
		names = []string{human, rules.Game().Bots()[0]}
	case len(names) > rules.Info().Seats:
		return nil, fmt.Errorf("--seats names %d players, and this game has %d: name no more than that", len(names), rules.Info().Seats)
	}
	players := make([]string, rules.Info().Seats)
	for seat := range players {
		name := strings.ToLower(strings.TrimSpace(names[min(seat, len(names)-1)]))
		if name != human {
			if err := rules.CheckBot(name); err != nil {
				return nil, fmt.Errorf("--seats, for %v: %w; or write %s", heist.Seat(seat), err, human)
			}
		}
		players[seat] = name
	}
	return players, nil
}

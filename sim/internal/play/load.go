package play

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"example.com/heist/heist"
)

// resume gives the session the game in the --load file, its players, and the
// file to save to, if there is one.
func (o *options) resume(s *session, args []string) error {
	if o.config.Given() {
		return errors.New("a saved game keeps its own options: use --load without --config, --set and --players")
	}
	record, match, parted := o.games.LoadRecord(o.load)
	if match.Rules() == nil {
		return parted
	}
	s.rules, s.match, s.saved = match.Rules(), match, true
	if name := s.rules.Info().Name; len(args) > 0 && !strings.EqualFold(args[0], name) {
		return fmt.Errorf("%s is a game of %s, not %s", o.load, name, args[0])
	}
	replaceable := o.load
	if parted != nil {
		s.say("%v", parted)
		if sure, _ := s.confirm(fmt.Sprintf("Go on from move %d, the last that holds?", match.Turn())); !sure {
			return fmt.Errorf("%s replays only as far as move %d", o.load, match.Turn())
		}
		replaceable = "" // it holds moves that this game will not
	}
	if err := o.startSaving(s, replaceable); err != nil {
		return err
	}
	if err := o.seat(s, record.Seating); err != nil {
		return err
	}
	if s.autosave {
		return nil
	}
	if err := o.checkOwnSave(record, parted); err != nil {
		s.say("Nothing is being saved: %v. Type save and a file, or start with --save.", err)
		return nil
	}
	s.file, s.autosave = o.load, true
	return nil
}

// checkOwnSave says why the loaded file must stay as it is, if it must.
func (o *options) checkOwnSave(record heist.Record, parted error) error {
	switch {
	case parted != nil:
		return fmt.Errorf("%s has later moves, so it stays as it is", o.load)
	case record.Seating == nil:
		return fmt.Errorf("%s is not marked as a save of this command, so it stays as it is", o.load)
	}
	return checkWritable(o.load)
}

// seat settles who plays and whether the table is real: by the flags, then by
// the file, and then by asking, since a wrong guess lets a bot move for a person.
func (o *options) seat(s *session, saved *heist.Seating) (err error) {
	switch {
	case saved != nil && o.seats == "":
		o.seats, o.table = strings.Join(saved.Players, ","), o.tableOr(saved.Table)
		s.table = o.table
		if s.players, err = o.players(s.rules); err != nil || len(saved.Players) != len(s.players) {
			return fmt.Errorf("%s has the seats %.80q, which do not fit this game: give --seats", o.load, o.seats)
		}
		return nil
	case saved != nil:
		o.table = o.tableOr(saved.Table)
	case o.seats == "" && !o.table:
		return o.askSeating(s)
	}
	s.table = o.table
	s.players, err = o.players(s.rules)
	return err
}

func (o *options) tableOr(saved bool) bool {
	if o.tableGiven {
		return o.table
	}
	return saved
}

func (o *options) askSeating(s *session) (err error) {
	s.say("%s does not say who was playing. The flags --seats and --table answer these questions.", o.load)
	if !o.tableGiven {
		if o.table, err = s.choose("Is it played on a real table, with real dice and cards?"); err != nil {
			return err
		}
	}
	s.table = o.table
	usual, err := o.players(s.rules)
	for err == nil {
		var typed string
		if typed, err = s.ask("Who plays each seat? Press Enter for %s: ", strings.Join(usual, ",")); err != nil || isQuit(typed) {
			return cmp.Or(err, errQuit)
		}
		o.seats = strings.Join(strings.Fields(strings.ReplaceAll(typed, ",", " ")), ",")
		var refused error
		if s.players, refused = o.players(s.rules); refused == nil {
			return nil
		}
		s.say("%v", refused)
	}
	return err
}

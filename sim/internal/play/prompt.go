package play

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"example.com/heist/heist"
)

// command is something to type that is not a move. Its run reports whether
// the prompt is over, because the game has moved on or somebody else is to act.
type command struct {
	word, args, about string
	run               func(arg string) (done bool, err error)
}

// stay makes a command that leaves the game where it is.
func stay(run func(arg string) error) func(string) (bool, error) {
	return func(arg string) (bool, error) { return false, run(arg) }
}

func (s *session) commands() []command {
	list := []command{
		{"moves", "[WORDS]", "List every legal move, or those that have these words.", stay(func(arg string) error { return s.showMoves(cmp.Or(arg, everyMove)) })},
		{"board", "", "Show the board again.", stay(func(string) error { return s.showBoard() })},
		{"brief", "", "Show the board in a few lines.", stay(s.brief)},
		{"rules", "[TOPIC]", "Tell how to play, or about a card, a tile or a rule.", stay(s.showRules)},
		{"log", "", "Tell the game so far.", stay(s.log)},
		{"hint", "[BOT]", "Ask a bot what it would do: " + strings.Join(s.rules.Game().Bots(), ", ") + ".", stay(s.hint)},
	}
	for _, insight := range s.rules.Game().Insights() {
		list = append(list, command{insight.Name, "", insight.About, stay(func(string) error { return s.insight(insight.Name) })})
	}
	if s.table {
		list = append(list, command{"back", "", "Give the last die or card again.", s.back})
	}
	return append(list,
		command{"next", "[SEAT]", "Let another seat move first, where several may.", s.yield},
		command{"undo", "", "Take back the last move that a person made.", s.undo},
		command{"save", "[FILE]", "Save the game, for heist play --load FILE.", stay(s.save)},
		command{"help", "", "Show this list.", stay(s.help)},
		command{"quit", "", "Leave the game.", stay(s.quit)},
	)
}

// prompt takes commands until one of them, or a move, moves the game on.
func (s *session) prompt() error {
	for {
		who := ""
		if s.match.Status().Due.Has(s.holder) {
			who = s.names(s.holder.Only())
		}
		line, err := s.ask("%s> ", who)
		if err != nil {
			return err
		}
		done, err := s.obey(line)
		switch {
		case errors.Is(err, errQuit):
			return err
		case err != nil:
			s.say("%v", err)
		case done:
			return nil
		}
	}
}

// obey takes a line for a legal move first, so that no command's word can
// stand in a game's way. A leading slash always means a command.
func (s *session) obey(line string) (done bool, err error) {
	if line == "" {
		return false, nil
	}
	if n, err := strconv.Atoi(line); err == nil {
		if line, err = s.numbered(n); err != nil {
			return false, err
		}
	}
	refused := s.match.Check(s.holder, line)
	if refused == nil {
		return true, s.play(s.holder, line)
	}
	word, arg, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	word = cmp.Or(map[string]string{"?": "help", "exit": "quit"}[word], strings.ToLower(word))
	// A move that is only refused for now gets its reason, whatever its first word.
	isMove := line[0] != '/' && arg != "" && s.match.Status().Due.Has(s.holder) && !errors.Is(refused, heist.ErrUnknownMove)
	for _, c := range s.commands() {
		if c.word == word && !isMove {
			return c.run(strings.TrimSpace(arg))
		}
	}
	if !errors.Is(refused, heist.ErrUnknownMove) {
		return false, refused
	}
	if moves, _ := s.matching(line); len(moves) > 0 {
		s.say("That is not a whole move. These have it in them:")
		return false, s.showMoves(line)
	}
	s.sayWrapped(refused.Error())
	s.sayWrapped("Type moves for the legal moves, or help for the commands.")
	return false, nil
}

func (s *session) help(string) error {
	s.say("Type a move, or its number in the list. The commands are:")
	for _, c := range s.commands() {
		s.say("  %-14s %s", c.word+" "+c.args, c.about)
	}
	s.say("Where a move has a command's name, put a slash before the command.")
	return nil
}

func (s *session) log(string) error {
	if err := s.guard(0); err != nil {
		return err
	}
	events, err := s.match.Events(s.holder, 0)
	if len(events) == 0 {
		s.say("Nothing has happened yet.")
	}
	s.tell(events)
	return err
}

func (s *session) hint(bot string) error {
	if bots := s.rules.Game().Bots(); bot == "" && len(bots) > 0 {
		bot = bots[0]
	}
	suggested, err := s.suggest(bot, s.holder)
	if err != nil {
		return err
	}
	moves, err := s.matching("")
	for _, move := range moves {
		if move.Text == suggested.Text {
			s.say("The %s bot would play:\n%s", bot, move.line(0))
		}
	}
	return err
}

func (s *session) insight(name string) error {
	insight, err := s.match.Insight(name, s.holder)
	for line := range strings.Lines(insight.Text) {
		s.sayWrapped(line)
	}
	return err
}

// yield lets another seat that is due act: the one named, or else the next.
func (s *session) yield(arg string) (done bool, err error) {
	others := s.match.Status().Due.Without(s.holder)
	seat := cmp.Or(others&^heist.AllSeats(int(s.holder)+1), others).First()
	if arg != "" {
		if seat, err = heist.ParseSeat(arg); err != nil {
			return false, err
		}
	}
	switch {
	case others == 0:
		s.say("Nobody else may move now.")
	case !others.Has(seat):
		s.say("Choose one of the others who may move now: %v.", others)
	case s.people().Has(seat):
		s.chosen = seat
		return true, nil
	default:
		return true, s.botMove(seat)
	}
	return false, nil
}

func (s *session) quit(string) error {
	if s.saved || s.match.Status().Over() || s.match.Turn() == 0 && !s.table {
		return errQuit
	}
	sure, err := s.confirm("The game is not saved. Quit anyway?")
	if sure {
		return errQuit
	}
	return err
}

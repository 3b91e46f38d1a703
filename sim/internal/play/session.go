package play

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// botTime is when a search must give its best move so far.
const botTime = 10 * time.Second

// session is one game at one keyboard.
type session struct {
	*console
	ctx     context.Context
	rules   *wire.Rules
	match   wire.Match
	players []string // by seat: human, or a bot's name
	seed    *uint64  // nil for dice that nobody can predict
	table   bool

	screen
	chosen heist.Seat // the person who moves next if due, where several seats are

	file     string // the save of this game, which is replaced without a question
	autosave bool
	saved    bool
	savedAt  time.Time
}

func (s *session) run() error {
	err := s.begin()
	for err == nil {
		err = s.step()
	}
	if errors.Is(err, errQuit) {
		return nil
	}
	return err
}

func (s *session) begin() error {
	s.resetScreen()
	var seats []string
	for seat, name := range s.players {
		seats = append(seats, fmt.Sprintf("%v %s", heist.Seat(seat), name))
	}
	s.say("%s: %s. Type help for the commands, or rules.", s.rules.Info().Title, strings.Join(seats, ", "))
	if s.autosave {
		s.say("Every move is saved to %s.", s.file)
	}
	if s.match.Rules() == nil {
		return s.setUp(nil)
	}
	if s.table {
		s.say("The dice and cards are those of a real table.")
	}
	s.say("The game goes on from move %d. Type log for what has happened.", s.match.Turn())
	s.skipPast()
	if !exists(s.file) {
		s.keep()
	}
	return nil
}

// resetScreen gives the screen to everybody, as it is before the setup.
func (s *session) resetScreen() {
	s.screen, s.chosen = screen{holder: heist.Spectator, watching: s.people()}, heist.Spectator
	if people := s.people(); people.Len() == 1 {
		s.holder = people.First()
	}
}

// setUp runs the setup, from the start again each time that it is cancelled.
func (s *session) setUp(given *answers) error {
	for ; ; given = nil {
		if err := s.advance(0, s.rules.Start, given); !errors.Is(err, errCancelled) {
			return err
		}
	}
}

// people returns the seats that no bot plays.
func (s *session) people() (seats heist.Seats) {
	for seat, name := range s.players {
		if name == human {
			seats = seats.With(heist.Seat(seat))
		}
	}
	return seats
}

// step has one move made, or one undone.
func (s *session) step() error {
	if s.people() == 0 {
		if err := s.catchUp(); err != nil {
			return err
		}
	}
	status := s.match.Status()
	if status.Over() {
		return s.finish()
	}
	// Where several seats are due, the person at the keyboard goes on, and
	// otherwise bots go first, so that it changes hands as seldom as can be.
	seat := status.Due.First()
	if bots := status.Due &^ s.people(); status.Due.Has(s.chosen) {
		seat = s.chosen
	} else if bots != 0 {
		return s.botMove(bots.First())
	}
	if err := s.handTo(seat); err != nil {
		return err
	}
	if err := s.showBoard(); err != nil {
		return err
	}
	s.showPrompt()
	if err := s.showMoves(""); err != nil {
		return err
	}
	return s.prompt()
}

func (s *session) botMove(seat heist.Seat) error {
	move, err := s.suggest(s.players[seat], seat)
	if err != nil {
		return err
	}
	if err = s.play(seat, move.Text); errors.Is(err, errCancelled) {
		// The bot would only choose again, so a person gets the chance to undo or save.
		s.say("%v is still to move: type next to let it.", seat)
		return s.prompt()
	}
	return err
}

// The streams are those of "heist engine", so a seed gives the same game in both.
const diceStream, botStream = 0, 1

func (s *session) dice(turn int) heist.Chance {
	if s.seed == nil {
		return heist.Secret()
	}
	return heist.Seeded(*s.seed, diceStream, uint64(turn))
}

func (s *session) suggest(bot string, seat heist.Seat) (wire.Move, error) {
	seed := rand.Uint64()
	if s.seed != nil {
		seed = heist.Seeded(*s.seed, botStream, uint64(s.match.Turn()), uint64(seat)).Uint64()
	}
	ctx, cancel := context.WithTimeout(s.ctx, botTime)
	defer cancel()
	return s.match.Suggest(ctx, bot, seat, seed)
}

// action is the setup or a move, waiting for its dice and cards.
type action func(heist.Chance) (wire.Match, error)

func moveIn(m wire.Match, seat heist.Seat, move string) action {
	return func(c heist.Chance) (wire.Match, error) { return m.Play(m.Turn(), seat, move, c) }
}

func (s *session) play(seat heist.Seat, move string) error {
	return s.advance(s.match.Turn()+1, moveIn(s.match, seat, move), nil)
}

// advance runs the setup or a move, which makes the given turn. At a table it
// goes on from any answers that are given.
func (s *session) advance(turn int, run action, given *answers) (err error) {
	var next wire.Match
	if s.table {
		next, err = s.referee(s.dice(turn), run, given)
	} else {
		next, err = run(s.dice(turn))
	}
	if err == nil {
		s.moveTo(next)
	}
	return err
}

func (s *session) moveTo(next wire.Match) {
	s.match, s.saved = next, false
	// Bots can make thousands of moves in the time of a few writes.
	status := next.Status()
	rushing := !s.table && !status.Over() && status.Due&s.people() == 0 && time.Since(s.savedAt) < time.Second
	if !rushing {
		s.keep()
	}
}

// finish shows the result, and then lets people save or undo.
func (s *session) finish() error {
	if err := s.showBoard(); err != nil {
		return err
	}
	status := s.match.Status()
	switch {
	case status.Winners == 0:
		s.say("The game is over: %s. Nobody wins.", status.Ending)
	case s.rules.Info().Cooperative:
		s.say("The game is over: %s. Everybody wins.", status.Ending)
	default:
		s.say("The game is over: %s. Won by %s.", status.Ending, s.names(status.Winners))
	}
	s.showScores()
	if s.people() == 0 && !s.table {
		return errQuit
	}
	s.say("Type save, log, undo or quit.")
	return s.prompt()
}

// names lists seats with their roles: "P1 (police), P2 (crook)".
func (s *session) names(seats heist.Seats) string {
	var names []string
	roles := s.match.Roles()
	for seat := range seats.All() {
		name := seat.String()
		if roles != nil && roles[seat] != "" {
			name += " (" + roles[seat] + ")"
		}
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

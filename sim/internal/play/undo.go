package play

import (
	"errors"
	"fmt"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// undo goes back to before a person's last move, past any moves of bots. At a
// real table it also passes draws: they were typed in, and may be mistyped.
// Where no person has moved yet, it takes back the last answer of the setup.
func (s *session) undo(string) (done bool, err error) {
	for back := s.match; ; {
		last := back.Step()
		if s.table && back.Turn() > 0 {
			back, err = back.At(back.Turn() - 1)
		} else if s.table {
			return s.reopenSetup(last)
		} else if back, err = back.Undo(); err != nil && back.Turn() > 0 && !s.people().Has(last.Seat) {
			err = heist.Refuse(heist.ErrCannotUndo, "", fmt.Sprintf("%v has since revealed something new, so the moves stand.", last.Seat))
		}
		if err != nil {
			return false, err
		}
		if s.people().Has(last.Seat) || s.people() == 0 {
			s.say("Taken back: the game is as it was before %v's last move.", last.Seat)
			s.returnTo(back, last.Seat)
			return true, nil
		}
	}
}

// returnTo puts the game back to where a seat was about to move.
func (s *session) returnTo(earlier wire.Match, seat heist.Seat) {
	s.moveTo(earlier)
	s.rewind()
	if s.people().Has(seat) {
		s.chosen = seat
	}
}

// back asks again for the last die or card, which ended the setup or a move.
// It passes the moves of bots that drew nothing, since those will be made again.
func (s *session) back(string) (done bool, err error) {
	for at := s.match; ; {
		last := at.Step()
		if at.Turn() == 0 {
			return s.reopenSetup(last)
		}
		if at, err = at.At(at.Turn() - 1); err != nil {
			return false, err
		}
		run := moveIn(at, last.Seat, last.Move)
		if given := s.answersTo(run, last.Draws); len(given.asked) > 0 {
			given.dropLast()
			s.say("Taken back: the last answer of %v's move.", last.Seat)
			s.returnTo(at, last.Seat)
			return true, s.reported(s.advance(at.Turn()+1, run, &given))
		}
		if s.people().Has(last.Seat) {
			return false, errors.New("the last move had no die or card: type undo to take back the move")
		}
	}
}

// reported tells of a cancelled move, which still ends the prompt, since the
// game has gone back.
func (s *session) reported(err error) error {
	if errors.Is(err, errCancelled) && !errors.Is(err, errQuit) {
		s.say("%v", errCancelled)
		return nil
	}
	return err
}

// reopenSetup asks again for the last answer of the setup. Until the setup is
// whole again, the saved game stays as it was.
func (s *session) reopenSetup(setup heist.Step) (done bool, err error) {
	given := s.answersTo(s.rules.Start, setup.Draws)
	if len(given.asked) == 0 {
		return false, heist.Refuse(heist.ErrCannotUndo, "", "There is nothing to take back.")
	}
	given.dropLast()
	if s.hidden != 0 {
		fmt.Fprint(s.out, s.wipe)
	}
	s.say("Taken back: the last answer of the setup.")
	s.match = wire.Match{}
	s.resetScreen()
	return true, s.setUp(&given)
}

// answersTo works out which of a step's draws were questions.
func (s *session) answersTo(run action, draws []int) answers {
	given := answers{draws: draws}
	for i := range draws {
		_, err := run(heist.Scripted(draws[:i]...))
		if need, ok := errors.AsType[*wire.NeedDraw](err); ok && len(pileOf(s.rules, need.Draw).names) > 1 {
			given.asked = append(given.asked, i)
		}
	}
	return given
}

package play

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"example.com/heist/heist"
	"example.com/heist/heist/wire"
)

// screen tracks whose eyes the terminal is for, and what it has told them.
type screen struct {
	holder heist.Seat
	// unheard is the first turn that the holder has not been told of, and early
	// counts the events of that turn that were told while it asked for draws.
	unheard, early int
	// away is unheard for each seat, as of when it last saw the screen.
	away [heist.MaxSeats]int
	// hidden holds the people who must not see something that is on the screen.
	hidden heist.Seats
	// watching holds the people who have not been asked to look away.
	watching heist.Seats
}

// skipPast starts a loaded game with all that went before taken as told.
func (s *session) skipPast() {
	s.unheard = s.match.Turn() + 1
	for seat := range s.away {
		s.away[seat] = s.unheard
	}
}

// rewind has the turns after an undo told afresh.
func (s *session) rewind() {
	next := s.match.Turn() + 1
	s.unheard = min(s.unheard, next)
	for seat := range s.away {
		s.away[seat] = min(s.away[seat], next)
	}
}

// catchUp tells the holder what has happened.
func (s *session) catchUp() error {
	if err := s.guard(s.unheard); err != nil {
		return err
	}
	return s.tellNews()
}

func (s *session) tellNews() error {
	events, err := s.match.Events(s.holder, s.unheard)
	if err != nil {
		return err
	}
	if events = events[min(s.early, len(events)):]; len(events) > 0 {
		s.tell(events)
		if s.people() != 0 {
			s.say("")
		}
	}
	s.unheard, s.early = s.match.Turn()+1, 0
	return nil
}

func (s *session) tell(events []wire.Event) {
	for _, event := range events {
		s.sayWrapped(event.Text)
	}
}

// handTo gives the screen to a seat. If the seat and the last holder do not
// know the same things, it is covered in between.
func (s *session) handTo(seat heist.Seat) error {
	from := s.holder
	if s.chosen = seat; from == seat {
		return nil
	}
	if from != heist.Spectator {
		s.away[from] = s.match.Turn() + 1
	}
	if s.alike(from, seat, min(s.unheard, s.away[seat])) && !s.hidden.Has(seat) {
		s.holder, s.watching = seat, s.watching.With(seat)
		return nil
	}
	if from != heist.Spectator || s.hidden.Has(seat) {
		if err := s.catchUp(); err != nil {
			return err
		}
		if _, err := s.ask("\n%v is next. Press Enter to cover the screen. ", seat); err != nil {
			return err
		}
		fmt.Fprint(s.out, s.wipe)
	}
	if _, err := s.ask("Pass the keyboard to %s. Press Enter when nobody else can see. ", s.names(seat.Only())); err != nil {
		return err
	}
	s.holder, s.unheard, s.early = seat, s.away[seat], 0
	s.hidden, s.watching = 0, seat.Only()
	return nil
}

// alike reports whether two seats have the same view, but for whose it is, and
// have heard the same events from turn first on. In doubt it says no.
func (s *session) alike(a, b heist.Seat, first int) bool {
	var views [2]map[string]json.RawMessage
	var events [2][]wire.Event
	for i, seat := range []heist.Seat{a, b} {
		view, err := s.match.View(seat)
		if err != nil || json.Unmarshal(view, &views[i]) != nil {
			return false
		}
		delete(views[i], "seat")
		if events[i], err = s.match.Events(seat, first); err != nil {
			return false
		}
	}
	return maps.EqualFunc(views[0], views[1], slices.Equal) &&
		slices.EqualFunc(events[0], events[1], func(x, y wire.Event) bool { return slices.Equal(x.JSON, y.JSON) })
}

// guard comes before the screen shows the holder's view, or events from turn
// first on. People who do not know the same are asked to look away, and the
// screen will be wiped before they have it. That is noted now, since a secret
// stays on the screen after it has left the view.
func (s *session) guard(first int) error {
	if s.holder == heist.Spectator {
		return nil
	}
	for seat := range (s.people() &^ s.hidden).Without(s.holder).All() {
		if !s.alike(s.holder, seat, first) {
			s.hidden = s.hidden.With(seat)
		}
	}
	onlookers := (s.watching & s.hidden).Without(s.holder)
	if onlookers == 0 {
		return nil
	}
	s.watching &^= onlookers
	_, err := s.ask("What comes next is secret. Press Enter when %v cannot see. ", onlookers)
	return err
}

// showBoard tells the news under the board, since a tall one would push it off
// the screen.
func (s *session) showBoard() error {
	if err := s.guard(s.unheard); err != nil {
		return err
	}
	s.say("\n%s", s.match.ViewText(s.holder))
	s.say("")
	return s.tellNews()
}
